import { lastReview, ofKind } from '../../findings/events.js';
import { failedResult, skippedResult, storedResult, type Result } from '../../run/result.js';
import type { Settings } from '../../settings/schema.js';
import { headOf, type Pull } from '../api/pulls.js';
import { readStatus } from '../api/statuses.js';
import type { Job } from '../job.js';
import { Publisher } from '../publish/publisher.js';
import { isForOtherBase } from '../publish/status.js';

/** Gives the merge queue's commit the status of the pull request's head. No model is called. */
export async function carryOver(job: Job, sha: string, pull: Pull, settings: Settings): Promise<Result> {
  const publisher = new Publisher(job, pull, settings);

  const status = await readStatus(job.github, settings.statusName, pull.head.sha);
  if (!status || status.state === 'pending') {
    const remedy = `Pull request #${pull.number} has no finished review. Comment \`/pr-debate review\` on it.`;
    return publisher.setStatuses(failedResult(settings, remedy, sha));
  }

  // A status belongs to a commit, so a pass could be that of another pull request, or for another base.
  const events = status.state === 'success' ? (await publisher.read()).events : [];
  const isRetargeted =
    ofKind(events, 'reviewed').some(({ commit }) => commit === pull.head.sha) ||
    isForOtherBase(status, pull.base.ref);
  const result = storedResult(settings, events, headOf(pull));
  if (lastReview(events, headOf(pull)) ?? result.override) {
    return publisher.setStatuses({ ...result, reviewedSha: sha, headSha: sha });
  }
  if (isRetargeted) {
    const remedy = `Pull request #${pull.number} was reviewed for another base. Comment \`/pr-debate review\` on it.`;
    return publisher.setStatuses(failedResult(settings, remedy, sha));
  }

  await publisher.setStatus(sha, status);
  const reason = `Carried over from pull request #${pull.number}: ${status.description}`;
  if (status.state === 'error') return failedResult(settings, reason, sha);
  return {
    ...skippedResult(settings, reason, sha),
    verdict: status.state === 'success' ? 'approve' : 'request_changes',
  };
}
