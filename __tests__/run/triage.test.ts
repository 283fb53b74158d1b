import { expect, test } from '@jest/globals';
import { BOT } from '../support/github-server.js';
import { raw, votes, type Call } from '../support/script.js';
import { ADD, CALCULATOR, knowing, MAX, setup, setupReading } from '../support/setup.js';

const TRIAGE = { inputs: { mode: 'triage' } };
const BULLETS = `- [blocker] add.js:1 — it subtracts — use plus
- [SEVERITY: major] \`max.js:1\` — it can be abused — check input
- [minor] neg.js:1 — the sign is kept — flip it
- [nit] neg.js — the name is short — rename it`;
const consensus = (sha: string, verdict = 'CHANGES REQUESTED', bullets = BULLETS) =>
  `## 🤖 Agent Consensus Review\n\n**Verdict:** ${verdict}\n**SHA reviewed:** \`${sha.slice(0, 7)}\`\n\n<details><summary>Correctness — BLOCK</summary>\n\n${bullets}\n\n</details>`;

test('our own summary is sorted without one write, and the repository is untouched', async () => {
  const world = await setupReading({}, CALCULATOR, knowing(ADD, MAX));
  await world.run({ inputs: { fix: 'off' } });
  const writes = world.github.writes.length;
  world.checkout();
  const before = world.workspace.state();
  const { code, report, jobSummary } = await world.run({ ...TRIAGE, checkout: 'keep' });

  expect([code, report.verdict]).toEqual([0, 'request_changes']);
  expect(report.triage!.to_fix).toMatchObject([{ id: 'BUG-001', trigger: null }, { id: 'BUG-002' }]);
  expect(report.triage!.to_fix[0]!.votes).toContainEqual({
    reviewer: 'cost',
    choice: 'FIX_CHEAP',
    reason: 'I checked the code.',
  });
  expect(jobSummary).toMatch(
    /Pull request 7 at \w{7}: \[the review\]\(http.*issuecomment[^]*To fix \(2\)[^]*Human required \(0\)[^]*Next steps/,
  );
  expect([world.github.writes.length, world.github.pushes, world.workspace.state()]).toEqual([
    writes,
    [],
    before,
  ]);
});

test("a trusted author's consensus review fills all four bins", async () => {
  const table: Record<string, string[]> = {
    cost: ['FIX_CHEAP', 'FIX_CHEAP', 'SKIP', 'SKIP'],
    correctness: ['DEFECT', 'DEFECT', 'FALSE_POSITIVE', 'PREFERENCE'],
    risk: ['NONE', 'SECURITY', 'NONE', 'NONE'],
  };
  const world = await setup({ '.github/pr-debate.yml': 'trusted-authors: reviewer-bot' }, CALCULATOR, {
    council: (call) => votes(call, ({ id }) => table[call.reviewer]![id - 1]!),
  });
  world.github.addComment(BOT, consensus(world.github.headSha, 'APPROVED', ''));
  world.github.addComment({ login: 'reviewer-bot' }, consensus(world.github.headSha));
  const { report } = await world.run(TRIAGE);
  expect(report.triage).toMatchObject({
    to_fix: [{ id: 'BUG-001' }],
    human_required: [{ id: 'BUG-002', trigger: 'SECURITY' }],
    false_positives: [{ id: 'BUG-003' }],
    to_skip: [{ id: 'BUG-004' }],
  });
});

test.each([
  ['a look-alike by a stranger', { login: 'stranger' }, consensus, 'skipped'],
  ['a review of another commit', BOT, () => consensus('abc1234'), 'skipped'],
  ['a skipped review', BOT, (sha: string) => consensus(sha, 'SKIPPED', ''), 'skipped'],
  [
    'notes without a blocker',
    BOT,
    (sha: string) => consensus(sha, '✅ APPROVED WITH NOTES', '- [major] add.js:1 — a — b'),
    'comment',
  ],
])('%s: exit 0 with the reason, and no call', async (_, user, body, verdict) => {
  const world = await setup({}, CALCULATOR);
  world.github.addComment(user, body(world.github.headSha));
  const { code, report } = await world.run(TRIAGE);
  expect([code, report.verdict, world.model.calls]).toEqual([0, verdict, []]);
  expect(report.reason).not.toBe('');
});

const valid = (call: Call) =>
  votes(call, () => ({ cost: 'SKIP', correctness: 'DEFECT', risk: 'NONE' })[call.reviewer]!);
test.each([
  [
    'a missing vote',
    BULLETS,
    (call: Call) => ({ ...valid(call), votes: valid(call).votes.slice(1) }),
    /#1 has no vote/,
  ],

  [
    'a blocker that does not parse',
    `${BULLETS}\n- [blocker] it is all wrong`,
    valid,
    /blocker.*could not be read/,
  ],
  ['findings of which none parse', 'It subtracts.', valid, /none could be read/],
])('%s: exit 1 with a diagnostic, and no guess', async (_, bullets, council, diagnostic) => {
  const world = await setup({}, CALCULATOR, { council });
  world.github.addComment(BOT, consensus(world.github.headSha, 'BLOCKED', bullets));
  const { code, report } = await world.run(TRIAGE);
  expect([code, report.reason]).toEqual([1, expect.stringMatching(diagnostic)]);
  expect([Object.values(report.triage!).flat(), world.github.writes]).toEqual([[], []]);
});

test('an incomplete review is called so, and fails', async () => {
  const world = await setupReading({}, CALCULATOR, { review: () => raw({}) });
  await world.run();
  const { code, report } = await world.run(TRIAGE);
  expect([code, report.reason]).toEqual([1, expect.stringMatching(/is incomplete.*did not finish/)]);
});
