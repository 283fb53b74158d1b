import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  truncateSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, jest, test } from '@jest/globals';
import { Git } from '../../src/change/git.js';
import { RuleTree } from '../../src/context/guides/tree.js';
import { findOnPath } from '../../src/system/process.js';
import { Repository, type Files } from '../support/repository.js';
import { until } from '../support/setup.js';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'git-')));
afterAll(() => {
  rmSync(folder, { recursive: true });
});

function open(files: Files) {
  const repository = Repository.init(mkdtempSync(join(folder, 'repo-')));
  return { repository, commit: repository.commit(files), git: new Git(repository.dir) };
}

const processesIn = (dir: string) =>
  readdirSync('/proc').filter((pid) => {
    try {
      return readlinkSync(`/proc/${pid}/cwd`) === dir;
    } catch {
      return false;
    }
  });

test('lookups at once each get their own bytes, whatever the size and the name', async () => {
  const files = {
    large: randomBytes(1_000_000),
    empty: Buffer.alloc(0),
    'like a header': Buffer.from('\nabc blob 3\n'),
    'two\nlines': Buffer.from('2'),
    'ends\r': Buffer.from('r'),
    'dir/é 12': Buffer.from('é'),
  };
  const { git, commit } = open(files);
  const read = (names: string[]) => Promise.all(names.map((name) => git.blob(`${commit}:${name}`)));

  const found = await read(['absent', 'dir', ...Object.keys(files)]);
  expect(found.map((bytes) => bytes?.toString('hex'))).toEqual([
    undefined,
    undefined,
    ...Object.values(files).map((bytes) => bytes.toString('hex')),
  ]);
});

test('a link that cannot be followed does not shift the answers after it', async () => {
  const links = { out: '../x', dead: 'absent', loop: 'loop', good: 'a' };
  const { git, commit } = open({
    ...Object.fromEntries(Object.entries(links).map(([name, symlink]) => [name, { symlink }])),
    a: 'text',
  });
  const texts = await git.files(commit, ['a/below', ...Object.keys(links), 'a']);
  expect(Object.fromEntries(texts)).toEqual({ good: 'text', a: 'text' });
});

test('what is committed, fetched or packed after the first lookup is found', async () => {
  const { repository, git } = open({ a: 'first' });
  const other = open({ a: 'fetched' });
  const textAt = async (commit: string) => (await git.files(commit, ['a'])).get('a');
  expect([await textAt('HEAD'), await textAt(other.commit)]).toEqual(['first', undefined]);

  repository.commit({ a: 'second' });
  repository.sh('git fetch -q "$1" HEAD:other; git gc -q --prune=now', other.repository.dir);
  expect([await textAt('HEAD'), await textAt(other.commit)]).toEqual(['second', 'fetched']);
});

test("a name that ends git fails with git's reason, and only that lookup does", async () => {
  const { git, commit } = open({ a: 'text' });
  const [bad, good] = [git.files(commit, ['../x']), git.files(commit, ['a'])];
  await expect(bad).rejects.toThrow('outside repository');
  expect((await good).get('a')).toBe('text');
});

test('a rule file that git cannot read is a failure, and not an empty file', async () => {
  const { repository, git, commit } = open({ 'AGENTS.md': randomBytes(50_000).toString('hex') });
  const id = repository.git('rev-parse', 'HEAD:AGENTS.md');
  const object = join(repository.dir, '.git/objects', id.slice(0, 2), id.slice(2));
  chmodSync(object, 0o644);
  truncateSync(object, 1000);
  await expect(new RuleTree(git, commit).files(['AGENTS.md'])).rejects.toThrow(id);
});

test('lookups share a process, which ends by itself and is started again', async () => {
  const { git, commit } = open({ a: 'text' });
  const text = async () => String(await git.blob(`${commit}:a`));
  await text();
  const first = processesIn(git.dir);
  await text();
  expect([first.length, processesIn(git.dir)]).toEqual([1, first]);

  await until(() => processesIn(git.dir).length === 0);
  expect(await text()).toBe('text');
});

test('a folder on PATH with the name of a program is passed over', async () => {
  mkdirSync(join(folder, 'first/tool'), { recursive: true });
  new Repository(join(folder, 'second')).write({ tool: { executable: '#!/bin/sh\n' } });
  const replaced = jest.replaceProperty(process, 'env', { PATH: `${folder}/first:${folder}/second` });
  const found = findOnPath('tool');
  replaced.restore();
  expect(await found).toBe(join(folder, 'second/tool'));
});
