import { posix } from 'node:path';
import { unique } from '../../system/lists.js';
import { shellWord, wordList } from '../../system/text.js';
import { insertEarly, type Ecosystem } from '../ecosystem.js';
import type { Command, Folder } from '../folder.js';

const MANIFESTS = /^(pyproject\.toml|setup\.(py|cfg)|manage\.py|([\w-]+-)?requirements[\w-]*\.txt)$/;
const REQUIREMENTS =
  wordList(`requirements.txt requirements-dev.txt requirements-test.txt dev-requirements.txt
  test-requirements.txt requirements_dev.txt requirements/dev.txt requirements/test.txt`);
const TEST_FILE = /(^|\/)(test_\w+|\w+_test)\.py$/;

/** Each tool's arguments, the files of its own that declare it, and its section in a shared file. */
type Tool = readonly [args: string, ownFiles: string[], section: RegExp];
const PYTEST: Tool = ['pytest', ['pytest.ini', 'pytest.toml'], /^\[(tool[.:])?pytest/m];
const CHECKS: Tool[] = [
  ['ruff check .', ['ruff.toml', '.ruff.toml'], /^\[tool\.ruff/m],
  ['ruff format --check .', ['ruff.toml', '.ruff.toml'], /^\[tool\.ruff/m],
  ['black --check .', [], /^\[tool\.black/m],
  ['flake8', ['.flake8'], /^\[flake8\]/m],
];

/** A docstring, or an import. */
const OPENING = /[ru]?(?:"""[^]*?"""|'''[^]*?''').*|(?:from|import) (?:\\\r?\n|[^(#\r\n])*(?:\([^)]*\))?.*/;

/** The oldest that actions/setup-python has for ubuntu-26.04. */
const OLDEST_MINOR = 10;

export const python: Ecosystem = {
  name: 'Python',
  sources: /\.py$/,
  manifests: MANIFESTS,
  lockFiles: /^(uv|poetry)\.lock$/,
  settings: /^(pytest\.(ini|toml)|tox\.ini|conftest\.py|\.?ruff\.toml|\.flake8)$/,
  testFiles: TEST_FILE,
  runners:
    /((uv|poetry) run )?(pytest|python3? (-m pytest|-m unittest( discover( -[st] [\w./]+)*)?|manage\.py test))/,
  notInstalled: /(ModuleNotFoundError|python[\d.]*): No module named/,

  tests(folder) {
    const declared = toolIn(folder, PYTEST);
    if (declared) return [declared];
    const own = guessedTests(folder);
    if (!own && !folder.has('pyproject.toml')) return [];
    // As pytest does, a package without settings takes the nearest ones above it.
    const outer = folder.upwards.flatMap((above) => toolIn(above, PYTEST) ?? []).slice(0, 1);
    return (own ? [own, ...outer] : outer).map((command) => ({ ...command, basis: 'guessed' }));
  },

  checks: (folder) => CHECKS.flatMap((tool) => toolIn(folder, tool) ?? []),

  install: (folder) =>
    (workspaceOf(folder) ?? folder) === folder ? [[folder, installCommands(folder).join('\n')]] : [],
  installedBy:
    /\b(pip3?|poetry|pipenv|pdm|conda|uv)( +\S+)*? +(install|sync)\b(?!.* (tox|nox|uv|poetry|pip)\b)/,
  action: {
    uses: 'actions/setup-python@v6',
    inputs: ({ upwards }) => ({
      'python-version': availablePython(upwards.map((up) => up.text('.python-version')).find(Boolean)),
    }),
    doneBy: /setup-(python|uv|miniconda|micromamba|pixi)|mise-action/,
  },

  failOnLoad: (source) => insertEarly(source, OPENING, 'chr(-1)\n'),

  toolchain: {
    programs: 'python python3 pytest uv poetry',
    paths: `~/.pyenv ~/.local/lib ~/.local/pipx ~/.local/share/pipx ~/.local/share/uv/python ~/.local/share/uv/tools
      ~/.local/share/virtualenvs ~/.cache/pypoetry/virtualenvs $VIRTUAL_ENV $CONDA_PREFIX $PYTHONPATH $PYENV_ROOT`,
    // Python trusts its cache by size and second, so it can miss a one-character fix. And it holds back
    // what it prints, which a hang would lose.
    always: { PYTHONDONTWRITEBYTECODE: '1', PYTHONUNBUFFERED: '1', UV_NO_SYNC: '1' },
    offline: { UV_OFFLINE: '1' },
  },
};

/** Hosted runners have only the latest builds of each Python, so a version's third number is dropped. */
export function availablePython(pinned = ''): string {
  const minor = /^\s*3\.(\d+)/m.exec(pinned)?.[1];
  return minor === undefined ? '3.x' : `3.${Math.max(Number(minor), OLDEST_MINOR)}`;
}

function toolIn(folder: Folder, [args, ownFiles, section]: Tool): Command | undefined {
  const shared = ['pyproject.toml', 'setup.cfg', 'tox.ini'].find((name) => section.test(folder.text(name)));
  const source = folder.find(...ownFiles) ?? shared;
  return source === undefined ? undefined : folder.command(`${interpreterOf(folder)} -m ${args}`, source);
}

/** pytest needs no settings, and runs unittest's tests too. */
function guessedTests(folder: Folder): Command | undefined {
  const manifestsIn = ({ names }: Folder): string[] => names.filter((name) => MANIFESTS.test(name));
  const manifests = manifestsIn(folder);
  const wantsPytest = manifests.some((name) => folder.text(name).includes('pytest'));
  if (folder.has('manage.py') && !wantsPytest) {
    return folder.command(`${interpreterOf(folder)} manage.py test`, 'manage.py');
  }
  const isTop = !folder.has('__init__.py') && folder.upwards.flatMap(manifestsIn).length === 0;
  const tests = manifests[0] || isTop ? folder.search(TEST_FILE) : [];
  // Where nothing marks a package, the suite is all the tests that there are.
  const [test] = manifests[0] || tests.length === folder.root.search(TEST_FILE).length ? tests : [];
  if (test === undefined) return undefined;
  const runner = (wantsPytest ? undefined : unittestFor(folder, tests)) ?? 'pytest';
  return folder.command(`${interpreterOf(folder)} -m ${runner}`, manifests[0] ?? test);
}

/** A project that needs only unittest may not have pytest. But unittest looks in one folder, and skips plain functions. */
function unittestFor(folder: Folder, tests: readonly string[]): string | undefined {
  const [only, ...others] = unique(tests.map((path) => posix.dirname(path)));
  const isPlain = (path: string): boolean =>
    /(^|\/)test_\w+\.py$/.test(path) &&
    /unittest/.test(folder.text(path)) &&
    !/pytest|^(async )?def test/m.test(folder.text(path));
  if (only === undefined || others.length > 0 || !tests.every(isPlain)) return undefined;
  if (only === '.') return 'unittest';
  return `unittest discover -s ${shellWord(only)}${folder.of(`${only}/`).has('__init__.py') ? ' -t .' : ''}`;
}

/** The nearest virtual environment need not be on the PATH. */
function interpreterOf(folder: Folder): string {
  for (const above of folder.upwards) {
    const found = above.installedWith('pyvenv.cfg', 'bin/python');
    if (found) return shellWord(posix.join(folder.pathTo(above), found, 'bin/python'));
    if (above.has('poetry.lock')) return '"$(poetry env info --executable | grep / || echo python3)"';
  }
  return 'python3';
}

function workspaceOf(folder: Folder): Folder | undefined {
  return folder.upwards.find((root) => /^\[tool\.uv\.workspace\]/m.test(root.text('pyproject.toml')));
}

/** The project is installed as editable, or the tests would import a copy that lacks the fix. */
function installCommands(folder: Folder): string[] {
  const manifest = folder.text('pyproject.toml');
  const testLists = (table: string): string[] => {
    const body = manifest.split(/^(?=\[[\w.-]+\])/m).find((part) => part.startsWith(`[${table}]`)) ?? '';
    return body.match(/(?<=^"?)(tests?|testing|dev)(?="? *=)/gm) ?? [];
  };
  const each = (flag: string, names: string[]): string => names.map((name) => ` ${flag} ${name}`).join('');
  const extras = testLists('project.optional-dependencies');
  const groups = each('--group', testLists('dependency-groups'));
  const useEnvironment = 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';
  if (folder.has('uv.lock')) {
    const pytest = /^name = "pytest"/m.test(folder.text('uv.lock')) ? [] : ['uv pip install pytest'];
    const sync = `uv sync --frozen${workspaceOf(folder) ? ' --all-packages' : ''}${each('--extra', extras)}${groups}`;
    return ['python3 -m pip install uv', sync, ...pytest, useEnvironment];
  }
  if (folder.has('poetry.lock')) {
    const install = `POETRY_VIRTUALENVS_IN_PROJECT=true poetry install${each('--extras', extras)}`;
    return ['pipx install poetry', install, useEnvironment];
  }
  const lists = REQUIREMENTS.filter((name) => folder.text(name) !== '');
  const isPackage = folder.has('setup.py') || /^\[(build-system|project)\]/m.test(manifest);
  const project = extras.length > 0 ? `.[${extras.join(',')}]` : '.';
  return [
    // pip has had --group only since 25.1.
    ...(groups ? ['python3 -m pip install --upgrade pip'] : []),
    `python3 -m pip install pytest${each('-r', lists)}${groups}`,
    ...(isPackage ? [`python3 -m pip install -e '${project}'`] : []),
  ];
}
