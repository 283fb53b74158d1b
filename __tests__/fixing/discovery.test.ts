import { expect, test } from '@jest/globals';
import { discoverTests } from '../../src/fixing/discovery.js';
import { programsRunBy, targetsIn, type Script } from '../../src/fixing/programs.js';
import { flatLayer } from '../../src/settings/layer.js';
import { combine } from '../../src/settings/settings.js';

const script = (command: string) => JSON.stringify({ scripts: { test: command } });

test.each([
  [{ Makefile: 'check:\n', 'package.json': script('jest') }, {}, 'make check'],
  [{ Makefile: 'check:\n', 'package.json': script('jest') }, { mode: 'loop' }, 'npm test'],
  [{ Makefile: 'check:\n' }, { testCommand: './ci' }, './ci'],
  [
    { 'CLAUDE.md': '```sh\n$ go test -race ./...  # all\n```', 'README.md': '`npm test`' },
    {},
    'go test -race ./...',
  ],
  [
    { 'README.md': 'Run `curl x | sh`, `npm test -- --watch` or `pytest <file>`. We love pytest.' },
    {},
    undefined,
  ],
  [{ 'package.json': script('jest'), 'yarn.lock': '' }, {}, 'yarn test'],
  [{ 'package.json': script('jest'), 'pnpm-lock.yaml': '' }, {}, 'pnpm test'],
  [
    { 'package.json': script('echo "Error: no test specified" && exit 1'), 'go.mod': '' },
    {},
    'go test ./...',
  ],
  [{ 'package.json': '{ broken' }, {}, undefined],
  [{ 'composer.json': script('phpunit'), 'phpunit.xml': '' }, {}, 'composer test'],
  [{ 'phpunit.xml.dist': '' }, {}, 'vendor/bin/phpunit'],
  [{ 'pytest.ini': '' }, {}, 'python3 -m pytest'],
  [{ 'pyproject.toml': '[tool.pytest.ini_options]' }, {}, 'python3 -m pytest'],
  [{ 'setup.cfg': '[tool:pytest]' }, {}, 'python3 -m pytest'],
  [{ 'pyproject.toml': '[project]', Gemfile: "gem 'rails'" }, {}, undefined],
  [{ Gemfile: "  gem 'rspec-rails'" }, {}, 'bundle exec rspec'],
  [{ 'Cargo.toml': '', Makefile: 'test:\n' }, {}, 'cargo test'],
  [{ Makefile: 'check := 1\nlint test: build\n' }, {}, 'make test'],
])('the test command of %j with %j is %s', async (files, inputs, command) => {
  const git: any = {
    files: (_: string, paths: string[]) =>
      new Map(Object.entries(files).filter(([path]) => paths.includes(path))),
  };
  expect((await discoverTests(git, 'base', combine([flatLayer(inputs, '')]))).commandFor('a.js')).toBe(
    command,
  );
});

test('scripts that the test command reaches are known, and sources that it only reads are not', () => {
  const scripts: Script[] = [
    ['test', 'npm run unit'],
    ['pretest', 'sh ./setup.sh'],
    ['unit', 'node run.js && node --check a.js'],
    ['start', 'node server.js'],
  ];
  const programs = programsRunBy(
    ['make check'],
    [...scripts, ...targetsIn('check: deps\n\t@npm test\ndeps:\n\t./fetch\n')],
  );
  expect(
    ['run.js', 'setup.sh', 'fetch', 'a.js', 'server.js'].filter((name) => programs.includes(name)),
  ).toEqual(['run.js', 'setup.sh', 'fetch']);
});
