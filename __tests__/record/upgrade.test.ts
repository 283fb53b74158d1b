// Users have these comments in their pull requests. If a test here fails, write a migration; never rewrite the fixture.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { BOT } from '../support/github-server.js';
import { ADD, CALCULATOR, findingOf, knowing, MAX, NEG, outcomes, setup } from '../support/setup.js';

const written = JSON.parse(
  readFileSync(new URL('../support/comments-dceccf3.json', import.meta.url), 'utf8'),
);

/** ADD is an open critical finding, MAX was dismissed by a person, and the author has fixed NEG. */
async function reviewedByTheRelease() {
  const world = await setup(
    { 'AGENTS.md': 'A rule.', '.github/pr-debate.yml': 'fix: off' },
    CALCULATOR,
    knowing(ADD, MAX, NEG),
  );
  world.push({ 'neg.js': 'exports.neg = (a) => -a;\n' });
  world.github.addComment(BOT, written.summary);
  for (const comment of written.inline) world.github.addReviewComment(BOT, comment);
  return world;
}

test("the release's verdict is reused with no model call, and its findings keep their outcomes", async () => {
  const world = await reviewedByTheRelease();
  const { report } = await world.run();
  expect([report.verdict, world.model.calls]).toEqual(['request_changes', []]);
  expect(outcomes(report)).toMatchObject({
    [ADD.title]: 'open',
    [MAX.title]: 'dismissed',
    [NEG.title]: 'fixed',
  });
  expect([world.github.summaries.length, world.github.reviews]).toEqual([1, []]);
});

test("a push goes on from the release's summary: one file is reviewed, and its thread is resolved", async () => {
  const world = await reviewedByTheRelease();
  world.push({ 'add.js': 'exports.add = (a, b) => a + b;\n' });
  const { report } = await world.run();
  expect([report.verdict, findingOf(report, ADD).id]).toEqual(['approve', 'BUG-001']);
  expect(world.model.of('review').map(({ files }) => files)).toEqual(Array(3).fill(['add.js']));
  expect(world.github.reviewComments.find(({ path }) => path === 'add.js').resolved).toBe(true);
});

test("the release's blocker can be dismissed without a new review", async () => {
  const world = await reviewedByTheRelease();
  await world.comment('/pr-debate dismiss BUG-001 Intended.');
  expect([world.github.status().state, world.model.calls]).toEqual(['success', []]);
});

test("with the summary deleted, the release's open threads still block", async () => {
  const world = await reviewedByTheRelease();
  world.github.comments.length = 0;
  world.model.script = {};
  const { report } = await world.run();
  expect([findingOf(report, ADD), findingOf(report, NEG)]).toMatchObject([
    { id: 'BUG-001', severity: 'critical', blocker: true },
    { outcome: 'fixed' },
  ]);
  expect(world.github.reviews).toEqual([]);
});
