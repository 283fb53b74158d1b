// What every isolation method must do. Jest runs these with the machine's first method, and
// scripts/checks/sandbox-methods.ts with each method, as root and as another user.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Limits } from '../../src/runner/executor.js';
import type { Runner } from '../../src/runner/runner.js';
import { processWith } from '../support/processes.js';
import { KEY, printed, probe, tests, until, withRunner, type Machine } from './machine.js';

type Guarantee = (machine: Machine, runner: Runner) => Promise<void>;

/** A process that leaves its session, and that can be told from all others by its name. */
export function daemon(id: string = randomUUID(), setsid = 'setsid') {
  return {
    id,
    // The quotes keep the name out of the command lines of the shells above it.
    command: `${setsid} sh -c 'sleep 60; true' 'daemon'-${id} & sleep 60`,
    isRunning: () => processWith((line) => line.includes(`daemon-${id}`)) > 0,
  };
}

/** Prints, for each address, what the server there answers. `own` is a server of the script's own. */
const CONNECT = {
  'connect.js': `const net = require('net');
    const own = net.createServer((socket) => socket.end('own')).listen(0, 'localhost', async () => {
      for (const to of process.argv.slice(2)) {
        const socket = to === 'own' ? net.connect(own.address().port, 'localhost') : Number(to) ? net.connect(to, '127.0.0.1') : net.connect(to);
        console.log(await new Promise((done) => socket.end('hello').on('data', (data) => done(String(data))).on('error', () => done('refused'))));
      }
      process.exit();
    });`,
};

/** Lends two ports and two Unix sockets. Each answers once the client has finished writing. */
async function withServers({ home }: Machine, use: (ports: number[], sockets: string) => Promise<void>) {
  const sockets = ['docker.sock', 'tools/v1/lib/tool.sock'].map((name) => join(home, name));
  const server = () =>
    createServer({ allowHalfOpen: true }, (socket) => socket.resume().on('end', () => socket.end('reached')));
  const onPorts = [server().listen(0, '127.0.0.1'), server().listen(0, '127.0.0.1')];
  const all = [...onPorts, ...sockets.map((path) => server().listen(path))];
  try {
    await Promise.all(all.map((each) => once(each, 'listening')));
    await use(
      onPorts.map((each) => (each.address() as AddressInfo).port),
      sockets.join(' '),
    );
  } finally {
    for (const each of all) each.close();
  }
}

function stopsAt(limits: Partial<Limits>, command: string, limit: string): Guarantee {
  return ({ checkout, head }) =>
    withRunner(checkout.dir, { limits }, async (runner) => {
      const { status, code, output, stopped } = await runner.run(
        probe(`echo began; { ${command}; } 2>/dev/null`),
        head,
      );
      assert.deepEqual([status, code, output, stopped], ['stopped', null, 'began\n', limit]);
    });
}

