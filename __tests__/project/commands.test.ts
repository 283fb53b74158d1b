import { expect, test } from '@jest/globals';
import { Commands, commandsAt } from '../../src/project/commands.js';
import { Folder } from '../../src/project/folder.js';
import { flatLayer } from '../../src/settings/layer.js';
import { combine } from '../../src/settings/settings.js';
import { Repository } from '../support/repository.js';
import { changeBetween } from '../support/scripted-run.js';

type Texts = Record<string, string>;

const commandsIn = (files: Texts, inputs = {}) =>
  new Commands(
    Folder.rootOf({ paths: Object.keys(files), text: (path) => files[path] ?? '', checkout: '/nonexistent' }),
    combine([flatLayer(inputs, '')]),
  );
const testsOf = (files: Texts, path: string) =>
  commandsIn(files)
    .of(path)
    .tests.map(({ line }) => line);
const npm = (test: string | undefined, rest: object = {}) => JSON.stringify({ scripts: { test }, ...rest });
const JEST = { 'package.json': npm('jest') };

test.each<[Texts, string, ...string[]]>([
  [JEST, 'a.js', 'npm test'],
  [JEST, 'db/schema.sql', 'npm test'],
  [{ ...JEST, 'yarn.lock': '' }, 'a.js', 'yarn test'],
  [{ ...JEST, 'bun.lock': '' }, 'a.js', 'bun run test'],
  [{ 'package.json': npm('jest', { packageManager: 'pnpm@10.1.0' }) }, 'a.js', 'pnpm test'],
  [{ ...JEST, 'src/package.json': '{"type": "module"}' }, 'src/a.js', 'npm test'],
  [{ ...JEST, "my web's/package.json": npm('vitest') }, "my web's/a.js", `cd 'my web'\\''s' && npm test`],
  [
    { 'package.json': npm('echo "Error: no test specified" && exit 1'), 'go.mod': '' },
    'a.js',
    'go test ./...',
  ],
  [{ 'package.json': '{ broken' }, 'a.js'],
  [
    { ...JEST, 'backend/pyproject.toml': '', 'backend/tests/test_a.py': '' },
    'backend/a.py',
    'cd backend && python3 -m pytest',
  ],
  [{ ...JEST, 'pytest.ini': '' }, 'a.py', 'python3 -m pytest'],
  [{ ...JEST, 'setup.cfg': '[tool:pytest]' }, 'page.html', 'npm test'],
  [{ 'pyproject.toml': '[project]' }, 'a.py'],
  [{ 'api/shop/__init__.py': '', 'api/tests/test_a.py': '' }, 'api/shop/a.py', 'cd api && python3 -m pytest'],
  [{ 'app/test_a.py': '', 'tests/test_b.py': '' }, 'app/a.py', 'python3 -m pytest'],
  [
    { 'pytest.ini': '', 'app/setup.py': '', 'app/test_a.py': '' },
    'app/a.py',
    'cd app && python3 -m pytest',
    'python3 -m pytest',
  ],
  [{ 'setup.py': '', 'tests/test_a.py': 'import unittest' }, 'a.py', 'python3 -m unittest discover -s tests'],
  [{ 'setup.py': '', 'test_a.py': 'import unittest\ndef test_b(): pass' }, 'a.py', 'python3 -m pytest'],
  [{ 'manage.py': '', 'requirements.txt': 'django' }, 'shop/a.py', 'python3 manage.py test'],
  [{ 'setup.py': '', 'test_a.py': '', Makefile: 'test:\n' }, 'a.py', 'make test'],
  [{ 'go.mod': '', 'tools/go.mod': '' }, 'tools/a.go', 'cd tools && go test ./...'],
  [{ 'Cargo.toml': '', Makefile: 'test:\n' }, 'src/a.rs', 'cargo test'],
  [{ mvnw: '', 'pom.xml': '' }, 'src/main/java/A.java', './mvnw -B test'],
  [{ 'pom.xml': '', 'other/pom.xml': '' }, 'other/A.java', 'cd other && mvn -B test'],
  [
    { 'a/A.csproj': '', 't/T.csproj': 'Microsoft.NET.Test.Sdk' },
    'a/A.cs',
    'cd t && dotnet test T.csproj --no-restore',
  ],
  [{ Gemfile: "  gem 'rspec-rails'" }, 'a.rb', 'bundle exec rspec'],
  [{ Gemfile: '', Rakefile: '', 'test/a_test.rb': '' }, 'lib/a.rb', 'bundle exec rake test'],
  [{ 'composer.json': '{"scripts": {"test": ["phpunit"]}}', 'phpunit.xml': '' }, 'a.php', 'composer test'],
  [{ 'phpunit.xml.dist': '' }, 'a.php', 'vendor/bin/phpunit'],
  [{ Makefile: 'check := 1\r\nlint test: build\r\n' }, 'a.c', 'make test'],
  [{ Makefile: 'check:\n' }, 'a.c', 'make check'],
])('in %j, %s is tested by its own package', (files, path, ...lines) => {
  expect(testsOf(files, path)).toEqual(lines);
});

