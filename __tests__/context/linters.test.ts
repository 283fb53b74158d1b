import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readLinterFiles } from '../../src/context/linters.js';
import { fileFinder, parseSarif } from '../../src/context/sarif.js';
import { Repository } from '../support/repository.js';
import { lintResult, sarif } from '../support/sarif.js';
import { changeBetween, scriptedRun } from '../support/scripted-run.js';

const findFile = fileFinder(
  ['/work/repo'],
  ['src/a b.js', 'a b.js', 'web/src/a b.js', 'web/src/only.js', 'web/lib/two.js', 'api/lib/two.js'],
);
const parsed = (text: string, sarifPath = 'lint.sarif') =>
  parseSarif(text, findFile(sarifPath), 100).results.map(({ path, body }) => `${path} ${body}`);

test.each([
  ['src/a%20b.js', 'src/a b.js'],
  ['./src/a b.js', 'src/a b.js'],
  ['src\\a b.js', 'src/a b.js'],
  ['file:///work/repo/src/a%20b.js', 'src/a b.js'],
  ['file:///github/workspace/src/a%20b.js', 'src/a b.js'],
  ['file:///D:/a/repo/src/a%20b.js', 'src/a b.js'],
  ['file:///work/repo/other/a%20b.js', 'other/a b.js'],
  ['../a b.js', undefined],
])('a result for %s is on %s', (uri, path) => {
  expect(parsed(sarif([lintResult(uri, 1, 'Bad')]))).toEqual(path ? [`${path} R1: Bad`] : []);
});

test.each([
  ['web/lint.sarif', 'src/a b.js', 'web/src/a b.js'],
  ['web/reports/lint.sarif', 'src/a b.js', 'web/src/a b.js'],
  ['web/lint.sarif', 'web/src/a b.js', 'web/src/a b.js'],
  ['web/lint.sarif', '../src/a b.js', 'src/a b.js'],
  ['web/lint.sarif', 'file:///app/src/only.js', 'web/src/only.js'],
  ['reports/web.sarif', 'src/only.js', 'web/src/only.js'],
  ['reports/web.sarif', 'lib/two.js', undefined],
])('in %s, %s is %s', (sarifPath, uri, path) => {
  expect(parsed(sarif([lintResult(uri, 1, 'Bad')]), sarifPath)).toEqual(path ? [`${path} R1: Bad`] : []);
});

test('results from a subfolder reach its files, and neither a namesake at the root nor build output takes them', async () => {
  const change = await changeBetween(
    { 'web/old.js': '', '.gitignore': 'out/' },
    { 'old.js': 'a\n', 'web/new.js': 'b\n' },
  );
  new Repository(change.git.dir).write({
    'web/out/new.js': 'built',
    'web/out/lint.sarif': sarif([lintResult('new.js', 1, 'New'), lintResult('old.js', 1, 'Old')]),
  });
  const { results } = await readLinterFiles(change.git, ['*.sarif'], ['old.js', 'web/new.js']);
  expect(results.map(({ path, body }) => `${path} ${body}`)).toEqual(['web/new.js R1: New']);
});

test("SARIF's indirections are followed, and what is suppressed, gone or malformed is passed over", () => {
  const locations = [{ physicalLocation: { artifactLocation: { index: 0 }, region: { startLine: 1 } } }];
  const results = [
    { ruleIndex: 0, message: { id: 'default', arguments: ['x'] }, locations },
    lintResult('a b.js', 1, 'Suppressed', { suppressions: [{ kind: 'inSource' }] }),
    lintResult('a b.js', 1, 'Gone', { baselineState: 'absent' }),
    { message: 7 },
  ];
  const run = {
    tool: {
      driver: { name: 'lint', rules: [{ id: 'R2', messageStrings: { default: { text: '{0} is unused' } } }] },
    },
    artifacts: [{ location: { uri: 'a%20b.js', uriBaseId: 'SRC' } }],
    originalUriBaseIds: { SRC: { uri: 'file:///work/repo/src/' } },
  };
  expect(parsed(sarif(results, run))).toEqual(['src/a b.js R2: x is unused']);
});

test('links, huge files and 10,000 results are bounded and named, and only a linter has said anything', async () => {
  const own = sarif([lintResult('a.js', 1, 'Planted by the author')]);
  const change = await changeBetween({ '.gitignore': 'out/' }, { 'a.js': 'one\n', 'out.sarif': own });
  const many = Array.from({ length: 10_000 }, (_, i) => lintResult('a.js', 1 + (i % 2), `Problem ${i}`));
  new Repository(change.git.dir).write({
    'private.txt': sarif([lintResult('a.js', 1, 'LEAKED')]),
    'out/link.sarif': { symlink: '../private.txt' },
    'out/huge.sarif': '',
    'out/text.sarif': 'LEAKED',
    'out/many.sarif': sarif([...many, lintResult('a.js', 1, 'The error', { level: 'error' })]),
  });
  truncateSync(join(change.git.dir, 'out/huge.sarif'), 2 ** 30);

  const { agent, logger } = await scriptedRun(change, {}, { linterResults: '*.sarif, missing/*.json' });
  const prompt = await agent.sharedPrompt({ change, files: [change.file('a.js')!] });
  const { notes, remarks } = agent.reader;
  expect(prompt).toMatch(/<LINTERS_BEGIN_\w+>\n- a.js:1 \(lint\) R1: The error\n/);
  expect([prompt.match(/^- a\.js:1/gm)!.length, prompt + JSON.stringify(notes)]).toEqual([
    100,
    expect.not.stringMatching(/LEAKED|a\.js:2/),
  ]);
  expect(
    notes.flatMap(({ source, item, status }) => (source === 'LINTERS' ? `${status} ${item}` : [])).sort(),
  ).toEqual([
    'cut results',
    'read out.sarif',
    'read out/many.sarif',
    'unreadable missing/*.json',
    'unreadable out/huge.sarif',
    'unreadable out/link.sarif',
    'unreadable out/text.sarif',
  ]);
  expect([logger.warnings.length, remarks.length]).toEqual([4, 10_001]);
});
