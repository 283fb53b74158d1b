// What every isolation method must do. Jest runs these with the machine's first method, and
// scripts/checks/sandbox-methods.ts with each method, as root and as another user.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { probeIsolation, testEnvironment } from '../../src/sandbox/isolation.js';
import type { Limits } from '../../src/sandbox/limits.js';
import type { Sandbox } from '../../src/sandbox/sandbox.js';
import { launch } from '../../src/system/process.js';
import { KEY, until, withSandbox, type Machine } from './machine.js';

type Guarantee = (machine: Machine, sandbox: Sandbox) => Promise<void>;

const lines = (text: string) => text.trimEnd().split('\n');

/** A process that leaves its session, and that can be told from all others by its name. */
export function daemon(id: string = randomUUID()) {
  return {
    id,
    // The quotes keep the name out of the command lines of the shells above it.
    command: `setsid sh -c 'sleep 60; true' 'daemon'-${id} & sleep 60`,
    isRunning: () => spawnSync('/usr/bin/pgrep', ['-f', `daemon-${id}`]).status === 0,
  };
}

/** Prints, for each address, whether it can be reached. `own` is a server of the script's own. */
const CONNECT = `const net = require('net');
const own = net.createServer((socket) => socket.end()).listen(0, 'localhost', async () => {
  for (const to of process.argv.slice(2)) {
    const socket = to === 'own' ? net.connect(own.address().port, 'localhost') : Number(to) ? net.connect(to, '127.0.0.1') : net.connect(to);
    console.log(await new Promise((done) => socket.on('connect', () => done('reached')).on('error', () => done('refused'))));
  }
  process.exit();
});`;

function stopsAt(limits: Partial<Limits>, command: string, stopped: string): Guarantee {
  return ({ checkout, head }) =>
    withSandbox(checkout.dir, { limits }, async (sandbox) => {
      const seen = await sandbox.run({ command: `echo began; { ${command}; } 2>/dev/null`, files: [] }, head);
      assert.deepEqual(seen, { code: null, output: 'began\n', stopped });
    });
}