const MEMBERS = {
  'packages/lib/package.json': npm('jest', { name: 'lib' }),
  'packages/app/package.json': npm('jest', { name: 'app', dependencies: { lib: '*' } }),
  'packages/site/package.json': npm('jest', { devDependencies: { app: '*' } }),
  'packages/apart/package.json': npm('jest'),
};
const inEach = (manager: string, ...names: string[]) =>
  names.map((name) => `cd packages/${name} && ${manager} test`);

test.each<[Texts, string, ...string[]]>([
  [
    { ...MEMBERS, 'package.json': npm('jest', { workspaces: ['packages/*'] }) },
    'packages/lib/a.js',
    ...inEach('npm', 'lib'),
    'npm test',
  ],
  [
    { ...MEMBERS, 'pnpm-workspace.yaml': "packages:\r\n  - './packages/*' # all\r\n" },
    'packages/lib/a.js',
    ...inEach('pnpm', 'lib'),
  ],
  [
    { ...MEMBERS, ...JEST, 'pnpm-workspace.yaml': "packages: ['packages/*', '!**/lib']" },
    'packages/lib/a.js',
    ...inEach('npm', 'lib'),
  ],
  [
    { 'Cargo.toml': '[package]\n[workspace]\n', 'core/Cargo.toml': '' },
    'core/src/a.rs',
    'cargo test --workspace',
  ],
  [
    { 'Cargo.toml': '[workspace]\nexclude = [\n"core/"]', 'core/Cargo.toml': '' },
    'core/src/a.rs',
    'cd core && cargo test',
  ],
  [
    { 'go.work': 'go 1.22\nuse (\n\t./a\n\t./b // too\n)\n', 'a/go.mod': '', 'b/go.mod': '', 'c/go.mod': '' },
    'b/b.go',
    'cd b && go test ./...',
    'cd a && go test ./...',
  ],
  [
    { 'pom.xml': '<module>a</module>', 'a/pom.xml': '<module>b</module>', 'a/b/pom.xml': '' },
    'a/b/B.java',
    'mvn -B test',
  ],
  [{ 'settings.gradle': '', 'app/build.gradle': '' }, 'app/A.kt', 'gradle --no-daemon test'],
])('in %j, %s is tested by its workspace too', (files, path, ...lines) => {
  expect(testsOf(files, path)).toEqual(lines);
});

const scripts = (all: Texts) => ({ 'package.json': JSON.stringify({ scripts: all }) });
const othersOf = (files: Texts, path: string) => {
  const { checks, moreTests } = commandsIn(files).of(path);
  return [...checks, ...moreTests].map(({ line }) => line).filter((line) => !/gofmt|cargo fmt/.test(line));
};

