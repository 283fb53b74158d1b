import type { Change, ChangedFile } from '../change/change.js';
import type { Part } from '../change/parts.js';
import type { Finding } from '../findings/finding.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { Stop } from './examine.js';
import type { Gap } from './gaps.js';

/** Who reviews, and who then votes. Without `examiners`, the reviewers vote themselves. */
export interface Roles {
  readonly reviewers: readonly Reviewer[];
  readonly examiners?: readonly Reviewer[];
}

/** What the pipeline makes of one version of the change. */
export interface Assessment {
  readonly change: Change;
  readonly parts: readonly Part[];
  readonly findings: readonly Finding[];
  /** The ids of the findings that this run raised and nobody dismissed, or that it tried to fix. */
  readonly fresh: ReadonlySet<string>;
  /** The files that no stored review covered. */
  readonly reviewed: readonly ChangedFile[];
  readonly gaps: readonly Gap[];
  /** Why cross-examination ended, if there was any. */
  readonly stop?: Stop;
}

export function isComplete({ gaps }: Assessment): boolean {
  return gaps.length === 0;
}