export const GUARANTEES: Record<string, Guarantee> = {
  async 'each commit gets its own files and sibling packages, with the dependencies'(
    { base, head },
    sandbox,
  ) {
    const script = {
      command: `cat node_modules/relative/value node_modules/absolute/value node_modules/dependency/index new/file
        ls packages | xargs; cat packages/other/dist/built > /dev/stderr; exit 3`,
      files: [{ path: './new/file', content: 'added\n' }],
    };
    assert.deepEqual(await Promise.all([sandbox.run(script, head), sandbox.run(script, base)]), [
      { code: 3, output: 'head\nhead\ndependency\nadded\nlib new other\nbuilt\n' },
      { code: 3, output: 'base\nbase\ndependency\nadded\nlib other\nbuilt\n' },
    ]);
  },

  async 'toolchains under HOME work, and no key in the environment or on disk can be read'(
    { root, head },
    sandbox,
  ) {
    const command = `tool; cargo-tool; linked-tool; env | grep ${KEY}; grep -rl ${KEY} ${root}
      ls -A | xargs; ls -A "$HOME" | xargs; ls -A "$HOME/work"`;
    assert.deepEqual(lines((await sandbox.run({ command, files: [] }, head)).output), [
      'installed tool',
      'cargo tool',
      'linked tool',
      '.gitignore node_modules packages to-home',
      '.cargo .local tools work',
      "it's a, b:c",
    ]);
  },

  async 'only its own loopback can be reached, and no socket, even in a folder that it sees'(
    machine,
    sandbox,
  ) {
    const sockets = ['docker.sock', 'tools/v1/lib/tool.sock'].map((name) => join(machine.home, name));
    const servers = [
      createServer().listen(0, '127.0.0.1'),
      ...sockets.map((path) => createServer().listen(path)),
    ];
    try {
      await Promise.all(servers.map((server) => once(server, 'listening')));
      const { port } = servers[0]!.address() as AddressInfo;
      const command = `node connect.js own ${port} ${sockets.join(' ')}`;
      const seen = await sandbox.run(
        { command, files: [{ path: 'connect.js', content: CONNECT }] },
        machine.head,
      );
      assert.deepEqual(lines(seen.output), ['reached', 'refused', 'refused', 'refused']);
    } finally {
      for (const server of servers) server.close();
    }
  },

  async 'it sees no other process, and has no privileges'({ head }, sandbox) {
    const other = spawn('/bin/sleep', ['60'], { env: {} });
    try {
      const command = `id -u; test -e /proc/${other.pid} || echo unseen; test -w /proc/sys/vm/swappiness || echo read-only
        grep -E '^(Cap|NoNewPrivs)' /proc/self/status | cut -f2 | uniq`;
      const { output } = await sandbox.run({ command, files: [] }, head);
      assert.deepEqual(lines(output), [
        String(process.getuid!()),
        'unseen',
        'read-only',
        '0000000000000000',
        '1',
      ]);
    } finally {
      other.kill('SIGKILL');
    }
  },

  async 'writes work, and are thrown away'({ checkout, home, head }, sandbox) {
    const command = `set -e; cat packages/lib/value node_modules/dependency/index; ls -A /tmp | grep -x written || true
      mkdir node_modules/.cache; rm -r node_modules/dependency; mkdir node_modules/dependency
      for file in packages/lib/value /tmp/written ~/written ~/tools/v1/lib/text; do echo changed > "$file"; done`;
    for (let run = 0; run < 2; run++) {
      assert.deepEqual(await sandbox.run({ command, files: [] }, head), {
        code: 0,
        output: 'head\ndependency\n',
      });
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

  async 'it is stopped at the limit on time, with all that it started'(machine, sandbox) {
    const { command, isRunning } = daemon();
    await stopsAt({ seconds: 0.5 }, command, 'time')(machine, sandbox);
    await until('the daemon has ended', () => !isRunning());
  },

  async 'cancelling ends all that it started'({ head }, sandbox) {
    const { command, isRunning } = daemon();
    const controller = new AbortController();
    const run = sandbox.run({ command, files: [] }, head, controller.signal);
    await until('the daemon runs', isRunning);
    controller.abort();
    await assert.rejects(run, /cancelled/);
    await until('the daemon has ended', () => !isRunning());
  },

  async 'the test gate keeps its network, files and environment, but not the runner’s files or other processes'(
    { checkout, runnerTemp },
    sandbox,
  ) {
    const controller = new AbortController();
    const { name, prefix } = await probeIsolation(controller.signal);
    assert.equal(name, sandbox.isolation);
    const env = { ...testEnvironment([], [KEY]), WANTED: "two\nline's $HOME" };
    const run = (command: string) =>
      launch({
        argv: [...prefix, 'sh', '-c', command],
        cwd: checkout.dir,
        env,
        signal: controller.signal,
        keep: 999,
      });

    const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    const seen =
      await run(`id -u; echo "$WANTED"; tool; cat .env; echo; ls ${runnerTemp}/_runner_file_commands
      test -e /proc/${process.pid} || echo unseen; grep NoNewPrivs /proc/self/status; cat
      /bin/bash -c ': </dev/tcp/127.0.0.1/${port}' && echo reached; exit 7`).finally(() => server.close());
    const expected = [
      process.getuid!(),
      env.WANTED,
      'installed tool',
      KEY,
      'unseen',
      'NoNewPrivs:\t1',
      'reached\n',
    ];
    assert.deepEqual(seen, { code: 7, stdout: expected.join('\n'), stderr: '' });

    const { command, isRunning } = daemon();
    const cancelled = run(command);
    await until('the daemon runs', isRunning);
    controller.abort();
    await cancelled;
    await until('the daemon has ended', () => !isRunning());
  },
};
