import { expect, test } from '@jest/globals';
import { reviewChange } from '../../src/review/pipeline.js';
import { finding, raw, reviewOf, votes, type Call } from '../support/script.js';
import { changeBetween, scriptedRun } from '../support/scripted-run.js';
import {
  ADD,
  bug,
  CALCULATOR,
  findingOf,
  knowing,
  MAX,
  numbered,
  onlyRed,
  outcomes,
  setup,
  setupReading,
  until,
  LOADS_ALL,
} from '../support/setup.js';

const NO_FIXES = { inputs: { fix: 'off' } };

test('unanimous fixes land in one commit, and each commit gets its own verdict [needs sandbox, make]', async () => {
  const world = await setup({ Makefile: `check:\n\t${LOADS_ALL}\n` }, CALCULATOR, knowing(ADD, MAX));
  const reviewed = world.github.headSha;
  const { code, outputs, report, jobSummary } = await world.run();

  expect(world.bare.git('log', '--format=%s', `${reviewed}..feature`)).toBe('fix: address 2 review findings');
  expect(world.fileAtHead('add.js')).toContain('a + b');
  expect(findingOf(report, ADD)).toMatchObject({
    outcome: 'fixed',
    agreement: 'unanimous',
    raisedBy: ['red', 'white', 'green'],
    fix: { commit: world.github.headSha, tested: true, proved: false },
  });
  expect([world.model.of('fix')[0]!.reviewer, world.model.of('check-fix')[0]!.reviewer]).toEqual([
    'white',
    'red',
  ]);
  expect(report.tests!.commands).toEqual(['make check']);
  expect(world.github.statuses.map(({ sha, state }) => [sha, state])).toEqual([
    [reviewed, 'pending'],
    [reviewed, 'failure'],
    [world.github.headSha, 'success'],
  ]);
  expect(outputs).toMatchObject({
    verdict: 'approve',
    'fixed-count': '2',
    'findings-count': '0',
    'head-sha': world.github.headSha,
  });
  expect(jobSummary).toMatch(/^## ✅ Approved: 2 fixed/);
  expect(code).toBe(0);
});

test('the diff is paid for once, and the reviewers work at the same time', async () => {
  const world = await setupReading({}, { 'big.js': numbered(500), ...CALCULATOR }, onlyRed(ADD.finding));
  // No reply ends until all three have begun, so a reviewer that waited for another's would never finish.
  world.model.midStream = () => until(() => world.model.of('review').length === 3);
  const { report } = await world.run(NO_FIXES);

  expect(world.model.calls.map(({ paidForDiff }) => paidForDiff)).toEqual([true, ...Array(4).fill(false)]);
  const used = (field: string) => world.model.calls.reduce((sum, { usage }) => sum + Number(usage[field]), 0);
  const dollars =
    used('cache_creation_input_tokens') * 2.5 +
    used('cache_read_input_tokens') * 0.1 +
    used('output_tokens') * 10;
  expect(report.costUsd).toBeCloseTo(dollars / 1e6, 5);
  expect(world.github.requests.length).toBeLessThanOrEqual(20);
});

test('review is blind, and cross-examination hides the authors', async () => {
  const world = await setupReading({}, CALCULATOR, onlyRed({ ...ADD.finding, confidence: 0.4 }));
  world.model.script.examine = (call) =>
    votes(call, () => ({ choice: 'confirm', confidence: 0.9, severity: 'minor' }));
  const { report } = await world.run();

  expect(world.model.of('review').some(({ text }) => text.includes(ADD.title))).toBe(false);
  expect(
    world.model
      .of('examine')
      .map(({ reviewer }) => reviewer)
      .sort(),
  ).toEqual(['green', 'white']);
  expect(world.model.of('examine').some(({ taskText }) => /\bred\b/i.test(taskText))).toBe(false);
  // The threshold comes after the vote; and a minor finding that only one reviewer raised is not fixed.
  expect(report.findings).toMatchObject([
    { outcome: 'open', confidence: 0.9, severity: 'minor', agreement: 'unanimous' },
  ]);
  expect(world.model.of('fix')).toEqual([]);
  expect(world.github.reviewComments[0].body).toMatch(
    /3\/3 agree[^]*\*\*Neutral judge \(white\)\*\* confirms/,
  );
});

test('a helper defined far above the hunk is found with the read tools, and the raisers concede', async () => {
  const base = `function helper() {}\n${numbered(200)}`;
  const undefinedHelper = finding('app.js', 202, 'helper();', 'helper is not defined', {
    severity: 'critical',
  });
  const world = await setupReading(
    { 'app.js': base },
    { 'app.js': `${base}helper();\n` },
    {
      review: ({ reviewer }) => reviewOf(...(reviewer === 'green' ? [] : [undefinedHelper])),
      examine: (call) => {
        if (call.text.includes('function helper() {}')) {
          return votes(call, () => ({ choice: 'refute', path: 'app.js', evidence: 'function helper() {}' }));
        }
        return raw({ tools: [{ name: 'search_code', input: { pattern: 'function\\s+helper' } }] });
      },
    },
  );
  const { report } = await world.run();

  expect(report.findings).toMatchObject([{ outcome: 'dismissed', raisedBy: ['red', 'white'] }]);
  expect(report.findings[0]!.votes.map(({ round, choice }) => `${round} ${choice}`)).toEqual(
    Array(3).fill('2 refute'),
  );
  expect(report.verdict).toBe('approve');
  expect(world.github.reviews).toEqual([]);
});

test('a refutation without a real quote does not acquit', async () => {
  const world = await setupReading({}, CALCULATOR, {
    ...onlyRed({ ...ADD.finding, severity: 'critical' }),
    examine: (call) => votes(call, () => ({ choice: 'refute', path: 'add.js', evidence: 'return a + b' })),
  });
  const { report, code } = await world.run();
  expect(report.findings[0]!.votes.map(({ choice }) => choice)).toEqual(['unsure', 'unsure']);
  expect([report.verdict, code, world.github.status().state]).toEqual(['request_changes', 1, 'failure']);
});

test('a misquoted finding gets one correction, and nothing from the first answer is lost', async () => {
  const invented = finding('add.js', 1, 'launchRockets()', 'Rockets are launched');
  const misquoted = { ...MAX.finding, evidence: 'Math.min(a, b)' };
  const answers = [
    reviewOf(ADD.finding, misquoted, invented),
    reviewOf({ ...MAX.finding, start_line: 40, end_line: 40 }, invented),
  ];
  const change = await changeBetween({}, CALCULATOR);
  const script = { review: ({ turn }: Call) => answers[turn] };
  const run = await scriptedRun(change, script, { reviewers: 'red', runCode: false });
  const { findings } = await reviewChange(run);

  expect(Object.fromEntries(findings.map(({ title, outcome }) => [title, outcome]))).toEqual({
    [ADD.title]: 'open',
    [MAX.title]: 'open',
    [invented.title]: 'dismissed',
  });
  expect(findings.find(({ title }) => title === MAX.title)!.startLine).toBe(1);
  expect(run.calls.filter(({ task }) => task === 'review')).toHaveLength(2);
});

test.each(['merge', 'head', 'full', 'none'] as const)(
  "with the checkout %s and a base that has moved on, only the pull request's own changes are reviewed",
  async (checkout) => {
    const world = await setupReading({ 'old.js': numbered(3) }, { 'add.js': CALCULATOR['add.js'] });
    world.push({ 'later.js': numbered(3) }, 'main');
    world.fetchesOverHttp = true;
    const { report } = await world.run({ checkout });
    expect(report.files).toEqual([{ path: 'add.js', status: 'reviewed', reason: '' }]);
    if (checkout === 'full') {
      expect(world.workspace.git('rev-parse', '--is-shallow-repository')).toBe('false');
    }
  },
);

test('odd paths and branch names are reviewed, and commented at the right line', async () => {
  const bugs = [
    bug('größe/zahlung.py', 2, 'betrag = -1', '', 'Negative payment'),
    bug('x b/m.sh', 1, 'rm -rf $DIR/', '', 'Unquoted removal'),
  ];
  const world = await setupReading(
    {},
    { 'größe/zahlung.py': 'import os\nbetrag = -1\n', 'x b/m.sh': 'rm -rf $DIR/\n' },
    knowing(...bugs),
  );
  world.bare.git('update-ref', 'refs/heads/--größe#1$(x)', 'main');
  world.github.pull.base = '--größe#1$(x)';
  await world.run(NO_FIXES);
  expect(world.github.reviewComments.map(({ path, line }) => `${path}:${line}`).sort()).toEqual([
    'größe/zahlung.py:2',
    'x b/m.sh:1',
  ]);
});

test('findings inside the diff, outside it, across two hunks and on removed lines all reach the reader', async () => {
  const base = numbered(40);
  const head = base
    .replace('v5 = 5', 'v5 = 0')
    .replace('v25 = 25', 'v25 = 0')
    .replace('const v38 = 38;\n', '');
  const found = [
    finding('v.js', 5, 'const v5 = 0;', 'Inside the first hunk'),
    finding('v.js', 15, 'const v15 = 15;', 'Between both changes'),
    finding('v.js', 4, 'const v25 = 0;', 'Spanning two places', { end_line: 26, category: 'security' }),
    finding('v.js', 38, 'const v38 = 38;', 'Deleted though needed'),
  ];
  const world = await setupReading({ 'v.js': base }, { 'v.js': head }, onlyRed(...found));
  await world.run(NO_FIXES);

  expect(world.github.reviews).toHaveLength(1);
  expect(world.github.reviewComments.map(({ side, line }) => `${side} ${line}`).sort()).toEqual([
    'LEFT 38',
    'RIGHT 5',
    'RIGHT 8',
  ]);
  for (const { title } of found) expect(world.github.summaries[0].body).toContain(title);
});

test('a source fix lands while a workflow finding stays a comment', async () => {
  const workflow = bug('.github/workflows/ci.yml', 1, 'write-all', 'read-all', 'Permissions are too wide');
  const world = await setupReading(
    {},
    { ...CALCULATOR, [workflow.path]: 'permissions: write-all\n' },
    knowing(ADD, workflow),
  );
  const { report } = await world.run();
  expect(outcomes(report)).toEqual({ [ADD.title]: 'fixed', [workflow.title]: 'open' });
  expect(world.fileAtHead(workflow.path)).toContain('write-all');
  expect(world.github.reviewComments).toMatchObject([
    { path: workflow.path, body: expect.stringContaining('.github/') },
  ]);
});

test('dry-run writes nothing, and still tests its suggestions [needs sandbox, make]', async () => {
  const world = await setup({}, CALCULATOR, knowing(ADD));
  const { report } = await world.run({
    inputs: { 'dry-run': 'true', 'test-command': 'node --check add.js' },
  });
  expect([world.github.writes, world.github.pushes]).toEqual([[], []]);
  expect(report.findings).toMatchObject([{ outcome: 'open', fix: { status: 'offered', tested: true } }]);
});
