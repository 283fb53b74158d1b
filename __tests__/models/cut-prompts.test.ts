import { expect, test } from '@jest/globals';
import { cutPromptCheck } from '../../src/models/faults.js';
import { NO_USAGE, type Reply, type Request } from '../../src/models/model.js';
import { raw, reviewOf, type Call } from '../support/script.js';
import { numbered, setup } from '../support/setup.js';

const counting = (input: number) => ({ usage: { ...NO_USAGE, input } }) as Reply;
const prompt = (shared: string, ...earlier: number[]) =>
  ({
    shared,
    task: '',
    turns: earlier.map((n) => ({ reply: counting(n), results: [] })),
  }) as unknown as Request;
const code = (length: number) => numbered(length / 10).slice(0, length);

test.each([
  ['the default context', prompt(code(195_000)), 4096, true],
  ['a context of any size', prompt(code(195_000)), 30_000, true],
  ['a prompt that is only a little too long', prompt(code(17_000)), 4096, true],
  ['a conversation that lost its first message', prompt(code(9000), 6000), 3500, true],
  ['a whole prompt', prompt(code(195_000)), 48_750, false],
  ['a conversation that grew', prompt(code(9000), 6000), 6100, false],
  ['deep indentation', prompt(`${' '.repeat(80)}x\n`.repeat(2000)), 6000, false],
  ['a placeholder for a count', prompt(code(195_000)), 100, false],
])('%s', (_, request, count, isCut) => {
  const check = expect(() => {
    cutPromptCheck('openai:m')(request, counting(count));
  });
  (isCut ? check : check.not).toThrow(`read only ${count} tokens`);
});

test('a context that was found is recognised in a shorter prompt', () => {
  const check = cutPromptCheck('openai:m');
  for (const length of [195_000, 25_000]) {
    expect(() => {
      check(prompt(code(length)), counting(6000));
    }).toThrow('read only');
  }
});

test.each([
  [16_384, true],
  [2048, false],
])('on a server that cuts at %i tokens, the review is complete: %s', async (context, isComplete) => {
  const head = Object.fromEntries([1, 2, 3, 4].map((i) => [`f${i}.js`, numbered(900, 'someName')]));
  const world = await setup({}, head);
  const tokens = ({ body }: Call) => Math.ceil(JSON.stringify(body).length / 4);
  world.model.intercept = (call) =>
    raw({
      tools: [{ name: 'submit_review', input: reviewOf() }],
      usage: { prompt_tokens: Math.min(context, tokens(call)), completion_tokens: 9 },
    });
  const { report } = await world.run({
    inputs: { model: 'openai:m', 'openai-base-url': world.model.url, mode: 'review', reviewers: 'red' },
  });
  const readWhole = world.model.calls.filter((call) => tokens(call) < context).flatMap(({ files }) => files);
  expect([report.complete, readWhole]).toEqual([isComplete, isComplete ? Object.keys(head) : []]);
  expect(report.reason.includes('OLLAMA_CONTEXT_LENGTH')).toBe(!isComplete);
});
