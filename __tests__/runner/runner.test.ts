import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import type { Runner } from '../../src/runner/runner.js';
import { messageOf } from '../../src/system/errors.js';
import { Repository } from '../support/repository.js';
import { daemon, GUARANTEES } from './guarantees.js';
import {
  KEY,
  printed,
  probe,
  runnerOn,
  setUpMachine,
  tests,
  until,
  withRunner,
  type Machine,
} from './machine.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'runner-')));
let machine: Machine;
let runner: Runner;

beforeAll(() => {
  machine = setUpMachine(root, `${dirname(process.execPath)}:${process.env.PATH}`);
  runner = runnerOn(machine.checkout.dir, { limits: { output: 300 } });
});

afterAll(async () => {
  await runner.close();
  rmSync(root, { recursive: true });
});

test.each(Object.entries(GUARANTEES))('%s [needs sandbox]', (_, guarantee) => guarantee(machine, runner));

test.each([
  ['true', 'passed', 'sh'],
  ['echo "AssertionError: 1 != 2"; exit 1', 'failed', 'sh'],
  [`node -e "require('./typo.js')"`, 'failed', 'node'],
  [`echo "SKIPPED: could not import 'numpy': No module named 'numpy'"; exit 1`, 'failed', 'sh'],
  ['python3 -c "import a_missing_extra"; python3 -c "assert 1 == 2"', 'failed', 'python3'],
  ['a-missing-runner', 'could-not-run', 'sh'],
  [`node -e "require('a-missing-package')"`, 'could-not-run', 'node'],
  ['python3 -m a_missing_runner', 'could-not-run', 'python3'],
  [`printf 'test:\\n\\ta-missing-runner' | make -f -`, 'could-not-run', 'make'],
])('`%s` has the status %s [needs sandbox, %s]', async (command, status) => {
  const reason = { passed: '', failed: 'failed', 'could-not-run': 'could not start' }[status];
  expect(await runner.run(tests(command), machine.head)).toMatchObject({ status, reason });
});

test('tests get test-env, and probes do only with services; a variable that holds a key is withheld [needs sandbox]', async () => {
  Object.assign(process.env, { WANTED: "two\nline's $HOME", COPY: KEY });
  const seen = (kind: typeof probe, services: number[]) =>
    withRunner(machine.checkout.dir, { settings: { testEnv: ['WANTED', 'COPY'], services } }, (opened) =>
      printed(opened.run(kind('echo "$WANTED$COPY"'), machine.head)),
    );
  const wanted = ['two', "line's $HOME"];
  expect([await seen(tests, []), await seen(probe, []), await seen(probe, [1])]).toEqual([
    wanted,
    [''],
    wanted,
  ]);
});

test('with services, runs take turns [needs sandbox]', async () => {
  const span = 'date +%s%N; sleep 0.2; date +%s%N';
  const spans = await withRunner(machine.checkout.dir, { settings: { services: [1] } }, (opened) =>
    Promise.all([probe, probe, tests].map((kind) => printed(opened.run(kind(span), machine.head)))),
  );
  const times = spans.sort().flat();
  expect(times).toEqual(times.toSorted());
});

test.each([
  ['packages/lib/value', 'exists already'],
  ['packages/new/../lib', 'exists already'],
  ['node_modules/dependency/index', 'exists already'],
  ['packages/lib/value/test.js', 'packages/lib/value is a file'],
  ['to-home/test.js', 'to-home is a symbolic link'],
  ['node_modules/absolute/test.js', 'node_modules/absolute is a symbolic link'],
  ['a/../../test.js', 'outside the repository'],
  ['/tmp/test.js', 'outside the repository'],
  ['.git/config', 'for git alone'],
  ['', 'not the name of a file'],
  ['folder/', 'not the name of a file'],
  ['a\0b', 'not the name of a file'],
  ['x'.repeat(300), 'not the name of a file'],
  ['first.js', 'first.js is added too'],
  ['first.js/second.js', 'first.js/second.js is added too'],
])('the file %j is refused [needs sandbox]', async (path, reason) => {
  const files = ['first.js', path].map((name) => ({ path: name, content: '' }));
  await expect(runner.run({ ...probe('true'), files }, machine.head)).rejects.toThrow(reason);
});

