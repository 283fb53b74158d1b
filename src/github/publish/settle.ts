import { digest } from '../../findings/digest.js';
import { withFindings, type Result } from '../../result.js';
import type { Settings } from '../../settings/schema.js';
import { getPull, type Pull } from '../api/pulls.js';
import { readStatus } from '../api/statuses.js';
import type { Job } from '../job.js';
import type { AnswerTag } from './answer-tag.js';
import { Publisher } from './publisher.js';
import { withRuling } from './rulings.js';
import { statusesFor } from './status.js';
import { overrideAmong, storedResult } from './stored-result.js';
import { isCurrent, type Stored } from './stored.js';

/** Each further write is owed to another run's answer, and that run writes too. */
const MOST_WRITES = 8;

/**
 * Brings the summary, the threads and the status in line with our answers. Comments cannot be locked, so each run
 * reads again after it writes, until nothing has changed meanwhile. The last to write has then seen every answer.
 */
export async function settle(
  job: Job,
  settings: Settings,
  number: number,
  own: readonly AnswerTag[],
): Promise<Result> {
  const kinds = new Set(own.map(({ ruling }) => ruling?.kind));
  const movesVerdict = kinds.has('dismissed') || kinds.has('refuted') || kinds.has('override');
  let written: string | undefined;
  for (let writes = 0; ; writes++) {
    const pull = await getPull(job.github, number);
    const publisher = new Publisher(job, pull, settings);
    const stored = await publisher.read();
    const result = amended(storedResult(settings, stored, pull), own, stored, pull);
    const state = digest(statusesFor(result), stored.history.answers.toSorted());
    if (state === written || writes === MOST_WRITES) return result;
    written = state;

    // The review of a new commit takes the answers in when it ends.
    const isLeftToReview =
      !isCurrent(stored.record, pull) &&
      !kinds.has('override') &&
      (!kinds.has('dismissed') || (await isPending(job, settings, pull)));
    if (isLeftToReview || (!movesVerdict && stored.answers.pending.length === 0)) {
      await publisher.removeSurplus(stored);
      return result;
    }
    await publisher.comment(result, stored);
    if (movesVerdict) await publisher.setStatuses(result);
  }
}

/** A ruling holds even where its answer could not be posted, as in a dry run. */
function amended(result: Result, own: readonly AnswerTag[], { answers }: Stored, pull: Pull): Result {
  const unposted = own.filter((tag) => !answers.all.some(({ to, key }) => to === tag.to && key === tag.key));
  const findings = result.findings.map((finding) =>
    unposted.reduce((now, { ruling }) => withRuling(now, ruling), finding),
  );
  return withFindings({ ...result, override: result.override ?? overrideAmong(unposted, pull) }, findings);
}

async function isPending({ github }: Job, { statusName }: Settings, { head, draft }: Pull): Promise<boolean> {
  const status = await readStatus(github, statusName, head.sha).catch(() => undefined);
  return status?.state === 'pending' && !draft;
}
