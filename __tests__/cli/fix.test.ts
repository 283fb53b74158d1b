// `--fix` and the person's own checkout.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { waitingCommand } from '../support/processes.js';
import { ADD, CALCULATOR, knowing, setup, TESTS_OFF, until, LOADS_ADD } from '../support/setup.js';

/** A run whose tests are waiting, with the fix in them. */
async function duringTests(...flags: string[]) {
  const world = await setup({}, CALCULATOR, knowing(ADD));
  const before = world.author.state();
  const tests = waitingCommand();
  const command = `touch litter; grep -q "a + b" add.js && ${tests.command}; ${LOADS_ADD}`;
  const run = world.startCli(['--fix', '--json', '--test-command', command, ...flags]);
  await until(tests.isRunning);
  return { world, before, tests, ...run };
}

test.each([
  ['SIGINT', 'strict'],
  ['SIGHUP', 'strict'],
  ['SIGKILL', 'strict'],
  ['SIGKILL', 'off'],
] as const)(
  'after %s with sandbox: %s and nobody reading the output, nothing has moved or still runs',
  async (signal, sandbox) => {
    const { world, before, tests, child, done } = await duringTests('--sandbox', sandbox);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    child.kill(signal);
    const { code } = await done;
    await until(() => !tests.isRunning());
    expect(world.author.state()).toEqual(before);
    if (signal !== 'SIGKILL') expect([code, readdirSync(world.temporary)]).toEqual([2, []]);
  },
);

test('a kill in the middle of the one update leaves the finished fix', async () => {
  const world = await setup(
    { ...TESTS_OFF, '.gitattributes': 'add.js filter=slow' },
    CALCULATOR,
    knowing(ADD),
  );
  const { author } = world;
  const writing = waitingCommand();
  author.git('config', 'filter.slow.smudge', `${writing.command}; cat`);
  const { child, done } = world.startCli(['--fix']);
  await until(writing.isRunning);
  child.kill('SIGKILL');
  await done;
  writing.release();
  await until(() => author.git('log', '-1', '--format=%s') !== 'change');
  expect([author.read('add.js'), author.git('status', '--short', '--branch')]).toEqual([
    expect.stringContaining('a + b'),
    '## feature',
  ]);
});

test('an edit, a staged file, a remote and a clone that a person makes during the tests are kept, beside the fix', async () => {
  const { world, tests, done } = await duringTests();
  const { author } = world;
  author.write({ 'max.js': 'saved meanwhile', 'staged.js': '' });
  author.sh(
    'git add staged.js; git remote add other ../other; git clone -q ../repo.git nested; git config merge.autoStash true',
  );
  tests.release();
  expect(JSON.parse((await done).stdout).findings).toMatchObject([{ outcome: 'fixed' }]);
  expect([
    author.git('status', '--short'),
    author.git('remote'),
    existsSync(join(author.dir, 'nested/.git')),
  ]).toEqual([' M max.js\nA  staged.js\n?? nested/', 'origin\nother', true]);
  expect(author.read('add.js')).toContain('a + b');
});

test.each([
  ['edits the same file', 'echo "// mine" >> add.js; git config merge.autoStash true'],
  ['commits', 'git commit -q --allow-empty -m Mine'],
  ['changes to another branch at the same commit', 'git checkout -qb other'],
])('when the person %s meanwhile, the fix is only suggested', async (_, act) => {
  const { world, tests, done } = await duringTests();
  world.author.sh(act);
  const theirs = [world.author.state(), world.author.read('add.js')];
  tests.release();
  expect(JSON.parse((await done).stdout).findings).toMatchObject([
    { outcome: 'open', fix: { status: 'offered', tested: true } },
  ]);
  expect([world.author.state(), world.author.read('add.js')]).toEqual(theirs);
});
