import { describe, expect, test } from '@jest/globals';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import { marked } from 'marked';
import { discoverTests } from '../../src/fixing/discovery.js';
import { applyEdits } from '../../src/fixing/edits.js';
import { gate } from '../../src/fixing/gate.js';
import { commitSubject } from '../../src/fixing/message.js';
import { programsRunBy, targetsIn, type Script } from '../../src/fixing/programs.js';
import { toPatch, toSuggestion } from '../../src/fixing/suggestion.js';
import { toInline } from '../../src/github/publish/inline.js';
import { Markers } from '../../src/github/publish/markers.js';
import { flatLayer } from '../../src/settings/layer.js';
import { combine } from '../../src/settings/settings.js';
import { open } from '../support/findings.js';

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

test('the gate keeps exactly the good fixes, and has seen them pass together', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.boolean(), { minLength: 1, maxLength: 9 }),
    async (health) => {
      const fixes = health.map((good, id) => ({ id, good }));
      const green: unknown[] = [];
      const rulings = await gate(fixes, {
        commandsOf: () => ['test'],
        run: (_, applied) => {
          const passed = applied.every(({ good }) => good);
          if (passed) green.push(applied);
          return Promise.resolve({ status: passed ? 'passed' : 'failed', output: '' });
        },
      });
      expect(fixes.map((fix) => rulings.get(fix)!.kind === 'passed')).toEqual(health);
      expect(green.at(-1)).toEqual(fixes.filter(({ good }) => good));
    },
  );
  await fc.assert(property, { seed: 3 });
});

describe('edits', () => {
  const apply = (content: string | Buffer, ...pairs: [string, string][]) => {
    const change: any = { bytes: () => Buffer.from(content), file: () => undefined };
    return applyEdits(
      change,
      pairs.map(([oldText, newText]) => ({ path: 'a', oldText, newText })),
    );
  };

  test.each([
    ['a\r\nb\r\n', 'a\nb', 'x\ny', 'x\r\ny\r\n'],
    ['a\r\nb\r\n', '\nb', '\nc', 'a\r\nc\r\n'],
    ['a\r\nb\n', 'b', 'c\nd', 'a\r\nc\nd\n'],
    ['\ufeffa(.*)', '(.*)', "$& $'", "\ufeffa$& $'"],
  ])('in %j, %j becomes %j', async (content, from, to, after) => {
    expect(await apply(content, [from, to])).toMatchObject({ files: [{ after }] });
  });

  test('all apply, or none', async () => {
    expect(await apply('a b', ['a', 'x'], ['c', 'y'])).toEqual({
      problem: expect.stringContaining('0 times'),
    });
    expect(await apply('aaa', ['aa', 'x'])).toEqual({ problem: expect.stringContaining('2 times') });
    expect(await apply(Buffer.from('größe', 'latin1'), ['ö', '€'])).toEqual({
      problem: expect.stringContaining('encoding'),
    });
  });
});

test('accepting a posted suggestion, or applying the patch, gives exactly the tested file', async () => {
  const lines = fc.array(
    fc.constantFrom('', 'a', 'b', '  c', '```', '````js', '@x <b>', '$&', 'd\r', '<!-- pr-debate:x -->'),
    { maxLength: 4 },
  );
  let suggested = 0;
  const property = fc.asyncProperty(
    lines,
    lines,
    lines,
    lines,
    fc.constantFrom('\n', ''),
    async (top, old, now, bottom, end) => {
      const [before, after] = [old, now].map((middle) => [...top, ...middle, ...bottom].join('\n') + end) as [
        string,
        string,
      ];
      fc.pre(before !== after);
      const files = [{ path: 'a.js', mode: '100644', encoding: 'utf8' as const, before, after }];
      expect(applyPatch(before, toPatch(files), { autoConvertLineEndings: false })).toBe(after);

      const fix = { ...open().fix, status: 'offered' as const, suggestion: toSuggestion(files) };
      const comment = await toInline(
        open({ fix }),
        { head: '' } as any,
        () => [[1, 99]],
        new Markers('pr-debate'),
      );
      const block: any = marked.lexer(comment!.body).find((token: any) => token.lang === 'suggestion');
      if (!block) return;
      suggested++;
      const accepted = before.replace(/\n$/, '').split('\n');
      const first = comment!.start_line ?? comment!.line;
      accepted.splice(
        first - 1,
        comment!.line - first + 1,
        ...(block.text === '' ? [] : block.text.split('\n')),
      );
      expect(accepted.join('\n') + (before.endsWith('\n') ? '\n' : '')).toBe(after);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 1500 });
  expect(suggested).toBeGreaterThan(300);
});

test.each([
  [[], 'Guard the index', 'fix: Guard the index'],
  [['init', 'wip', 'more'], 'fix: guard it\n\nCo-authored-by: a model', 'fix: guard it'],
  [['feat: a', 'fix(x): b', 'chore: c'], 'fix(cart): guard it [skip ci]', 'fix(cart): guard it'],
  [['Add a', 'Fix b', 'Drop c'], 'fix: guard it, closes #12', 'Guard it, closes 12'],
  [['[ui] a', '[db] b', '[ui] c'], '[db] guard it', '[db] guard it'],
  [['net/http: a', 'cmd: b', 'os: c'], 'guard it', 'fix: guard it'],
])('after %j, the message %j becomes %j', (recent, proposed, subject) => {
  expect(commitSubject(proposed, recent)).toBe(subject);
});
