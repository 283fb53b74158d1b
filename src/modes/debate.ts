import { isSerious, type Finding } from '../findings/finding.js';
import { verdictOf } from '../findings/verdict.js';
import { undelivered } from '../fixing/fixer.js';
import { fixFindings } from '../fixing/round.js';
import type { FixRequest, Outcome, Session } from '../review/assessment.js';
import { assess } from '../review/pipeline.js';

/** A small matter that one reviewer raised and the others only went along with is the author's to weigh. */
function deservesFix(finding: Finding): boolean {
  const { outcome, agreement, raisedBy, panelSize } = finding;
  return (
    outcome === 'open' && agreement === 'unanimous' && (isSerious(finding) || raisedBy.length >= panelSize)
  );
}

export async function debate(session: Session, fixRequest: FixRequest | undefined): Promise<Outcome> {
  const assessment = await assess(session);
  if (!fixRequest || !assessment.complete) return assessment;

  const { fixer, requested } = fixRequest;
  const chosen = assessment.findings.filter(
    (f) => deservesFix(f) && (requested || assessment.fresh.has(f.id)),
  );
  const { findings, head, decisions } = await fixFindings(session, fixer, assessment, chosen, 'one');
  const outcome = {
    ...assessment,
    findings,
    decisions,
    fresh: new Set([...assessment.fresh, ...chosen.map(({ id }) => id)]),
  };
  if (head === session.change.head) return outcome;

  const refusal = await fixer.deliver(head);
  if (refusal === undefined) {
    return { ...outcome, delivered: { head, verdictBefore: verdictOf(assessment.findings, true) } };
  }
  return {
    ...outcome,
    findings: findings.map((f) => (outcome.fresh.has(f.id) ? undelivered(f, refusal) : f)),
  };
}
