import { NO_FIX, updated, type Finding } from '../findings/finding.js';
import type { Workshop } from '../fixing/workshop.js';
import { convene, type Judgement } from '../panel/council.js';
import { docket } from './assess.js';
import type { Assessment, Session } from './session.js';

export interface Repair {
  readonly findings: Finding[];
  readonly head: string;
  readonly judgements: readonly Judgement[];
}

export function skipped(finding: Finding, reason: string): Finding {
  return { ...finding, fix: { ...NO_FIX, status: 'skipped', reason } };
}

/** Attempts the chosen findings, after the council where it is asked for. The bins never change a verdict. */
export async function repair(
  { panel, settings }: Session,
  workshop: Workshop,
  { change, parts, findings }: Assessment,
  chosen: readonly Finding[],
  commits: 'one' | 'each',
): Promise<Repair> {
  const council = await convene(panel, settings.model, docket(change, parts, settings.council ? chosen : []));
  if (council.status !== 'ok') panel.journal.warn(`Nothing was fixed, because ${council.detail}`);
  const judgements = council.status === 'ok' ? council.value : [];
  const binOf = ({ id }: Finding): string | undefined =>
    settings.council ? judgements.find((judgement) => judgement.id === id)?.bin : 'to_fix';

  const approved = chosen.filter((finding) => binOf(finding) === 'to_fix');
  const passedOver = chosen
    .filter((finding) => !approved.includes(finding))
    .map((finding) => skipped(finding, `the council's ruling is ${binOf(finding) ?? 'missing'}`));
  const work = await workshop.attempt(change, docket(change, parts, approved), commits);
  return { findings: updated(findings, [...passedOver, ...work.findings]), head: work.head, judgements };
}
