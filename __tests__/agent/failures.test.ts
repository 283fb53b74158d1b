import { describe, expect, test } from '@jest/globals';
import { describeGaps } from '../../src/review/gaps.js';
import { reviewChange } from '../../src/review/pipeline.js';
import { combine } from '../../src/settings/settings.js';
import { unlessAborted } from '../../src/system/signals.js';
import { direct, started } from '../support/direct.js';
import { KEYS, ModelServer } from '../support/model-server.js';
import { raw, reviewOf } from '../support/script.js';
import { changeBetween, scriptedRun } from '../support/scripted-run.js';
import {
  ADD,
  CALCULATOR,
  knowing,
  MAX,
  numbered,
  onlyRed,
  outcomes,
  setup,
  setupReading,
} from '../support/setup.js';

describe('a reviewer that gives no answer is never "no findings"', () => {
  test.each([
    ['only thinking', raw({}), 'unparseable'],
    [
      'a reply cut off at max_tokens',
      raw({ tools: [{ name: 'submit_review', input: reviewOf() }], stop: 'max_tokens' }),
      'failed',
    ],
    ['a refusal', raw({ text: 'I cannot help.', stop: 'refusal' }), 'refused'],
    ['a malformed answer', { findings: [{ path: 'add.js' }] }, 'unparseable'],
    ['endless reading', raw({ tools: [{ name: 'list_files', input: {} }] }), 'unparseable'],
  ])('%s', async (_, answer, status) => {
    const server = await started(new ModelServer());
    server.script = { review: () => answer };
    const { review } = direct({ 'anthropic-api-key': KEYS.anthropic, 'anthropic-base-url': server.url });
    expect((await review('claude-sonnet-5-6')).status).toBe(status);
  });

  test('silence is a timeout', async () => {
    const run = await scriptedRun(
      await changeBetween({}, CALCULATOR),
      {},
      { reviewerTimeout: 0.05, runCode: false },
    );
    run.gateway.reply = (_, { deadline }) => unlessAborted(new Promise(() => undefined), deadline.signal);
    expect(describeGaps((await reviewChange(run)).gaps)).toContain(
      'no answer in 0.05 s; raise reviewer-timeout',
    );
  });

  test("the run is incomplete, and the others' findings are posted but not fixed", async () => {
    const world = await setupReading({}, CALCULATOR, {
      ...knowing(ADD),
      review: ({ reviewer }) => (reviewer === 'red' ? raw({}) : reviewOf(ADD.finding)),
    });
    const { report, code } = await world.run();

    expect(report.reviewers.map((reviewer) => reviewer.status)).toEqual(['unparseable', 'ok', 'ok']);
    expect([report.verdict, report.complete, code, world.github.status().state]).toEqual([
      'incomplete',
      false,
      1,
      'error',
    ]);
    expect(world.github.reviewComments).toHaveLength(1);
    expect(world.model.of('fix')).toEqual([]);
  });

  test('every call gets 429, and is told to wait for longer than the task has', async () => {
    const world = await setupReading({}, CALCULATOR, {
      review: () =>
        raw({ error: { status: 429, type: 'rate_limit_error', headers: { 'retry-after': '3600' } } }),
    });
    const { report } = await world.run();
    expect([report.verdict, world.github.status().state]).toEqual(['incomplete', 'error']);
    expect(report.files.map(({ status }) => status)).toEqual(['unread', 'unread', 'unread']);
    expect([world.model.calls.length, report.reason]).toEqual([
      3,
      expect.stringContaining('rate_limit_error'),
    ]);
  });

  test('a failed examination leaves what already blocks blocking', async () => {
    const world = await setupReading({}, CALCULATOR, {
      ...onlyRed(ADD.finding, MAX.finding),
      examine: () => raw({ text: 'They look right.' }),
    });
    const { report } = await world.run();
    expect([report.verdict, report.complete]).toEqual(['request_changes', false]);
    expect(report.reason).toContain('They look right.');
  });
});

test('1,500 lines cost under half of the default budget, with 15 turns of 800 tokens', async () => {
  const head = Object.fromEntries(
    [1, 2, 3, 4, 5].map((i) => [`f${i}.js`, numbered(300, 'someLongerNameOfAValue')]),
  );
  const script = onlyRed(ADD.finding);
  const world = await setup({}, { ...head, ...CALCULATOR }, script);
  world.model.intercept = ({ task, turn, text }) =>
    task === 'review' &&
    turn < 15 &&
    !text.includes('last lookup') &&
    raw({ tools: [{ name: 'read_file', input: { path: `f${(turn % 5) + 1}.js` } }], outputTokens: 800 });
  const { report } = await world.run({ inputs: { fix: 'off' } });

  expect([report.complete, outcomes(report)]).toEqual([true, { [ADD.title]: 'open' }]);
  expect(report.costUsd).toBeLessThan(combine([]).maxCostUsd / 2);
});
