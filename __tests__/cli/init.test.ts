import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { Git } from '../../src/change/git.js';
import { initialise } from '../../src/cli/init.js';
import { readProject } from '../../src/cli/project.js';
import { checkPermissions, checkSetup } from '../../src/cli/workflow-check.js';
import { findReviewJobs } from '../../src/cli/workflows.js';
import { fileLayer } from '../../src/settings/file-layer.js';
import { combine } from '../../src/settings/settings.js';
import { Repository } from '../support/repository.js';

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
  const project = await readProject(new Git(repository.dir));
  const said = await initialise(project);
  const text = repository.read(WORKFLOW);
  const hasSettings = existsSync(join(repository.dir, SETTINGS));
  const settings = combine(hasSettings ? [fileLayer(SETTINGS, repository.read(SETTINGS))] : []);
  const doctor = async (change: (job: any) => unknown = () => undefined) => {
    const workflow = parse(text);
    change(workflow.jobs.review);
    repository.write({ [WORKFLOW]: stringify(workflow) });
    const jobs = await findReviewJobs(repository.dir);
    return [checkPermissions(jobs, settings), checkSetup(jobs[0]!, settings, project)].map((found) =>
      found.join(': '),
    );
  };
  return { said, text, doctor, setup: parse(text).jobs.review.steps.slice(1, -1) as any[] };
}

const withoutSetup = (job: any, ...steps: object[]) => job.steps.splice(1, job.steps.length - 2, ...steps);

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
  [
    'Go behind make',
    { 'go.mod': 'module x', Makefile: 'check:\n\tgo test ./...\n' },
    'go mod download',
    'make check',
  ],
  [
    'submodules',
    { '.gitmodules': '', Makefile: 'test:\n' },
    'git submodule update --init --recursive',
    'make test',
  ],
])(
  'init sets up %s, and doctor fails the workflow without those steps',
  async (_, files, install, command) => {
    const { said, setup, doctor } = await initialised(files);
    expect([setup.at(-1).run, said]).toEqual([install, expect.stringContaining(`tested with: ${command}\n`)]);
    expect(await doctor()).toEqual(['ok: pr-debate.yml', 'ok: pr-debate.yml has what the tests need']);
    expect((await doctor(withoutSetup))[1]).toMatch(/^fail: .* the tests cannot run.*init --force/);
  },
);

test("set-up steps get no secret, save no cache, skip a fork's code, and cannot stop the review", async () => {
  const { setup } = await initialised({ ...manifest(), '.nvmrc': '22', 'go.mod': 'module x' });
  expect(setup.flatMap((step) => step.with ?? [])).toEqual([
    { 'node-version-file': '.nvmrc', 'package-manager-cache': false },
    { 'go-version-file': 'go.mod', cache: false },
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
  const { text, said, doctor } = await initialised({ 'main.c': '' });
  expect(text).toBe(
    readFileSync(new URL('../../docs/workflows/required-check.yml', import.meta.url), 'utf8'),
  );
  expect(said).toMatch(/add the steps[^]*Set test-command/);
  expect((await doctor())[1]).toBe('ok: pr-debate.yml runs no tests');
});

test('doctor fails only what the text of a workflow proves', async () => {
  const { doctor } = await initialised(manifest());
  const ours = (job: any, inputs: object) => Object.assign(job.steps.at(-1).with, inputs);
  const cases: [RegExp, (job: any) => unknown][] = [
    [/^fail: .*no checkout/, (job) => job.steps.shift()],
    [/^note: .*no checkout/, (job) => [job.steps.shift(), ours(job, { fix: 'suggest' })]],
    [/^fail: .*Set working-directory to app/, (job) => (job.steps[0].with.path = 'app')],
    [/^ok/, (job) => [(job.steps[0].with.path = 'app'), ours(job, { 'working-directory': './app/' })]],
    [/^fail: .*sparse/, (job) => (job.steps[0].with['sparse-checkout'] = 'src')],
    [/^fail: .*dependencies/, (job) => job.steps.push(...withoutSetup(job))],
    [/^fail: .*dependencies/, (job) => withoutSetup(job, { run: 'npm install -g eslint # npm ci' })],
    [/^ok/, (job) => withoutSetup(job, { run: 'npm i -g npm && npm --silent ci' })],
    [/^ok/, (job) => [withoutSetup(job), ours(job, { 'test-command': 'npm ci && npm test' })]],
    [/^ok: .*runs no tests/, (job) => [withoutSetup(job), ours(job, { fix: 'off' })]],
    [/^ok: .*runs no tests/, (job) => [withoutSetup(job), ours(job, { mode: 'review' })]],
    [/^note: .*your own scripts/, (job) => withoutSetup(job, { uses: './.github/actions/setup' })],
    [/^note: .*the runner/, (job) => [withoutSetup(job), (job['runs-on'] = ['self-hosted'])]],
  ];
  for (const [expected, change] of cases) expect((await doctor(change))[1]).toMatch(expected);

  const upload = (job: any) => job.steps.push({ uses: 'github/codeql-action/upload-sarif@v4' });
  expect((await doctor(upload))[0]).toMatch(/^fail: .*lacks `security-events: write`/);
});
