// Whether two findings are one, and what a new one is called.
import { digest } from './digest.js';
import { bySeverity, groupOf, wasUpheld } from './finding.js';
import type { Candidate, Category, Finding, Statement } from './finding.js';
import { linesApart, NEARBY_LINES, squeeze } from './ground.js';
import { ALIKE, likeness, wordsOfClaim } from './wording.js';

interface Circumstances {
  /** How many reviewers have said that the two are one. */
  readonly namedBy?: number;
  /**
   * Set when `a` was known before `b` was written. To take `b` for a `settled` finding would silence it, so that needs
   * more than to take it for an `open` one.
   */
  readonly known?: 'open' | 'settled';
}

/** How surely two statements name one fault; 0 when they do not. Every merge of findings asks this. */
export function sameFault(a: Statement, b: Statement, { namedBy = 0, known }: Circumstances = {}): number {
  const isNear = a.path === b.path && linesApart(a, b) <= NEARBY_LINES;
  if (namedBy >= (isNear ? 1 : 2)) return 3;
  if (a.path !== b.path) return 0;

  const wording = likeness(wordsOfClaim(a), wordsOfClaim(b));
  const isSameGroup = groupOf(a.category) === groupOf(b.category);
  const isAlike = wording >= (isSameGroup ? ALIKE.withinGroup : ALIKE.acrossGroups);
  if (known === undefined) return isNear && isAlike ? wording : 0;

  const [before, now] = [a.quoteAt, b.quoteAt ?? b];
  // Its code has been rewritten, so its lines say little.
  if (!before) {
    return known === 'open' && ((isNear && isAlike) || wording >= ALIKE.anywhereInFile) ? wording : 0;
  }
  if (a.removed !== b.removed || linesApart(before, now) > 0) return 0;

  const [earlier, later] = [squeeze(a.evidence), squeeze(b.evidence)];
  const isWithin = before.startLine <= now.startLine && now.endLine <= before.endLine;
  const isSame =
    known === 'open'
      ? isAlike || (isSameGroup && (earlier.includes(later) || later.includes(earlier)))
      : isWithin && isAlike;
  return isSame ? 1 + wording : 0;
}

/** Gives each candidate the known finding that it repeats, if any. A known one is given out once. */
export function recognise(found: readonly Candidate[], known: readonly Finding[]): Map<Candidate, Finding> {
  const scored = found.flatMap((now) =>
    known.flatMap((then) => {
      // What a case has cleared, words do not bring back. Nor does a milder fault bring back a graver one.
      const staysFixed = then.outcome === 'fixed' && (then.endedBy === 'case' || isMilder(now, then));
      // Once its quote is gone, like words about another block may be about a second fault of the same kind.
      const isElsewhere = then.raisedWithin !== undefined && then.raisedWithin !== now.quoteAt?.within;
      const isInDoubt = then.quoteAt ? then.isReopened : isElsewhere;
      const mayHaveEnded = then.outcome === 'fixed' || then.dismissedBy !== undefined || isInDoubt;
      const score = sameFault(then, now, {
        namedBy: Number(now.repeats === then.fingerprint),
        known: mayHaveEnded ? 'settled' : 'open',
      });
      return score > 0 && !staysFixed ? { now, then, score } : [];
    }),
  );
  const pairs = new Map<Candidate, Finding>();
  for (const { now, then } of scored.sort(
    (a, b) => +wasUpheld(b.now) - +wasUpheld(a.now) || b.score - a.score,
  )) {
    if (!pairs.has(now) && ![...pairs.values()].includes(then)) pairs.set(now, then);
  }
  return pairs;
}

export function isMilder(a: Statement, b: Statement): boolean {
  return bySeverity(a.severity, b.severity) > 0;
}

/** Two runs that quote the same code for the same kind of fault give it the same fingerprint. */
export function newFingerprint({ path, category, evidence }: Statement, taken: ReadonlySet<string>): string {
  let fingerprint = digest(path, groupOf(category), squeeze(evidence));
  while (taken.has(fingerprint)) fingerprint = digest(fingerprint);
  return fingerprint;
}

/** The id after the highest of its prefix, such as `BUG-003`. */
export function nextId(category: Category, taken: readonly string[]): string {
  const prefix = `${groupOf(category)}-`;
  const numbers = taken.filter((id) => id.startsWith(prefix)).map((id) => Number(id.slice(prefix.length)));
  return findingId(groupOf(category), Math.max(0, ...numbers) + 1);
}

export function findingId(prefix: string, number: number): string {
  return `${prefix}-${String(number).padStart(3, '0')}`;
}
