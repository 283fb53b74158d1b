import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { GitHubFault } from './support/github-server.js';
import { httpError, raw, reviewOf, type Raw, type Script } from './support/script.js';
import { ADD, CALCULATOR, knowing, MAX, NEG, outcomes, setup } from './support/setup.js';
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

/** One fault for each request, drawn by seed. With FAULTS=all, every fault for each request. */
const draw = <T>(faults: T[], seed: number) =>
  process.env.FAULTS === 'all'
    ? faults
    : fc.sample(fc.noBias(fc.constantFrom(...faults)), { seed, numRuns: 1 });

// A full run: a review, an examination, one fix that is pushed, and two blockers that are posted.
const FULL: Script = {
  review: ({ reviewer }) => reviewOf(...(reviewer === 'red' ? [ADD.finding, MAX.finding, NEG.finding] : [])),
  fix: ({ findings }) => (findings[0]!.title === ADD.title ? ADD.fix : { message: 'Unclear.', edits: [] }),
};
const [GITHUB_REQUESTS, MODEL_REQUESTS] = [19, 9];

async function fullRun(sabotage: (world: World) => void) {
  const world = await setup({}, CALCULATOR, FULL);
  sabotage(world);
  const { report } = await world.run({ inputs: { 'test-command': 'none' } });
  const { github } = world;
  expect(outcomes(report)).toEqual({ [ADD.title]: 'fixed', [MAX.title]: 'open', [NEG.title]: 'open' });
  expect([github.summaries.length, github.reviews.length, github.reviewComments.length]).toEqual([1, 1, 2]);
  expect([report.complete, report.warnings, github.status().state]).toEqual([true, [], 'failure']);
  return world;
}

test('the full run makes the requests that the next tests fail in turn', async () => {
  const { github, model } = await fullRun(() => undefined);
  expect([github.requests.length, model.calls.length]).toEqual([GITHUB_REQUESTS, MODEL_REQUESTS]);
});

test.each(Array.from({ length: GITHUB_REQUESTS }, (_, i) => i))(
  'GitHub request %i fails, and the result is the same',
  async (failing) => {
    for (const fault of draw(GITHUB_FAULTS, failing)) {
      await fullRun(({ github }) => (github.fault = (_, index) => (index === failing ? fault : undefined)));
    }
  },
);

test.each(Array.from({ length: MODEL_REQUESTS }, (_, i) => i))(
  'model request %i fails, and only it is repeated',
  async (failing) => {
    for (const fault of draw(MODEL_FAULTS, failing)) {
      const { model } = await fullRun(
        (world) => (world.model.intercept = (_, index) => index === failing && fault),
      );
      expect(model.calls).toHaveLength(MODEL_REQUESTS + 1);
    }
  },
);

test('the review and the summary are stored and then answer 502, after a 403 with retry-after', async () => {
  const faults: Record<string, GitHubFault[]> = {
    'pulls/create-review': [{ status: 403, headers: { 'retry-after': '1' } }, 'stored-then-502'],
    'issues/create-comment': ['stored-then-502'],
  };
  const { github } = await fullRun((world) => (world.github.fault = (id) => faults[id]?.shift()));
  expect(github.requests.filter(({ id }) => id === 'pulls/create-review')).toHaveLength(2);
});

test('two 529s and an error in mid-stream repeat only that call', async () => {
  const faults = [
    httpError(529, 'overloaded_error'),
    httpError(529, 'overloaded_error'),
    raw({ fault: 'error-event' }),
  ];
  const { model } = await fullRun(
    (world) => (world.model.intercept = ({ reviewer }) => reviewer === 'green' && faults.shift()),
  );
  expect(model.calls).toHaveLength(MODEL_REQUESTS + 3);
});

test('a review that is refused, or would take an hour to get through, leaves its findings in the summary', async () => {
  for (const fault of [
    { status: 422, message: 'Line could not be resolved' },
    { status: 403, headers: { 'retry-after': '3600' }, message: 'secondary rate limit' },
  ]) {
    const world = await setup({}, CALCULATOR, knowing(ADD, MAX));
    world.github.fault = (id) => (id === 'pulls/create-review' ? fault : undefined);
    await world.run({ inputs: { fix: 'off' } });
    expect(world.github.summaries[0].body).toMatch(/Addition subtracts[^]*Could not post the review/);
    expect(world.github.status().state).toBe('failure');
  }
});

test.each(['issues/list-comments', 'graphql/query'])(
  'when %s stays down, the summary is unknown and nothing turns green',
  async (down) => {
    const world = await setup({}, CALCULATOR);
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
  const world = await setup({}, CALCULATOR, knowing(ADD));
  world.model.intercept = (_, index) => index >= 2 && httpError(402, 'billing_error');
  const { report } = await world.run();
  expect([report.verdict, report.reason]).toEqual([
    'incomplete',
    expect.stringMatching(/billing limit.*Add credit/),
  ]);
  expect([world.github.reviewComments.length, world.model.calls.length]).toEqual([1, 3]);
});

test('a refused key is named, and tried once', async () => {
  const world = await setup({}, CALCULATOR, { review: () => httpError(401, 'authentication_error') });
  expect([(await world.run()).report.reason, world.model.calls.length]).toEqual([
    expect.stringContaining('Check anthropic-api-key'),
    1,
  ]);
});
