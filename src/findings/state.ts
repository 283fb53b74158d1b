// The one place that decides each finding's state, and the verdict. docs/required-check.md has the rules as a table.
import { digest } from './digest.js';
import { isFor, lastReview, newestReview, ofKind } from './events.js';
import type { Code, Event, EventOf, Head, Snapshot } from './events.js';
import { bySeverity, isLive, NO_FIX, wasUpheld, worstFirst } from './finding.js';
import type { Candidate, Finding } from './finding.js';
import { historiesOf, strongestOpinion, type History } from './history.js';
import { blocking, verdictOf, type Verdict } from './verdict.js';

export interface State {
  /** Worst first. */
  readonly findings: readonly Finding[];
  readonly verdict: Verdict;
  /** A review of this head has finished, and knew of every finding. */
  readonly complete: boolean;
  readonly override?: { readonly by: string; readonly reason: string };
  /** An earlier review blocked this head for findings that are missing. */
  readonly isBlockUnexplained: boolean;
}

/** The present code, as one finding sees it. */
type Present = Snapshot & { readonly lines: string };

/** What was said of whether a finding is there, on some code. */
interface CheckAnswer extends Pick<EventOf<'checked'>, 'id' | 'answer' | 'reason' | 'on'> {
  readonly by: 'review' | 'case' | 'reviewers' | 'fix';
  readonly commit?: string;
}

const NO_CODE: Snapshot = { commit: '', tree: '', patch: '', files: [], lostQuotes: [], findings: [] };

/** Without a snapshot of the head, it takes the one that the head's review stored, or else the newest. */
export function stateOf(events: readonly Event[], head: Head, given?: Snapshot): State {
  const review = lastReview(events, head);
  const snapshot = given ?? (review ?? newestReview(events))?.snapshot ?? NO_CODE;
  const findings = historiesOf(events)
    .flatMap((history) => findingOf(history, snapshot) ?? [])
    .sort(worstFirst);

  const seen = new Set(snapshot.findings.map(({ fingerprint }) => fingerprint));
  const complete = review?.complete === true && findings.filter(isLive).every((f) => seen.has(f.fingerprint));
  const isBlockUnexplained =
    ofKind(events, 'blocked').some((event) => isFor(event, head)) &&
    blocking(findings.map(undismissed)).length === 0;
  const override = ofKind(events, 'overridden').findLast((event) => isFor(event, head));
  const isSkipped = complete && review.isEmpty && !findings.some(isLive);
  return {
    findings,
    verdict: isBlockUnexplained ? 'request_changes' : isSkipped ? 'skipped' : verdictOf(findings, complete),
    complete,
    override: override && { by: override.by, reason: override.reason },
    isBlockUnexplained,
  };
}

/** The finding as it would stand had nobody and no setting dismissed it. */
export function undismissed(finding: Finding): Finding {
  return finding.outcome === 'dismissed' ? { ...finding, outcome: OUTCOME_OF[finding.ruling] } : finding;
}

const OUTCOME_OF = {
  upheld: 'open',
  disputed: 'escalated',
  noted: 'noted',
  rejected: 'dismissed',
  doubtful: 'dismissed',
} as const;

/** Undefined for what the panel set aside, once its file has changed. */
function findingOf(history: History, snapshot: Snapshot): Finding | undefined {
  const { id, first, fingerprints, events } = history;
  const { place, blockOn, excluded } =
    snapshot.findings.find((f) => f.fingerprint === first.fingerprint) ?? {};
  const present = { ...snapshot, lines: place?.quoteAt?.digest ?? '' };
  const { candidate, sources } = strongestOpinion(history);
  const raising = ofKind(events, 'raised').findLast((event) => wasUpheld(event.candidate));

  const answers = events.flatMap((event) => answerIn(event, wasUpheld(candidate)) ?? []);
  const [answer, answerHoldsFor] = answerFor(answers, present);
  if (!wasUpheld(candidate) && !answer && snapshot !== NO_CODE) return undefined;
  const lastGone = events.findLast((event) => answerIn(event, true)?.answer === 'gone');
  const dismissal = ofKind(events, 'dismissed').findLast(
    (one) => covers(one, candidate, raising, present) && isSamePlace(one, place, lastGone),
  );
  const attempt = ofKind(events, 'fix').at(-1);
  const confirmation = answers.findLast((one) => one.answer === 'there');
  const isGone = answer?.answer === 'gone';

  const ending = (): Pick<Finding, 'outcome' | 'reason' | 'endedBy' | 'dismissedBy'> | undefined => {
    if (dismissal) {
      const { how, by, reason } = dismissal;
      return { outcome: 'dismissed', reason, endedBy: how, dismissedBy: how === 'review' ? undefined : by };
    }
    if (isGone) return { outcome: 'fixed', reason: answer.reason, endedBy: answer.by };
    const isExcluded = excluded !== undefined && wasUpheld(candidate);
    return isExcluded ? { outcome: 'dismissed', reason: excluded, endedBy: 'settings' } : undefined;
  };
  const ended = ending();
  const isFixTakenOut =
    !isGone && attempt?.fix.status === 'committed' && !holds(attempt.on ?? {}, 'files', present);
  const lastEnding = ofKind(events, 'dismissed').at(-1) ?? lastGone;
  // The newest endings are needed to know of a reopening, and the newest answer because only that one can carry over.
  const forLaterRuns = [lastEnding, lastGone, answers.at(-1)];
  const basis = [...sources, first, raising, answer, confirmation, dismissal, attempt, ...forLaterRuns];
  return {
    ...candidate,
    ...(place ? { ...place, evidence: place.evidence ?? first.candidate.evidence } : { quoteAt: undefined }),
    id,
    fingerprint: first.fingerprint,
    fingerprints,
    commit: place ? snapshot.commit : (raising ?? first).commit,
    blockOn,
    ...(ended ?? { outcome: OUTCOME_OF[candidate.ruling], isReopened: lastEnding !== undefined }),
    fix: isFixTakenOut
      ? { ...attempt.fix, status: 'withdrawn', reason: 'it was taken out of the branch' }
      : (attempt?.fix ?? NO_FIX),
    raisedWithin: candidate.quoteAt?.within,
    isFixTakenOut,
    answerHoldsFor,
    raisedOn: raising?.on.tree,
    confirmedAt: confirmation?.commit ?? first.commit,
    basis: [...new Set(basis.flatMap((event) => event?.id ?? []))],
  };
}

