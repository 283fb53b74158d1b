import type { Concern } from './concerns.js';

export interface Persona {
  readonly id: string;
  /** The stance, and the method: what to trace and look up. */
  readonly brief: string;
  /** Whether a file is this reviewer's business. Without it, every file is. */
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
