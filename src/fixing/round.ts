import { groupByPart } from '../change/parts.js';
import { NO_FIX, updated, type Finding } from '../findings/finding.js';
import type { Assessment } from '../review/assessment.js';
import { askCouncil, type CouncilDecision } from '../review/council.js';
import type { RunContext } from '../run-context.js';
import type { Fixer } from './fixer.js';

export interface FixRound {
  readonly findings: Finding[];
  readonly head: string;
  readonly decisions: readonly CouncilDecision[];
}

export function skipped(finding: Finding, reason: string): Finding {
  return { ...finding, fix: { ...NO_FIX, status: 'skipped', reason } };
}

/** Attempts the chosen findings, after the council where it is asked for. The bins never change a verdict. */
export async function fixFindings(
  run: RunContext,
  fixer: Fixer,
  { change, parts, findings }: Assessment,
  chosen: readonly Finding[],
  commits: 'one' | 'each',
): Promise<FixRound> {
  const { settings, logger } = run;
  const { decisions, gaps } = await askCouncil(
    run,
    groupByPart(change, parts, settings.council ? chosen : []),
  );
  const failure = gaps[0]?.failure;
  if (failure) {
    logger.warn(
      `Nothing was fixed, because the ${failure.reviewer} lens gave no valid votes: ${failure.detail}`,
    );
  }
  const binOf = ({ id }: Finding): string | undefined =>
    settings.council ? decisions.find((decision) => decision.id === id)?.bin : 'to_fix';

  const approved = chosen.filter((finding) => binOf(finding) === 'to_fix');
  const passedOver = chosen
    .filter((finding) => !approved.includes(finding))
    .map((finding) => skipped(finding, `the council's ruling is ${binOf(finding) ?? 'missing'}`));
  const work = await fixer.attempt(change, groupByPart(change, parts, approved), commits);
  return { findings: updated(findings, [...passedOver, ...work.findings]), head: work.head, decisions };
}
