import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { Git } from '../../../src/change/git.js';
import { checkPermissions } from '../../../src/cli/doctor-checks.js';
import { initialise } from '../../../src/cli/init/init.js';
import { projectOnDisk } from '../../../src/project/project.js';
import { fileLayer } from '../../../src/settings/file-layer.js';
import { combine } from '../../../src/settings/settings.js';
import { Repository } from '../../support/repository.js';

const folder = mkdtempSync(join(tmpdir(), 'init-'));
afterAll(() => {
  rmSync(folder, { recursive: true });
});

const WORKFLOW = '.github/workflows/pr-debate.yml';
const SETTINGS = '.github/pr-debate.yml';
const manifest = (rest: object = {}) => ({
  'package.json': JSON.stringify({ scripts: { test: 'jest' }, devDependencies: { jest: '30' }, ...rest }),
});

/** A project with no commit yet, after `init`. */
async function initialised(files: Record<string, string>) {
  const repository = Repository.init(mkdtempSync(join(folder, 'project-')));
  repository.write(files);
  const said = await initialise(new Git(repository.dir));
  const text = repository.read(WORKFLOW);
  const hasSettings = existsSync(join(repository.dir, SETTINGS));
  const settings = combine(hasSettings ? [fileLayer(SETTINGS, repository.read(SETTINGS))] : []);
  const job = parse(text).jobs.review;
  const setup: any[] = job.steps.slice(1, -1);
  /** Each step's action or script, after its folder. */
  const steps = setup.map((step) =>
    [step['working-directory'], step.uses ?? step.run].filter(Boolean).join(': '),
  );
  return { repository, said, text, settings, job, setup, steps };
}

test.each<[string, Record<string, string>, string, string]>([
  ['npm', { ...manifest(), 'package-lock.json': '{}' }, 'npm ci', 'npm test'],
  [
    'npm with an ignored lock file',
    { ...manifest(), 'package-lock.json': '{}', '.gitignore': 'package-lock.json' },
    'npm install --no-package-lock',
    'npm test',
  ],
  [
    'pnpm',
    { ...manifest({ packageManager: 'pnpm@9.1.0+sha512.ab' }), 'pnpm-lock.yaml': '' },
    'npm install --global pnpm@9.1.0\npnpm install --frozen-lockfile',
    'pnpm test',
  ],
  [
    'old pnpm',
    { ...manifest(), 'pnpm-lock.yaml': "lockfileVersion: '6.0'" },
    'npm install --global pnpm@8\npnpm install --frozen-lockfile',
    'pnpm test',
  ],
  [
    'Yarn 4',
    { ...manifest(), 'yarn.lock': '#\n__metadata:\n' },
    'npm install --global --force corepack\nyarn install --immutable',
    'yarn test',
  ],
  [
    'pip with no pytest settings',
    { 'requirements.txt': 'flask', 'tests/test_app.py': '' },
    'python3 -m pip install pytest -r requirements.txt',
    'python3 -m pytest',
  ],
  [
    'a Python package',
    { 'pyproject.toml': '[project]\ndev = 1\n[project.optional-dependencies]\ntest = []\n[tool.pytest]\n' },
    "python3 -m pip install pytest\npython3 -m pip install -e '.[test]'",
    'python3 -m pytest',
  ],
  [
    'uv',
    { 'pyproject.toml': '[tool.pytest]\n', 'uv.lock': 'name = "pytest"' },
    'python3 -m pip install uv\nuv sync --frozen\necho "$PWD/.venv/bin" >> "$GITHUB_PATH"',
    'python3 -m pytest',
  ],
  ['Go', { 'go.mod': 'module x', Makefile: 'check:\n\tgo test ./...\n' }, 'go mod download', 'go test ./...'],
  [
    'submodules',
    { '.gitmodules': '', Makefile: 'test:\n' },
    'git submodule update --init --recursive',
    'make test',
  ],
  [
    'Maven',
    { 'pom.xml': '<module>core</module>', 'core/pom.xml': '' },
    'mvn -B test -Dmaven.test.failure.ignore',
    'mvn -B test',
  ],
  [
    'Gradle',
    { 'settings.gradle.kts': '', gradlew: '', 'app/build.gradle.kts': '' },
    './gradlew --no-daemon --continue test',
    './gradlew --no-daemon test',
  ],
  [
    '.NET',
    { 'Shop.sln': 'src\\Shop\\Shop.csproj', 'src/Shop/Shop.csproj': '' },
    'dotnet restore Shop.sln',
    'dotnet test Shop.sln --no-restore',
  ],
])('init sets up %s', async (_, files, install, command) => {
  const { said, setup } = await initialised(files);
  expect([setup.filter(({ run }) => run).map(({ run }) => run), said]).toEqual([
    [install],
    expect.stringContaining(`tested with: ${command}\n`),
  ]);
});

