import { setImmediate, setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { costOf } from '../../src/models/bill.js';
import { Budget } from '../../src/models/budget.js';
import { CacheGate } from '../../src/models/cache-gate.js';
import { classify } from '../../src/models/faults.js';
import { Logger } from '../../src/system/logger.js';
import { withDeadline } from '../../src/system/signals.js';
import { direct, started } from '../support/direct.js';
import { ModelServer } from '../support/model-server.js';
import { httpError, raw } from '../support/script.js';

test('work in parallel never spends more than there is', async () => {
  const job = fc.record({ most: fc.integer({ min: 1, max: 60 }), used: fc.integer({ min: 0, max: 100 }) });
  const property = fc.asyncProperty(
    fc.array(job, { minLength: 1 }),
    fc.scheduler(),
    async (jobs, scheduler) => {
      let left = 100;
      const budget = new Budget(() => left);
      const running = jobs.map(async ({ most, used }) => {
        const hold = await budget.hold(most, 1);
        await scheduler.schedule(Promise.resolve());
        left -= Math.floor(((hold?.usd ?? 0) * used) / 100);
        hold?.release();
        return hold;
      });
      const holds = await scheduler.waitFor(Promise.all(running));
      expect(left).toBeGreaterThanOrEqual(0);
      // Nobody is turned away while money is left.
      expect(holds.includes(undefined) && left > 0).toBe(false);
    },
  );
  await fc.assert(property, { seed: 2 });
});

test('one call writes the cache, the next takes over if it fails, and the rest follow at the first event', async () => {
  const gate = new CacheGate(1e9);
  const begun: { onStart: () => void; fail: () => void }[] = [];
  for (let i = 0; i < 4; i++) {
    void gate
      .run((onStart) => new Promise<void>((_, fail) => begun.push({ onStart, fail })))
      .catch(() => undefined);
  }
  const begunAfter = async (event?: () => void) => {
    event?.();
    await setImmediate();
    await setImmediate();
    return begun.length;
  };
  expect([await begunAfter(), await begunAfter(begun[0]!.fail), await begunAfter(begun[1]!.onStart)]).toEqual(
    [1, 2, 4],
  );
});

test("a deadline's clock stops while it is paused", async () => {
  await withDeadline(0.01, new AbortController().signal, async (deadline) => {
    await deadline.pause(setTimeout(50));
    expect(deadline.signal.aborted).toBe(false);
    await setTimeout(50);
    expect(deadline.signal.aborted).toBe(true);
  });
});

test('rate limits narrow the number of tasks at once', async () => {
  const server = await started(new ModelServer());
  server.intercept = (_, index) => index < 2 && httpError(429);
  const { gateway, review } = direct({ 'openai-base-url': server.url });
  const before = gateway.slot.concurrency;
  await review('openai:local-model');
  expect([before, gateway.slot.concurrency]).toEqual([12, 4]);
});

test('a model with no price counts at the highest known one, until prices says otherwise', async () => {
  const server = await started(new ModelServer());
  server.script = { review: () => raw({ tools: [{ name: 'list_files', input: {} }], outputTokens: 8000 }) };
  const inputs = { 'openai-base-url': server.url };
  const { gateway, failure } = direct(inputs, {}, { maxCostUsd: 1.3 });
  expect(await failure('openai:new')).toMatch(/raise max-cost-usd; openai:new counts at the highest.*prices/);
  // Each reply counts as $0.40, and the cost is still reported as unknown.
  expect(gateway.bill.lines).toMatchObject([{ calls: 3, usd: null }]);
  expect(await gateway.afford('The change.', ['openai:new'])).toBeUndefined();

  const free = direct(inputs, {}, { maxCostUsd: 1.3, prices: { 'openai:new': { input: 0, output: 0 } } });
  expect([(await free.review('openai:new')).status, free.gateway.exhausted]).toEqual(['unparseable', false]);
});

test.each([
  [429, 'enforced_spend_limit_reached', 'fatal'],
  [400, 'You have reached your specified API usage limits', 'fatal'],
  [404, 'model not found', 'fatal'],
  [400, 'prompt is too long', 'too-long'],
  [400, 'context_length_exceeded', 'too-long'],
  [429, 'too many tokens per minute', 'rate-limit'],
  [529, 'overloaded', 'overloaded'],
  [503, 'no healthy upstream', 'overloaded'],
  [undefined, 'overloaded_error', 'overloaded'],
  [undefined, 'Too many tokens, please wait before trying again.', 'rate-limit'],
  [500, 'api_error', 'transient'],
  [400, 'schema_enforcement_failed', 'transient'],
  [undefined, 'validationException', 'rejected'],
  [400, 'Input is too long for requested model.', 'too-long'],
  [400, 'The provided model identifier is invalid.', 'fatal'],
  [403, 'Your chosen model requires moderation and your input was flagged', 'rejected'],
  [undefined, 'socket hang up', 'transient'],
  [400, 'invalid request', 'rejected'],
])('%s %s is %s', (status, text, fault) => {
  expect(
    classify(Object.assign(new Error(text), { status }), {
      name: 'model',
      nameOf: String,
      logger: new Logger(undefined, []),
    }).fault,
  ).toBe(fault);
});

test.each([
  ['claude-sonnet-5-6', 14.6],
  ['claude:claude-opus-5-6', 29.2],
  ['claude-haiku-4-5-20251001', 7.35],
  ['claude-haiku-5-5', 5 * 0.735],
  ['bedrock:global.anthropic.claude-sonnet-5-6', 14.6],
  ['bedrock:arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-opus-5-6-v1:0', 29.2],
  ['vertex:claude-haiku-4-5@20251001', 7.35],
  ['foundry:claude-sonnet-5-6', 14.6],
  ['foundry:our-deployment', undefined],
  ['openai:free', 0],
  ['claude-unheard-of', undefined],
  ['codex', undefined],
])('a million tokens of each kind on %s cost %s', (model, usd) => {
  const cost = costOf(
    model,
    { input: 1e6, output: 1e6, cacheRead: 1e6, cacheWrite: 1e6 },
    { free: { input: 0, output: 0 } },
  );
  expect(cost?.toFixed(4)).toBe(usd?.toFixed(4));
});

test.each([
  ['bedrock:global.anthropic.claude-sonnet-5-6', {}, 10],
  ['bedrock:arn:aws:bedrock:eu-west-1:1:inference-profile/global.anthropic.claude-sonnet-5-6', {}, 10],
  ['bedrock:eu.anthropic.claude-sonnet-5-6', {}, 11],
  ['bedrock:anthropic.claude-sonnet-5-6', {}, 11],
  ['vertex:claude-sonnet-5-6', {}, 10],
  ['vertex:claude-sonnet-5-6', { 'vertex-region': 'eu' }, 11],
  ['vertex:claude-opus-5', { 'vertex-region': 'eu' }, 7],
])('a million output tokens on %s with %j cost $%d', async (model, region, usd) => {
  const inputs = {
    'bedrock-api-key': 'dummy',
    'bedrock-base-url': 'http://127.0.0.1:9',
    'vertex-access-token': 'dummy',
    'vertex-base-url': 'http://127.0.0.1:9',
    'vertex-project': 'my-project',
  };
  const { gateway } = direct(
    { ...inputs, ...region },
    {},
    { prices: { 'claude-opus-5': { input: 1, output: 7 } } },
  );
  await gateway.require([model]);
  gateway.bill.add(model, { input: 0, cacheRead: 0, cacheWrite: 0, output: 1e6 });
  expect([gateway.bill.quote(model, { output: 1e6 }), gateway.bill.lines[0]!.usd]).toEqual([
    expect.closeTo(usd),
    expect.closeTo(usd),
  ]);
});
