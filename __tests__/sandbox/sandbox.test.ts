import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Git } from '../../src/change/git.js';
import { openSandbox, type Sandbox } from '../../src/sandbox/sandbox.js';
import { Repository } from '../support/repository.js';
import { daemon, GUARANTEES } from './guarantees.js';
import { sandboxOn, setUpMachine, until, withSandbox, type Machine } from './machine.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'sandbox-')));
let machine: Machine;
let sandbox: Sandbox;

beforeAll(async () => {
  machine = setUpMachine(root, `${dirname(process.execPath)}:${process.env.PATH}`);
  sandbox = await sandboxOn(machine.checkout.dir, { limits: { output: 300 } });
});

afterAll(async () => {
  await sandbox.close();
  rmSync(root, { recursive: true });
});

const runIn = (dir: string, command: string, commit: string) =>
  withSandbox(dir, {}, (opened) => opened.run({ command, files: [] }, commit));

test.each(Object.entries(GUARANTEES))('%s', (_, guarantee) => guarantee(machine, sandbox));

test.each([
  ['packages/lib/value', 'exists already'],
  ['packages/new/../lib', 'exists already'],
  ['node_modules/dependency/index', 'exists already'],
  ['packages/lib/value/test.js', 'packages/lib/value is a file'],
  ['to-home/test.js', 'to-home is a symbolic link'],
  ['node_modules/absolute/test.js', 'node_modules/absolute is a symbolic link'],
  ['a/../../test.js', 'outside the repository'],
  ['/tmp/test.js', 'outside the repository'],
  ['.git/config', 'no .git'],
  ['', 'not the name of a file'],
  ['folder/', 'not the name of a file'],
  ['a\0b', 'not the name of a file'],
  ['x'.repeat(300), 'not the name of a file'],
  ['first.js', 'first.js is added too'],
  ['first.js/second.js', 'first.js/second.js is added too'],
])('the file %j is refused', async (path, reason) => {
  const files = ['first.js', path].map((name) => ({ path: name, content: '' }));
  await expect(sandbox.run({ command: 'true', files }, machine.head)).rejects.toThrow(reason);
});

test('a file may go into an ignored folder, and the end of a long output is kept, without colours', async () => {
  const files = [{ path: 'node_modules/dependency/added', content: '\x1b[31mthe end\x1b[0m' }];
  const { output } = await sandbox.run(
    { command: 'seq 9000; cat node_modules/dependency/added', files },
    machine.head,
  );
  expect(output).toHaveLength(300);
  expect(output).toMatch(/\n9000\nthe end$/);
});

test('a commit that is missing is named', async () => {
  await expect(sandbox.run({ command: 'true', files: [] }, 'f'.repeat(40))).rejects.toThrow(
    'not in the checkout',
  );
});

test('a shallow, sparse and blobless checkout gives the whole commit, and is left as it was', async () => {
  machine.checkout.configure('[uploadpack]\n\tallowFilter = true\n\tallowAnySHA1InWant = true');
  new Repository(root).git(
    'clone',
    '-q',
    '--depth=1',
    '--filter=blob:none',
    '--sparse',
    `file://${machine.checkout.dir}`,
    'thin',
  );
  const thin = new Repository(join(root, 'thin'));
  thin.git('fetch', '-q', '--depth=1', 'origin', machine.base);
  const before = thin.state();
  expect(await runIn(thin.dir, 'cat packages/*/value', machine.base)).toEqual({
    code: 0,
    output: 'base\nsame\n',
  });
  expect([thin.state(), existsSync(join(thin.dir, 'packages'))]).toEqual([before, false]);
});

test('a submodule is at the commit that is pinned, a self-ignoring venv is whole, and outdated build output is named', async () => {
  const outer = Repository.init(join(root, 'outer'));
  const inner = Repository.init(join(outer.dir, 'inner'));
  inner.commit({ value: 'pinned\n' });
  const base = outer.commit({ '.gitignore': 'dist\n', '.gitmodules': '', 'same/source': '' });
  inner.commit({ value: 'newer\n' });
  outer.commit({});
  outer.write({
    'dist/built': '',
    'same/dist/built': '',
    'env/.gitignore': '*',
    'env/pyvenv.cfg': 'venv\n',
    'env/bin/x': '',
  });
  expect(await runIn(outer.dir, 'ls -A inner; cat inner/value env/pyvenv.cfg', base)).toEqual({
    code: 0,
    output: 'value\npinned\nvenv\n',
    outdated: ['dist'],
  });
});

test('closing ends the runs that are left, also those that wait for their turn', async () => {
  const closing = await sandboxOn(machine.checkout.dir);
  const { command, isRunning } = daemon();
  const runs = Promise.allSettled(
    Array.from({ length: 6 }, () => closing.run({ command, files: [] }, machine.head)),
  );
  await until('the daemon runs', isRunning);
  await closing.close();
  expect((await runs).map(({ status }) => status)).toEqual(Array(6).fill('rejected'));
  await until('the daemons have ended', () => !isRunning());
});

test('where every method is refused there is no sandbox, and sudo is tried only in a workflow', async () => {
  const bin = new Repository(join(root, 'refusing'));
  const refusing = { executable: `#!/bin/sh\n: > "$0.tried"; echo "Operation not permitted" >&2; exit 1` };
  bin.write({ bwrap: refusing, unshare: refusing, sudo: refusing });
  const saved = { ...process.env };
  const open = async (GITHUB_ACTIONS: string) => {
    Object.assign(process.env, { PATH: `${bin.dir}:${saved.PATH}`, GITHUB_ACTIONS });
    const signal = new AbortController().signal;
    const opened = await openSandbox({ git: new Git(machine.checkout.dir), secrets: [], signal });
    return [opened, readdirSync(bin.dir).includes('sudo.tried')];
  };
  const absent = { unavailable: expect.stringMatching(/Operation not permitted.*install bubblewrap/) };
  try {
    expect(await open('')).toEqual([absent, false]);
    expect(await open('true')).toEqual([absent, true]);
  } finally {
    process.env = saved;
  }
});