test('packages in subfolders each get their steps, and samples get none', async () => {
  const { steps, said } = await initialised({
    'web/package.json': manifest()['package.json'],
    'web/package-lock.json': '{}',
    'services/api/go.mod': '',
    'examples/one/Cargo.toml': '',
    'web/esm/package.json': '{"type": "module"}',
  });
  expect(steps).toEqual([
    'actions/setup-node@v6',
    'web: npm ci',
    'actions/setup-go@v6',
    'services/api: go mod download',
  ]);
  expect(said).toContain('tested with: cd web && npm test, cd services/api && go test ./...');
});

test.each([
  ['3.12.4\r\n', '3.12'],
  ['3.10', '3.10'],
  ['3.9.18', '3.10'],
  ['my-virtualenv', '3.x'],
])('.python-version %j gives a Python that the runner has: %s', async (pinned, version) => {
  const { setup } = await initialised({ 'pyproject.toml': '', '.python-version': pinned });
  expect(setup[0].with).toEqual({ 'python-version': version });
});

const CI = `on: [push, pull_request]
env: { TZ: UTC, TOKEN: '\${{ secrets.TOKEN }}' }
jobs:
  lint:
    runs-on: ubuntu-latest
    steps: [{ run: npm ci }, { run: npm run lint }]
  windows:
    runs-on: windows-latest
    steps: [{ run: choco install postgresql }, { run: npm test }]
  web:
    runs-on: \${{ matrix.os }}
    strategy:
      matrix: { os: [macos-latest, ubuntu-24.04], node: [20, 22, 9], include: [{ postgres: 16 }] }
    services:
      postgres: { image: 'postgres:\${{ matrix.postgres }}', ports: [5432], env: { POSTGRES_PASSWORD: test } }
    steps:
      - { uses: actions/checkout@v4, with: { submodules: true, token: '\${{ secrets.PAT }}' } }
      - { uses: actions/setup-node@v4, with: { node-version: '\${{ matrix.node }}', cache: npm } }
      - { uses: actions/cache@v4, with: { path: x, key: y } }
      - { run: brew install libpq, if: runner.os == 'macOS' }
      - { run: sudo apt-get install libpq-dev, if: runner.os == 'Linux' }
      - { name: Log in, run: 'login \${{ secrets.REGISTRY }}' }
      - run: npm run lint
      - run: npm ci && npm run build && NODE_ENV=test npm test
        env: { DATABASE_URL: 'postgres://localhost:\${{ job.services.postgres.ports[5432] }}/test' }
      - run: npm run deploy
  api:
    runs-on: ubuntu-latest
    defaults: { run: { working-directory: api } }
    steps:
      - { uses: actions/setup-python@v5, with: { python-version: 3.10 } }
      - run: pip install '.[dev]' pytest
      - run: pytest -x
  worker:
    runs-on: ubuntu-latest
    steps: [{ uses: actions/setup-go@v5 }, { run: cd worker && go test ./... }]
`;
const WITH_CI = {
  ...manifest(),
  'api/pyproject.toml': '',
  'worker/go.mod': '',
  '.github/workflows/ci.yml': CI,
};

