import { describe, expect, jest, test } from '@jest/globals';
import { budgetedCost, totalCost } from '../../src/models/bill.js';
import { ModelError, retryWaitMs, type Fault } from '../../src/models/faults.js';
import { direct, started } from '../support/direct.js';
import { KEYS, ModelServer } from '../support/model-server.js';
import { httpError, raw, reviewOf, type Call, type Raw } from '../support/script.js';

const [MODEL, FALLBACK] = ['claude-sonnet-5-6', 'claude-sonnet-5-5'];
const LOOKUP = raw({ tools: [{ name: 'list_files', input: {} }] });

/** The model gives these answers in turn, and then a review. */
async function answering(...answers: unknown[]) {
  const server = await started(new ModelServer());
  server.script = { review: () => answers.shift() ?? reviewOf() };
  return { server, ...direct({ 'anthropic-api-key': KEYS.anthropic, 'anthropic-base-url': server.url }) };
}

/** How long a fault that never passes is retried, of a task's 600 seconds, and how often. */
function outage(fault: Fault, retryAfterMs?: number) {
  const error = new ModelError(fault, '', retryAfterMs);
  for (let failures = 1, waitedMs = 0; ; failures++) {
    const waitMs = retryWaitMs(error, failures, { totalMs: 600_000, leftMs: 600_000 - waitedMs });
    if (waitMs === undefined) return { seconds: waitedMs / 1000, failures };
    waitedMs += waitMs;
  }
}

describe('a fault that passes', () => {
  test.each([
    ['overloaded', undefined],
    ['rate-limit', undefined],
    ['rate-limit', 0],
    ['rate-limit', 90_000],
  ] as const)('%s with retry-after %s is retried while there is time, and calmly', (fault, retryAfterMs) => {
    const { seconds, failures } = outage(fault, retryAfterMs);
    expect(seconds).toBeGreaterThanOrEqual(540);
    expect(seconds).toBeLessThan(600);
    expect(failures).toBeLessThan(50);
  });

  test('a lost connection is retried for over ten seconds, and a rejection not at all', () => {
    expect(outage('transient')).toEqual({ seconds: expect.closeTo(13.5, -0.7), failures: 6 });
    expect(outage('rejected').failures).toBe(1);
  });

  test('529 is outlasted, past the six tries that another fault gets', async () => {
    const overload = raw({ error: { status: 529, type: 'overloaded_error' } });
    const { review, server } = await answering(...Array<unknown>(5).fill(httpError(529)), overload);
    expect([(await review(MODEL, 3)).status, server.calls.length]).toEqual(['ok', 7]);
  });

  test.each(['stall', 'hang'] as const)('a stream that goes silent (%s) is started again', async (fault) => {
    const { review, server } = await answering(raw({ fault }));
    expect([(await review(MODEL, 2)).status, server.calls.length]).toEqual(['ok', 2]);
  });
});

test('a model that thinks in silence is asked for a summary, and waited for', async () => {
  const { review, server } = await answering();
  const realTimeout = setTimeout;
  const letClientRead = () => new Promise((resolve) => realTimeout(resolve, 50));
  jest.useFakeTimers({ advanceTimers: true, doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
  server.midStream = async () => {
    await letClientRead();
    jest.advanceTimersByTime(290_000);
    await letClientRead();
  };
  const { status } = await review(MODEL).finally(() => jest.useRealTimers());
  expect([status, server.calls.map(({ body }) => body.thinking.display)]).toEqual(['ok', ['summarized']]);
});

describe('with money for one call', () => {
  async function afterFault(fault: Raw, seconds?: number) {
    const server = await started(new ModelServer());
    server.intercept = (_, index) => index === 0 && fault;
    const inputs = { 'anthropic-api-key': KEYS.anthropic, 'anthropic-base-url': server.url };
    return direct(inputs, {}, { maxCostUsd: 0.3 }).review(MODEL, seconds);
  }

  test.each([
    ['stall', 1],
    ['truncate', 600],
  ] as const)('a call that is dropped (%s) keeps its reservation', async (fault, seconds) => {
    await expect(afterFault(raw({ fault }), seconds)).rejects.toThrow(/ran out.*\$0.\d+ is for dropped/);
  });

  test.each([httpError(529), raw({ fault: 'error-event' })])(
    'one that the server turns away does not',
    async (fault) => {
      expect((await afterFault(fault)).status).toBe('ok');
    },
  );
});

test.each([
  [MODEL, expect.closeTo(0.33, 1)],
  ['claude-unheard-of', null],
])('a dropped call to %s is in the cost that is reported', async (model, usd) => {
  const { review, gateway } = await answering(raw({ fault: 'truncate' }));
  await review(model);
  expect([totalCost(gateway.bill.lines), gateway.bill.lines[0]!.calls]).toEqual([usd, 2]);
  expect(budgetedCost(gateway.bill.lines)).toBeGreaterThan(0.32);
});

describe('a refusal', () => {
  const refusal = raw({ stop: 'refusal', stopDetails: { category: 'cyber', explanation: 'An exploit.' } });
  const models = (calls: Call[]) => calls.map(({ model }) => model);

  test('goes to a fallback, which keeps the task and has its own line in the bill', async () => {
    const { review, server, gateway, logger } = await answering(LOOKUP, refusal, LOOKUP);
    expect((await review(MODEL)).status).toBe('ok');
    expect(models(server.calls)).toEqual([MODEL, MODEL, FALLBACK, FALLBACK]);
    expect(gateway.bill.lines).toMatchObject([
      { model: MODEL, calls: 2 },
      { model: FALLBACK, calls: 2 },
    ]);
    expect(logger.warnings).toEqual([
      expect.stringMatching(/cyber: An exploit.*claude-sonnet-5-5 took it over/),
    ]);
  });

  test.each([
    ['refuses too', [refusal]],
    ['refuses later', [LOOKUP, refusal]],
    ['does not exist', [httpError(404)]],
  ])('shows its reason, and stops no other task, when the fallback %s', async (_, later) => {
    const { review, server, gateway } = await answering(refusal, ...later);
    expect(await review(MODEL)).toEqual({
      status: 'refused',
      detail: 'the model declined: cyber: An exploit.',
    });
    expect([server.calls.length, gateway.stopReason]).toEqual([1 + later.length, undefined]);
  });

  test('to hand over its reasoning goes to no other model', async () => {
    const { review, server } = await answering(
      raw({ stop: 'refusal', stopDetails: { category: 'reasoning_extraction', explanation: '' } }),
    );
    expect([(await review(MODEL)).status, models(server.calls)]).toEqual(['refused', [MODEL]]);
  });

  test('by the usual fallback goes to another model', async () => {
    const { review, server } = await answering(refusal);
    await review(FALLBACK);
    expect(models(server.calls)).toEqual([FALLBACK, 'claude-sonnet-5']);
  });
});

test('a cut-off reply that holds only thinking is left out of the retry', async () => {
  const { review, server } = await answering(raw({ stop: 'max_tokens' }));
  expect((await review(MODEL)).status).toBe('ok');
  expect(server.calls[1]!.body.messages.map(({ role }: { role: string }) => role)).toEqual(['user', 'user']);
});
