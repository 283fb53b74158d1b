import { matches, selects } from '../change/globs.js';
import { DEFAULT_BLOCK_ON, isLive, originalPath, withOutcome, type Finding } from '../findings/finding.js';
import type { Settings } from '../settings/schema.js';

/** Dismisses a new finding that the settings exclude. The threshold comes only here, after the vote. */
export function applyPolicy(raised: Finding, settings: Settings): Finding {
  const finding = withRule(raised, settings);
  if (!isLive(finding)) return finding;
  const [excluded, doubtful] = [whyExcluded(finding, settings), whyTooDoubtful(finding, settings)];
  if (excluded !== undefined) return withOutcome(finding, 'dismissed', excluded);
  return doubtful === undefined
    ? finding
    : { ...withOutcome(finding, 'dismissed', doubtful), ended: { by: 'threshold' } };
}

/** Notes the `block-on` of the finding's file, so that its verdict needs no settings. The last entry to match wins. */
export function withRule(finding: Finding, settings: Settings): Finding {
  const path = originalPath(finding);
  const entry = settings.pathInstructions.findLast((one) => one.blockOn && matches(one.path, path));
  const blockOn = entry?.blockOn ?? settings.blockOn;
  return { ...finding, blockOn: blockOn === DEFAULT_BLOCK_ON ? undefined : blockOn };
}

export function whyExcluded(finding: Finding, { pathFilters, suppress }: Settings): string | undefined {
  // Moving the code into an excluded folder is no way past the check.
  const path = originalPath(finding);
  // One reviewer filing it under a suppressed category does not silence another's reading of it.
  const rules = [finding, ...finding.claims].map(({ category }) =>
    suppress.find((rule) => matches(rule.path ?? '**', path) && (rule.category ?? category) === category),
  );
  const rule = rules.includes(undefined) ? undefined : rules[0];
  if (rule) return `Suppressed by the settings. ${rule.reason ?? ''}`.trim();
  return selects(pathFilters, path) ? undefined : 'Its file is excluded by path-filters.';
}

export function whyTooDoubtful(
  { confidence, reproduced }: Finding,
  { threshold }: Settings,
): string | undefined {
  return confidence < threshold && !reproduced
    ? `Below the confidence threshold (${confidence} < ${threshold}).`
    : undefined;
}
