// Whether a finding of one run is a finding of another. It goes by the quoted code, and by words only after that.
import { digest } from './digest.js';
import {
  findingId,
  fingerprintsOf,
  groupOf,
  isLive,
  worstFirst,
  type Category,
  type Finding,
  type Place,
  type Statement,
} from './finding.js';
import { gap, squeeze } from './ground.js';
import { after } from './lifecycle.js';
import { sameIssue, wordingLikeness } from './merge.js';
import { ALIKE } from './wording.js';

/** A finding's quote was found in the version of the change that the other finding is about. */
function isInPlace(then: Finding, now: Finding): boolean {
  return then.seen.commit === now.seen.commit;
}

const quoteOf = (statement: Statement): Pick<Place, 'startLine' | 'endLine'> =>
  statement.quoteAt ?? statement;

export function sharesLine(a: Statement, b: Statement): boolean {
  return a.path === b.path && a.removed === b.removed && gap(quoteOf(a), quoteOf(b)) === 0;
}

/** How surely a new finding repeats an earlier one; 0 when it does not. */
function repeatScore(then: Finding, now: Finding): number {
  if (now.repeats === then.fingerprint) return 3;
  if (then.path !== now.path) return 0;
  const wording = wordingLikeness(then, now);
  if (!isInPlace(then, now)) {
    // Its code has been rewritten. If it had ended, what is wrong with the new code is a new finding.
    return isLive(then) ? sameIssue(then, now) || (wording >= ALIKE.anywhereInFile ? wording : 0) : 0;
  }
  return isSameFault(then, now, wording) ? 1 + wording : 0;
}

function isSameFault(then: Finding, now: Finding, wording: number): boolean {
  const [earlier, later] = [squeeze(then.evidence), squeeze(now.evidence)];
  const isAlike = wording >= ALIKE.withinGroup;
  if (then.dismissedBy !== undefined) {
    const [covered, quoted] = [quoteOf(then), quoteOf(now)];
    const isWithin =
      sharesLine(then, now) && covered.startLine <= quoted.startLine && quoted.endLine <= covered.endLine;
    return isWithin && (isAlike || (earlier === later && then.category === now.category));
  }
  if (then.outcome === 'fixed') {
    // A quote that takes in more than the old one may take in the fix, and be about that.
    return sharesLine(then, now) && (earlier.includes(later) ? isAlike : wording >= ALIKE.anywhereInFile);
  }
  const isSameQuote = sharesLine(then, now) && (earlier.includes(later) || later.includes(earlier));
  if (isSameQuote && groupOf(then.category) === groupOf(now.category)) return true;
  const claims = now.claims.filter((claim) => claim.quoteAt && sharesLine(claim, now));
  return isAlike && [now, ...claims].some((statement) => sharesLine(then, statement));
}

/** Gives each finding the earlier one that it repeats, if any. An earlier one is given out once. */
export function recognise(found: readonly Finding[], earlier: readonly Finding[]): Map<Finding, Finding> {
  const candidates = found
    .flatMap((now) =>
      earlier.map((then) => ({ now, then, score: repeatScore(then, now) })).filter(({ score }) => score > 0),
    )
    .sort((a, b) => +isLive(b.now) - +isLive(a.now) || b.score - a.score);
  const pairs = new Map<Finding, Finding>();
  const taken = new Set<Finding>();
  for (const { now, then } of candidates) {
    if (pairs.has(now) || taken.has(then)) continue;
    pairs.set(now, then);
    taken.add(then);
  }
  return pairs;
}

/** The highest number given out under each prefix. It outlasts the findings, so that no id is used twice. */
export type LastIds = Readonly<Record<string, number>>;

export function lastIdsOf(findings: readonly Finding[], earlier: LastIds = {}): Record<string, number> {
  const last = { ...earlier };
  for (const [prefix = '', number] of findings.map(({ id }) => id.split('-'))) {
    last[prefix] = Math.max(Number(number), last[prefix] ?? 0);
  }
  return last;
}

/** Hands out the ids that follow those of the findings. */
export function idSequence(findings: readonly Finding[], lastIds?: LastIds): (category: Category) => string {
  const last = lastIdsOf(findings, lastIds);
  return (category) => {
    const prefix = groupOf(category);
    last[prefix] = (last[prefix] ?? 0) + 1;
    return findingId(prefix, last[prefix]);
  };
}

export interface Reconciled {
  readonly findings: Finding[];
  /** The ids of what this review raised and nobody dismissed, new or not. */
  readonly raised: ReadonlySet<string>;
}

/** Adds a review's findings to those already known. A repeat keeps its id; a new one gets the next. */
export function reconcile(
  known: readonly Finding[],
  found: readonly Finding[],
  lastIds?: LastIds,
): Reconciled {
  const repeats = recognise(found, known);
  const findings = new Map(known.map((finding) => [finding.id, finding]));
  const fingerprints = new Set(known.flatMap(fingerprintsOf));
  const nextId = idSequence(known, lastIds);

  const name = (finding: Finding): Finding => {
    let fingerprint = digest(finding.path, groupOf(finding.category), squeeze(finding.evidence));
    while (fingerprints.has(fingerprint)) fingerprint = digest(fingerprint);
    fingerprints.add(fingerprint);
    return { ...finding, id: nextId(finding.category), fingerprint };
  };

  const raised = new Set<string>();
  for (const now of found.toSorted((a, b) => +isLive(b) - +isLive(a) || worstFirst(a, b))) {
    const then = repeats.get(now);
    const finding = then ? after(then, { kind: 'raised-again', as: now }) : name(now);
    findings.set(finding.id, finding);
    if (now.outcome !== 'dismissed' && (isLive(finding) || finding.outcome === 'noted')) {
      raised.add(finding.id);
    }
  }
  return { findings: [...findings.values()].sort(worstFirst), raised };
}
