import { fork, spawn, type ChildProcess } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

type Env = Record<string, string | undefined>;

export interface Exit {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** A child process with no environment but the one given. */
export function start(argv: string[], cwd: string, env: Env) {
  const child = spawn(argv[0]!, argv.slice(1), {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => (output.stdout += chunk));
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => (output.stderr += chunk));
  const done = new Promise<Exit>((resolve) =>
    child.on('close', (code) => {
      resolve({ code, ...output });
    }),
  );
  return { child, done };
}

/** Runs leave things in memory, and a large process is slow to start git. */
const LARGEST_HOST_BYTES = 400e6;

/** Under Jest, environment.js keeps them from one test file to the next. */
const idle = (globalThis as { idleHosts?: () => ChildProcess[] }).idleHosts?.() ?? [];

/**
 * Like `start`, but in a process that has run the bundle before, which saves most of a run's time. A test of signals
 * or of /proc needs `start`.
 */
export async function runInHost(argv: string[], cwd: string, env: Env): Promise<Exit> {
  // Modules read these once, and a host may keep its modules.
  if (Object.keys(env).some((name) => /^PATH$|_proxy$/i.test(name))) return start(argv, cwd, env).done;

  const host =
    idle.pop() ??
    fork(new URL('bundle-host.js', import.meta.url), {
      env: {},
      execArgv: ['--liftoff-only'],
    });
  host.channel!.ref();
  const entry = pathToFileURL(join(dirname(argv[1]!), 'index.js')).href;
  host.send({ entry, argv, cwd, env: { PATH: process.env.PATH, ...env } });
  const [{ code, stdout, stderr, bytes }] = await once(host, 'message');
  // Nothing waits for an idle host. It ends when we do.
  host.unref();
  host.channel!.unref();
  if (bytes < LARGEST_HOST_BYTES) idle.push(host);
  else host.kill('SIGKILL');
  return { code, stdout, stderr };
}

/** The id of a process whose command line passes the test, or 0. */
export function processWith(isIt: (line: string) => boolean) {
  const lineOf = (id: string) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, 'utf8').replaceAll('\0', ' ').trim();
    } catch {
      return '';
    }
  };
  return Number(readdirSync('/proc').find((id) => Number(id) > 0 && isIt(lineOf(id))) ?? 0);
}

/** A command that waits, in whatever sandbox, until the test lets it go on. Its odd length of time names it. */
export function waitingCommand() {
  const command = `sleep 300.${randomInt(1e9)}`;
  const pid = () => processWith((line) => line === command);
  return { command, isRunning: () => pid() > 0, release: () => pid() > 0 && process.kill(pid()) };
}