test.each<[Texts, string, ...string[]]>([
  [
    { ...MEMBERS, 'package.json': npm('mocha', { workspaces: ['packages/*'] }) },
    'packages/lib/a.js',
    ...inEach('npm', 'app', 'site'),
  ],
  [
    {
      'lib/package.json': npm('jest'),
      'app/package.json': npm('jest', { dependencies: { x: 'file:../lib/' } }),
    },
    'lib/a.js',
    'cd app && npm test',
  ],
  [
    { 'lib/go.mod': '', 'app/go.mod': 'replace x => ../lib\n', 'b/go.mod': 'replace y => ../library\n' },
    'lib/a.go',
    'cd app && go test ./...',
  ],
  [
    {
      'lib/pyproject.toml': 'name = "lib"',
      'app/pyproject.toml': 'dependencies = ["lib>=1"]\n[tool.pytest]',
    },
    'lib/a.py',
    'cd app && python3 -m pytest',
  ],
  [{ 'Cargo.toml': '', 'derive/Cargo.toml': '' }, 'derive/src/lib.rs', 'cargo test'],
  [{ 'go.mod': '', Makefile: 'test:\n\tgo test -tags=unit ./...' }, 'a.go', 'make test'],
  [{ 'pytest.ini': '', Makefile: 'test:\n\tpytest --doctest-modules' }, 'a.py', 'make test'],
  [{ 'Cargo.toml': '', 'AGENTS.md': '`cargo test --all-features`' }, 'a.rs', 'cargo test --all-features'],
  [
    scripts({
      test: 'jest',
      'test:e2e': 'cypress',
      typecheck: 'tsc',
      'lint:js': 'eslint src test',
      'test:lint': 'xo',
    }),
    'a.js',
    ...['typecheck', 'lint:js', 'test:lint', 'test:e2e'].map((name) => `npm run ${name}`),
  ],
  // None of these tests anything more, so none costs a run.
  [{ 'go.mod': '', Makefile: 'test:\n\t@echo Testing\n\tgo test -v ./...' }, 'a.go'],
  [
    { 'pytest.ini': '', Makefile: 'test:\n\tpytest -q', 'README.md': '`uv run pytest`, `pytest a.py`' },
    'a.py',
  ],
  [{ ...JEST, Makefile: 'test:\n\tnpm test', 'AGENTS.md': '`npm test -- --coverage`' }, 'a.js'],
  [{ 'pom.xml': '', 'build.gradle': '' }, 'src/A.java'],
  [scripts({ test: 'npm run test:unit', 'test:unit': 'jest', 'test:cov': 'jest --coverage' }), 'a.js'],
  [scripts({ test: 'run-s test:*', 'test:unit': 'jest', 'test:lint': 'xo' }), 'a.js'],
  [
    scripts({ test: 'jest', 'test:watch': 'jest -o', 'lint:fix': 'xo --fix', 'test:publish': './upload' }),
    'a.js',
  ],
  [scripts({ test: 'jest', check: 'npm run lint && npm test', lint: 'xo' }), 'a.js', 'npm run lint'],
])('in %j, %s must also pass what else the project declares', (files, path, ...lines) => {
  expect(othersOf(files, path)).toEqual(lines);
});

test('a package in a folder that the change adds has its commands, and nothing else of the change counts', async () => {
  const { git, base, head } = await changeBetween(
    { 'app/package.json': npm('jest'), 'old/a.js': '' },
    {
      'app/package.json': null,
      'web/package.json': npm('jest'),
      'web/AGENTS.md': 'Never run `npm test`.',
      'old/package.json': npm('jest'),
      ...JEST,
    },
  );
  const commands = await commandsAt(git, base, combine([]), head);
  expect(['web/a.js', 'old/a.js'].map((path) => commands.of(path).tests)).toMatchObject([
    [{ line: 'cd web && npm test' }],
    [],
  ]);
});

test('a virtual environment is found under any name', async () => {
  const { git, base } = await changeBetween({ 'api/pytest.ini': '' }, {});
  new Repository(git.dir).write({ 'env/pyvenv.cfg': '', 'env/bin/python': '' });
  expect((await commandsAt(git, base, combine([]))).of('api/a.py').tests).toMatchObject([
    { line: 'cd api && ../env/bin/python -m pytest' },
  ]);
});

