// Who is asked about which finding in a round of cross-examination. A vote that cannot matter is not asked for.
import { isSerious, type Candidate, type Finding } from '../findings/finding.js';
import { isDisputed, isPreexisting, isSaidToBeOld, positions } from '../findings/tally.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { unique } from '../system/lists.js';

export interface Round {
  readonly number: number;
  /** `first` puts each finding to those who did not raise it, and `disputes` puts the disputed ones to all. */
  readonly kind: 'first' | 'disputes' | 'cases-only';
  readonly examiners: readonly Reviewer[];
  readonly canRunCode: boolean;
}

/** A candidate during its examination. Votes name it by its `index` in the list. */
export interface Examined extends Candidate {
  readonly index: number;
  /** The open findings of earlier runs that read alike, but quote other lines. */
  readonly lookalikes: readonly Finding[];
}

interface AgendaItem extends Examined {
  readonly asked: readonly Reviewer[];
  /** The one who is to write a probe for it. */
  readonly reproducer?: Reviewer;
}

export function agendaFor(findings: readonly Examined[], round: Round): AgendaItem[] {
  const { kind, examiners, canRunCode } = round;
  const voters = findings.map((finding) => votersOn(finding, round));
  // Each examiner who is asked anything reads the whole change again. Red comes last, since it writes most probes.
  const busy = new Set(voters.flat());

  return findings.map((finding, index) => {
    const own = voters[index] ?? [];
    const rank = (examiner: Reviewer): number =>
      own.includes(examiner) ? 0 : busy.has(examiner) ? 1 : examiner.id === 'red' ? 3 : 2;
    const oneOf = (able: readonly Reviewer[]): Reviewer | undefined =>
      able.toSorted((a, b) => rank(a) - rank(b))[0];
    if (isPreexisting(finding)) return { ...finding, asked: [] };
    if (needsSecondOpinion(finding)) {
      const examiner = oneOf(examiners.filter((one) => !hasRaised(finding, one))) ?? examiners[0];
      return { ...finding, asked: examiner ? [examiner] : [] };
    }

    const checker = oneOf(checkersFor(finding, examiners));
    const needsProbe =
      kind === 'first' && canRunCode && !finding.script && isGrave(finding) && examiners.length > 1;
    const reproducer = needsProbe ? oneOf(examiners) : undefined;
    const comparer = kind === 'first' && finding.lookalikes.length > 0 ? oneOf(examiners) : undefined;
    const asked = unique([...own, checker, reproducer, comparer]).filter((one) => one !== undefined);
    return { ...finding, asked, reproducer };
  });
}

function votersOn(finding: Candidate, { kind, examiners }: Round): readonly Reviewer[] {
  // A case is put to its second examiner before it is argued over.
  if (kind === 'disputes') {
    return isContested(finding) && checkersFor(finding, examiners).length === 0 ? examiners : [];
  }
  if (kind === 'cases-only' || !canVotesMatter(finding, examiners.length)) return [];
  return examiners.filter((examiner) => !hasRaised(finding, examiner));
}

export function hasRaised({ claims }: Candidate, examiner: Reviewer): boolean {
  return claims.some(({ voice }) => voice === examiner.id);
}

/** A plain refutation cannot move a reproduced finding, so arguing on would be wasted. */
export function isContested(finding: Candidate): boolean {
  return isDisputed(finding) && !finding.reproduced;
}

/** One reviewer's word that a fault is old would keep it from blocking, so another is asked, in every mode. */
export function needsSecondOpinion(finding: Candidate): boolean {
  return isSaidToBeOld(finding) && !isPreexisting(finding) && finding.votes.length === 0;
}

function isGrave({ claims }: Candidate): boolean {
  return claims.some(isSerious);
}

function canVotesMatter(finding: Candidate, panelSize: number): boolean {
  if (isSaidToBeOld(finding) || finding.script) return false;
  if (isGrave(finding)) return true;
  const raisers = new Set(finding.claims.map(({ voice }) => voice)).size;
  return !finding.claims.every(({ acceptable }) => acceptable) && raisers <= panelSize / 2;
}

/** Who could be asked about a finding's case now. One is, and a second only if the first disagrees. */
function checkersFor(finding: Candidate, examiners: readonly Reviewer[]): readonly Reviewer[] {
  const { script, reproduced } = finding;
  if (!script || isPreexisting(finding)) return [];
  const { author, checkedBy } = script;
  // In a panel of one, the examiner is the same reviewer in a fresh conversation.
  const able = examiners.filter(
    ({ id }) => !checkedBy.includes(id) && (id !== author || examiners.length === 1),
  );
  if (checkedBy.length !== 1) return checkedBy.length === 0 ? able : [];

  const all = positions(finding).filter(({ choice }) => choice !== 'unsure');
  const isRatedAlike = !all.some(isSerious) || new Set(all.map(({ severity }) => severity)).size === 1;
  const isAgreed = all.every(({ choice }) => choice === 'confirm') && isRatedAlike;
  return reproduced && isAgreed ? [] : able;
}
