// Users have these comments in their pull requests. If a test here fails, write a migration; never rewrite the fixture.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { decodeRecord } from '../../src/github/publish/record.js';
import { storedResult } from '../../src/run/result.js';
import { combine } from '../../src/settings/settings.js';
import { BOT } from '../support/github-server.js';
import { reviewOf } from '../support/script.js';
import { ADD, CALCULATOR, findingOf, knowing, MAX, NEG, outcomes, setup } from '../support/setup.js';
import { answersTo, reply } from '../support/threads.js';

const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../support/${name}.json`, import.meta.url), 'utf8'));
const written = fixture('comments-dceccf3');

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
  world.model.script.review = () => reviewOf();
  const { report } = await world.run();
  expect([findingOf(report, ADD), findingOf(report, NEG)]).toMatchObject([
    { id: 'BUG-001', severity: 'critical', blocker: true },
    { outcome: 'fixed' },
  ]);
  expect(world.github.reviews).toEqual([]);
});

test('a version 1 record opens whole', () => {
  const { stored, opened } = fixture('record-v1');
  const { mode, verdict, complete, override, reviewers, findings, headSha: commit, baseRef: base } = opened;
  const result = storedResult(combine([]), decodeRecord(stored, '2026-01-01')!, { commit, base });
  expect(result).toMatchObject({ mode, verdict, complete, override, reviewers });
  for (const { seen, ...found } of findings) {
    expect([seen.commit, result.findings.find(({ id }) => id === found.id)]).toMatchObject([
      expect.any(String),
      found,
    ]);
  }
});

/**
 * Version 2. ADD is critical, has a script, and has stood against two replies. MAX was dismissed, the author has fixed
 * NEG, and the head is overridden.
 */
async function reviewedByVersion2() {
  const base = {
    'add.js': 'exports.add = (a, b) => a + b;\n',
    '.github/pr-debate.yml': 'fix: off\nrun-code: true',
  };
  const world = await setup(base, CALCULATOR);
  world.push({ 'neg.js': 'exports.neg = (a) => -a;\n' });
  const { comments, reviewComments } = fixture('comments-3f50243');
  world.github.comments.push(...comments);
  world.github.reviewComments.push(...reviewComments);
  Object.assign(world.github, { nextId: 1000 });
  return world;
}

test('what version 2 wrote opens whole, before it is rewritten and after: findings, script, answers, override and cost', async () => {
  const world = await reviewedByVersion2();
  const stats = async () =>
    JSON.parse((await world.cli(['stats', '--json', '--since', '2026-01-01'], world.githubEnv)).stdout);
  const before = await stats();
  expect(before).toMatchObject({
    runs: 4,
    overridden: 1,
    findings: { total: 3, fixed: 1, dismissed: 1, open: 1 },
  });

  const { report } = await world.run();
  expect(report).toMatchObject({
    passed: true,
    override: { by: 'maintainer', reason: 'Release night.' },
    findings: [
      { id: 'BUG-001', outcome: 'open', reproduced: true, script: { command: 'node check.js' } },
      { id: 'BUG-002', dismissedBy: 'maintainer', reason: 'lower is better in golf' },
      { id: 'BUG-003', outcome: 'fixed' },
    ],
  });
  expect([world.github.summaries.length, world.github.reviews, world.model.of('recheck')]).toEqual([
    1,
    [],
    [],
  ]);
  expect((await stats()).costUsd).toBeCloseTo(before.costUsd + report.costUsd!, 5);
  await reply(world, ADD.title, 'Once more.');
  expect(answersTo(world, ADD.title).at(-1)).toContain('reconsidered twice');
});

test("version 2's script decides after a push, and its dismissal teaches the next pull request [needs sandbox]", async () => {
  const world = await reviewedByVersion2();
  const after = async (code: string) => (
    world.push({ 'add.js': code }),
    outcomes((await world.run()).report)
  );
  expect(await after('exports.add = (x, y) => x - y;\n')).toMatchObject({ [ADD.title]: 'open' });
  expect(await after('exports.add = (x, y) => x + y;\n')).toMatchObject({
    [ADD.title]: 'fixed',
    [MAX.title]: 'dismissed',
  });
  expect([world.github.status().state, world.model.of('recheck')]).toEqual(['success', []]);

  world.github.people.merge(6);
  await world.run();
  expect(world.model.calls.at(-1)!.text).toContain('lower is better in golf');
});
