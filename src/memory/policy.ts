import { matches, selects } from '../change/globs.js';
import { isLive, withOutcome, type Finding } from '../findings/finding.js';
import type { Settings } from '../settings/schema.js';

/** Dismisses a finding that the settings exclude. The threshold comes only here, after the vote. */
export function applyPolicy(finding: Finding, { pathFilters, suppress, threshold }: Settings): Finding {
  if (!isLive(finding)) return finding;
  const { path, confidence, claims } = finding;
  // One reviewer filing it under a suppressed category does not silence another's reading of it.
  const rules = [finding, ...claims].map(({ category }) =>
    suppress.find((rule) => matches(rule.path ?? '**', path) && (rule.category ?? category) === category),
  );
  const rule = rules.includes(undefined) ? undefined : rules[0];
  if (rule)
    return withOutcome(finding, 'dismissed', `Suppressed by the settings. ${rule.reason ?? ''}`.trim());
  if (!selects(pathFilters, path)) {
    return withOutcome(finding, 'dismissed', 'Its file is excluded by path-filters.');
  }
  if (confidence < threshold) {
    const reason = `Below the confidence threshold (${confidence} < ${threshold}).`;
    return { ...withOutcome(finding, 'dismissed', reason), belowThreshold: true };
  }
  return finding;
}
