import type { Change } from '../change/change.js';
import type { Finding } from '../findings/finding.js';
import type { FixCheck } from '../findings/probe.js';
import type { Commands } from '../project/commands.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run/context.js';
import type { Edit } from './edits.js';
import type { TestRuns } from './test-runs.js';

/** What drafting, testing and committing share, for the fixes to one head. */
export interface FixContext extends Pick<RunContext, 'agent' | 'settings' | 'logger' | 'fixTarget'> {
  readonly change: Change;
  readonly writer: Reviewer;
  readonly checker: Reviewer;
  readonly recentSubjects: readonly string[];
  /** Most recent commits have a Signed-off-by line. */
  readonly signsOff: boolean;
  readonly commands: Commands;
  readonly testRuns: TestRuns;
  /** The head with these edits as a commit, on no branch. A `broken` file is then rewritten to fail. */
  readonly commitWith: (
    edits: readonly Edit[],
    broken?: { path: string; rewrite: (source: string) => string },
  ) => Promise<string>;
  /** What the finding's probe says of a commit with fixes. */
  readonly checkFix: (finding: Finding, commit: string) => Promise<FixCheck>;
  /** Findings whose fixes an earlier pass of the loop proved and committed. Their probes must go on passing. */
  readonly provedEarlier: readonly Finding[];
}