/** Once a panel has upheld a finding, a later one that sets it aside has no say. */
function answerIn(event: Event, isUpheld: boolean): CheckAnswer | undefined {
  if (event.kind === 'checked') return event;
  if (event.kind === 'raised' && wasUpheld(event.candidate) === isUpheld) {
    return { ...event, by: 'review', answer: 'there', reason: '' };
  }
  if (event.kind !== 'fix' || !event.on) return undefined;
  const reason = `Fixed in ${event.fix.commit?.slice(0, 7) ?? ''}.`;
  return { id: event.id, by: 'fix', answer: 'gone', reason, on: event.on };
}

/**
 * Code that was judged before keeps its answer. Of two answers on one tree, a case that gives what is expected decides,
 * and otherwise the one that keeps the finding open. On other code only the newest answer counts, and only while the
 * files that it rests on are unchanged.
 */
function answerFor(
  answers: readonly CheckAnswer[],
  present: Present,
): [CheckAnswer?, Finding['answerHoldsFor']?] {
  for (const extent of ['tree', 'patch'] as const) {
    const held = answers.filter(({ on }) => holds(on, extent, present));
    const isOutweighed = (one: CheckAnswer): boolean =>
      one.answer === 'gone'
        ? held.some(
            (other) => other.answer !== 'gone' && (one.by === 'case' || other.on.tree === one.on.tree),
          )
        : // The patch is the same, but the base may be what has ended it since.
          extent === 'patch' && answers.slice(answers.indexOf(one)).some((later) => later.answer === 'gone');
    const answer =
      held.findLast((one) => extent === 'tree' && one.by === 'case' && one.answer === 'gone') ??
      held.findLast((one) => !isOutweighed(one));
    if (held.length > 0) return answer ? [answer, extent] : [];
  }
  const newest = answers.at(-1);
  // A case runs code in any file, so what it showed never carries over.
  const carriesOver = newest && newest.by !== 'case' && holds(newest.on, 'files', present);
  return carriesOver ? [newest, 'files'] : [];
}

function holds(on: Code, extent: NonNullable<Finding['answerHoldsFor']>, present: Present): boolean {
  if (on[extent] === undefined || (on.lines ?? present.lines) !== present.lines) return false;
  if (extent === 'tree') return on.tree === present.tree || on.tree === present.commit;
  const isUnchanged = ([path, then]: [string, string]): boolean =>
    present.files.some(([other, now]) => other === path && now === then);
  return (on.files ?? []).every(isUnchanged) && (extent === 'files' || on.patch === present.patch);
}

/** A dismissal is of the lines and the severity as they were. A probe outweighs the panel, but not a command. */
function covers(
  { how, severity, reproduced, lines, quotes = [], order }: EventOf<'dismissed'>,
  candidate: Candidate,
  raising: Event | undefined,
  present: Present,
): boolean {
  return (
    (lines ?? present.lines) === present.lines &&
    quotes.every(({ path, evidence }) => !present.lostQuotes.includes(digest(path, evidence))) &&
    bySeverity(candidate.severity, severity) >= 0 &&
    (how === 'command' || !candidate.reproduced || reproduced === true) &&
    (how !== 'review' || (raising?.order ?? 0) <= order)
  );
}

/** In another block, the same text is the dismissed code only if it has not left its file, as when a function is renamed. */
function isSamePlace(
  { path, within, order }: EventOf<'dismissed'>,
  place: Snapshot['findings'][number]['place'],
  lastGone: Event | undefined,
): boolean {
  if (within === undefined || within === place?.quoteAt?.within) return true;
  return path === place?.path && (lastGone?.order ?? 0) < order;
}
