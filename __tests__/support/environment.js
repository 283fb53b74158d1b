// Jest's environment, which skips the tests that need something that this machine lacks. A test says so in its name,
// as in `[needs sandbox, make]`, or a whole file in its first comment, as in `/** @needs sandbox */`.
import { spawnSync } from 'node:child_process';
import process from 'node:process';
import { TestEnvironment } from 'jest-environment-node';

/** The machine's part in a sandbox. It is tried without our own code, so that a fault of ours fails and is not skipped. */
const SET_UP = `PATH=/usr/sbin:/usr/bin:/sbin:/bin; ip link set lo up && setpriv --version && mount -t tmpfs none /tmp &&
  cd /tmp && mkdir a b c d && mount -t overlay -o userxattr,lowerdir=a,upperdir=b,workdir=c none d`;
const UNSHARE = `--net --mount --pid --fork --mount-proc sh -c '${SET_UP}'`;

/** Commands that pass where the thing is there. Any other name is that of a program on the PATH. */
const CHECKS = {
  sandbox: `unshare ${UNSHARE} || unshare --map-root-user ${UNSHARE}`,
  cargo: 'cargo --version',
  pytest: '/usr/bin/python3 -m pytest --version',
  maven: 'command -v mvn && ls /usr/share/maven-repo/org/apache/maven/plugins/maven-surefire-plugin',
  postgres: 'ls /usr/lib/postgresql/*/bin/initdb',
};
const found = new Map();

/** For processes.ts. This module outlives a test file, and that one does not. */
const idleHosts = [];

function isThere(name) {
  if (!found.has(name))
    found.set(name, spawnSync('sh', ['-c', CHECKS[name] ?? `command -v ${name}`]).status === 0);
  return found.get(name);
}

export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    this.fileNeeds = context.docblockPragmas.needs;
    this.global.idleHosts = () => idleHosts;
  }

  handleTestEvent({ name, test }) {
    if (name !== 'test_start') return;
    const needs = [this.fileNeeds, /\[needs (.+)\]$/.exec(test.name)?.[1]].join().match(/\w+/g) ?? [];
    const lacking = needs.filter((need) => !isThere(need));
    if (lacking.length === 0) return;
    test.mode = 'skip';
    process.stderr.write(`Skipped, for lack of ${lacking.join(' and ')}: ${test.name}\n`);
  }
}
