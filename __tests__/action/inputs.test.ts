import { expect, test } from '@jest/globals';
import { CALCULATOR, setup } from '../support/setup.js';

test.each([
  [{ threshold: 'high' }, /threshold must be a number from 0 to 1/],
  [{ reviewers: 'red, whte' }, /unknown name, whte\. Did you mean white\?/],
  [{ 'anthropic-api-key': '' }, /needs a key\. Set anthropic-api-key/],
  [{ 'pr-number': '99' }, /#99 was not found.*pr-number/],
  [{ 'github-token': 'an-expired-token' }, /refused the token\. Check github-token/],
])('%j gets one message with the remedy, and costs nothing', async (inputs, message) => {
  const world = await setup({}, CALCULATOR);
  // A key in the environment is not ours to use.
  const { code, log, outputs, jobSummary } = await world.run({ inputs, env: world.cliEnv });
  expect(log.trim().split('\n')).toEqual([expect.stringMatching(message)]);
  expect([code, outputs.verdict, world.model.calls]).toEqual([1, 'incomplete', []]);
  expect(jobSummary).toContain('Incomplete');
});
