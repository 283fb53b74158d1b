import { expect, test } from '@jest/globals';
import type { GitHubFault } from './support/github-server.js';
import { httpError, raw, reviewOf, type Raw, type Script } from './support/script.js';
import { ADD, CALCULATOR, knowing, MAX, NEG, outcomes, setupReading } from './support/setup.js';
import type { World } from './support/world.js';

const GITHUB_FAULTS: GitHubFault[] = [
  { status: 500 },
  { status: 429, headers: { 'retry-after': '0' } },
  'drop',
  'stored-then-502',
  'truncate',
];
const MODEL_FAULTS: Raw[] = [
  httpError(500),
  httpError(429),
  raw({ fault: 'drop' }),
  raw({ fault: 'error-event' }),
  raw({ fault: 'truncate' }),
];

// A full run: a review, an examination, one fix that is pushed, and two blockers that are posted.
const FULL: Script = {
  review: ({ reviewer }) => reviewOf(...(reviewer === 'red' ? [ADD.finding, MAX.finding, NEG.finding] : [])),
  fix: ({ findings }) => (findings[0]!.title === ADD.title ? ADD.fix : { message: 'Unclear.', edits: [] }),
};
const [GITHUB_REQUESTS, MODEL_REQUESTS] = [19, 9];

async function fullRun(sabotage: (world: World) => void) {
  const world = await setupReading({}, CALCULATOR, FULL);
  sabotage(world);
  const { report } = await world.run({ env: { SKIP_RETRY_WAITS: 'true' } });
  const { github } = world;
  expect(outcomes(report)).toEqual({ [ADD.title]: 'fixed', [MAX.title]: 'open', [NEG.title]: 'open' });
  expect([github.summaries.length, github.reviews.length, github.reviewComments.length]).toEqual([1, 1, 2]);
  expect([report.complete, report.warnings, github.status().state]).toEqual([true, [], 'failure']);
  return world;
}

test('every request to GitHub fails once, and the result is the same', async () => {
  await fullRun(({ github }) => {
    const retried = new Set<string>();
    github.fault = (id, index) => {
      if (retried.delete(id)) return undefined;
      retried.add(id);
      return GITHUB_FAULTS[index % GITHUB_FAULTS.length];
    };
  });
});

test('each fault of a model repeats only its own call', async () => {
  const { github, model } = await fullRun(
    (world) => (world.model.intercept = (_, index) => index % 2 === 0 && MODEL_FAULTS[index / 2]),
  );
  expect(model.calls).toHaveLength(MODEL_REQUESTS + MODEL_FAULTS.length);
  expect(github.requests).toHaveLength(GITHUB_REQUESTS);
});

if (process.env.FAULTS === 'all') {
  const upTo = (length: number) => Array.from({ length }, (_, i) => i);

  test.each(upTo(GITHUB_REQUESTS))('GitHub request %i fails in each way', async (failing) => {
    for (const fault of GITHUB_FAULTS) {
      await fullRun(({ github }) => (github.fault = (_, index) => (index === failing ? fault : undefined)));
    }
  });

  test.each(upTo(MODEL_REQUESTS))('model request %i fails in each way', async (failing) => {
    for (const fault of MODEL_FAULTS) {
      const { model } = await fullRun(
        (world) => (world.model.intercept = (_, index) => index === failing && fault),
      );
      expect(model.calls).toHaveLength(MODEL_REQUESTS + 1);
    }
  });
}

test('the review and the summary are stored and then answer 502, after a 403 with retry-after', async () => {
  const faults: Record<string, GitHubFault[]> = {
    'pulls/create-review': [{ status: 403, headers: { 'retry-after': '0' } }, 'stored-then-502'],
    'issues/create-comment': ['stored-then-502'],
  };
  const { github } = await fullRun((world) => (world.github.fault = (id) => faults[id]?.shift()));
  expect(github.requests.filter(({ id }) => id === 'pulls/create-review')).toHaveLength(2);
});

test('a review that is refused, or would take an hour to get through, leaves its findings in the summary', async () => {
  for (const fault of [
    { status: 422, message: 'Line could not be resolved' },
    { status: 403, headers: { 'retry-after': '3600' }, message: 'secondary rate limit' },
  ]) {
    const world = await setupReading({}, CALCULATOR, knowing(ADD, MAX));
    world.github.fault = (id) => (id === 'pulls/create-review' ? fault : undefined);
    await world.run({ inputs: { fix: 'off' } });
    expect(world.github.summaries[0].body).toMatch(/Addition subtracts[^]*Could not post the review/);
    expect(world.github.status().state).toBe('failure');
  }
});

test.each(['issues/list-comments', 'graphql/query'])(
  'when %s stays down, the summary is unknown and nothing turns green',
  async (down) => {
    const world = await setupReading({}, CALCULATOR);
    world.github.fault = (id) => (id === down ? { status: 429, headers: { 'retry-after': '0' } } : undefined);
    await world.run();
    expect([world.github.status().state, world.github.comments, world.model.calls]).toEqual([
      'error',
      [],
      [],
    ]);
  },
);

test('credit runs out after two reviewers: their findings are published, and billing is named', async () => {
  const world = await setupReading({}, CALCULATOR, knowing(ADD));
  world.model.intercept = (_, index) => index >= 2 && httpError(402, 'billing_error');
  const { report } = await world.run();
  expect([report.verdict, report.reason]).toEqual([
    'incomplete',
    expect.stringMatching(/billing limit.*Add credit/),
  ]);
  expect([world.github.reviewComments.length, world.model.calls.length]).toEqual([1, 3]);
});

test('a refused key is named, and tried once', async () => {
  const world = await setupReading({}, CALCULATOR, { review: () => httpError(401, 'authentication_error') });
  expect([(await world.run()).report.reason, world.model.calls.length]).toEqual([
    expect.stringContaining('Check anthropic-api-key'),
    1,
  ]);
});
