import { z } from 'zod';
import { reviewerStatusSchema } from '../agent/reviewer-statuses.js';
import { contextNoteSchema, type ContextNote } from '../context/note.js';
import { behaviourSchema } from '../findings/behaviour.js';
import type { CouncilDecision } from '../findings/council.js';
import { lastReview, type Event, type Head, type NewEvent } from '../findings/events.js';
import type { Finding } from '../findings/finding.js';
import { stateOf, type State } from '../findings/state.js';
import { passes, type FailOn, type Verdict } from '../findings/verdict.js';
import type { Delivered } from '../fixing/deliver.js';
import { billLineSchema, knownCost, totalCost, type BillLine } from '../models/bill.js';
import { fileReportSchema, type Assessment, type FileReport } from '../review/assessment.js';
import { testLogSchema, type ProbeLog, type TestLog } from '../runner/executor.js';
import { MODES, traitsOf } from '../settings/modes.js';
import type { Settings } from '../settings/schema.js';
import { dayOf } from '../system/days.js';
import { mapStrings } from '../system/json.js';
import { shortSha } from '../system/text.js';

const MOST_STORED = { files: 50, cases: 8 };
const NOT_REVIEWED = 'This commit has not been reviewed. Comment `/pr-debate review`.';
const FINDINGS_MISSING =
  'An earlier review blocked this commit, and what it found could not be stored. Comment `/pr-debate full` to look again, or push, or override.';

export const loopSchema = z.object({
  passes: z.number(),
  exit: z.enum(['clean', 'max_passes', 'stalled', 'incomplete']),
});
export type LoopEnd = z.infer<typeof loopSchema>;

/** What a review covered and cost. */
const workSchema = z.object({
  files: z.number(),
  read: z.number(),
  /** The unread files, and then the skipped ones. */
  left: z.array(fileReportSchema).readonly(),
  bill: z.array(billLineSchema).readonly(),
  tests: testLogSchema.optional(),
  context: z.array(contextNoteSchema).readonly().optional(),
  seconds: z.number(),
});
type Work = z.infer<typeof workSchema>;

/** What a review stores so that its summary can be written again. */
const detailsSchema = z.object({
  mode: z.enum(MODES),
  /** Why the run is incomplete or skipped, or why no model was needed. */
  reason: z.string(),
  reviewers: z.array(reviewerStatusSchema),
  work: workSchema.optional(),
  /** What the probes showed, or else why the review is by reading alone. */
  behaviour: behaviourSchema.optional(),
  whyNotRun: z.string().optional(),
  /** Present when the reviewed commit is one of uncommitted work: the commit that this is on top of. */
  uncommittedOn: z.string().optional(),
});
type Details = z.infer<typeof detailsSchema>;

/** What a mode returns: its last assessment, and what its fixes came to. */
export interface Outcome extends Assessment {
  readonly delivered?: Delivered;
  readonly loop?: LoopEnd;
  readonly decisions?: readonly CouncilDecision[];
}

/** Everything that a run has to say, however it ended. Every report is a pure function of it. */
export interface Result
  extends
    Readonly<Omit<Details, 'work'>>,
    Pick<State, 'findings' | 'verdict' | 'complete' | 'override'>,
    Pick<Outcome, 'stop' | 'loop' | 'decisions' | 'botComments'> {
  readonly failOn: FailOn;
  readonly reviewedSha: string;
  /** Differs from `reviewedSha` when fixes were committed. */
  readonly headSha: string;
  /** The reviewed commit's own verdict, when `verdict` is that of our fixes. */
  readonly verdictBeforeFixes?: Verdict;
  /** For a result that is shown again: whether the code has changed since. */
  readonly hasChanged?: boolean;
  readonly files: readonly FileReport[];
  /** The fingerprints of the findings that this run raised or tried to fix. */
  readonly fresh: readonly string[];
  /** What this run adds to the record. */
  readonly events: readonly Event[];

  /** In triage, the review that was sorted. */
  readonly source?: { readonly pullNumber: number; readonly url: string };
  readonly bill: readonly BillLine[];
  readonly tests?: TestLog;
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
    events: [],
    bill: [],
    seconds: 0,
    warnings: [],
  };
}

