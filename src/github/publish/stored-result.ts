import { isLive, updated } from '../../findings/finding.js';
import { after } from '../../findings/lifecycle.js';
import { NO_COVERAGE } from '../../memory/review-cache.js';
import { failedResult, withFindings, type Result } from '../../result.js';
import type { Settings } from '../../settings/schema.js';
import { someOf } from '../../system/text.js';
import type { Pull } from '../api/pulls.js';
import { isCurrent, storedFindings, type Stored } from './stored.js';

export function overrideFor({ record }: Stored, pull: Pull): Result['override'] {
  return isCurrent(record, pull) ? record.override : undefined;
}

/** A run that reviewed nothing. It must not lose what earlier runs found. */
export function unreviewed(settings: Settings, reason: string, stored: Stored, pull: Pull): Result {
  const { coverage = NO_COVERAGE, lastIds = {} } = stored.record ?? {};
  const result = {
    ...failedResult(settings, reason, pull.head.sha),
    override: overrideFor(stored, pull),
    coverage,
    lastIds,
  };
  return withFindings(result, storedFindings(stored));
}

/** Where the pull request stands by what is stored, for commands that call no model. */
export function storedResult(settings: Settings, stored: Stored, pull: Pull): Result {
  const result = unreviewed(
    settings,
    'This commit has not been reviewed. Comment `/pr-debate review`.',
    stored,
    pull,
  );
  if (!isCurrent(stored.record, pull)) return result;
  const { mode, verdict, complete, reason, reviewers, work } = stored.record;
  return withFindings(
    { ...result, mode, verdict, complete, reviewers, reason: complete ? '' : reason, earlierWork: work },
    result.findings,
  );
}

/** The result with the finding dismissed, or the complaint to answer with. */
export function withDismissal(result: Result, id: string, by: string, reason: string): Result | string {
  const open = result.findings.filter(isLive);
  const finding = open.find((candidate) => candidate.id === id);
  if (finding)
    return withFindings(
      result,
      updated(result.findings, [after(finding, { kind: 'dismissed', by, reason })]),
    );
  const ids = open.map((other) => other.id);
  return `${id} is not an open finding. ${ids.length > 0 ? `These are: ${someOf(ids, 20)}.` : 'None is open.'}`;
}
