import { NO_COVERAGE } from '../../memory/review-cache.js';
import { failedResult, withFindings, type Result } from '../../result.js';
import type { Settings } from '../../settings/schema.js';
import type { Pull } from '../api/pulls.js';
import type { AnswerTag } from './answer-tag.js';
import { isCurrent, storedFindings, type Stored } from './stored.js';

export function overrideFor({ record, answers }: Stored, pull: Pull): Result['override'] {
  return overrideAmong(answers.pending, pull) ?? (isCurrent(record, pull) ? record.override : undefined);
}

export function overrideAmong(answers: readonly AnswerTag[], pull: Pull): Result['override'] {
  const overrides = answers.flatMap(({ ruling, head }) =>
    ruling?.kind === 'override' && head === pull.head.sha && ruling.base === pull.base.ref
      ? { by: ruling.by, reason: ruling.reason }
      : [],
  );
  return overrides.at(-1);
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
  const { mode, verdict, complete, reason, reviewers, work, behaviour } = stored.record;
  return withFindings(
    {
      ...result,
      mode,
      verdict,
      complete,
      reviewers,
      behaviour,
      reason: complete ? '' : reason,
      earlierWork: work,
    },
    result.findings,
  );
}
