// What the settings say of a finding.
import { matches, selects } from '../change/globs.js';
import { ofKind, type Snapshot } from '../findings/events.js';
import { DEFAULT_BLOCK_ON, wasUpheld, type Candidate } from '../findings/finding.js';
import type { History } from '../findings/history.js';
import type { Settings } from '../settings/schema.js';

/** Sets aside a new finding that the settings exclude. The threshold comes only here, after the vote. */
export function applyPolicy(candidate: Candidate, settings: Settings): Candidate {
  if (!wasUpheld(candidate)) return candidate;
  const [excluded, doubtful] = [whyExcluded(candidate, settings), whyTooDoubtful(candidate, settings)];
  if (excluded !== undefined) return { ...candidate, ruling: 'rejected', reason: excluded };
  return doubtful === undefined ? candidate : { ...candidate, ruling: 'doubtful', reason: doubtful };
}

/** It goes by the file in which the finding was raised, so moving the code is no way past the check. */
export function policyFor(
  { first, events }: History,
  settings: Settings,
): Pick<Snapshot['findings'][number], 'blockOn' | 'excluded'> {
  const { path } = first.candidate;
  const entry = settings.pathInstructions.findLast((one) => one.blockOn && matches(one.path, path));
  const blockOn = entry?.blockOn ?? settings.blockOn;
  const reasons = ofKind(events, 'raised')
    .filter(({ candidate }) => wasUpheld(candidate))
    .map(
      ({ candidate }) => whyExcluded({ ...candidate, path }, settings) ?? whyTooDoubtful(candidate, settings),
    );
  return {
    blockOn: blockOn === DEFAULT_BLOCK_ON ? undefined : blockOn,
    excluded: reasons.includes(undefined) ? undefined : reasons[0],
  };
}

function whyExcluded(candidate: Candidate, { pathFilters, suppress }: Settings): string | undefined {
  const { path, claims } = candidate;
  // One reviewer filing it under a suppressed category does not silence another's reading of it.
  const rules = [candidate, ...claims].map(({ category }) =>
    suppress.find((rule) => matches(rule.path ?? '**', path) && (rule.category ?? category) === category),
  );
  const rule = rules.includes(undefined) ? undefined : rules[0];
  if (rule) return `Suppressed by the settings. ${rule.reason ?? ''}`.trim();
  return selects(pathFilters, path) ? undefined : 'Its file is excluded by path-filters.';
}

function whyTooDoubtful({ confidence, reproduced }: Candidate, { threshold }: Settings): string | undefined {
  return confidence < threshold && !reproduced
    ? `Below the confidence threshold (${confidence} < ${threshold}).`
    : undefined;
}
