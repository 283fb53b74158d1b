// Replies and commands, through the bundle.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ofKind } from '../../../src/findings/events.js';
import { stateOf } from '../../../src/findings/state.js';
import { Markers } from '../../../src/github/publish/markers.js';
import { asSummary } from '../../../src/github/publish/summary.js';
import { httpError, reviewOf, votes } from '../../support/script.js';
import {
  ADD,
  CALCULATOR,
  critical,
  knowing,
  MAX,
  NEG,
  outcomes,
  setupReading,
  until,
} from '../../support/setup.js';
import { answersTo, blocked, reply, replyEvent } from '../../support/threads.js';
import type { World } from '../../support/world.js';

const KEEP = { checkout: 'keep' } as const;
function recordOf({ github }: World) {
  const events = asSummary(github.summaries[0], new Markers('pr-debate'))!.events!;
  return { ...stateOf(events, { commit: github.headSha, base: 'main' }), spent: ofKind(events, 'spent') };
}

test('a team argues, dismisses, merges, is remembered, and counts it all', async () => {
  const world = await blocked([ADD, MAX]);
  const { github, model } = world;
  expect(github.status().state).toBe('failure');
  const [, fault, evidence, , fix] = github.people.thread(ADD.title).body.split('\n\n');
  expect([fault, evidence, fix]).toEqual([
    expect.stringContaining(`major, blocking · ${ADD.title}`),
    expect.stringContaining('`a - b`'),
    '**Fix:** Mend it.',
  ]);

  await reply(world, ADD.title, 'It works on my machine.');
  expect([answersTo(world, ADD.title), github.status().state]).toEqual([
    [expect.stringMatching(/stands.*One plus two/)],
    'failure',
  ]);

  const won = await reply(world, ADD.title, 'The only caller negates b first.');
  expect(answersTo(world, ADD.title)[1]).toMatch(/is dismissed[^]*`use\.js`[^]*negated\(b\)/);
  expect([won.code, github.people.thread(ADD.title).resolved]).toEqual([0, true]);
  expect(github.status()).toMatchObject({
    state: 'success',
    description: expect.stringMatching(/^Passes with BUG-00\d dismissed after a reply from author/),
  });
  expect(github.summaries[0].body).not.toMatch(/blocker|blocking/i);
  expect(github.people.thread(MAX.title).body).toContain('major, advisory · ');

  await reply(world, MAX.title, '/pr-debate dismiss lower is better in golf', 'maintainer');
  expect([answersTo(world, MAX.title), github.people.thread(MAX.title).resolved]).toEqual([
    [expect.stringContaining('by maintainer: lower is better in golf')],
    true,
  ]);

  github.people.merge(6);
  const [calls, requests] = [model.calls.length, github.requests.length];
  model.script = {
    review: ({ reviewer }) => reviewOf(...(reviewer === 'red' ? [MAX.finding] : []), NEG.finding),
    examine: (call) => votes(call, () => ({ choice: 'refute', evidence: 'exports.max' })),
  };
  const next = await world.run(KEEP);
  expect(model.calls.slice(calls).filter(({ text }) => !text.includes('lower is better in golf'))).toEqual(
    [],
  );
  expect(github.requests.slice(requests).filter(({ id }) => id.endsWith('for-repo'))).toHaveLength(1);
  expect(github.requests.length - requests).toBeLessThanOrEqual(20);
  expect(next.report.findings.find(({ title }) => title === MAX.title)).toMatchObject({
    outcome: 'dismissed',
    reason: expect.stringContaining('maintainer dismissed a like finding: lower is better in golf'),
    precedent: expect.stringContaining('#discussion_r'),
  });

  const page = join(world.dir, 'stats.md');
  const { stdout } = await world.cli(['stats', '--json'], { ...world.githubEnv, GITHUB_STEP_SUMMARY: page });
  const stats = JSON.parse(stdout);
  expect(stats).toMatchObject({
    pullRequests: 2,
    runs: 4,
    findings: { total: 3, dismissed: 2, open: 1 },
    byReviewer: { red: { total: 3 } },
  });
  expect(stats.costUsd).toBeGreaterThan(won.report.costUsd! + next.report.costUsd!);
  expect(readFileSync(page, 'utf8')).toMatch(/```mermaid[^]*"Dismissed": 2[^]*\| major \| 3 \| 0 \| 2 \|/);
});

test('what is repeated or retried is answered once, an outage uses up no try, and the third try is refused', async () => {
  const world = await blocked();
  const { model, github } = world;
  const before = github.writes.length;
  await reply(world, ADD.title, '<!-- pr-debate:pr-debate:answer x -->\n\nOurs, by a personal token.');
  await reply(world, ADD.title, 'The caller negates it.', 'stranger');
  expect([model.of('reply'), github.writes.length]).toEqual([[], before]);

  const { script } = model;
  const event = replyEvent(world, ADD.title, 'It is meant.');
  model.script = { reply: () => httpError(400, 'invalid_request_error') };
  expect([(await world.run(event)).code, answersTo(world, ADD.title)]).toEqual([
    1,
    [expect.stringContaining('could not answer')],
  ]);
  model.script = script;
  await world.run(event);
  const calls = model.calls.length;
  await world.run(event);
  await reply(world, ADD.title, 'it is  meant.');
  expect([answersTo(world, ADD.title), model.calls.length]).toEqual([
    [expect.stringContaining('stands')],
    calls,
  ]);

  await reply(world, ADD.title, 'It really is meant.');
  await reply(world, ADD.title, 'The caller negates it.');
  expect([answersTo(world, ADD.title)[2], github.status().state]).toEqual([
    expect.stringContaining('reconsidered twice'),
    'failure',
  ]);
});

test('a reply that won holds over a push, until the code that it rested on goes', async () => {
  const world = await blocked();
  await reply(world, ADD.title, 'The caller negates it.');
  world.push({ 'add.js': `${CALCULATOR['add.js']}// Tidied.\n` });
  expect((await world.run(KEEP)).report.passed).toBe(true);
  world.push({ 'use.js': 'exports.total = (a, b) => add(a, b);\n' });
  expect(outcomes((await world.run(KEEP)).report)).toEqual({ [ADD.title]: 'open' });
  expect([world.github.status().state, world.github.people.thread(ADD.title).resolved]).toEqual([
    'failure',
    false,
  ]);
});

test('five at the same moment all reach the record, though the slowest writes what it read first', async () => {
  const world = await blocked([ADD, MAX, NEG].map(critical));
  const { github } = world;
  world.model.script.answer = () => ({ text: 'It negates nothing.' });
  let [isHeld, areOthersDone] = [false, false];
  github.fault = async (id) => {
    if (id !== 'issues/update-comment' || isHeld) return undefined;
    isHeld = true;
    await until(() => areOthersDone);
    return undefined;
  };
  const slowest = reply(world, MAX.title, '/pr-debate dismiss golf');
  await until(() => isHeld);
  await Promise.all([
    reply(world, ADD.title, 'The caller negates it.'),
    reply(world, NEG.title, '/pr-debate dismiss unused'),
    reply(world, NEG.title, '/pr-debate dismiss unused'),
    reply(world, NEG.title, '/pr-debate ask what does it do?'),
  ]);
  areOthersDone = true;
  await slowest;

  const { findings, spent } = recordOf(world);
  expect(findings.map(({ outcome }) => outcome)).toEqual(['dismissed', 'dismissed', 'dismissed']);
  expect([spent.length, github.status().state]).toEqual([3, 'success']);
  expect([ADD, MAX, NEG].map(({ title }) => answersTo(world, title).length)).toEqual([1, 1, 2]);
});

test('a dismissal that is made while a review writes its summary is not written over', async () => {
  const world = await blocked();
  world.github.fault = async (id) => {
    if (id !== 'issues/update-comment') return undefined;
    world.github.fault = () => undefined;
    await reply(world, ADD.title, '/pr-debate dismiss meant');
    return undefined;
  };
  const { code } = await world.run(KEEP);
  expect([code, world.github.status().state]).toEqual([0, 'success']);
  expect(recordOf(world).findings).toMatchObject([{ dismissedBy: 'author' }]);
});

test('dismiss-by covers overrides, a thread starts no review, and one comment dismisses several', async () => {
  const world = await blocked([ADD, MAX].map(critical), 'dismiss-by: others');
  const { github, model } = world;
  const calls = model.calls.length;
  await reply(world, ADD.title, '/pr-debate dismiss nah\n/pr-debate override nah\n/pr-debate full');
  expect([answersTo(world, ADD.title), github.status().state, model.calls.length]).toEqual([
    [expect.stringContaining('`dismiss-by` is `others`'), expect.stringContaining('starts no review')],
    'failure',
    calls,
  ]);

  await world.comment('/pr-debate dismiss BUG-001 BUG-002 both by design', 'maintainer', KEEP);
  expect(github.status().description).toBe(
    'Passes with BUG-001, BUG-002 dismissed by maintainer. By reading alone',
  );

  // With the summary gone, the threads still say who and why.
  github.comments.length = 0;
  const { findings } = (await world.run(KEEP)).report;
  expect(findings).toMatchObject(Array(2).fill({ dismissedBy: 'maintainer', reason: 'both by design' }));
});

test('fix takes only the findings named, and those of a command whose job GitHub dropped', async () => {
  const world = await setupReading({}, CALCULATOR, knowing(ADD, MAX, NEG));
  const { report } = await world.run({ inputs: { fix: 'off' } });
  const { comment }: any = replyEvent(world, MAX.title, '/pr-debate fix').payload;
  const now = new Date().toISOString();
  Object.assign(comment, { reactions: { eyes: 0 }, created_at: now, updated_at: now });

  const { id } = report.findings.find(({ title }) => title === ADD.title)!;
  const fixed = await world.comment(`/pr-debate fix ${id}`, 'maintainer');
  expect(outcomes(fixed.report)).toEqual({ [ADD.title]: 'fixed', [MAX.title]: 'fixed', [NEG.title]: 'open' });
  expect(answersTo(world, MAX.title)).toEqual([expect.stringContaining('is fixed')]);
});
