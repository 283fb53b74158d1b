import { bySeverity, holdsTrue, type Choice, type Candidate, type Vote } from './finding.js';
import { wasRightAtBase } from './probe.js';

/** Where one voice stands on a finding now. */
interface Position extends Pick<Vote, 'choice' | 'confidence' | 'severity' | 'reason'> {
  readonly voice: string;
  readonly raised: boolean;
}

/** Each voice's last word. A raiser who has grown unsure still counts as having raised it. */
export function positions({ claims, votes }: Candidate): Position[] {
  const latest = new Map<string, Position>();
  // Where a side raised it several times, its strongest claim comes last and stays.
  const ordered = claims.toSorted((a, b) =>
    a.voice === b.voice ? +b.acceptable - +a.acceptable || bySeverity(b.severity, a.severity) : 0,
  );
  for (const { voice, acceptable, confidence, severity, description } of ordered) {
    latest.set(voice, {
      voice,
      raised: true,
      choice: acceptable ? 'accept' : 'confirm',
      severity,
      reason: description,
      confidence: Math.max(confidence, latest.get(voice)?.confidence ?? 0),
    });
  }
  for (const { reviewer: voice, choice, confidence, severity, reason } of votes) {
    const raised = latest.get(voice)?.raised ?? false;
    if (!raised || choice !== 'unsure') {
      latest.set(voice, { voice, raised, choice, confidence, severity, reason });
    }
  }
  return [...latest.values()];
}

/** Somebody refutes it while somebody else holds it true. */
export function isDisputed(finding: Candidate): boolean {
  const all = positions(finding);
  return all.some(({ choice }) => choice === 'refute') && all.some(holdsTrue);
}

/** Turns the claims and votes into a ruling. Doubt does not acquit: `unsure` only leaves the voters. */
export function tally(finding: Candidate, panelSize: number): Candidate {
  const voters = positions(finding).filter(({ choice }) => choice !== 'unsure');
  const having = (wanted: Choice): Position[] => voters.filter(({ choice }) => choice === wanted);
  const isMajority = (group: readonly Position[]): boolean => group.length > voters.length / 2;
  const [supporters, refuters] = [having('confirm'), having('refute')];
  // A second probe that gives what is expected is no plain refutation. With most voters behind it, a person must weigh the two.
  const isCountered =
    isMajority(refuters) && finding.votes.some(({ choice, run }) => choice === 'refute' && run !== undefined);
  const isShown = finding.reproduced === true && !isCountered;
  const stands = isShown || isMajority(supporters);
  const preexisting = isPreexisting(finding);

  const severities = voters
    .filter(holdsTrue)
    .map(({ severity }) => severity)
    .sort(bySeverity);
  // The middle rating. Of two, the worse stands until a third voice settles it. A refutation cannot drop a finding
  // that a probe shows, so there it counts as the lowest rating.
  const ratings = isShown ? voters.length : severities.length;
  const middle = finding.votes.length > 0 ? Math.floor((ratings - 1) / 2) : 0;
  const severity = severities[middle] ?? severities.at(-1) ?? finding.severity;

  const names = (group: readonly Position[]): string => group.map(({ voice }) => voice).join(', ');
  const decide = (): [Candidate['ruling'], string] => {
    const refutation = refuters.find(({ raised }) => !raised)?.reason ?? '';
    if (finding.reproduced && isCountered) return ['disputed', 'Two probes disagree, so a person decides.'];
    if (isShown && !preexisting) return ['upheld', 'Reproduced by a probe.'];
    if (!isShown && isMajority(refuters)) {
      return ['rejected', `Refuted by ${names(refuters)}. ${refutation}`.trim()];
    }
    if (preexisting) return ['noted', 'It was there before this change.'];
    if (!stands && refuters.length > 0) return ['disputed', 'The reviewers disagree, so a person decides.'];
    if (isMajority(having('accept'))) return ['noted', `True but fine to ship: ${names(having('accept'))}.`];
    if (supporters.length === 1 && severity === 'suggestion') return ['noted', "One reviewer's suggestion."];
    return ['upheld', `Supported by ${names(supporters)}.`];
  };
  const [ruling, reason] = decide();

  return {
    ...finding,
    severity,
    stands,
    ...(preexisting && { preexisting }),
    ...(isShown && finding.script && wasRightAtBase(finding.script) && { regression: true }),
    ruling,
    reason,
    panelSize,
    supporters: supporters.length,
    confidence: supporters.length > 0 ? Math.max(...supporters.map((s) => s.confidence)) : finding.confidence,
    agreement: agreementOf(supporters.length, panelSize, stands),
  };
}

/** Every raiser says that it was there before the change. A case that is right at the base proves them wrong. */
export function isSaidToBeOld({ claims, script }: Candidate): boolean {
  return (
    claims.length > 0 && claims.every((claim) => claim.preexisting) && !(script && wasRightAtBase(script))
  );
}

/** A second raiser agrees that it was there before, or an examiner does, by accepting it. */
export function isPreexisting(finding: Candidate): boolean {
  const raisers = new Set(finding.claims.map(({ reviewer }) => reviewer));
  return isSaidToBeOld(finding) && (raisers.size > 1 || finding.votes[0]?.choice === 'accept');
}

function agreementOf(supporters: number, panelSize: number, stands: boolean): Candidate['agreement'] {
  if (supporters <= 1) return 'single';
  if (supporters >= panelSize) return 'unanimous';
  return stands ? 'majority' : 'split';
}
