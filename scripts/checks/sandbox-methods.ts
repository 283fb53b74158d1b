// Holds each way of starting the sandbox to its guarantees, as root and as an ordinary user with passwordless sudo,
// on a machine without bubblewrap or pivot_root. Needs root, and sudo. Usage: sandbox-methods.ts [METHOD USER-ID]
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { daemon, GUARANTEES } from '../../__tests__/runner/guarantees.js';
import {
  printed,
  setUpMachine,
  tests,
  until,
  withRunner,
  type Machine,
} from '../../__tests__/runner/machine.js';
import { withScratch } from '../../src/system/files.js';

const NOBODY = 65534;
const CASES = [
  ['unshare', 0],
  ['unshare', NOBODY],
  ['sudo', NOBODY],
] as const;

/** Every mount here is in this process's own mount namespace, so the machine stays as it is. */
function prepareMachine(method: string, root: string) {
  const mount = (...args: string[]) => execFileSync('mount', args);
  mount('-t', 'tmpfs', '-o', 'mode=700', 'tmpfs', root);
  for (const program of ['/usr/sbin/pivot_root', '/usr/bin/bwrap'].filter(existsSync)) {
    mount('--bind', '/dev/null', program);
  }
  mount('-t', 'tmpfs', '-o', 'mode=750', 'tmpfs', '/etc/sudoers.d');
  writeFileSync('/etc/sudoers.d/check', 'nobody ALL=(ALL) NOPASSWD: ALL\n', { mode: 0o440 });

  const bin = join(root, 'bin');
  mkdirSync(bin);
  // The other user may not be allowed into the folder where Node is installed.
  copyFileSync(process.execPath, join(bin, 'node'));
  process.execPath = join(bin, 'node');
  // What Ubuntu's AppArmor rules make of an ordinary user's namespace.
  const refusal =
    '#!/bin/sh\necho "unshare: write failed /proc/self/uid_map: Operation not permitted" >&2; exit 1';
  if (method === 'sudo') writeFileSync(join(bin, 'unshare'), refusal, { mode: 0o755 });
  return `${bin}:/usr/bin`;
}

async function check(method: string, uid: number, root: string) {
  const path = prepareMachine(method, root);
  chownSync(root, uid, uid);
  process.chdir(root);
  process.setgroups!([]);
  process.setgid!(uid);
  process.setuid!(uid);
  process.env.GITHUB_ACTIONS = 'true';
  const machine = setUpMachine(root, path);

  await withRunner(machine.checkout.dir, {}, async (runner) => {
    assert.deepEqual(await runner.availability(), { isolation: method });
    for (const [name, guarantee] of Object.entries(GUARANTEES)) {
      await guarantee(machine, runner).catch((error: unknown) => {
        throw new Error(`${method}, user ${uid}: ${name}`, { cause: error });
      });
    }
    if (uid === 0) return;
    assert.equal(execFileSync('sudo', ['-n', 'id', '-u'], { stdio: 'pipe' }).toString(), '0\n');
    const inside = tests('sudo -n id -u 2>/dev/null || echo refused');
    assert.deepEqual(await printed(runner.run(inside, machine.head)), ['refused']);
  });
  assert.deepEqual(readdirSync(process.env.TMPDIR!), []);
  await dieDuringRun(machine);
}

/** The parent then checks that the daemon has gone too. */
async function dieDuringRun({ checkout, head }: Machine) {
  const { command, isRunning } = daemon(process.argv[5]);
  void withRunner(checkout.dir, {}, (runner) => runner.run(tests(command), head));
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
