import { expect, test } from '@jest/globals';
import { finding, raw, reviewOf, votes } from '../support/script.js';
import {
  ADD,
  CALCULATOR,
  critical,
  findingOf,
  knowing,
  MAX,
  numbered,
  outcomes,
  setup,
  setupReading,
  TESTS_OFF,
} from '../support/setup.js';
import type { World } from '../support/world.js';

const BASE = { '.github/pr-debate.yml': 'fix: off' };

const BLOCKER = critical(ADD);

/** The model calls that one step makes. */
async function callsIn(world: World, step: () => Promise<unknown>) {
  world.model.calls = [];
  await step();
  return world.model.calls;
}

test("a pull request's whole life", async () => {
  const world = await setupReading(BASE, CALCULATOR, knowing(BLOCKER, critical(MAX)));
  const { github, author } = world;

  await world.run();
  expect([github.status().state, github.reviewComments.length]).toEqual(['failure', 2]);

  expect(await callsIn(world, () => world.run())).toEqual([]);
  expect(github.status().state).toBe('failure');

  world.push({ 'other.js': '// moved on\n' }, 'main');
  author.git('rebase', '--quiet', 'main', 'feature');
  author.git('push', '--quiet', '--force', 'origin', 'feature');
  expect(await callsIn(world, () => world.run())).toEqual([]);
  expect(github.status().state).toBe('failure');

  world.push({ 'add.js': 'exports.add = (a, b) => a + b;\n' });
  await callsIn(world, () => world.run());
  expect(world.model.of('review').map(({ files }) => files)).toEqual(Array(3).fill(['add.js']));
  expect(github.reviewComments.map(({ path, resolved }) => [path, resolved])).toEqual([
    ['add.js', true],
    ['max.js', false],
  ]);
  expect(github.status().state).toBe('failure');

  expect(await callsIn(world, () => world.comment('/pr-debate dismiss bug-002 It is meant to.'))).toEqual([]);
  expect([github.status().state, github.reactions.length]).toEqual(['success', 1]);
  expect(github.summaries[0].body).toContain('maintainer: It is meant to.');

  const queued = world.bare.git('commit-tree', 'feature^{tree}', '-p', 'main', '-m', 'Queued');
  const payload = {
    merge_group: { head_sha: queued, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${queued}` },
  };
  expect(await callsIn(world, () => world.run({ event: 'merge_group', payload }))).toEqual([]);
  expect(github.status(queued).state).toBe('success');

  expect([github.summaries.length, github.reviews.length, github.reviewComments.length]).toEqual([1, 1, 3]);
});

test.each(['run-code', 'second-look'])(
  'a verdict is not reused once %s is turned on, but is when it is turned off',
  async (name) => {
    const world = await setup(BASE, CALCULATOR);
    const reviews = async (value: string) =>
      (await callsIn(world, () => world.run({ inputs: { [name]: value } }))).length > 0;
    expect([
      await reviews('false'),
      await reviews('false'),
      await reviews('true'),
      await reviews('false'),
    ]).toEqual([true, false, true, false]);
  },
);

test('no sequence of runs turns a blocked patch green by luck', async () => {
  const world = await setupReading(BASE, CALCULATOR, knowing(BLOCKER));
  await world.run();
  const blocked = world.github.headSha;
  world.model.script = { recheck: (call) => votes(call, () => 'refute') };

  const attempts = [
    () => world.comment('/pr-debate full'),
    () => world.run({ inputs: { mode: 'review' } }),
    () => world.run({ inputs: { mode: 'loop', 'anthropic-api-key': '' } }),
    () => {
      world.model.script.review = () => reviewOf({ ...ADD.finding, severity: 'minor' });
      return world.run({ inputs: { reviewers: 'white' } });
    },
    () => {
      // The patch changes, but the faulty line stands, and the recheck has no quote to show.
      world.push({ 'README.md': 'Nudge.' });
      return world.run();
    },
    async () => {
      world.model.script.review = () => reviewOf();
      world.push({ 'add.js': 'exports.add = (a, b) => a + b;\n' });
      expect((await world.run()).report.verdict).toBe('approve');
      world.push({ 'add.js': CALCULATOR['add.js'], 'README.md': null });
      expect(world.bare.git('diff', blocked, 'feature')).toBe('');
      return world.run();
    },
  ];
  for (const attempt of attempts) expect((await attempt()).report.verdict).toBe('request_changes');
  expect(world.github.reviewComments).toHaveLength(1);
});

test.each([
  ['forged by another author', (comment: any) => (comment.user = { login: 'stranger', type: 'User' })],
  [
    'quoted in another comment of ours',
    (comment: any) => (comment.body = `Another workflow says:\n${comment.body}`),
  ],
  ['damaged', (comment: any) => (comment.body = comment.body.replace(/.{12} -->$/, ' -->'))],
  [
    'from a newer version',
    (comment: any) => (comment.body = comment.body.replace(/:record v\d+ /, ':record v99 ')),
  ],
])('a record that is %s is never trusted', async (_, tamper) => {
  const world = await setupReading(BASE, CALCULATOR);
  await world.run();
  tamper(world.github.comments[0]);
  world.model.script = knowing(BLOCKER);
  expect((await world.run()).report.verdict).toBe('request_changes');
});

test('a finding that is moved and reworded is not posted again, even when the record is lost', async () => {
  const world = await setupReading(BASE, CALCULATOR, knowing(ADD));
  await world.run();
  world.push({ 'add.js': numbered(10) + CALCULATOR['add.js'] });
  const reworded = finding('add.js', 11, 'exports.add = (a, b) => a - b', 'Wrong operator');
  world.model.script = { review: () => reviewOf(reworded) };
  expect((await world.run()).report.findings).toMatchObject([{ id: 'BUG-001', startLine: 11 }]);

  // Now the faulty line itself is rewritten, and moves again.
  world.push({ 'add.js': `${numbered(30)}exports.add = (x, y) => x - y;\n` });
  world.model.script = { review: () => reviewOf(finding('add.js', 31, 'x - y', 'The operator is wrong')) };
  expect((await world.run()).report.findings).toMatchObject([{ id: 'BUG-001', startLine: 31 }]);

  world.model.script = { review: () => reviewOf(finding('add.js', 31, 'x - y', ADD.title)) };
  world.github.comments.length = 0;
  await world.run();
  expect(world.github.reviewComments).toHaveLength(1);
});

test('a blocker follows its code to a renamed file, and ends when the file leaves the diff', async () => {
  const world = await setupReading(BASE, CALCULATOR, knowing(BLOCKER));
  await world.run();
  world.model.script = {};
  world.push({ 'add.js': null, 'sum.js': CALCULATOR['add.js'] });
  expect((await world.run()).report.findings).toMatchObject([{ path: 'sum.js', outcome: 'open' }]);
  world.push({ 'sum.js': null });
  world.model.script = knowing(BLOCKER);
  expect((await world.run()).report).toMatchObject({ verdict: 'approve', findings: [{ outcome: 'fixed' }] });
});

test('a buggy commit after a clean one is reviewed, and so is a retargeted pull request', async () => {
  const world = await setupReading(BASE, { 'ok.js': numbered(1) }, knowing(BLOCKER));
  await world.run();
  world.push(CALCULATOR);
  const { report } = await world.run();
  expect([report.verdict, report.files.at(-1)]).toMatchObject([
    'request_changes',
    { path: 'ok.js', status: 'reused' },
  ]);

  await world.comment('/pr-debate override Only for main.');
  world.bare.git('branch', 'release', 'main');
  world.github.pull.base = 'release';
  expect((await callsIn(world, () => world.run()))[0]!.files).toHaveLength(4);
  expect(world.github.status().state).toBe('failure');
});

test('a dismissal lasts across pushes, until the severity rises; an override does not last', async () => {
  const world = await setupReading(BASE, CALCULATOR, knowing(ADD));
  await world.run();
  await world.comment('/pr-debate dismiss BUG-001 Intended.');
  world.push({ 'add.js': numbered(3) + CALCULATOR['add.js'] });
  expect((await world.run()).report.findings).toMatchObject([
    { outcome: 'dismissed', dismissedBy: 'maintainer' },
  ]);

  world.model.script = knowing(BLOCKER);
  expect((await world.comment('/pr-debate full')).report.verdict).toBe('request_changes');

  await world.comment('/pr-debate override Release night 🚀');
  expect(world.github.status()).toMatchObject({
    state: 'success',
    description: 'Overridden by maintainer: Release night',
  });
  expect((await world.run()).code).toBe(0);
  world.push({ 'new.js': numbered(1) });
  expect((await world.run()).code).toBe(1);
});

test('only an override passes an incomplete run, and a dismissal never passes an unreviewed head', async () => {
  const world = await setupReading(BASE, CALCULATOR, {
    review: ({ reviewer }) => (reviewer === 'green' ? raw({}) : reviewOf(BLOCKER.finding)),
  });
  await world.run();
  expect((await world.comment('/pr-debate dismiss BUG-001 Fine.')).report.verdict).toBe('incomplete');
  expect((await world.comment('/pr-debate override The vendor is down.')).code).toBe(0);

  const other = await setupReading(BASE, CALCULATOR, knowing(BLOCKER));
  await other.run();
  other.push({ 'unseen.js': numbered(1) });
  await other.comment('/pr-debate dismiss BUG-001 Fine.');
  expect(other.github.status().state).toBe('error');
});

test('/pr-debate fix mends what an earlier run found, and a dismissal after our push needs no new review', async () => {
  const stubborn = { ...critical(MAX), fix: { message: 'Unclear.', edits: [] } };
  const world = await setupReading(TESTS_OFF, CALCULATOR, knowing(BLOCKER, stubborn));
  await world.run({ inputs: { fix: 'off' } });
  await world.run();
  expect(world.model.of('fix')).toEqual([]);

  const { report } = await world.comment('/pr-debate fix');
  expect(outcomes(report)).toEqual({ [ADD.title]: 'fixed', [MAX.title]: 'open' });
  expect(world.github.reviewComments[0].resolved).toBe(true);
  await world.comment(`/pr-debate dismiss ${findingOf(report, MAX).id} Intended.`);
  expect(world.github.status().state).toBe('success');
});

test('a bug comes back when our fix commit is dropped, or a guard in another file is', async () => {
  const world = await setupReading({}, CALCULATOR, knowing(BLOCKER));
  await world.run();
  world.author.commit({ 'other.js': numbered(1) });
  world.author.git('push', '--quiet', '--force', 'origin', 'feature');
  const suggesting = { inputs: { fix: 'suggest' } };
  expect((await world.run(suggesting)).report.verdict).toBe('request_changes');

  const guarded = await setupReading(BASE, CALCULATOR, knowing(BLOCKER));
  await guarded.run();
  guarded.model.script = {
    recheck: (call) => votes(call, () => ({ choice: 'refute', path: 'guard.js', evidence: 'guard()' })),
  };
  guarded.push({ 'guard.js': 'guard();\n' });
  expect([(await guarded.run()).report.verdict, guarded.github.reviewComments[0].resolved]).toEqual([
    'approve',
    true,
  ]);
  guarded.push({ 'guard.js': null, 'README.md': 'Nudge.' });
  expect([(await guarded.run()).report.verdict, guarded.github.reviewComments[0].resolved]).toEqual([
    'request_changes',
    false,
  ]);
});

test('full retires a lesser finding only after a finished review, and not where it fails the check', async () => {
  const world = await setupReading(BASE, CALCULATOR, {
    review: () => reviewOf({ ...ADD.finding, severity: 'minor' }),
  });
  await world.run();
  const full = async (answer: unknown, inputs = {}) => {
    world.model.script = { review: () => answer };
    return (await world.comment('/pr-debate full', 'maintainer', { inputs })).report.findings[0]!.outcome;
  };
  expect([
    await full(raw({})),
    await full(reviewOf(), { 'fail-on': 'comment' }),
    await full(reviewOf()),
  ]).toEqual(['open', 'open', 'dismissed']);
});
