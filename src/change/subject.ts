import type { Place } from '../findings/finding.js';
import type { Precedent } from '../findings/precedent.js';
import type { Change } from './change.js';

/** What somebody else said of some lines: a review comment, or a linter's result. */
export interface Remark extends Place {
  readonly author: string;
  readonly body: string;
  readonly url: string;
}

/** The token may not read something. That is the workflow's choice, and no fault. */
export class Denied extends Error {
  constructor(readonly permissions: readonly string[]) {
    super(`the token lacks ${permissions.join(' and ')}`);
  }
}

export interface Issue {
  readonly number: number;
  readonly title: string;
  readonly body: string;
  /** Merging the pull request closes it. Otherwise it is only named. */
  readonly closes: boolean;
}

export interface FailedCheck {
  readonly name: string;
  /** What it says of itself. */
  readonly summary: string;
  readonly annotations: readonly Remark[];
  /** The stretches of its log that may tell why it failed. Only a workflow's job has one. */
  readonly log?: () => Promise<string>;
}

/** What could be read of a list, and why there may be more. */
export interface Listing<T> {
  readonly items: readonly T[];
  readonly failures: readonly { readonly item: string; readonly error: unknown }[];
}

/** What is under review: a pull request, a local branch, or a commit from history. */
export interface Subject {
  readonly title: string;
  readonly description: string;
  readonly baseName: string;
  readonly change: Change;
  /** Its base is an earlier state of its own branch, so code outside the change may be its work too. */
  readonly isPartOfBranch?: boolean;
  /** Makes recent history readable, where the clone is shallow. */
  readonly deepen: () => Promise<void>;
  /** Makes the commits of an earlier version readable. Throws if the server no longer has them. */
  readonly fetch?: (commits: readonly string[]) => Promise<void>;
  /** Comments on earlier pull requests, newest first. */
  readonly pastRemarks?: () => Promise<Remark[]>;
  /** What people dismissed in earlier pull requests, newest first. */
  readonly precedents?: () => Promise<Precedent[]>;
  /** The issues of this repository that it closes or names. */
  readonly issues?: () => Promise<Listing<Issue>>;
  /** The checks on its head that have failed so far, other than our own. */
  readonly failedChecks?: () => Promise<Listing<FailedCheck>>;
  /** Current comments of the bots in `other-bots`. */
  readonly botRemarks?: () => Promise<Remark[]>;
}
