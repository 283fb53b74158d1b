import type { ChangedFile } from '../change/change.js';

/** Material that is gathered for a reviewer and put in its task. */
export type Dossier = 'checklist' | 'history' | 'past-reviews';

export interface Persona {
  readonly id: string;
  /** The stance, and the method: what to trace and look up. */
  readonly brief: string;
  /** Whether a file is this reviewer's business. Without it, every file is. */
  readonly concerns?: (file: ChangedFile, all: readonly ChangedFile[]) => boolean;
  readonly dossier?: Dossier;
}

export interface Reviewer extends Persona {
  readonly model: string;
  /** Who speaks for its findings in a vote, if not the reviewer itself. */
  readonly side?: string;
}
