// Runs the README's workflow under act, as a repository that uses the action would. Usage: act.ts PATH/TO/act
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { TOKEN } from '../../__tests__/support/github-server.js';
import { KEYS } from '../../__tests__/support/model-server.js';
import { start } from '../../__tests__/support/processes.js';
import { ROOT, World } from '../../__tests__/support/world.js';
import { RED } from '../demo/red.js';
import { BASE } from '../demo/shop.js';

function consumerWorkflow(modelUrl: string) {
  const workflow = parse(/```yaml\n([^]*?)```/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))![1]!);
  const { steps } = workflow.jobs.review;
  workflow.on = { pull_request: {}, workflow_dispatch: { inputs: { pr: { required: true } } } };
  Object.assign(steps.at(-1), { id: 'debate' });
  Object.assign(steps.at(-1).with, { 'anthropic-base-url': modelUrl, 'pr-number': '${{ inputs.pr }}' });
  steps.push({
    if: 'always()',
    run: 'echo "Result: ${{ steps.debate.outputs.verdict }}, ${{ steps.debate.outputs.fixed-count }} fixed"',
  });
  return stringify(workflow);
}

for (const event of ['pull_request', 'workflow_dispatch']) {
  const world = await World.create(BASE, RED.head);
  try {
    const { github, dir } = world;
    world.model.script = RED.script;
    world.checkout('head');
    // act copies no empty folder, and git needs .git/refs.
    world.workspace.git('switch', '--quiet', '--create', 'feature');
    // What a runner downloads of the action: no node_modules.
    mkdirSync(join(dir, 'action'));
    for (const name of ['action.yml', 'dist']) {
      cpSync(join(ROOT, name), join(dir, 'action', name), { recursive: true });
    }
    writeFileSync(join(dir, 'workflow.yml'), consumerWorkflow(world.model.url));
    writeFileSync(
      join(dir, 'event.json'),
      JSON.stringify({ action: 'opened', number: 7, pull_request: github.describePull() }),
    );

    const variables = {
      GITHUB_REPOSITORY: 'org/repo',
      GITHUB_API_URL: github.url,
      GITHUB_SERVER_URL: github.url,
    };
    const argv = [
      ...[process.argv[2]!, event, '-W', join(dir, 'workflow.yml'), '-P', 'ubuntu-latest=-self-hosted'],
      ...['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
      ...['--local-repository', `org/pr-debate@v1=${join(dir, 'action')}`],
      ...['-s', `GITHUB_TOKEN=${TOKEN}`, '-s', `ANTHROPIC_API_KEY=${KEYS.anthropic}`],
      ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
      ...(event === 'pull_request' ? ['-e', join(dir, 'event.json')] : ['--input', 'pr=7']),
    ];
    const env = {
      HOME: dir,
      TMPDIR: world.temporary,
      ACT_DISABLE_VERSION_CHECK: '1',
      DOCKER_HOST: `unix://${dir}/none.sock`,
    };
    const { code, stdout, stderr } = await start(argv, world.workspace.dir, env).done;

    assert.match(stdout + stderr, /Result: request_changes, 1 fixed/);
    assert.deepEqual(
      [code, github.status().state, github.summaries.length, github.reviewComments.length],
      [1, 'failure', 1, 3],
    );
    assert.deepEqual([...github.violations, ...world.model.violations], []);
    console.log(`${event}: one fix pushed, three comments, and the check is red`);
  } finally {
    world.close();
  }
}
