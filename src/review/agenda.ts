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

export function agendaFor(
  finding: Finding,
  { kind, examiners, canRunCode }: Round,
  hasLookalike: boolean,
): Agenda {
  const others = examiners.filter((examiner) => !hasRaised(finding, examiner));
  const voters =
    kind === 'first'
      ? canVotesMatter(finding, examiners.length)
        ? others
        : []
      : kind === 'disputes' && isContested(finding)
        ? examiners
        : [];

  // Red is busy with the second look, so the one after it is asked first.
  const oneOf = (able: readonly Reviewer[]): Reviewer | undefined =>
    able.find((examiner) => voters.includes(examiner)) ?? able.find(({ id }) => id !== 'red') ?? able[0];
  const { script } = finding;
  const checker =
    script?.checkedBy.length === 0 ? oneOf(examiners.filter(({ id }) => id !== script.author)) : undefined;
  const needsScript =
    kind === 'first' &&
    canRunCode &&
    !script &&
    isGrave(finding) &&
    !isPreexisting(finding) &&
    examiners.length > 1;
  const reproducer = needsScript ? oneOf(examiners) : undefined;
  const comparer = kind === 'first' && hasLookalike ? oneOf(examiners) : undefined;
  return {
    asked: unique([...voters, checker, reproducer, comparer]).filter((examiner) => examiner !== undefined),
    reproducer,
  };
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
  const raisers = new Set(finding.claims.map(({ voice }) => voice)).size;
  return (
    isGrave(finding) || !(finding.claims.every(({ acceptable }) => acceptable) || raisers > panelSize / 2)
  );
}