test('a file may go into an ignored folder, and the end of a long output is kept, without colours [needs sandbox]', async () => {
  const files = { 'node_modules/dependency/added': '\x1b[31mthe end\x1b[0m' };
  const { output } = await runner.run(
    probe('seq 9000; cat node_modules/dependency/added', files),
    machine.head,
  );
  expect(output).toHaveLength(300);
  expect(output).toMatch(/\n9000\nthe end$/);
});

test('a commit that is missing is named [needs sandbox]', async () => {
  await expect(runner.run(probe('true'), 'f'.repeat(40))).rejects.toThrow('not in the checkout');
});

describe('sandbox: off', () => {
  const off = <T>(use: (opened: Runner) => Promise<T>, testTimeout = 60) =>
    withRunner(machine.checkout.dir, { settings: { sandbox: 'off', testTimeout } }, use);

  test('links and editable installs lead into the copy, the environment is cleared, and the checkout stays as it is', async () => {
    const { checkout, base, head } = machine;
    checkout.write({ 'node_modules/site/editable.pth': join(checkout.dir, 'packages/lib') });
    const before = checkout.state();
    const command = `cat node_modules/relative/value node_modules/absolute/value "$(cat node_modules/site/editable.pth)/value"
      cat packages/other/dist/built > /dev/stderr; env | grep ${KEY}; grep -rl ${KEY} .; git status --short
      for file in packages/lib/value packages/other/dist/built node_modules/dependency/index; do echo changed > $file; done`;
    const seen = await off(async (opened) => [
      await printed(opened.run(tests(command), head)),
      await printed(opened.run(probe(command), base)),
    ]);
    expect(seen).toEqual([
      ['head', 'head', 'head', 'built'],
      ['base', 'base', 'base', 'built'],
    ]);
    expect([checkout.state(), checkout.read('node_modules/dependency/index')]).toEqual([
      before,
      'dependency\n',
    ]);
  });

  test('a run ends at its time limit, or with its command, and takes its processes with it', async () => {
    const { command, isRunning } = daemon(undefined, '');
    const runs = await off(
      (opened) =>
        Promise.all(
          [command, command.replace(/sleep 60$/, 'exit 4')].map((line) =>
            opened.run(tests(line), machine.head),
          ),
        ),
      1,
    );
    expect(runs).toMatchObject([
      { status: 'stopped', reason: 'timed out after 1 s' },
      { status: 'failed', code: 4 },
    ]);
    await until('the daemons have ended', () => !isRunning());
  });
});

test('closing ends the runs that are left, also those that wait for their turn [needs sandbox]', async () => {
  const closing = runnerOn(machine.checkout.dir);
  const { command, isRunning } = daemon();
  const runs = Promise.allSettled(Array.from({ length: 6 }, () => closing.run(probe(command), machine.head)));
  await until('the daemon runs', isRunning);
  await closing.close();
  expect((await runs).map(({ status }) => status)).toEqual(Array(6).fill('rejected'));
  await until('the daemons have ended', () => !isRunning());
});

test.each([
  ['Operation not permitted', /\(Operation not permitted\)\. Allow user namespaces.* `sandbox: off`/],
  ['sh: 4: ip: not found', /ip: not found\)\. Install iproute2\..* `sandbox: off`/],
])(
  'where every method says "%s", nothing runs, and sudo is tried only in a workflow [needs setpriv]',
  async (said, message) => {
    const bin = new Repository(mkdtempSync(join(root, 'refusing-')));
    const refusing = { executable: `#!/bin/sh\n: > "$0.tried"; echo "${said}" >&2; exit 1` };
    bin.write({ unshare: refusing, sudo: refusing });
    const saved = { ...process.env };
    const open = async (GITHUB_ACTIONS: string) => {
      Object.assign(process.env, { PATH: `${bin.dir}:${saved.PATH}`, GITHUB_ACTIONS });
      const run = await withRunner(machine.checkout.dir, {}, (opened) =>
        opened.run(tests('true'), machine.head).catch(messageOf),
      );
      return [run, readdirSync(bin.dir).includes('sudo.tried')];
    };
    const absent = expect.stringMatching(message);
    try {
      expect(await open('')).toMatchObject([absent, false]);
      expect(await open('true')).toMatchObject([absent, true]);
    } finally {
      process.env = saved;
    }
  },
);
