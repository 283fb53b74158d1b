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
import { ADD, bug, CALCULATOR, knowing, MAX, setup } from '../support/setup.js';
import { fixLocally } from './local-run.js';

const untestedWarnings = ({ warnings }: { warnings: string[] }) =>
  warnings.filter((text) => text.includes('untested'));

test.each([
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

/** Git trusts a file whose time it knows, so the time is changed. */
function expectToLookChanged(repository: Repository) {
  for (const name of ['run.bat', 'mixed.bat']) utimesSync(join(repository.dir, name), 1, 1);
  expect(repository.git('status', '--porcelain')).toBe(' M mixed.bat\n M run.bat');
}
const BATCH = { 'run.bat': '@echo off\r\nset n=1\r\n', 'mixed.bat': 'one\r\ntwo\n' };

test('a CRLF file that makes a fresh checkout look changed is fixed and tested, by the action and by --fix', async () => {
  const world = await setup({}, BATCH, knowing(bug('run.bat', 2, 'n=1', 'n=0', 'Count starts at one')));
  const { author, workspace } = world;
  author.write({ '.gitattributes': '*.bat text eol=crlf\n' });
  author.sh('git add .gitattributes; git commit -qm attributes; git push -q origin feature');
  world.checkout();
  for (const repository of [author, workspace]) expectToLookChanged(repository);
  const files = () => [
    workspace.git('rev-parse', 'HEAD'),
    ...Object.keys(BATCH).map((name) => workspace.read(name)),
  ];
  const before = files();

  const [command, fixed] = ['grep -q n=0 run.bat', '@echo off\r\nset n=0\r\n'];
  const { report } = await world.run({ checkout: 'keep', inputs: { 'test-command': command } });
  const { stdout } = await world.cli(['--fix', '--json', '--test-command', command]);

  const tested = { findings: [{ fix: { status: 'committed', tested: true } }] };
  expect([report, JSON.parse(stdout)]).toMatchObject([tested, tested]);
  expect([world.fileAtHead('run.bat'), author.read('run.bat'), files()]).toEqual([fixed, fixed, before]);
  expect(author.git('diff', '--name-only', 'feature^', 'feature')).toBe('run.bat');
});

test('such a file is no uncommitted work, until somebody edits it', async () => {
  const { git, head } = await changeBetween({}, BATCH);
  const repository = new Repository(git.dir);
  repository.write({ '.git/info/attributes': '*.bat text eol=crlf\n' });
  expectToLookChanged(repository);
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
