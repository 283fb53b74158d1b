import { describe, expect, test } from '@jest/globals';
import { ModelError, type Fault } from '../../src/models/model.js';
import { strictTools } from '../../src/models/protocols/strict-tools.js';
import { retryWaitMs } from '../../src/models/retries.js';
import { toolsProblem } from '../support/anthropic-rules.js';
import { direct, started } from '../support/direct.js';
import { KEYS, ModelServer } from '../support/model-server.js';
import { httpError, raw, reviewOf, type Call } from '../support/script.js';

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
  const error = new ModelError(fault, '', { retryAfterMs });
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
    expect([(await review(MODEL, 15)).status, server.calls.length]).toEqual(['ok', 7]);
  });

  test.each(['stall', 'hang'] as const)('a stream that goes silent (%s) is started again', async (fault) => {
    const { review, server } = await answering(raw({ fault }));
    expect([(await review(MODEL, 5)).status, server.calls.length]).toEqual(['ok', 2]);
  });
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

test.each([
  ['optional', { type: 'string' }, 10, false],
  ['union-typed', { anyOf: [{ type: 'string' }, { type: 'integer' }] }, 7, true],
])(
  'with too many %s fields, the answers stay strict and a lookup does not',
  (_, field, count, isRequired) => {
    const names = Array.from({ length: count }, (_, i) => `f${i}`);
    const properties = Object.fromEntries(names.map((name) => [name, field]));
    const schema = {
      type: 'object',
      properties,
      required: isRequired ? names : [],
      additionalProperties: false,
    };
    const tools = ['read', 'submit_a', 'submit_b'].map((name) => ({ name, description: '', schema }));
    const sent = (strict: typeof tools) => strict.map(() => ({ strict: true, input_schema: schema }));
    const chosen = [...strictTools(tools)] as typeof tools;

    expect(chosen.map(({ name }) => name)).toEqual(['submit_a', 'submit_b']);
    expect([toolsProblem(sent(tools)), toolsProblem(sent(chosen))]).toEqual([
      expect.stringContaining('more than'),
      undefined,
    ]);
  },
);
