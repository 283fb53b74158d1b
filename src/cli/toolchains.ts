// What each kind of project needs before its tests can start. `init` writes these steps, and `doctor` looks for them.
import { z } from 'zod';
import { parseJson } from '../system/json.js';

/** The text of the files at the top of a project, by name. */
export type ProjectFiles = ReadonlyMap<string, string>;

export type SetupStep =
  | { readonly uses: string; readonly with: Readonly<Record<string, string | boolean>> }
  | { readonly run: readonly string[] };

export interface Need {
  /** Completes "no step …". */
  readonly lack: string;
  /** Matches the text of a step that meets it. */
  readonly metBy: RegExp;
}

export interface Toolchain {
  readonly name: string;
  /** Matches a test command that uses it. */
  readonly usedBy: RegExp;
  readonly steps: readonly SetupStep[];
  readonly needs: readonly Need[];
}

const REQUIREMENTS = [
  'requirements',
  'requirements-dev',
  'requirements-test',
  'dev-requirements',
  'test-requirements',
  'requirements_dev',
  'requirements/dev',
  'requirements/test',
].map((name) => `${name}.txt`);
const PYTHON_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'tox.ini', ...REQUIREMENTS];

export const PROJECT_FILES = [
  ...[
    'package.json',
    'package-lock.json',
    'npm-shrinkwrap.json',
    'pnpm-lock.yaml',
    'yarn.lock',
    'bun.lock',
    '.nvmrc',
    '.node-version',
  ],
  ...[...PYTHON_FILES, 'uv.lock', 'poetry.lock', '.python-version'],
  ...['go.mod', 'Cargo.toml', 'composer.json', 'Gemfile', '.gitmodules'],
];

export function toolchainsOf(files: ProjectFiles): Toolchain[] {
  return [submodules, node, python, go, rust, php, ruby].flatMap((find) => find(files) ?? []);
}

const packages = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({
  packageManager: z.string().catch(''),
  dependencies: packages,
  devDependencies: packages,
  workspaces: z.unknown().optional(),
});

// No step saves a cache: after a comment it would be the default branch's, and the pull request's tests have run by then.

/** Without them no fix counts as tested, whatever the command. */
function submodules(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('.gitmodules')) return undefined;
  return {
    name: 'submodules',
    usedBy: /./,
    steps: [{ run: ['git submodule update --init --recursive'] }],
    needs: [{ lack: 'checks out the submodules', metBy: /git submodule|^submodules$/m }],
  };
}

function node(files: ProjectFiles): Toolchain | undefined {
  const manifest = manifestSchema.safeParse(parseJson(files.get('package.json') ?? '')).data;
  if (!manifest) return undefined;
  const versionFile = ['.nvmrc', '.node-version'].find((name) => files.has(name));
  const version: Record<string, string> = versionFile
    ? { 'node-version-file': versionFile }
    : { 'node-version': 'lts/*' };
  const hasDependencies =
    Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length > 0 ||
    manifest.workspaces !== undefined;
  const run = nodeInstall(files, manifest.packageManager);
  const pnpm = {
    lack: 'installs pnpm',
    metBy: /pnpm\/(action-)?setup|corepack|mise|volta|\b(i|install|add)\b.* pnpm\b/,
  };
  const dependencies = {
    lack: "installs package.json's dependencies",
    metBy:
      /\b(p?npm|yarn|bun)( +\S+)*? +(ci|i|install|clean-install)\b(?!.* (-g|--global)\b)|^\s*yarn( +--.*)?$|run_install|npm-install/m,
  };
  return {
    name: 'Node',
    usedBy: /\b(p?npm|npx|yarn|bun|node|jest|vitest|mocha)\b/,
    steps: [{ uses: 'actions/setup-node@v6', with: { ...version, 'package-manager-cache': false } }, { run }],
    needs: [...(files.has('pnpm-lock.yaml') ? [pnpm] : []), ...(hasDependencies ? [dependencies] : [])],
  };
}

/** None of these rewrites a lock file: in a checkout with changes, no test is run. */
function nodeInstall(files: ProjectFiles, packageManager: string): string[] {
  const [, manager, version] = /^(\w+)@(\d[\d.]*)/.exec(packageManager) ?? [];
  const yarnLock = files.get('yarn.lock');
  if (yarnLock?.includes('\n__metadata:')) {
    return ['npm install --global --force corepack', 'yarn install --immutable'];
  }
  if (yarnLock !== undefined) {
    return ['npm install --global --force yarn@1', 'yarn install --frozen-lockfile'];
  }
  const pnpmLock = files.get('pnpm-lock.yaml');
  if (pnpmLock !== undefined || manager === 'pnpm') {
    const format = /^lockfileVersion: '?(\d+)/m.exec(pnpmLock ?? '')?.[1];
    const reader = format === '5' ? '7' : format === '6' ? '8' : '10';
    return [
      `npm install --global pnpm@${manager === 'pnpm' && version ? version : reader}`,
      `pnpm install ${pnpmLock === undefined ? '--no-lockfile' : '--frozen-lockfile'}`,
    ];
  }
  if (files.has('bun.lock')) return ['npm install --global bun', 'bun install --frozen-lockfile'];
  const isLocked = files.has('package-lock.json') || files.has('npm-shrinkwrap.json');
  return [isLocked ? 'npm ci' : 'npm install --no-package-lock'];
}

