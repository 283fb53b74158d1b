import { describe, expect, test } from '@jest/globals';
import { combine } from '../../src/settings/settings.js';
import { raw, reviewOf } from '../support/script.js';
import { ADD, CALCULATOR, knowing, MAX, numbered, onlyRed, outcomes, setup } from '../support/setup.js';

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
    ['silence', raw({ fault: 'hang' }), 'timeout'],
  ])('%s', async (_, answer, status) => {
    const world = await setup({}, CALCULATOR, {
      ...knowing(ADD),
      review: ({ reviewer }) => (reviewer === 'red' ? answer : reviewOf(ADD.finding)),
    });
    const { report, code } = await world.run({
      inputs: { 'reviewer-timeout': status === 'timeout' ? '6' : '' },
    });

    expect(report.reviewers.map((reviewer) => reviewer.status)).toEqual([status, 'ok', 'ok']);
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
    const world = await setup({}, CALCULATOR, {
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
    const world = await setup({}, CALCULATOR, {
      ...onlyRed(ADD.finding, MAX.finding),
      examine: () => raw({ text: 'They look right.' }),
    });
    const { report } = await world.run();
    expect([report.verdict, report.complete]).toEqual(['request_changes', false]);
    expect(report.reason).toContain('They look right.');
  });
});

test('1,500 lines finish at the defaults, with 15 turns of 800 tokens at 50 a second, at 40 times the speed', async () => {
  const head = Object.fromEntries(
    [1, 2, 3, 4, 5].map((i) => [`f${i}.js`, numbered(300, 'someLongerNameOfAValue')]),
  );
  const script = onlyRed(ADD.finding);
  const world = await setup({}, { ...head, ...CALCULATOR }, script);
  const { reviewerTimeout, maxCostUsd } = combine([]);
  world.model.delayMs = 16_000 / 40;
  world.model.intercept = ({ task, turn, text }) =>
    task === 'review' &&
    turn < 15 &&
    !text.includes('last lookup') &&
    raw({ tools: [{ name: 'read_file', input: { path: `f${(turn % 5) + 1}.js` } }], outputTokens: 800 });
  const { report } = await world.run({
    inputs: { 'reviewer-timeout': String(reviewerTimeout / 40), fix: 'off' },
  });

  expect([report.complete, outcomes(report)]).toEqual([true, { [ADD.title]: 'open' }]);
  expect(report.costUsd).toBeLessThan(maxCostUsd / 2);
});
