import type { ChangedFile } from '../change/change.js';
import type { Subject } from '../change/subject.js';
import type { Settings } from '../settings/schema.js';
import type { Logger } from '../system/logger.js';
import type { TeamRules } from './rules.js';

/** What a source may draw on. */
export interface ContextScope {
  readonly subject: Subject;
  readonly settings: Settings;
  readonly rules: TeamRules;
  readonly logger: Logger;
}

/** Something that reviewers are told besides the diff. Each source fills one fenced block. */
export interface ContextSource {
  /** The block's name, in capitals. */
  readonly name: string;
  /** The maintainers wrote it, so models are told to follow it. All other text is data. */
  readonly trusted: boolean;
  /** Every task gets it. Otherwise it goes only to the review of a reviewer who names it. */
  readonly shared: boolean;
  /** The text that concerns these files. An empty one leaves the block out. */
  read(scope: ContextScope, files: readonly ChangedFile[]): string | Promise<string>;
}