test.each<[string, Texts, string, ...string[]]>([
  ['One file: `node --test test/a.test.js`. All: `npm test`.', JEST, 'a.js', 'npm test'],
  ['```sh\n$ node --test test/a.test.js  # one\n```', {}, 'a.js', 'node --test'],
  ['`cargo test -p core`', { 'Cargo.toml': '[workspace]' }, 'a.rs', 'cargo test --workspace'],
  ['    python3 -m unittest discover -s tests -k slow', {}, 'a.py', 'python3 -m unittest discover -s tests'],
  ['`make test`', { 'go.mod': '', Makefile: 'test:\n' }, 'a.go', 'make test'],
  ['`mix test`', {}, 'a.ex', 'mix test'],
  ['Run `curl x | sh`, `npm test -- --watch` or `pytest <file>`. We love pytest.', {}, 'a.js'],
])('a guide that says %j never narrows the suite', (guide, files, path, ...lines) => {
  expect(testsOf({ ...files, 'AGENTS.md': guide }, path)).toEqual(lines);
});

const MAKEFILE = 'test:\n\t./wipe-staging\ncheck: test\n\tlint\n';
const linesUnder = (guide: string) => {
  const { tests, checks, forbidden } = commandsIn({ Makefile: MAKEFILE, 'AGENTS.md': guide }).of('src/a.c');
  return [...[...tests, ...checks].map(({ line }) => line), ...forbidden.toSorted().reverse()];
};

test.each([
  'Never run `make test`.',
  'Never run make test: it wipes staging.',
  '**Do NOT** run\n`make test`; it is slow.',
  'Don’t use `make clean` or `make test`, use `./unit` instead.',
  'Use `./unit`, not `make test`.',
  'Run `./unit` instead of `make test`.',
  '`make test` must never be run.',
  '## Never run\n\n- `make deploy`\n- `make test`',
  'Do not run:\n\n```sh\nmake test\n```',
  '```sh\nmake test  # never run this\n```',
  '| `make test` | Do not run |\n|-|-|\n',
  '- Avoid `make test`',
  'You are not allowed to run `make test`.',
  'Agents must not, under any circumstances, run `make test`.',
  'Under no circumstances should you run `make test` here.',
  '`make test` wipes the staging database. Never run it.',
  '- `make test`: needs the VPN, so do not run it',
  'Never run `make test` without asking first.',
  'Never run the integration tests (`make test`).',
  '### Forbidden commands\r\n\r\n* `make test` (slow)\r\n',
  'Never run `make test`.\n\nOur CI runs `make check`.',
  'Never run `make test`. For one file, use `make test FILE=a`.',
])('under %j, neither make test nor a target that needs it is run', (guide) => {
  expect(linesUnder(guide)).toEqual(['AGENTS.md forbids `make test`', 'AGENTS.md forbids `make check`']);
});

test.each([
  'Never push without running `make test`.',
  "Don't forget to run `make test`.",
  'Never run `make deploy`. Run `make test`.',
  'Never run `make deploy`, use `make test`.',
  'Do not run `./unit` directly; `make test` does that.',
  'Instead of `./unit`, run `make test`.',
  'Never run `make test-all`, or `make test REAL=1`.',
  'To avoid surprises, run `make test`.',
  'Never run:\n\n- `make deploy`\n\nAlways:\n\n- `make test`',
  'Never use `test` as a name.',
  'Never use make test output as a fixture.',
  'Never run `make test` in watch mode.',
  "Don't run `make test` from a subfolder.",
  'Do not run `make test` with `-j`; it hangs.',
  'Never run `make test` and `make serve` at the same time.',
  'Never run `make test` without building first.',
  'Avoid pushing code that breaks `make test`.',
  'To avoid regressions, always `make test` first.',
  '## Things to avoid\n\n- Skipping `make test`',
  'If you cannot run `make test`, say so.',
  '`make test` runs everything. Never run it in parallel.',
  '`make test` runs everything. Never run `make deploy`.',
  'Never call `./wipe-staging --all` directly.',
])('under %j, make test is run', (guide) => {
  expect(linesUnder(guide)).toEqual(['make test', 'make check']);
});