export const GUARANTEES: Record<string, Guarantee> = {
  async 'each commit gets its own files and sibling packages, with the dependencies'({ base, head }, runner) {
    const script = probe(
      `cat node_modules/relative/value node_modules/absolute/value node_modules/dependency/index new/file
        ls packages | xargs; cat packages/other/dist/built > /dev/stderr; exit 3`,
      { './new/file': 'added\n' },
    );
    const runs = await Promise.all([runner.run(script, head), runner.run(script, base)]);
    assert.deepEqual(
      runs.map(({ status, code, output }) => [status, code, output]),
      [
        ['failed', 3, 'head\nhead\ndependency\nadded\nlib new other\nbuilt\n'],
        ['failed', 3, 'base\nbase\ndependency\nadded\nlib other\nbuilt\n'],
      ],
    );
  },

  async 'toolchains under HOME work, and no key in the environment or on disk can be read'(
    { root, head },
    runner,
  ) {
    const command = `tool; cargo-tool; linked-tool; pnpm; env | grep ${KEY}; grep -rl ${KEY} ${root}
      ls -A | xargs; ls packages/lib | xargs; git config --get-regexp 'http|remote'
      cd; ls -A | xargs; ls -A work; cat .m2/settings.xml .cargo/config.toml .bundle/config | grep -c company`;
    for (const script of [probe(command), tests(command)]) {
      assert.deepEqual(await printed(runner.run(script, head)), [
        'installed tool',
        'cargo tool',
        'linked tool',
        'pnpm',
        '.git .gitignore node_modules packages to-home',
        '_version.py value',
        '.bundle .cargo .local .m2 setup-pnpm tools work',
        "it's a, b:c",
        '3',
      ]);
    }
  },

  'only its own loopback can be reached, and no socket, even in a folder that it sees': (machine, runner) =>
    withServers(machine, async ([port], sockets) => {
      for (const kind of [probe, tests]) {
        const run = runner.run(kind(`node connect.js own ${port} ${sockets}`, CONNECT), machine.head);
        assert.deepEqual(await printed(run), ['own', 'refused', 'refused', 'refused']);
      }
    }),

  'services opens the listed port and no other, to tests and probes': (machine) =>
    withServers(machine, (ports, sockets) =>
      withRunner(machine.checkout.dir, { settings: { services: [ports[0]!] } }, async (runner) => {
        for (const kind of [probe, tests]) {
          const run = runner.run(
            kind(`node connect.js ${ports.join(' ')} ${sockets}`, CONNECT),
            machine.head,
          );
          assert.deepEqual(await printed(run), ['reached', 'refused', 'refused', 'refused']);
        }
      }),
    ),

  'sandbox: network opens the network to tests alone, and still no socket': (machine) =>
    withServers(machine, ([port], sockets) =>
      withRunner(machine.checkout.dir, { settings: { sandbox: 'network' } }, async (runner) => {
        const run = (kind: typeof probe) =>
          runner.run(kind(`node connect.js ${port} ${sockets}`, CONNECT), machine.head);
        assert.deepEqual(await printed(run(tests)), ['reached', 'refused', 'refused']);
        assert.deepEqual(await printed(run(probe)), ['refused', 'refused', 'refused']);
      }),
    ),

  async 'it sees no other process, has no privileges, and can get none in a user namespace'(
    { head },
    runner,
  ) {
    const other = spawn('/bin/sleep', ['60'], { env: {} });
    try {
      const command = `id -u; test -e /proc/${other.pid} || echo unseen; test -w /proc/sys/vm/swappiness || echo read-only
        grep -E '^(Cap|NoNewPrivs)' /proc/self/status | cut -f2 | uniq
        /usr/bin/unshare --user true 2>/dev/null || echo refused
        for root in /proc/[0-9]*/root; do ls -d "$root$RUNNER_TEMP" 2>/dev/null; done`;
      const script = tests(command.replace('$RUNNER_TEMP', process.env.RUNNER_TEMP!));
      assert.deepEqual(await printed(runner.run(script, head)), [
        String(process.getuid!()),
        'unseen',
        'read-only',
        '0000000000000000',
        '1',
        'refused',
      ]);
    } finally {
      other.kill('SIGKILL');
    }
  },

  async 'writes work, and are thrown away'({ checkout, home, head }, runner) {
    const command = `set -e; cat packages/lib/value node_modules/dependency/index; ls -A /tmp | grep -x written || true
      mkdir node_modules/.cache; rm -r node_modules/dependency; mkdir node_modules/dependency
      for file in packages/lib/value /tmp/written ~/written ~/tools/v1/lib/text; do echo changed > "$file"; done
      echo done`;
    for (let run = 0; run < 2; run++) {
      assert.deepEqual(await printed(runner.run(tests(command), head)), ['head', 'dependency', 'done']);
    }
    assert.equal(checkout.read('packages/lib/value'), 'head\n');
    assert.equal(checkout.read('node_modules/dependency/index'), 'dependency\n');
    assert.equal(readFileSync(join(home, 'tools/v1/lib/text'), 'utf8'), 'installed tool\n');
    assert.ok(!existsSync(join(home, 'written')));
  },

  'it is stopped at the limit on processes': stopsAt(
    { processes: 20 },
    'for i in $(seq 40); do sleep 20 & done; wait',
    'processes',
  ),
  'it is stopped at the limit on memory': stopsAt(
    { memoryMb: 40 },
    'node -e "globalThis.held = Buffer.alloc(80e6, 1); setTimeout(() => {}, 20000)"',
    'memory',
  ),
  'it is stopped at the limit on disk': stopsAt(
    { diskMb: 2 },
    'head -c 8000000 /dev/zero > node_modules/big; sleep 20; echo finished',
    'disk',
  ),
  'a full disk is reported even if the script ends at once': stopsAt(
    { diskMb: 2 },
    'head -c 8000000 /dev/zero > /dev/shm/big',
    'disk',
  ),

  async 'it is stopped at the limit on time, with all that it started'(machine, runner) {
    const { command, isRunning } = daemon();
    await stopsAt({ seconds: 0.5 }, command, 'time')(machine, runner);
    await until('the daemon has ended', () => !isRunning());
  },

  async 'cancelling ends all that it started'({ head }, runner) {
    const { command, isRunning } = daemon();
    const controller = new AbortController();
    const run = runner.run(tests(command), head, controller.signal);
    await until('the daemon runs', isRunning);
    controller.abort();
    await assert.rejects(run, /cancelled/);
    await until('the daemon has ended', () => !isRunning());
  },
};
