import type { Change } from '../change/change.js';
import type { Finding } from '../findings/finding.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run-context.js';
import type { TestPlan } from './discovery.js';
import type { Edit } from './edits.js';
import type { TestRunner } from './test-runner.js';

/** What drafting, testing and committing share, for the fixes to one head. */
export interface FixContext extends Pick<RunContext, 'agent' | 'settings' | 'logger' | 'fixTarget'> {
  readonly change: Change;
  readonly writer: Reviewer;
  readonly checker: Reviewer;
  readonly recentSubjects: readonly string[];
  readonly plan: TestPlan;
  readonly runner: TestRunner;
  /** Why no test may run in the checkout. */
  readonly obstacle: string | undefined;
  /** The head with these edits as a commit, on no branch. */
  readonly commitWith: (edits: readonly Edit[]) => Promise<string>;
  readonly checkScript: NonNullable<RunContext['checkScript']>;
  /** Findings whose fixes an earlier pass of the loop proved and committed. Their scripts must go on passing. */
  readonly provedEarlier: readonly Finding[];
}
