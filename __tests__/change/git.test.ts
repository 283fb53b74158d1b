import { randomBytes } from 'node:crypto';
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, jest, test } from '@jest/globals';
import { Git } from '../../src/change/git.js';
import { decodeText } from '../../src/system/encoding.js';
import { findOnPath } from '../../src/system/process.js';
import { Repository, type Files } from '../support/repository.js';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'git-')));
afterAll(() => {
  rmSync(folder, { recursive: true });
});

function open(files: Files) {
  const repository = Repository.init(mkdtempSync(join(folder, 'repo-')));
  return { repository, commit: repository.commit(files), git: new Git(repository.dir) };
}

test('each file gets its own bytes, whatever its size and its name', async () => {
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
  const together = await git.files(commit, ['absent', ...Object.keys(files)]);
  expect([...together]).toEqual(
    Object.entries(files).flatMap(([name, bytes]) =>
      /[\r\n]/.test(name) ? [] : [[name, decodeText(bytes)]],
    ),
  );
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

test('a path that leads out of the repository is no file', async () => {
  const { git, commit } = open({ a: 'text' });
  expect([...(await git.files(commit, ['../x', '..', './', 'a']))]).toEqual([['a', 'text']]);
});

test('a rule file that git cannot read is a failure, and not an empty file', async () => {
  const { repository, git, commit } = open({ 'AGENTS.md': randomBytes(50_000).toString('hex') });
  const id = repository.git('rev-parse', 'HEAD:AGENTS.md');
  const object = join(repository.dir, '.git/objects', id.slice(0, 2), id.slice(2));
  chmodSync(object, 0o644);
  truncateSync(object, 1000);
  await expect(git.files(commit, ['AGENTS.md'])).rejects.toThrow(id);
});

test('a folder on PATH with the name of a program is passed over', async () => {
  mkdirSync(join(folder, 'first/tool'), { recursive: true });
  new Repository(join(folder, 'second')).write({ tool: { executable: '#!/bin/sh\n' } });
  const replaced = jest.replaceProperty(process, 'env', { PATH: `${folder}/first:${folder}/second` });
  const found = findOnPath('tool');
  replaced.restore();
  expect(await found).toBe(join(folder, 'second/tool'));
});
