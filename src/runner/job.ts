import type { AddedFile } from './added-files.js';
import type { IgnoredFolder } from './installed.js';
import type { Limit, Limits } from './limits.js';

/** How runs were kept apart from the machine. `bubblewrap` is only in records that earlier releases stored. */
export const ISOLATIONS = ['bubblewrap', 'unshare', 'sudo', 'none'] as const;
export type Isolation = (typeof ISOLATIONS)[number];

/** One command, and all that it gets. */
export interface Job {
  readonly command: string;
  /** A folder with the commit's files. Other jobs share it, so nothing may write to it. */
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

export interface Outcome {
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
  execute(job: Job, signal: AbortSignal): Promise<Outcome>;
  close?(): Promise<void>;
}
