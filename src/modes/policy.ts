import { matches, selects } from '../change/globs.js';
import { isLive, settle, type Finding } from '../findings/finding.js';
import type { Settings } from '../settings/schema.js';

export const BELOW_THRESHOLD = 'Below the confidence threshold';

/** Dismisses a finding that the settings exclude. The threshold comes only here, after the vote. */
export function applyPolicy(finding: Finding, { pathFilters, suppress, threshold }: Settings): Finding {
  if (!isLive(finding)) return finding;
  const { path, category, confidence } = finding;
  const rule = suppress.find(
    (candidate) => matches(candidate.path ?? '**', path) && (candidate.category ?? category) === category,
  );
  if (rule) return settle(finding, 'dismissed', `Suppressed by the settings. ${rule.reason ?? ''}`.trim());
  if (!selects(pathFilters, path))
    return settle(finding, 'dismissed', 'Its file is excluded by path-filters.');
  if (confidence < threshold)
    return settle(finding, 'dismissed', `${BELOW_THRESHOLD} (${confidence} < ${threshold}).`);
  return finding;
}
