import type { ChangedFile } from '../change/change.js';
import type { Remark, Subject } from '../change/subject.js';
import type { Settings } from '../settings/schema.js';
import type { Logger } from '../system/logger.js';
import type { Note } from './note.js';
import type { TeamRules } from './rules.js';

/** What a source may draw on. One object serves a whole run. */
export interface ContextScope {
  readonly subject: Subject;
  readonly settings: Settings;
  readonly rules: TeamRules;
  readonly logger: Logger;
}

/** What a source has to say of some files. */
export interface Reading {
  /** An empty one leaves the block out. */
  readonly text: string;
  /** What it read, cut or could not read, for the report. */
  readonly notes: readonly Note[];
  /** What the author has been told of single lines already. */
  readonly remarks?: readonly Remark[];
}

/** Something that reviewers are told besides the diff. Each source fills one fenced block. */
export interface ContextSource {
  /** The block's name, in capitals. */
  readonly name: string;
  /** The maintainers wrote it, so models are told to follow it. All other text is data. */
  readonly trusted: boolean;
  /** Every task gets it. Otherwise it goes only to the review of a reviewer who names it. */
  readonly shared: boolean;
  /** Our own words above the block, on how to use it. */
  readonly introduction?: string;
  /** Called only when a model is about to be asked. If it throws, the review goes on without it. */
  read(scope: ContextScope, files: readonly ChangedFile[]): Reading | Promise<Reading>;
}

export const NOTHING: Reading = { text: '', notes: [] };
