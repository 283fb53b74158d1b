import { availableParallelism, totalmem } from 'node:os';
import { join, posix } from 'node:path';
import { z } from 'zod';
import { stepsTo } from '../system/files.js';
import { entryAt, isWithin } from '../system/paths.js';
import type { IgnoredFolder } from './installed.js';

/** How runs were kept apart from the machine. `bubblewrap` is only in records that earlier releases stored. */
const ISOLATIONS = ['bubblewrap', 'unshare', 'sudo', 'none'] as const;
export type Isolation = (typeof ISOLATIONS)[number];

const logSchema = z.object({
  runs: z.number(),
  isolation: z.enum(ISOLATIONS),
  notes: z
    .array(z.string())
    .optional()
    .describe('What the copies lacked, and whose their dependencies were.'),
});
/** What a report says of the runs. The tests' notes also say which commands did not count. */
export const testLogSchema = logSchema.extend({ commands: z.array(z.string()) });
export type TestLog = z.infer<typeof testLogSchema>;
/** `unavailable` is why no probe could run. */
export const probeLogSchema = logSchema.extend({ unavailable: z.string().optional() });
export type ProbeLog = z.infer<typeof probeLogSchema>;

/** One command, and all that it gets. */
export interface RunSpec {
  readonly command: string;
  /** A folder with the commit's files. Other runs share it, so nothing may write to it. */
  readonly tree: string;
  readonly folders: readonly IgnoredFolder[];
  /** Paths are from the root of the repository. */
  readonly files: readonly AddedFile[];
  readonly env: Readonly<Record<string, string>>;
  readonly limits: Limits;
  readonly hasNetwork: boolean;
  /** Gets all of the output, as it comes. */
  readonly onOutput?: (chunk: string) => void;
}

export interface Exit {
  /** Null when the command was stopped. */
  readonly code: number | null;
  /** The end of stdout and stderr together. */
  readonly output: string;
  readonly stopped?: Limit;
}

/** The sandbox, or plain processes. */
export interface Executor {
  readonly isolation: Isolation;
  /** Throws if the command could not be started. */
  execute(spec: RunSpec, signal: AbortSignal): Promise<Exit>;
}

export interface Limits {
  readonly seconds: number;
  readonly memoryMb: number;
  /** What a run writes is kept in memory, on top of `memoryMb`. */
  readonly diskMb: number;
  /** Threads count too. */
  readonly processes: number;
  /** How many characters to keep from the end of the output. */
  readonly output: number;
}

export type Limit = 'time' | 'memory' | 'disk' | 'processes';

export const PROBES_AT_ONCE = availableParallelism() < 4 ? 2 : 4;

const machineMb = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;

export function probeLimits(): Limits {
  const shareMb = Math.floor(machineMb() / (PROBES_AT_ONCE + 1));
  const diskMb = Math.min(2048, Math.floor(shareMb / 3));
  return { seconds: 120, memoryMb: Math.min(4096, shareMb), diskMb, processes: 1024, output: 8000 };
}

/** A suite's failure may stand anywhere in its output, so much more is read than is shown. */
export function testLimits(seconds: number): Limits {
  const [memoryMb, diskMb] = [Math.floor(machineMb() * 0.75), Math.floor(machineMb() / 2)];
  return { seconds, memoryMb, diskMb, processes: 8192, output: 8_000_000 };
}

export interface AddedFile {
  readonly path: string;
  readonly content: string;
}

const LONGEST_NAME = 255;
const LONGEST_PATH = 1024;

/** Gives the files with plain paths, or throws for one that would not be a new file of the tree. */
export function checkAdded(files: readonly AddedFile[], tree: string, ignored: IgnoredFolder[]): AddedFile[] {
  const onDisk = (path: string): string => {
    const folder = ignored.find((candidate) => isWithin(path, candidate.path));
    return folder ? join(folder.source, path.slice(folder.path.length)) : join(tree, path);
  };
  const added = files.map(({ path, content }) => ({ path: posix.normalize(path), content }));
  for (const file of added) {
    const clash = added.find((other) => other !== file && isWithin(other.path, file.path));
    const problem =
      problemWithName(file.path) ??
      problemWithPlace(file.path, (path) => join(tree, path)) ??
      problemWithPlace(file.path, onDisk) ??
      (clash && `${clash.path} is added too. Give each file a path of its own.`);
    if (problem) throw new Error(`${JSON.stringify(file.path)} cannot be added: ${problem}`);
  }
  return added;
}

function problemWithName(path: string): string | undefined {
  const names = path.split('/');
  if (posix.isAbsolute(path) || names[0] === '..') {
    return 'it is outside the repository. Give a path from the root of the repository.';
  }
  if (names.includes('.git')) return '.git is for git alone. Choose another path.';
  const isShort =
    Buffer.byteLength(path) <= LONGEST_PATH && names.every((name) => Buffer.byteLength(name) <= LONGEST_NAME);
  if (isShort && !/^\.$|\/$|\p{Cc}/u.test(path)) return undefined;
  return 'it is not the name of a file. Give a short path such as test/repro.js.';
}

function problemWithPlace(path: string, locate: (path: string) => string): string | undefined {
  for (const step of stepsTo(path)) {
    const entry = entryAt(locate(step));
    if (!entry) return undefined;
    if (step === path) return 'it exists already, and existing files cannot be replaced. Choose a new name.';
    if (entry.isSymbolicLink()) return `${step} is a symbolic link. Give the path of the real folder.`;
    if (!entry.isDirectory()) return `${step} is a file, and not a folder. Choose another path.`;
  }
  return undefined;
}
