// Who is asked about which finding in a round of cross-examination. A vote that cannot matter is not asked for.
import { isSerious, type Finding } from '../findings/finding.js';
import { isDisputed, isPreexisting } from '../findings/tally.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { unique } from '../system/lists.js';

export interface Round {
  readonly number: number;
  /** `first` puts each finding to those who did not raise it, and `disputes` puts the disputed ones to all. */
  readonly kind: 'first' | 'disputes' | 'scripts-only';
  readonly examiners: readonly Reviewer[];
  readonly canRunCode: boolean;
}

export interface Agenda {
  readonly asked: readonly Reviewer[];
  /** The one who is to write a script for it. */
  readonly reproducer?: Reviewer;
}

/** An agenda for each finding. `hasLookalike` says by index which ones read like a finding of an earlier run. */
export function agendasFor(
  findings: readonly Finding[],
  round: Round,
  hasLookalike: (index: number) => boolean,
): Agenda[] {
  const { kind, examiners, canRunCode } = round;
  const voters = findings.map((finding) => votersOn(finding, round));
  // Each examiner who is asked anything reads the whole change again. And Red is busy with the second look.
  const busy = new Set(voters.flat());

  return findings.map((finding, index) => {
    const own = voters[index] ?? [];
    const rank = (examiner: Reviewer): number =>
      own.includes(examiner) ? 0 : busy.has(examiner) ? 1 : examiner.id === 'red' ? 3 : 2;
    const oneOf = (able: readonly Reviewer[]): Reviewer | undefined =>
      able.toSorted((a, b) => rank(a) - rank(b))[0];
    if (isPreexisting(finding)) return { asked: [] };

    const { script } = finding;
    const checker =
      script?.checkedBy.length === 0 ? oneOf(examiners.filter(({ id }) => id !== script.author)) : undefined;
    const needsScript = kind === 'first' && canRunCode && !script && isGrave(finding) && examiners.length > 1;
    const reproducer = needsScript ? oneOf(examiners) : undefined;
    const comparer = kind === 'first' && hasLookalike(index) ? oneOf(examiners) : undefined;
    return {
      asked: unique([...own, checker, reproducer, comparer]).filter((examiner) => examiner !== undefined),
      reproducer,
    };
  });
}

function votersOn(finding: Finding, { kind, examiners }: Round): readonly Reviewer[] {
  if (kind === 'disputes') return isContested(finding) ? examiners : [];
  if (kind === 'scripts-only' || !canVotesMatter(finding, examiners.length)) return [];
  return examiners.filter((examiner) => !hasRaised(finding, examiner));
}

export function hasRaised({ claims }: Finding, examiner: Reviewer): boolean {
  return claims.some(({ voice }) => voice === examiner.id);
}

/** A plain refutation cannot move a reproduced finding, so arguing on would be wasted. */
export function isContested(finding: Finding): boolean {
  return isDisputed(finding) && !finding.reproduced;
}

function isGrave({ claims }: Finding): boolean {
  return claims.some(isSerious);
}

function canVotesMatter(finding: Finding, panelSize: number): boolean {
  if (isPreexisting(finding)) return false;
  if (isGrave(finding)) return true;
  // A minor finding with a script needs only the one reviewer who checks the script.
  const raisers = new Set(finding.claims.map(({ voice }) => voice)).size;
  return !finding.script && !finding.claims.every(({ acceptable }) => acceptable) && raisers <= panelSize / 2;
}
