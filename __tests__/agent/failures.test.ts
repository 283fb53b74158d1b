import { describe, expect, test } from '@jest/globals';
import { httpError, raw, reviewOf } from '../support/script.js';
import { ADD, CALCULATOR, knowing, MAX, onlyRed, setup } from '../support/setup.js';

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

  test('every call gets 429', async () => {
    const world = await setup({}, CALCULATOR, { review: () => httpError(429, 'rate_limit_error') });
    const { report } = await world.run();
    expect([report.verdict, world.github.status().state]).toEqual(['incomplete', 'error']);
    expect(report.files.map(({ status }) => status)).toEqual(['unread', 'unread', 'unread']);
    expect(world.model.calls).toHaveLength(12);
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
