import { spawn } from 'node:child_process';
import { access, constants, stat } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';

interface Launch {
  readonly argv: readonly string[];
  readonly cwd: string;
  /** The whole environment: nothing is inherited. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly input?: string;
  /** Its stdin then closes only when it ends or we die, which is how it can tell that we have. */
  readonly keepsInputOpen?: boolean;
  readonly signal?: AbortSignal;
  /** How many characters to keep from the end of each stream. */
  readonly keep: number;
  /** Called with each piece of stdout. */
  readonly onStdout?: (chunk: string) => void;
  /** Called with what is kept of stderr, each time that it grows. */
  readonly onStderr?: (text: string) => void;
}

export interface Exit {
  /** Undefined when a signal ended the program. */
  readonly code: number | undefined;
  readonly stdout: string;
  readonly stderr: string;
}

const NOT_FOUND = 127;
const DRAIN_MS = 500;

/**
 * Runs a program in a process group of its own, and ends the whole group when the program exits or the
 * signal fires. @actions/exec can do neither.
 */
export function launch(options: Launch): Promise<Exit> {
  const { argv, cwd, env, input, keepsInputOpen, signal, keep, onStdout, onStderr } = options;
  if (signal?.aborted) return Promise.resolve({ code: undefined, stdout: '', stderr: '' });
  const [program = '', ...args] = argv;
  const child = spawn(program, args, { cwd, env, detached: true });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk: string) => {
      output[name] = (output[name] + chunk).slice(-keep);
      if (name === 'stderr') onStderr?.(output.stderr);
      else onStdout?.(chunk);
    });
  }
  // A program may exit without reading its input.
  child.stdin.on('error', () => undefined);
  if (!keepsInputOpen) child.stdin.end(input);

  const endGroup = (): void => {
    try {
      if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
    } catch {
      child.kill('SIGKILL');
    }
  };
  signal?.addEventListener('abort', endGroup);

  return new Promise<Exit>((resolve) => {
    child.on('error', (error) => {
      resolve({ code: NOT_FOUND, stdout: '', stderr: error.message });
    });
    child.on('exit', () => {
      endGroup();
      // A daemon that left the group may hold the pipes open for ever.
      setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], DRAIN_MS).unref();
    });
    child.on('close', (code) => {
      resolve({ code: code ?? undefined, ...output });
    });
  }).finally(() => {
    signal?.removeEventListener('abort', endGroup);
  });
}

/** A prefix that runs the script, with the words after it as `"$@"`. */
export function sh(script: string): string[] {
  return ['/bin/sh', '-c', script, 'sh'];
}

/** Runs one of the system's own programs to its end, and gives what it printed. Throws if it fails. */
export async function runProgram(argv: readonly string[]): Promise<string> {
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` };
  const { code, stdout, stderr } = await launch({ argv, cwd: '/', env, keep: Infinity });
  if (code !== 0) throw new Error(stderr.slice(0, 300));
  return stdout;
}

/** The part of our own environment whose names pass the test. */
export function inherited(allowed: (name: string) => boolean): Record<string, string> {
  const entries = Object.entries(process.env as Record<string, string>);
  return Object.fromEntries(entries.filter(([name]) => allowed(name)));
}

export async function findOnPath(program: string): Promise<string | undefined> {
  // A relative entry would resolve into the checkout.
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const paths = folders.map((folder) => join(folder, program));
  const found = await Promise.all(paths.map((path) => isProgram(path).catch(() => false)));
  return paths.find((_, i) => found[i]);
}

async function isProgram(path: string): Promise<boolean> {
  await access(path, constants.X_OK);
  return (await stat(path)).isFile();
}
