import { digest } from './digest.js';
import { bySeverity, groupOf, isLive, withOutcome, worstFirst, type Finding } from './finding.js';
import { gap, NEARBY_LINES, squeeze } from './ground.js';
import { sameIssue, wordingLikeness, type Worded } from './merge.js';
import { isBlocker } from './verdict.js';
import { ALIKE } from './wording.js';

/** Enough of a finding to know it again. */
export type Likeness = Worded & Pick<Finding, 'evidence'>;

/** A shorter quote, such as `return;`, is inside too many others to identify anything without its line. */
const TELLING_QUOTE = 12;

/**
 * How surely two findings from different reviews are one. The earlier has been moved to where its quote is
 * now, so the same quote far away is the same mistake made again, and a finding of its own.
 */
function sameFinding(a: Likeness, b: Likeness): number {
  if (a.path !== b.path || gap(a, b) > NEARBY_LINES) return 0;
  const [short = '', long = ''] = [squeeze(a.evidence), squeeze(b.evidence)].sort(
    (x, y) => x.length - y.length,
  );
  const sameQuote =
    short === long || (long.includes(short) && (short.length >= TELLING_QUOTE || gap(a, b) === 0));
  const wording = wordingLikeness(a, b);
  if (sameQuote && (groupOf(a.category) === groupOf(b.category) || wording >= ALIKE.withinGroup)) {
    return 1 + wording + 1 / (2 + gap(a, b));
  }
  return sameIssue(a, b);
}

/** An earlier finding whose quote has been rewritten has no place to go by, so its wording must do. */
function sameByWording(a: Likeness, b: Likeness): number {
  const wording = a.path === b.path ? wordingLikeness(a, b) : 0;
  return wording >= ALIKE.anywhereInFile ? wording : 0;
}

/** Gives each finding the earlier one that it repeats, if any. An earlier one is given out once. */
export function recognise<T extends Likeness>(
  found: readonly Finding[],
  earlier: readonly T[],
  isAdrift: (then: T, now: Finding) => boolean = () => false,
): Map<Finding, T> {
  const candidates = found
    .flatMap((now) =>
      earlier
        .map((then) => ({
          now,
          then,
          score: sameFinding(now, then) || (isAdrift(then, now) ? sameByWording(now, then) : 0),
        }))
        .filter(({ score }) => score > 0),
    )
    .sort((a, b) => +isLive(b.now) - +isLive(a.now) || b.score - a.score);
  const pairs = new Map<Finding, T>();
  const taken = new Set<T>();
  for (const { now, then } of candidates) {
    if (pairs.has(now) || taken.has(then)) continue;
    pairs.set(now, then);
    taken.add(then);
  }
  return pairs;
}

export interface Reconciled {
  readonly findings: Finding[];
  /** The ids of what this review raised and nobody dismissed, new or not. */
  readonly raised: ReadonlySet<string>;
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

/** Adds a review's findings to those already known. A repeat keeps its id; a new one gets the next. */
export function reconcile(
  known: readonly Finding[],
  found: readonly Finding[],
  lastIds?: LastIds,
): Reconciled {
  const repeats = recognise(found, known, (then, now) => then.seen.commit !== now.seen.commit);
  const findings = new Map(known.map((finding) => [finding.id, finding]));
  const fingerprints = new Set(known.map(({ fingerprint }) => fingerprint));
  const last = lastIdsOf(known, lastIds);

  const name = (finding: Finding): Finding => {
    const prefix = groupOf(finding.category);
    const number = (last[prefix] ?? 0) + 1;
    last[prefix] = number;
    let fingerprint = digest(finding.path, prefix, squeeze(finding.evidence));
    while (fingerprints.has(fingerprint)) fingerprint = digest(fingerprint);
    fingerprints.add(fingerprint);
    return { ...finding, id: `${prefix}-${String(number).padStart(3, '0')}`, fingerprint };
  };

  const raised = new Set<string>();
  for (const now of found.toSorted((a, b) => +isLive(b) - +isLive(a) || worstFirst(a, b))) {
    const then = repeats.get(now);
    const finding = then ? prevailing(then, now) : name(now);
    findings.set(finding.id, finding);
    if (now.outcome !== 'dismissed' && (isLive(finding) || finding.outcome === 'noted')) {
      raised.add(finding.id);
    }
  }
  return { findings: [...findings.values()].sort(worstFirst), raised };
}

/** A second opinion may make a blocker worse, but never milder: otherwise re-runs would be a lottery. */
function prevailing(then: Finding, now: Finding): Finding {
  const worsening = bySeverity(then.severity, now.severity);
  if (then.dismissedBy !== undefined && !(isLive(now) && worsening > 0)) return then;
  if (isBlocker(then) && !(isBlocker(now) && worsening >= 0)) return then;
  if ((then.outcome === 'fixed' || isLive(then)) && !isLive(now)) return then;

  const seen = { ...now.seen, patches: [...new Set([...then.seen.patches, ...now.seen.patches])] };
  const renewed = { ...now, id: then.id, fingerprint: then.fingerprint, fix: then.fix, seen };
  return then.outcome === 'fixed' ? reopen(renewed, 'Raised again after its fix.') : renewed;
}

export function reopen(finding: Finding, reason: string): Finding {
  const disputed = !finding.stands && finding.votes.some(({ choice }) => choice === 'refute');
  const fix = finding.fix.status === 'committed' ? { status: 'withdrawn' as const, reason } : {};
  return {
    ...withOutcome(finding, disputed ? 'escalated' : 'open', reason),
    fix: { ...finding.fix, ...fix },
  };
}

export function dismiss(finding: Finding, by: string, reason: string): Finding {
  return { ...withOutcome(finding, 'dismissed', reason), dismissedBy: by };
}
