// Runs that overlap in time, or share a pull request.
import { expect, test } from '@jest/globals';
import { reviewOf, type Script } from '../../support/script.js';
import {
  ADD,
  bug,
  CALCULATOR,
  critical,
  knowing,
  MAX,
  numbered,
  setupReading,
  until,
} from '../../support/setup.js';
import type { World } from '../../support/world.js';

const BASE = { '.github/pr-debate.yml': 'fix: off\nreviewers: red\nfail-on: comment' };
const KEEP = { checkout: 'keep' } as const;

/** Starts a run, holds its reviewer's answer back while something else happens, and then lets it finish. */
async function overtaken(
  world: World,
  start: () => Promise<unknown>,
  answer: object,
  script: Script,
  meanwhile: () => Promise<unknown>,
) {
  let release = () => {};
  const gate = new Promise<void>((resolve) => (release = resolve));
  world.checkout('none');
  world.model.calls = [];
  world.model.script = { review: () => gate.then(() => answer) };
  const slow = start();
  await until(() => world.model.calls.length > 0);
  world.model.script = script;
  await meanwhile();
  release();
  await slow;
}

test("a slow run adds to a newer push's summary, and does not overwrite it", async () => {
  const world = await setupReading(BASE, CALCULATOR);
  const old = world.github.headSha;
  const late = knowing(bug('late.js', 1, 'const v1', '', 'Late arrival'));
  await overtaken(
    world,
    () => world.run(KEEP),
    reviewOf(ADD.finding),
    late,
    () => {
      world.push({ 'late.js': numbered(1) });
      return world.run(KEEP);
    },
  );
  expect(world.github.summaries.map(({ body }) => body.includes('Late arrival'))).toEqual([true]);
  expect([world.github.reviewComments.map(({ path }) => path), world.github.status(old).state]).toEqual([
    ['late.js', 'add.js'],
    'failure',
  ]);
  expect(world.github.summaries[0].body).toMatch(
    /BUG-001\*\* major · Late arrival[^]*BUG-002\*\* major · Addition/,
  );
});

test.each(['on the same commit', 'into a new base'])(
  'a slow, clean run does not undo a blocking one %s',
  async (where) => {
    const world = await setupReading(BASE, CALCULATOR);
    world.bare.git('branch', 'release', 'main');
    await overtaken(
      world,
      () => world.run(KEEP),
      reviewOf(),
      knowing(ADD),
      () => {
        if (where === 'into a new base') world.github.pull.base = 'release';
        return world.run(KEEP);
      },
    );
    expect([world.github.status().state, world.github.summaries[0].body]).toEqual([
      'failure',
      expect.stringContaining(ADD.title),
    ]);
  },
);

test('a dismissal made during a run is kept', async () => {
  const world = await setupReading(BASE, CALCULATOR, knowing(ADD));
  await world.run();
  const say = (text: string) => () => world.comment(text, 'maintainer', KEEP);
  await overtaken(
    world,
    say('/pr-debate full'),
    reviewOf(ADD.finding),
    {},
    say('/pr-debate dismiss BUG-001 Intended.'),
  );
  expect([world.github.status().state, world.github.summaries[0].body]).toEqual([
    'success',
    expect.stringContaining('Intended.'),
  ]);
});

test('two instances keep their own summary, and a dismissal must say whose finding it means', async () => {
  const world = await setupReading(BASE, CALCULATOR, knowing(ADD));
  const second = { inputs: { 'status-name': 'pr-debate-2' } };
  await world.run();
  world.model.script = knowing(MAX);
  await world.run(second);

  await world.comment('/pr-debate dismiss BUG-001 Fine.', 'maintainer', second);
  expect(world.github.comments.at(-1).body).toContain('/pr-debate dismiss pr-debate-2/BUG-001');
  for (const instance of [{}, second]) {
    await world.comment('/pr-debate dismiss pr-debate-2/BUG-001 Fine.', 'maintainer', instance);
  }
  expect(Object.fromEntries(world.github.statuses.map(({ context, state }) => [context, state]))).toEqual({
    'pr-debate': 'failure',
    'pr-debate-2': 'success',
  });
  expect(world.github.summaries).toHaveLength(2);
});

test("neither a skipped author nor another pull request's pass hides a review that blocks", async () => {
  const world = await setupReading(BASE, CALCULATOR, knowing(ADD));
  const sha = world.github.headSha;
  world.github.pull.author = 'dependabot[bot]';
  await world.comment('/pr-debate review');
  expect((await world.run()).code).toBe(1);

  world.github.statuses.push({ sha, context: 'pr-debate', state: 'success' });
  const payload = {
    merge_group: { head_sha: sha, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${sha}` },
  };
  expect([(await world.run({ event: 'merge_group', payload })).code, world.github.status().state]).toEqual([
    1,
    'failure',
  ]);
});

test('a critical that one run posts blocks the run for a later push, which was under way and missed it', async () => {
  const world = await setupReading(BASE, CALCULATOR);
  const release: (() => void)[] = [];
  const answers = [reviewOf(critical(ADD).finding), reviewOf()];
  world.model.script = {
    review: () =>
      new Promise((resolve) =>
        release.push(() => {
          resolve(answers.shift());
        }),
      ),
  };
  const first = world.run({ checkout: 'none' });
  await until(() => release.length === 1);
  world.push({ 'late.js': numbered(1) });
  const second = world.run(KEEP);
  await until(() => release.length === 2);
  release[0]!();
  await first;
  release[1]!();
  expect([(await second).report.verdict, world.github.status().state]).toEqual([
    'request_changes',
    'failure',
  ]);
  expect([world.github.summaries.length, world.github.reviewComments.length]).toEqual([1, 1]);
});

test('two runs that both find no summary leave one summary and one thread', async () => {
  const world = await setupReading(BASE, CALCULATOR, knowing(ADD));
  const { github } = world;
  world.checkout('none');
  // Neither writes until both have looked.
  const bothHaveLooked = () => github.requests.filter(({ id }) => id === 'pulls/create-review').length === 2;
  github.fault = async (id) => {
    if (id === 'pulls/create-review') await until(bothHaveLooked);
    return undefined;
  };
  await Promise.all([world.run(KEEP), world.run(KEEP)]);
  expect([github.summaries.length, github.reviewComments.length, github.status().state]).toEqual([
    1,
    1,
    'failure',
  ]);
});
