// Holds each isolation method to the sandbox's guarantees, as root and as another user. Needs root.
// Usage: sandbox-methods.ts [METHOD USER-ID]
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { daemon, GUARANTEES } from '../../__tests__/sandbox/guarantees.js';
import { setUpMachine, until, withSandbox, type Machine } from '../../__tests__/sandbox/machine.js';
import { withScratch } from '../../src/system/scratch.js';

const USER = 54321;
const CASES = [
  ['bubblewrap', 0],
  ['bubblewrap', USER],
  ['unshare', 0],
  ['unshare', USER],
  ['sudo', USER],
] as const;

/** A PATH on which the method is the first that works. */
function pathFor(method: string, root: string) {
  const bin = join(root, 'bin');
  mkdirSync(bin);
  const replaced = [
    'node',
    'sudo',
    ...(method === 'bubblewrap' ? [] : ['bwrap']),
    ...(method === 'sudo' ? ['unshare'] : []),
  ];
  for (const name of readdirSync('/usr/bin').filter((found) => !replaced.includes(found))) {
    symlinkSync(join('/usr/bin', name), join(bin, name));
  }
  // The other user may not be allowed into the folder where Node is installed.
  copyFileSync(process.execPath, join(bin, 'node'));
  if (method !== 'sudo') return bin;

  const program = (name: string, text: string) => {
    writeFileSync(join(bin, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  };
  program('unshare', 'echo "unshare: write failed /proc/self/uid_map: Operation not permitted" >&2; exit 1');
  // Like sudo, it resets the environment, and stays as a process of root's that the caller cannot signal.
  copyFileSync('/usr/bin/setpriv', join(bin, 'as-root'));
  chmodSync(join(bin, 'as-root'), 0o4755);
  program(
    'sudo',
    `[ "$1" = -n ] || exit 1; shift
    exec ${bin}/as-root --reuid=0 --regid=0 --clear-groups /usr/bin/env -i PATH=/usr/bin /bin/sh -c '"$@"; exit $?' sh "$@"`,
  );
  return bin;
}

async function check(method: string, uid: number, root: string) {
  // Only this process's mount namespace has the folder, so no one else can reach the stand-in for sudo.
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'mode=700', 'tmpfs', root]);
  const path = pathFor(method, root);
  chownSync(root, uid, uid);
  process.chdir(root);
  process.setgroups!([]);
  process.setgid!(uid);
  process.setuid!(uid);
  process.env.GITHUB_ACTIONS = 'true';
  const machine = setUpMachine(root, path);

  await withSandbox(machine.checkout.dir, {}, async (sandbox) => {
    assert.equal(sandbox.isolation, method);
    for (const [name, guarantee] of Object.entries(GUARANTEES)) {
      await guarantee(machine, sandbox).catch((error: unknown) => {
        throw new Error(`${method}, user ${uid}: ${name}`, { cause: error });
      });
    }
    if (method === 'sudo') {
      assert.equal(execFileSync('sudo', ['-n', 'id', '-u']).toString(), '0\n');
      const { code, output } = await sandbox.run({ command: 'sudo -n id -u', files: [] }, machine.head);
      assert.notEqual(code, 0);
      assert.match(output, /setresuid failed/);
    }
  });
  assert.deepEqual(readdirSync(process.env.TMPDIR!), []);
  await dieDuringRun(machine);
}

/** The parent then checks that the daemon has gone too. */
async function dieDuringRun({ checkout, head }: Machine) {
  const { command, isRunning } = daemon(process.argv[5]);
  void withSandbox(checkout.dir, {}, (sandbox) => sandbox.run({ command, files: [] }, head));
  await until('the daemon runs', isRunning);
  process.kill(process.pid, 'SIGKILL');
}

const [method, uid, root] = process.argv.slice(2);
if (root) await check(method!, Number(uid), root);
else {
  for (const [name, user] of CASES.filter((found) => !method || found.join() === `${method},${uid}`)) {
    const { id, isRunning } = daemon();
    const argv = [process.execPath, ...process.execArgv, process.argv[1]!, name, String(user)];
    const { signal } = await withScratch((folder) =>
      Promise.resolve(spawnSync('unshare', ['--mount', ...argv, folder, id], { stdio: 'inherit' })),
    );
    assert.equal(signal, 'SIGKILL', `${name} failed as user ${user}.`);
    await until('the daemon has ended with the process that started the sandbox', () => !isRunning());
    console.log(`${name}, as user ${user}: all guarantees hold`);
  }
}
