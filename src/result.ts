import type { ProbeLog } from './agent/probes.js';
import type { ReviewerStatus } from './agent/statuses.js';
import type { ContextNote } from './context/note.js';
import { isLive, type Finding } from './findings/finding.js';
import { passes, verdictOf, type FailOn, type Verdict } from './findings/verdict.js';
import type { TestLog } from './fixing/test-runs.js';
import type { Memory } from './memory/recall.js';
import { NO_COVERAGE } from './memory/review-cache.js';
import type { BillLine } from './models/bill.js';
import type { Outcome } from './outcome.js';
import type { FileReport } from './review/file-reports.js';
import { traitsOf, type Mode } from './settings/modes.js';
import type { Settings } from './settings/schema.js';

export interface Override {
  readonly by: string;
  readonly reason: string;
}

/** What a review covered and cost. */
export interface Work {
  readonly files: number;
  readonly read: number;
  /** The unread files, and then the skipped ones. */
  readonly left: readonly FileReport[];
  readonly bill: readonly BillLine[];
  readonly tests?: TestLog;
  readonly context?: readonly ContextNote[];
  readonly seconds: number;
}

/** Everything that a run has to say, however it ended. Every report is a pure function of it. */
export interface Result
  extends Omit<Memory, 'strays'>, Pick<Outcome, 'stop' | 'loop' | 'decisions' | 'botComments' | 'tests'> {
  readonly mode: Mode;
  readonly failOn: FailOn;
  readonly verdict: Verdict;
  readonly complete: boolean;
  /** Why the run is incomplete or skipped, or why no model was needed. */
  readonly reason: string;
  readonly reviewedSha: string;
  /** Differs from `reviewedSha` when fixes were committed. */
  readonly headSha: string;
  /** The reviewed commit's own verdict, when `verdict` is that of our fixes. */
  readonly verdictBeforeFixes?: Verdict;
  readonly override?: Override;
  readonly reviewers: readonly ReviewerStatus[];
  readonly files: readonly FileReport[];

  /** The ids of the findings that this run raised or tried to fix. */
  readonly fresh: readonly string[];

  /** In triage, the review that was sorted. */
  readonly source?: { readonly pullNumber: number; readonly url: string };
  readonly bill: readonly BillLine[];
  readonly scripts?: ProbeLog;
  /** What reviewers were told besides the diff. */
  readonly context?: readonly ContextNote[];
  /** For a command that reviews nothing: the work of the review that it amends. */
  readonly earlierWork?: Work;
  /** The money or the key gave out. */
  readonly exhausted?: boolean;
  readonly seconds: number;
  readonly warnings: readonly string[];
}

type Basis = Pick<Settings, 'mode' | 'failOn'>;

export function skippedResult({ mode, failOn }: Basis, reason: string, sha = ''): Result {
  return {
    mode,
    failOn,
    verdict: 'skipped',
    complete: true,
    reason,
    reviewedSha: sha,
    headSha: sha,
    reviewers: [],
    files: [],
    findings: [],
    fresh: [],
    coverage: NO_COVERAGE,
    lastIds: {},
    bill: [],
    seconds: 0,
    warnings: [],
  };
}

export function failedResult(basis: Basis, reason: string, sha = ''): Result {
  return { ...skippedResult(basis, reason, sha), verdict: 'incomplete', complete: false };
}

/** The same result with other findings, and the verdict that follows from them. */
export function withFindings(result: Result, findings: readonly Finding[]): Result {
  return {
    ...result,
    findings,
    verdict:
      result.verdict === 'skipped' && !findings.some(isLive)
        ? 'skipped'
        : verdictOf(findings, result.complete),
  };
}

export function workOf({ files, bill, tests, context, seconds, earlierWork }: Result): Work {
  const left = ['unread', 'skipped'].flatMap((wanted) => files.filter(({ status }) => status === wanted));
  return (
    earlierWork ?? {
      files: files.length,
      read: files.length - left.length,
      left,
      bill,
      tests,
      context,
      seconds,
    }
  );
}

export function hasPassed({ mode, verdict, complete, failOn, override }: Result): boolean {
  return traitsOf({ mode }).reviews ? override !== undefined || passes(verdict, failOn) : complete;
}

/** The findings that this run's own commits fixed. */
export function fixedNow({ findings, fresh }: Result): Finding[] {
  return findings.filter(
    ({ id, outcome, fix }) => outcome === 'fixed' && fix.status === 'committed' && fresh.includes(id),
  );
}
