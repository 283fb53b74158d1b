import type { ChangedFile } from '../change/change.js';

/** Whether a file is a reviewer's business. */
export type Concern = (file: ChangedFile, all: readonly ChangedFile[]) => boolean;

export interface Persona {
  readonly id: string;
  /** The stance, and the method: what to trace and look up. */
  readonly brief: string;
  /** Without it, the reviewer gets every file. */
  readonly concerns?: Concern;
  /** The name of a context source that goes with its review task. */
  readonly context?: string;
}

export interface Reviewer extends Persona {
  readonly model: string;
  /** Who speaks for its findings in a vote, if not the reviewer itself. */
  readonly side?: string;
}

export function voiceOf({ id, side = id }: Reviewer): string {
  return side;
}