export function failedResult(basis: Basis, reason: string, sha = ''): Result {
  return { ...skippedResult(basis, reason, sha), verdict: 'incomplete', complete: false };
}

/** The result with the findings and the verdict that the record gives. A run that failed stays incomplete. */
export function withState(result: Result, state: State): Result {
  const { findings, override, isBlockUnexplained } = state;
  const complete = result.complete && state.complete;
  const verdict = complete || state.verdict === 'request_changes' ? state.verdict : 'incomplete';
  const reason = isBlockUnexplained ? FINDINGS_MISSING : result.reason || (complete ? '' : NOT_REVIEWED);
  return { ...result, findings, override, complete, verdict, reason };
}

/** Where a head stands by the record alone. */
export function storedResult(basis: Basis, events: readonly Event[], head: Head): Result {
  const review = lastReview(events, head);
  const { work, reason = '', ...details } = readDetails(review) ?? {};
  const result = skippedResult(basis, review?.complete ? '' : reason, head.commit);
  return withState({ ...result, ...details, earlierWork: work }, stateOf(events, head));
}

export function readDetails(review: { details?: unknown } | undefined): Details | undefined {
  return detailsSchema.safeParse(review?.details).data;
}

export function detailsOf(result: Result): Details {
  const [work, { behaviour }] = [workOf(result), result];
  return detailsSchema.parse({
    ...result,
    work: { ...work, left: work.left.slice(0, MOST_STORED.files) },
    behaviour: behaviour && { ...behaviour, changed: behaviour.changed.slice(0, MOST_STORED.cases) },
  });
}

/** The same result, with `ID + uncommitted` in place of the commits that we made of uncommitted work and its fixes. */
export function withUncommitted(result: Result): Result {
  const { uncommittedOn, reviewedSha, headSha, behaviour } = result;
  if (uncommittedOn === undefined) return result;
  const ours = [reviewedSha, headSha, behaviour?.commit, ...fixedNow(result).map(({ fix }) => fix.commit)];
  const name = `${uncommittedOn} + uncommitted`;
  return withCommitNames(result, new Map(ours.map((id) => [id ?? headSha, name])));
}

/** A copy of plain data with other names for some commits. Ids occur in sentences too, and there they are short. */
export function withCommitNames<T>(value: T, ids: ReadonlyMap<string, string> | undefined): T {
  if (!ids?.size) return value;
  const names = new Map(ids);
  for (const [ours, theirs] of ids) names.set(shortSha(ours), shortSha(theirs));
  return mapStrings(value, (text) => text.replace(/\b[\da-f]{7,}\b/g, (id) => names.get(id) ?? id));
}

/** One run's cost, today. */
export function spentOn(bill: readonly BillLine[]): NewEvent[] {
  const [usd, unpriced] = [Number(knownCost(bill).toFixed(6)), Number(totalCost(bill) === null)];
  return bill.length === 0 ? [] : [{ kind: 'spent', day: dayOf(new Date()), runs: 1, usd, unpriced }];
}

export function workOf({ files, bill, tests, context, seconds, earlierWork }: Result): Work {
  const left = ['unread', 'skipped'].flatMap((wanted) => files.filter(({ status }) => status === wanted));
  const read = files.length - left.length;
  return earlierWork ?? { files: files.length, read, left, bill, tests, context, seconds };
}

export function hasPassed({ mode, verdict, complete, failOn, override }: Result): boolean {
  return traitsOf({ mode }).reviews ? override !== undefined || passes(verdict, failOn) : complete;
}

export function isFresh({ fingerprints }: Finding, { fresh }: Result): boolean {
  return fingerprints.some((fingerprint) => fresh.includes(fingerprint));
}

/** The findings that this run's own commits fixed. */
export function fixedNow(result: Result): Finding[] {
  return result.findings.filter(
    (finding) =>
      finding.outcome === 'fixed' && finding.fix.status === 'committed' && isFresh(finding, result),
  );
}
