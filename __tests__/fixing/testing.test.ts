import { symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { hasUncommittedEdits, hasUncommittedWork, snapshot } from '../../src/change/local.js';
import { missingFiles } from '../../src/fixing/missing-files.js';
import { TestRunner } from '../../src/fixing/test-runner.js';
import { combine } from '../../src/settings/settings.js';
import { findOnPath } from '../../src/system/process.js';
import { withScratch } from '../../src/system/scratch.js';
import { Repository } from '../support/repository.js';
import { changeBetween, silentLogger } from '../support/scripted-run.js';
import { ADD, bug, CALCULATOR, knowing, MAX } from '../support/setup.js';
import { fixLocally } from './local-run.js';

const untestedWarnings = ({ warnings }: { warnings: string[] }) =>
  warnings.filter((text) => text.includes('untested'));

test.each([
  ['debate', 'python3 -S -m pytest', 'offered', /could not start/],
  ['debate', 'node --test', 'offered', /ran no test/],
  ['debate', '', 'committed', /no test command was found/],
  ['loop', 'a-missing-runner', 'committed', /could not start/],
])(
  'in %s with the command "%s", fixes are %s as untested, with one warning',
  async (mode, command, status, why) => {
    const run = await fixLocally({}, CALCULATOR, knowing(ADD, MAX), {
      inputs: { mode, 'test-command': command },
    });
    expect([ADD, MAX].map(run.fixOf)).toMatchObject(Array(2).fill({ status, tested: false }));
    expect(untestedWarnings(run)).toEqual([expect.stringMatching(why)]);
  },
);

test('a fix in a file with no command is suggested, and so is not there to help another fix pass', async () => {
  const needsMax = '! grep -q "a + b" add.js || grep -q "a > b" max.js';
  const run = await fixLocally({}, CALCULATOR, knowing(ADD, MAX), {
    settings: { pathInstructions: [{ path: 'add.js', testCommand: needsMax }] },
  });
  expect([ADD, MAX].map(run.fixOf)).toMatchObject([
    { status: 'withdrawn' },
    { status: 'offered', tested: false, reason: 'no test command covers max.js' },
  ]);
});

test('a sparse checkout without test/ gets untested suggestions, and stays sparse', async () => {
  const run = await fixLocally({ 'test/add.sh': 'grep -q "a - b" add.js' }, CALCULATOR, knowing(ADD), {
    inputs: { 'test-command': 'for t in $(ls test); do sh test/$t || exit; done' },
    prepare: (repository) => repository.git('sparse-checkout', 'set', 'src'),
  });
  expect(run.fixOf(ADD)).toMatchObject({ status: 'offered', tested: false });
  expect(untestedWarnings(run)).toEqual([expect.stringContaining('sparse, and lacks test/add.sh')]);
  expect(run.repository.git('ls-files', '-t', 'test')).toBe('S test/add.sh');
});

test('a submodule and an LFS file are missing until they are fetched', async () => {
  const { git, head } = await changeBetween(
    { '.gitattributes': '*.bin filter=lfs\n' },
    { 'data.bin': 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n' },
  );
  const repository = new Repository(git.dir);
  repository.git('update-index', '--add', '--cacheinfo', `160000,${head},cases`);
  expect((await missingFiles(git))?.reason).toBe('the submodule cases is not checked out');
  Repository.init(join(git.dir, 'cases'));
  expect((await missingFiles(git))?.reason).toBe('the Git LFS file data.bin is not downloaded');
  repository.write({ 'data.bin': 'real data' });
  expect(await missingFiles(git)).toBeUndefined();
});

/** Adds the attribute after the files were committed, and checks them out afresh. */
function declareCrlf(repository: Repository) {
  repository.write({ '.git/info/attributes': '*.bat text eol=crlf\n' });
  repository.sh('rm *.bat; git checkout -q -- .');
  for (const name of ['run.bat', 'mixed.bat']) utimesSync(join(repository.dir, name), 1, 1);
  expect(repository.git('status', '--porcelain')).toBe(' M mixed.bat\n M run.bat');
}
const BATCH = { 'run.bat': '@echo off\r\nset n=1\r\n', 'mixed.bat': 'one\r\ntwo\n' };

test('a CRLF file that makes a fresh checkout look changed is fixed and tested', async () => {
  const count = bug('run.bat', 2, 'n=1', 'n=0', 'Count starts at one');
  const run = await fixLocally({}, BATCH, knowing(count), {
    inputs: { 'test-command': 'grep -q n=0 run.bat' },
    prepare: declareCrlf,
  });
  expect(run.fixOf(count)).toMatchObject({ status: 'committed', tested: true });
  expect(run.repository.git('diff', '--name-only', 'HEAD^', 'HEAD')).toBe('run.bat');
  expect([run.repository.read('run.bat'), run.repository.read('mixed.bat')]).toEqual([
    '@echo off\r\nset n=0\r\n',
    'one\r\ntwo\r\n',
  ]);
  expect(run.repository.git('branch', '--show-current')).toBe('main');
});

test('such a file is no uncommitted work, until somebody edits it', async () => {
  const { git, head } = await changeBetween({}, BATCH);
  const repository = new Repository(git.dir);
  declareCrlf(repository);
  expect(await hasUncommittedWork(git)).toBe(false);

  repository.write({ 'run.bat': '@echo off\nset n=1\n' });
  expect(await hasUncommittedEdits(git)).toBe(true);
  expect(repository.git('diff', '--name-only', head, await snapshot(git, head))).toBe('run.bat');
});

test('tests that run without isolation give one warning, with the remedy', async () => {
  const { git, head } = await changeBetween({}, CALCULATOR);
  const [logger, path] = [silentLogger(), process.env.PATH];
  await withScratch(async (bin) => {
    for (const name of ['git', 'sh']) symlinkSync((await findOnPath(name))!, join(bin, name));
    process.env.PATH = bin;
    try {
      const runner = new TestRunner(git, combine([]), logger, new AbortController().signal);
      await Promise.all([runner.run('true', head), runner.run('false', head)]);
    } finally {
      process.env.PATH = path;
    }
  });
  expect(logger.warnings).toEqual([expect.stringMatching(/without isolation.*Install bubblewrap/)]);
});