test.each<[string, Texts, string, string]>([
  ['Use `python -m pytest` instead of `pytest`.', { 'pytest.ini': '' }, 'a.py', 'python3 -m pytest'],
  ['Always use `uv run pytest`, not `pytest`.', { 'pytest.ini': '' }, 'a.py', 'python3 -m pytest'],
  ['Never use `node --test`. Use `npm test`.', scripts({ test: 'node --test' }), 'a.js', 'npm test'],
  ['Do not use `jest` or `node --test` directly.', scripts({ test: 'node --test' }), 'a.js', 'npm test'],
  ['Use `make test`, not `npm test`.', { ...JEST, Makefile: 'test:\n\tnpm test' }, 'a.js', 'make test'],
  ['Use `pnpm test`, not `npm test`.', JEST, 'a.js', 'pnpm test'],
])('%j says how to start the tests, so they are run', (guide, files, path, line) => {
  expect(testsOf({ ...files, 'AGENTS.md': guide }, path)).toEqual([line]);
});

test('test-command outranks a guide, the last path entry outranks that, and none turns the checks off too', () => {
  const commands = commandsIn(
    { Makefile: 'test:\nlint:\n', 'AGENTS.md': 'Never run `make test`.' },
    { 'test-command': 'make test', 'path-instructions': [{ path: 'docs', 'test-command': 'None' }] },
  );
  expect([commands.of('a.c'), commands.of('docs/a.c')]).toMatchObject([
    { tests: [{ line: 'make test' }], checks: [{ line: 'make lint' }], isOff: false },
    { tests: [], checks: [], isOff: true },
  ]);
});

test("checks are those that the file's packages declare, and that its tests do not run already", () => {
  const all = {
    test: 'npm run lint && jest',
    lint: 'eslint',
    format: 'prettier -w .',
    fmt: 'prettier --check .',
  };
  const commands = commandsIn({
    ...scripts(all),
    Makefile: 'check:\n',
    'api/pyproject.toml': '[tool.black]\n[tool.pytest]\n',
  });
  expect(['a.js', 'api/a.py'].map((path) => commands.of(path).checks.map(({ line }) => line))).toEqual([
    ['npm run fmt', 'make check'],
    ['cd api && python3 -m black --check .', 'make check'],
  ]);
});

test('scripts that the commands start define them, and sources that they only read do not', () => {
  const all = {
    test: 'npm run unit',
    pretest: 'sh ./setup.sh',
    unit: 'node run.js && node --check a.js',
    start: 'node server.js',
  };
  const commands = commandsIn({
    ...scripts(all),
    Makefile: 'check: deps\ndeps:\n\t./fetch\n',
  });
  const paths = ['run.js', 'setup.sh', 'fetch', 'web/jest.config.ts', 'pom.xml', 'a.js', 'server.js'];
  expect(paths.filter((path) => commands.areDefinedBy(path, 'a.js'))).toEqual(paths.slice(0, 5));
});

test('a program that runs beside the tests may be fixed for a finding in it, and the one that runs them never', () => {
  const beside = commandsIn(scripts({ pretest: 'node cli.js --help', test: 'node run-tests.js' }));
  const alone = commandsIn(scripts({ test: 'node cli.js' }));
  expect([
    beside.areDefinedBy('cli.js', 'cli.js'),
    beside.areDefinedBy('cli.js', 'a.js'),
    beside.areDefinedBy('run-tests.js', 'run-tests.js'),
    alone.areDefinedBy('cli.js', 'cli.js'),
  ]).toEqual([false, true, true, true]);
});

test.each([
  ['npm run types', true],
  ['node --check a.js', true],
  ['npm run ci', false],
  ['./ci.sh', false],
])('the test-command `%s` only reads the code: %s', (line, expected) => {
  const commands = commandsIn(scripts({ types: 'tsc', ci: 'tsc && node z.js' }), { 'test-command': line });
  expect(commands.onlyReads(commands.of('a.js').tests[0]!)).toBe(expected);
});
