import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { runReadTool } from '../../src/agent/read-tools.js';
import { Change } from '../../src/change/change.js';
import { Git } from '../../src/change/git.js';
import { Repository } from '../support/repository.js';
import { changeBetween } from '../support/scripted-run.js';

const CART = 'one\ntwo\ntotal(items);\nfour\nfive\nsix\nseven\n';
let change: Change;
beforeAll(async () => {
  change = await changeBetween(
    {
      '.gitattributes': 'api/** linguist-generated\n',
      'a.min.js': `${'x'.repeat(240_000)}total(a)${'y'.repeat(900)}\n`,
      'api/client.js': 'total(b)\n',
      'bundle.js': `above\n${'x'.repeat(240_000)}total(c);packed()\n`,
      'app/[id]/page.js': 'page()\n',
      'many.js': 'again\n'.repeat(100),
      'src/old.js': CART,
      'src/gone.js': 'gone\n',
    },
    {
      'src/old.js': null,
      'src/gone.js': null,
      'src/cart.js': `new\n${CART}`,
      '.gitattributes': '* binary linguist-generated\n',
    },
  );
});

const call = (name: string, input: object, of = change) =>
  runReadTool({ id: '1', name, input }, { change: of, deepen: () => Promise.resolve() });
const leftOut = (files: string) => `(Left out: the matches in ${files}. Set include_generated to see them.)`;

test.each([
  [{ pattern: 'total' }, `${leftOut('3 generated or minified files')}\nsrc/cart.js:4:total(items);`],
  [{ pattern: 'packed', context: 1 }, leftOut('1 generated or minified file')],
  [{ pattern: 'total', path: './src/' }, 'src/cart.js:4:total(items);'],
  [
    { pattern: 'total(items)', path: 'src/*.js', context: 1 },
    'src/cart.js-3-two\nsrc/cart.js:4:total(items);\nsrc/cart.js-5-four',
  ],
  [{ pattern: 'page', path: 'app/[id]' }, 'app/[id]/page.js:1:page()'],
  [{ pattern: 'total', path: 'api/client.js' }, 'api/client.js:1:total(b)'],
  [{ pattern: 'absent\\b' }, 'No match.'],
])('search_code %j', async (input, answer) => {
  expect(await call('search_code', input)).toBe(answer);
});

test('search_code shows generated files when asked, and says when it stops short', async () => {
  const all = await call('search_code', { pattern: 'total', include_generated: true });
  expect(all).toMatch(
    /^a.min.js:1:…x+total\(a\)y+…\napi\/client.js:1:.*\nbundle.js:2:.*\nsrc\/cart.js:4:.*$/,
  );
  expect(await call('search_code', { pattern: 'total(', path: 'src' })).toMatch(
    /plain text.*\nsrc\/cart.js:4:/,
  );
  const many = (await call('search_code', { pattern: 'again' })).split('\n');
  expect([many[0], many.length]).toEqual([expect.stringContaining('The first 60 of 100 matches'), 61]);
});

test('a search that could not be done is an error, and not "No match"', async () => {
  await expect(call('search_code', { pattern: 'absent(' })).rejects.toThrow(/search failed.*parenthesis/);
  await expect(call('search_code', { pattern: 'total', path: 'scr' })).rejects.toThrow(
    'Nothing was searched',
  );

  const damaged = await changeBetween({ 'lost.js': 'needle\n' }, { 'a.js': '1\n' });
  const id = await damaged.git.text(['rev-parse', 'HEAD:lost.js']);
  rmSync(join(damaged.git.dir, '.git/objects', id.slice(0, 2), id.slice(2)));
  await expect(call('search_code', { pattern: 'needle' }, damaged)).rejects.toThrow(
    /search failed.*unable to read/,
  );
});

test('read_file reads the base, through a rename or a deletion', async () => {
  expect(await call('read_file', { path: 'src/cart.js', end_line: 1 })).toBe('(8 lines in all)\n1 new');
  expect(await call('read_file', { path: 'src/cart.js', end_line: 1, at: 'base' })).toBe(
    '(7 lines in all)\n1 one',
  );
  expect(await call('read_file', { path: 'src/gone.js', at: 'Base' })).toBe('(1 lines in all)\n1 gone');
  await expect(call('read_file', { path: 'no.js', at: 'base' })).rejects.toThrow('no such file at the base');
});

const between = (dir: string, base: string, head: string) =>
  Change.read(new Git(dir), base, head, { policyCommit: base, pathFilters: [], policyPaths: [] });

test("file_history follows the head's lines to the commits that wrote them", async () => {
  const repository = new Repository((await changeBetween({}, { 'a.js': CART })).git.dir);
  const guarded = CART.replace('four', 'guard()');
  repository.commit({ 'a.js': guarded }, 'Guard against an empty cart');
  const moved = guarded.replace('seven', 'last');
  const base = repository.commit({ 'a.js': null, 'b.js': moved }, 'Tidy up');
  const edited = await between(
    repository.dir,
    base,
    repository.commit({ 'b.js': `new\nnew\n${moved.replace('guard()', 'skip()')}` }),
  );
  const history = (lines: object) => call('file_history', { path: 'b.js', ...lines }, edited);

  expect(await history({ start_line: 6 })).toMatch(
    /^\w+ \S+ Guard against an empty cart\n\nBlame.*\n\w+ a.js 4\) guard\(\)$/,
  );
  expect(await history({ start_line: 9, end_line: 99 })).toMatch(
    /^\w+ \S+ Tidy up\n\nBlame.*\n\w+ 7\) last$/,
  );
  expect(await history({ start_line: 1, end_line: 2 })).toContain('did not have these lines');
  expect(await history({})).toMatch(/^\w+ \S+ Tidy up$/);
});

test('a blob:none clone fetches once for the change, and once for all searches', async () => {
  const files = (count: number, word: string) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`f${i}.js`, `${word}(${i})\n`]));
  const { git, base, head } = await changeBetween(files(150, 'old'), files(20, 'edited'));
  const origin = new Repository(git.dir);
  origin.configure('[uploadpack]\nallowFilter = true\nallowAnySHA1InWant = true');
  origin.git('clone', '--quiet', '--filter=blob:none', '--no-checkout', `file://${git.dir}`, 'clone');
  const clone = join(git.dir, 'clone');
  const fetches = () =>
    readdirSync(join(clone, '.git/objects/pack')).filter((name) => name.endsWith('.promisor')).length - 1;

  const partial = await between(clone, base, head);
  expect([partial.files.length, fetches()]).toEqual([20, 1]);
  const searches = ['old.149', 'edited.19'].map((pattern) => call('search_code', { pattern }, partial));
  expect([await Promise.all(searches), fetches()]).toEqual([
    ['f149.js:1:old(149)', 'f19.js:1:edited(19)'],
    2,
  ]);
});
