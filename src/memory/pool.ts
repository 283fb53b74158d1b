import {
  evidenceOf,
  bySeverity,
  fingerprintsOf,
  isLive,
  worstFirst,
  type Finding,
} from '../findings/finding.js';
import { idSequence, recognise, type LastIds } from '../findings/identity.js';
import { overturns } from '../findings/lifecycle.js';
import { isBlocker } from '../findings/verdict.js';
import { unique } from '../system/lists.js';

/**
 * Joins what two runs know, so that neither loses the other's blockers or a person's dismissal. Both lists must
 * have been recalled on the same version of the change. Where they name one finding twice, the first list's id stays.
 */
export function pool(
  first: readonly Finding[],
  second: readonly Finding[],
  version?: string,
  lastIds?: LastIds,
): Finding[] {
  const byFingerprint = new Map(
    first.flatMap((finding) => fingerprintsOf(finding).map((key) => [key, finding] as const)),
  );
  const twinOf = (finding: Finding): Finding | undefined =>
    fingerprintsOf(finding)
      .map((key) => byFingerprint.get(key))
      .find(Boolean);
  const twins = new Set(second.map(twinOf));
  const repeats = recognise(
    second.filter((finding) => !twinOf(finding)),
    first.filter((finding) => !twins.has(finding)),
  );

  const pooled = new Map(first.map((finding) => [finding.id, finding]));
  const nextId = idSequence([...first, ...second], lastIds);
  for (const finding of second) {
    const twin = pooled.get((twinOf(finding) ?? repeats.get(finding))?.id ?? '');
    const id = twin?.id ?? (pooled.has(finding.id) ? nextId(finding.category) : finding.id);
    pooled.set(id, twin ? joined(twin, finding, version) : { ...finding, id });
  }
  return [...pooled.values()].sort(worstFirst);
}

function joined(a: Finding, b: Finding, version: string | undefined): Finding {
  const kept = outweighs(a, b, version) ? a : b;
  const aliases = unique([...fingerprintsOf(a), ...fingerprintsOf(b)]).slice(1);
  const patches = unique([...a.seen.patches, ...b.seen.patches]);
  return {
    ...kept,
    id: a.id,
    fingerprint: a.fingerprint,
    aliases: aliases.length > 0 ? aliases : undefined,
    ...(isLive(a) && isLive(b) && { seen: { ...kept.seen, patches }, ...strongerEvidence(a, b) }),
  };
}

/** `block-on: reproduced` must not pass merely because one of two runs had a sandbox, or had none. */
function strongerEvidence(a: Finding, b: Finding): Partial<Finding> {
  const shown = [b, a].find(({ regression }) => regression) ?? [b, a].find(({ reproduced }) => reproduced);
  return { runnable: a.runnable && b.runnable, ...(shown && evidenceOf(shown)) };
}

/** On a tie `b` wins: it is the later word. */
function outweighs(a: Finding, b: Finding, version: string | undefined): boolean {
  if (isLive(a) && isLive(b)) {
    return (+isBlocker(b) - +isBlocker(a) || bySeverity(a.severity, b.severity)) < 0;
  }
  if (isLive(a)) return !endsFor(b, a, version);
  return isLive(b) ? endsFor(a, b, version) : a.dismissedBy !== undefined;
}

/** Whether one run's ending of a finding holds against another run that has it open. */
function endsFor(ended: Finding, open: Finding, version: string | undefined): boolean {
  if (ended.dismissedBy !== undefined) return !overturns(open, ended);
  if (ended.ended?.by === 'commit') return true;
  // Two answers on the same code: the one that blocks stands.
  return ended.outcome === 'fixed' && version !== undefined && !open.seen.patches.includes(version);
}