function python(files: ProjectFiles): Toolchain | undefined {
  if (!PYTHON_FILES.some((name) => files.has(name))) return undefined;
  const version: Record<string, string> = files.has('.python-version')
    ? { 'python-version-file': '.python-version' }
    : { 'python-version': '3.x' };
  return {
    name: 'Python',
    // unittest comes with Python, so alone it needs nothing.
    usedBy: REQUIREMENTS.some((name) => files.has(name))
      ? /\b(pytest|python3?|uv|poetry|tox)\b/
      : /\b(pytest|uv|poetry|tox)\b/,
    steps: [{ uses: 'actions/setup-python@v6', with: version }, { run: pythonInstall(files) }],
    needs: [
      {
        lack: 'installs the Python packages',
        metBy:
          /\b(pip[3x]?|poetry|pipenv|pdm|conda|uv)( +\S+)*? +(install|sync)\b|setup-(uv|miniconda|micromamba|pixi)/,
      },
    ],
  };
}

/** The project is installed as editable, or the tests would import a copy that lacks the fix. */
function pythonInstall(files: ProjectFiles): string[] {
  const manifest = files.get('pyproject.toml') ?? '';
  const testLists = (table: string): string[] => {
    const body = manifest.split(/^(?=\[[\w.-]+\])/m).find((part) => part.startsWith(`[${table}]`)) ?? '';
    return ['test', 'tests', 'testing', 'dev'].filter((name) =>
      new RegExp(`^"?${name}"? *=`, 'm').test(body),
    );
  };
  const extras = testLists('project.optional-dependencies');
  const each = (flag: string, names: string[]): string[] => names.map((name) => `${flag} ${name}`);
  const groups = each('--group', testLists('dependency-groups'));
  const useEnvironment = 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';
  if (files.has('uv.lock')) {
    const sync = ['uv sync --frozen', ...each('--extra', extras), ...groups].join(' ');
    const pytest = /^name = "pytest"/m.test(files.get('uv.lock') ?? '') ? [] : ['uv pip install pytest'];
    return ['python3 -m pip install uv', sync, ...pytest, useEnvironment];
  }
  if (files.has('poetry.lock')) {
    const install = ['POETRY_VIRTUALENVS_IN_PROJECT=true poetry install', ...each('--extras', extras)].join(
      ' ',
    );
    return ['pipx install poetry', install, useEnvironment];
  }
  const isPackage = files.has('setup.py') || /^\[(build-system|project)\]/m.test(manifest);
  const lists = [
    ...each(
      '-r',
      REQUIREMENTS.filter((name) => files.has(name)),
    ),
    ...groups,
  ];
  return [
    // pip has had --group only since 25.1.
    ...(groups.length > 0 ? ['python3 -m pip install --upgrade pip'] : []),
    ['python3 -m pip install pytest', ...lists].join(' '),
    ...(isPackage
      ? [`python3 -m pip install -e '.${extras.length > 0 ? `[${extras.join(',')}]` : ''}'`]
      : []),
  ];
}

function go(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('go.mod')) return undefined;
  return {
    name: 'Go',
    usedBy: /\bgo +test\b|\bgotestsum\b/,
    steps: [
      { uses: 'actions/setup-go@v6', with: { 'go-version-file': 'go.mod', cache: false } },
      { run: ['go mod download'] },
    ],
    needs: [{ lack: 'sets up Go', metBy: /setup-go|mise|\bgo +(mod|build|get|install)\b/ }],
  };
}

/** Hosted runners have Rust, and cargo fetches what it lacks. The step is for scripts, which have no network. */
function rust(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('Cargo.toml')) return undefined;
  return { name: 'Rust', usedBy: /\bcargo\b/, steps: [{ run: ['cargo fetch'] }], needs: [] };
}

function php(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('composer.json')) return undefined;
  return {
    name: 'PHP',
    usedBy: /\b(composer|phpunit)\b/,
    steps: [{ run: ['composer install --no-interaction'] }],
    needs: [{ lack: "installs composer.json's dependencies", metBy: /composer[ -](install|update)/ }],
  };
}

function ruby(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('Gemfile')) return undefined;
  return {
    name: 'Ruby',
    usedBy: /\b(bundle|rspec|rake)\b/,
    steps: [
      {
        run: [
          'command -v bundle || sudo gem install bundler',
          'bundle config set --global path "$HOME/gems"',
          'bundle install',
        ],
      },
    ],
    needs: [{ lack: "installs the Gemfile's gems", metBy: /bundle install|bundler-cache/ }],
  };
}
