import type { Place } from '../findings/finding.js';
import type { Precedent } from '../findings/precedent.js';
import type { Change } from './change.js';

/** A review comment by somebody else. */
export interface Remark extends Place {
  readonly author: string;
  readonly body: string;
  readonly url: string;
}

/** What is under review: a pull request, a local branch, or a commit from history. */
export interface Subject {
  readonly title: string;
  readonly description: string;
  readonly baseName: string;
  readonly change: Change;
  /** Makes recent history readable, where the clone is shallow. */
  readonly deepen: () => Promise<void>;
  /** Makes the commits of an earlier version readable. Throws if the server no longer has them. */
  readonly fetch?: (commits: readonly string[]) => Promise<void>;
  /** Comments on earlier pull requests, newest first. */
  readonly pastRemarks?: () => Promise<Remark[]>;
  /** What people dismissed in earlier pull requests, newest first. */
  readonly precedents?: () => Promise<Precedent[]>;
  /** Current comments of the bots in `other-bots`. */
  readonly botRemarks?: () => Promise<Remark[]>;
}
