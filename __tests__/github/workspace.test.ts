import { expect, test } from '@jest/globals';
import { PUSH_TOKEN } from '../support/github-server.js';
import { ADD, CALCULATOR, knowing, setup, TESTS_OFF, LOADS_ADD } from '../support/setup.js';

test('working-directory finds a checkout in a subfolder, and a run without it says so [needs sandbox]', async () => {
  const world = await setup({}, CALCULATOR, knowing(ADD));
  const env = { GITHUB_WORKSPACE: world.dir };
  const lost = await world.run({ env, inputs: { 'dry-run': 'true', 'working-directory': 'workspace/src' } });
  expect(lost.report.findings[0]!.fix.reason).toContain('working-directory');
  expect(lost.log).toMatch(
    /::warning::working-directory is workspace\/src, which is not the top of a checkout/,
  );

  world.author.write({ 'shared.yml': `test-command: ${LOADS_ADD}` });
  const found = await world.run({
    env,
    inputs: { 'working-directory': 'workspace/', extends: '../author/shared.yml' },
  });
  expect(found.report.findings[0]!.fix).toMatchObject({ status: 'committed', tested: true });
});

test('a run that its own push cancels still posts what it fixed, and passes', async () => {
  const world = await setup(TESTS_OFF, CALCULATOR, knowing(ADD));
  const { github } = world;
  const { child, finished } = world.start({ inputs: { 'push-token': PUSH_TOKEN } });
  // The signal comes while the server is taking the push.
  github.pushes.push = (token) => {
    child.kill('SIGINT');
    return Array.prototype.push.call(github.pushes, token);
  };
  const { report } = await finished;
  expect([report.verdict, github.status().state]).toEqual(['approve', 'success']);
  expect(github.summaries[0].body).toContain(github.headSha.slice(0, 7));
});
