import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, jest, test } from '@jest/globals';
import { findEscapedBugs, fixLikelihood } from '../../src/backtest/escaped-bugs.js';
import { Git } from '../../src/change/git.js';
import { Repository } from '../support/repository.js';

const folder = mkdtempSync(join(tmpdir(), 'mine-'));
afterAll(() => {
  rmSync(folder, { recursive: true });
});

/** In the script, `put FILE LINE...` writes a file, and `on DAY MESSAGE` commits on that day of the history. */
function history(script: string) {
  const repository = Repository.init(mkdtempSync(join(folder, 'repo-')));
  repository.sh(`put() { f=$1; shift; printf '%s\\n' "$@" > "$f"; }
    on() { export GIT_COMMITTER_DATE="$((1700000000 + $1 * 86400)) +0000"; git add -A; git commit -qm "$2"; }
    put old.js 'old(1)'; on 0 Start
    ${script}`);
  return repository;
}

const mined = (repository: Repository, wanted = 10) =>
  findEscapedBugs(
    new Git(repository.dir),
    repository.git('rev-parse', 'main'),
    { bugs: wanted, ordinary: wanted },
    new AbortController().signal,
  );
const titles = async (repository: Repository, wanted?: number) =>
  (await mined(repository, wanted)).bugs.map(({ change, fix }) => [change.title, fix.title]);

describe('mining escaped bugs', () => {
  test('takes the clearest cases first, and weaker ones where there are too few', async () => {
    const repository = history(`
      put a.js 'a(1)'; on 1 'feat: a'
      put b.js 'b(1)'; on 2 'Add b'
      put c.js 'c(1)' 'c(2)'; on 3 'Add c'
      put a.js 'a(2)'; put a.test.js t; on 4 'fix(a): pass two'
      put c.js 'c(1)' 'guard()' 'c(2)'; on 5 'Fix a crash in c'
      put b.js 'b(2)'; put b.test.js t; on 100 'Handle an empty b'
      put d.js 'd(1)'; on 101 'Add d'
      put notes.md words; on 102 'Write notes'`);
    const { bugs, ordinary } = await mined(repository);
    expect(bugs.map(({ change, fix }) => [change.title, fix.title])).toEqual([
      ['feat: a', 'fix(a): pass two'],
      ['Add b', 'Handle an empty b'],
      ['Add c', 'Fix a crash in c'],
    ]);
    expect(ordinary.map(({ title }) => title)).toEqual(['Add d']);
    expect(await titles(repository, 1)).toEqual([['feat: a', 'fix(a): pass two']]);
  });

  test('leaves out what cannot be laid on one change, and looks past indentation', async () => {
    const repository = history(`
      put two.js 'x(1)'; put note.js '// teh' 'n(1)'; seq -f 'big(%g)' 30 > big.js; on 1 'Add three'
      put two.js 'x(1)' 'y(1)'; on 2 'Add y'
      put two.js 'x(2)' 'y(2)'; on 3 'Fix lines of two changes'
      put old.js 'old(2)'; on 4 'Fix the first commit'
      put note.js '// the' 'n(1)'; on 5 'Fix only a comment'
      seq -f 'large(%g)' 30 > big.js; on 6 'Fix sixty lines'
      put e.js 'e(1)' 'f(1)'; on 7 'Add e'
      put e.js '  e(1)' '  f(1)'; on 8 'Indent e'
      put e.js '  e(2)' '  f(1)'; on 9 'Fix e'
      put e.js '  e(2)' '  f(2)'; on 10 'Fix e again'`);
    expect(await titles(repository)).toEqual([['Add e', 'Fix e again']]);
  });

  test('takes whole branches, also where they were merged through a release branch', async () => {
    const repository = history(`
      git checkout -qb cart; put cart.js 'sum(1)'; on 1 'Start a cart'; put cart.js 'sum(1)' 'tax(1)'; on 2 'Add tax'
      git checkout -q main; put other.js 'o(1)'; on 3 'Add other'
      git merge -q --no-ff cart -m 'Merge pull request #1 from org/cart' -m 'A cart'; git tag change
      git checkout -qb stable; git checkout -qb mend
      put cart.js 'sum(2)' 'tax(1)'; on 4 sum; put cart.js 'sum(2)' 'tax(2)'; put cart.test.js t; on 5 tax
      git checkout -q stable; git merge -q --no-ff mend -m 'Merge pull request #2 from org/mend' -m 'Totals'; git tag fix
      seq -f 'more(%g)' 99 > more.js; on 6 'Add more'
      git checkout -q main; git merge -q --no-ff stable -m "Merge branch 'stable'"`);
    const [base, head, fix] = repository.git('rev-parse', 'change^', 'change', 'fix').split('\n');
    const { bugs, ordinary } = await mined(repository);
    expect(bugs).toMatchObject([
      { change: { base, head, title: 'A cart', description: 'Start a cart\n\nAdd tax' }, fix: { head: fix } },
    ]);
    expect(ordinary.map(({ title }) => title)).toEqual(['Add more', 'Add other']);
  });

  test('stops when it has enough, also where no case is a clear one', async () => {
    const repository = Repository.init(mkdtempSync(join(folder, 'repo-')));
    const commit = (n: number, message: string, path: string, text: string) =>
      `commit refs/heads/main\ncommitter a <a@example.com> ${1_700_000_000 + n} +0000\ndata ${message.length}\n${message}\nM 100644 inline ${path}\ndata ${text.length}\n${text}\n`;
    // Each fix only adds a line, so a later one could always rank higher.
    const commits = Array.from({ length: 40 }, (_, i) => [
      commit(2000 + 2 * i, `Add ${i}`, `${i}.js`, `first(${i})\nlast(${i})\n`),
      commit(2001 + 2 * i, `Fix ${i}`, `${i}.js`, `first(${i})\nguard()\nlast(${i})\n`),
    ]);
    const older = Array.from({ length: 2000 }, (_, i) => commit(i, 'Nothing', 'a.md', ''));
    repository.raw(['fast-import', '--quiet'], [...older, ...commits.flat()].join(''));
    const run = jest.spyOn(Git.prototype, 'run');
    const found = await titles(repository, 1);
    const commands = run.mock.calls.map(([args]) => args.join(' '));
    run.mockRestore();

    expect(found).toEqual([['Add 39', 'Fix 39']]);
    expect(commands.filter((command) => command.startsWith('blame')).length).toBeLessThan(30);
    expect(commands.filter((command) => command.includes('--stdin'))).toHaveLength(1);
  });

  test('tells a shallow clone what to do', async () => {
    const repository = history(`put a.js a; on 1 a; git clone -q --depth 1 "file://$PWD" shallow`);
    await expect(mined(new Repository(join(repository.dir, 'shallow')))).rejects.toThrow(
      'git fetch --unshallow',
    );
  });

  test.each([
    ['fix(router): keep the prefix', 4],
    ['Regression in the parser', 4],
    ["Don't send twice", 3],
    ['Totals of an empty cart', 1],
    ['feat: fix prices at checkout', 0],
    ['Add a prefix option', 0],
    ['Fix typo', 0],
    ['fix: lint errors', 0],
    ['Fix broken tests', 0],
  ])('rates "%s", with a test, %i', (title, signs) => {
    const change = { base: '', head: '', time: 0, title, description: '', commits: [] };
    expect(fixLikelihood(change, ['a.js', 'a.test.js'])).toBe(signs);
  });
});
