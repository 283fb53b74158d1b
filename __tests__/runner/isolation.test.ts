import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { TOKEN } from '../support/github-server.js';
import { KEYS } from '../support/model-server.js';
import { ADD, CALCULATOR, knowing, setup } from '../support/setup.js';

/** Asked of the machine, and not of the product: a product that never isolates must fail here. */
function isAllowed(...argv: string[]) {
  try {
    execFileSync(argv[0]!, [...argv.slice(1), 'true'], { stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}
const expected = isAllowed('bwrap', '--dev-bind', '/', '/', '--unshare-pid')
  ? 'bubblewrap'
  : isAllowed('unshare', '--user', '--map-root-user', '--pid', '--fork', '--mount-proc')
    ? 'unshare'
    : process.env.GITHUB_ACTIONS === 'true' && isAllowed('sudo', '-n', 'unshare', '--pid', '--fork')
      ? 'sudo'
      : 'none';

test('tests see no key and no token, in their environment, in git, or in any other process', async () => {
  const world = await setup(
    { '.github/pr-debate.yml': 'test-env: [WANTED, COPY]' },
    CALCULATOR,
    knowing(ADD),
  );
  world.checkout();
  const included = join(world.dir, 'git-credentials.config');
  writeFileSync(included, `[http "https://example.com/"]\n\textraheader = AUTHORIZATION: basic ${TOKEN}\n`);
  world.workspace.git('config', `includeIf.gitdir:${world.workspace.dir}/.git.path`, included);
  // Only the action's own process is looked for. Other people's are not this test's to read.
  const action = expected === 'none' ? '' : 'cat "/proc/$(cat ../action-pid)/environ";';
  const { child, finished } = world.start({
    inputs: { 'test-command': `{ ${action} env; git config --list; } > ../seen` },
    env: { WANTED: 'passed-on', UNWANTED: 'held-back', COPY: KEYS.anthropic },
    checkout: 'keep',
  });
  writeFileSync(join(world.dir, 'action-pid'), String(child.pid));
  const { report } = await finished;

  const seen = readFileSync(join(world.dir, 'seen'), 'utf8');
  expect(seen).toContain('WANTED=passed-on');
  expect(seen).not.toMatch(
    new RegExp([TOKEN, KEYS.anthropic, 'held-back', 'INPUT_', 'GITHUB_OUTPUT', 'extraheader'].join('|')),
  );
  expect([report.tests!.isolation, readFileSync(included, 'utf8')]).toEqual([
    expected,
    expect.stringContaining(TOKEN),
  ]);
});
