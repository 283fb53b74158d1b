// Runs `init` in fresh projects, and puts each workflow through both workflow linters.
// Where the project can be made here, it also runs the workflow's own commands in a clone, and then the tests.
// Usage: npx tsx scripts/checks/init.ts FOLDER_WITH_ACTIONLINT_AND_ZIZMOR
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'yaml';
import { Repository } from '../../__tests__/support/repository.js';
import { Git } from '../../src/change/git.js';
import { initialise } from '../../src/cli/init/init.js';
import { Commands } from '../../src/project/commands.js';
import { projectOnDisk } from '../../src/project/project.js';
import { combine } from '../../src/settings/settings.js';

const linters = resolve(process.argv[2]!);
const folder = mkdtempSync(join(tmpdir(), 'init-check-'));
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^(npm_config_|HOME$|NODE_EXTRA)/i.test(name)),
  ),
  PATH: `${folder}/global/bin:${process.env.PATH}`,
  npm_config_prefix: join(folder, 'global'),
  CI: 'true',
};
const sh = (cwd: string, script: string) =>
  execFileSync('bash', ['-ec', script], { cwd, env, stdio: 'pipe' });

const NODE = {
  'package.json': '{"scripts":{"test":"node --test"},"devDependencies":{"is-number":"7.0.0"}}',
  'a.test.js':
    "require('node:test')('it loads', () => require('node:assert').ok(require('is-number')(1)));\n",
  '.gitignore': 'node_modules\n',
};
const PYTHON = { 'pyproject.toml': '[project]\nname = "a"\n[dependency-groups]\ndev = []\n[tool.pytest]\n' };
const CI = `on: pull_request
env: { TZ: UTC }
jobs:
  test:
    runs-on: ubuntu-latest
    services:
      postgres: { image: 'postgres:17@sha256:${'0'.repeat(64)}', ports: ['5432:5432'] }
    steps:
      - { uses: actions/checkout@v7, with: { fetch-depth: 0 } }
      - { uses: actions/setup-node@v6, with: { node-version: 22, cache: npm } }
      - run: npm ci
      - { run: npm test, env: { PGHOST: localhost } }
`;
/** A name, the files, and the command that finishes the project, if its steps are to be run. */
const PROJECTS: [string, Record<string, string>, string?][] = [
  ['npm', NODE, 'npm install'],
  ['npm-unlocked', NODE, 'true'],
  ['pnpm', NODE, 'npx --yes pnpm@10 install'],
  ['yarn', { ...NODE, 'yarn.lock': '', '.nvmrc': '22' }],
  ['pip', PYTHON],
  ['uv', { ...PYTHON, 'uv.lock': '' }],
  ['poetry', { ...PYTHON, 'poetry.lock': '' }],
  ['go', { 'go.mod': 'module a\n' }],
  ['others', { 'Cargo.toml': '', 'composer.json': '{}', Gemfile: '', '.gitmodules': '' }],
  ['jvm-and-dotnet', { 'a/pom.xml': '', 'b/build.gradle': '', 'c/C.csproj': 'xunit' }],
  ['own-ci', { ...NODE, '.github/workflows/ci.yml': CI }, 'npm install'],
];

try {
  for (const [name, files, finish] of PROJECTS) {
    const repository = Repository.init(join(folder, name));
    repository.write(files);
    if (finish) sh(repository.dir, finish);
    const git = new Git(repository.dir);
    await initialise(git);
    const workflow = join(repository.dir, '.github/workflows/pr-debate.yml');
    execFileSync(join(linters, 'actionlint'), [workflow], { stdio: 'inherit' });
    const options = ['--offline', '--quiet', '--config', '.github/zizmor.yml'];
    execFileSync(join(linters, 'zizmor'), [...options, workflow], { stdio: 'inherit' });

    if (finish) {
      repository.commit({});
      const clone = new Repository(join(folder, `${name}-clone`));
      repository.git('clone', '--quiet', '.', clone.dir);
      const command = new Commands(await projectOnDisk(git), combine([])).all().tests[0]!.line;
      assert.notEqual(spawnSync('sh', ['-c', command], { cwd: clone.dir, env }).status, 0);
      for (const { run = '' } of parse(readFileSync(workflow, 'utf8')).jobs.review.steps) sh(clone.dir, run);
      sh(clone.dir, command);
      assert.equal(clone.git('status', '--porcelain'), '');
    }
    console.log(`${name}: the workflow is valid${finish ? ', and its steps make the tests pass' : ''}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