test("the steps, services and variables are those of the repository's own CI, without secrets or caches", async () => {
  const { steps, setup, job, settings, said, text } = await initialised({
    ...WITH_CI,
    '.github/workflows/browsers.yml':
      'on: pull_request\njobs: { a: { steps: [{ run: install-browsers }, { run: npm test }] } }',
    '.github/workflows/broken.yml': ':\n- [',
  });
  expect(steps).toEqual([
    'actions/setup-node@v4',
    'sudo apt-get install libpq-dev',
    'npm ci && npm run build',
    'actions/setup-python@v5',
    "api: pip install -e '.[dev]' pytest",
    'actions/setup-go@v5',
    'worker: go mod download',
  ]);
  expect(setup.flatMap((step) => step.with ?? [])).toEqual([
    { 'node-version': '22' },
    { 'python-version': '3.10' },
    { cache: 'false' },
  ]);
  expect(job).toMatchObject({
    'runs-on': 'ubuntu-24.04',
    services: {
      postgres: { image: 'postgres:16', ports: ['5432:5432'], env: { POSTGRES_PASSWORD: 'test' } },
    },
    env: { TZ: 'UTC' },
  });
  expect([job.steps[0].with, job.steps.at(-1).env]).toEqual([
    { 'persist-credentials': false, submodules: 'true' },
    { DATABASE_URL: 'postgres://localhost:5432/test', NODE_ENV: 'test' },
  ]);
  expect(settings).toMatchObject({ services: [5432], testEnv: ['TZ', 'DATABASE_URL', 'NODE_ENV'] });
  expect([text.match(/secrets\.\w+/g), said]).toEqual([
    ['secrets.ANTHROPIC_API_KEY'],
    expect.stringMatching(/following ci\.yml[^]*Left out.*"Log in", TOKEN/),
  ]);
});

test('a settings file that is there is left as it is, and the lines to add are printed', async () => {
  const { repository, said } = await initialised({ ...WITH_CI, [SETTINGS]: 'mode: loop # ours\n' });
  expect([repository.read(SETTINGS), said]).toEqual([
    'mode: loop # ours\n',
    expect.stringContaining('services:\n  - 5432'),
  ]);
});

test("where no command is found, the CI's own is written down, with the port of a server that a step starts", async () => {
  const ci = {
    on: 'push',
    jobs: {
      a: {
        steps: [{ run: 'sudo systemctl start postgresql' }, { name: 'Run tests', run: './verify --all' }],
      },
    },
  };
  const { settings } = await initialised({ '.github/workflows/ci.yaml': stringify(ci) });
  expect(settings).toMatchObject({ testCommand: './verify --all', services: [5432] });
});

test("set-up steps get no secret, save no cache, skip a fork's code, and cannot stop the review", async () => {
  const { setup } = await initialised({ ...manifest(), '.nvmrc': '22', 'go.mod': 'module x' });
  expect(setup.flatMap((step) => step.with ?? [])).toEqual([
    { 'go-version-file': 'go.mod', cache: false },
    { 'node-version-file': '.nvmrc', 'package-manager-cache': false },
  ]);
  expect(JSON.stringify(setup)).not.toMatch(/secrets|token/);
  for (const step of setup) {
    expect(step).toMatchObject({
      if: expect.stringContaining('head.repo.full_name == github.repository'),
      'continue-on-error': true,
    });
  }
});

test('with no project to find, init writes the documented workflow, and says what is left to do', async () => {
  const { text, said } = await initialised({ 'main.c': '' });
  expect(text).toBe(
    readFileSync(new URL('../../../docs/workflows/required-check.yml', import.meta.url), 'utf8'),
  );
  expect(said).toMatch(/Add the steps[^]*Set test-command/);
});

test('doctor names the permission that a workflow lacks', async () => {
  const { repository, text } = await initialised(manifest());
  const diagnosis = async (workflow: string) => {
    repository.write({ [WORKFLOW]: workflow });
    return checkPermissions(await projectOnDisk(new Git(repository.dir)), combine([])).join(': ');
  };
  const withoutStatuses = text.replace(/.*statuses: write.*\n/, '');
  expect(await diagnosis(text)).toBe('ok: pr-debate.yml');
  expect(await diagnosis(withoutStatuses)).toMatch(/^fail: .*lacks `statuses: write`/);
  expect(await diagnosis(`${withoutStatuses}          dry-run: true\n`)).toBe('ok: pr-debate.yml');
  expect(await diagnosis(`${text}      - uses: github/codeql-action/upload-sarif@v4\n`)).toMatch(
    /lacks `security-events: write`/,
  );
});
