import { skippedResult, type Result } from '../../run/result.js';
import { BadSettings, combine } from '../../settings/settings.js';
import { withScratch } from '../../system/files.js';
import { accessOf, findOpenPull, getPull } from '../api/pulls.js';
import type { Job } from '../job.js';
import { openBase } from './base.js';
import { reviewBranch } from './branch.js';
import { carryOver } from './merge-queue.js';
import { PullReview } from './pull-request.js';
import type { Trigger } from './trigger.js';

/** Does what an event asks. */
export async function handle(job: Job, trigger: Trigger): Promise<Result> {
  const { github } = job;
  const given = combine([job.given]);
  if (trigger.kind === 'nothing') return skippedResult(given, trigger.reason);
  if (trigger.kind === 'branch') {
    const number = await findOpenPull(github, trigger.branch);
    if (number !== undefined) return handle(job, { kind: 'pull', number, dispatched: true });
    return withScratch((scratch) => reviewBranch(job, trigger, scratch));
  }

  const message = trigger.kind === 'pull' ? trigger.message : undefined;
  const isOutsider = message !== undefined && (await accessOf(github, message.by)) === 'read';
  if (isOutsider && message.commands.length > 0) {
    return skippedResult(given, `Commands need write access, which ${message.by} does not have.`);
  }
  const pull = await getPull(github, trigger.number);
  if (isOutsider && message.by !== pull.user?.login) {
    return skippedResult(given, 'Only the author and people with write access are answered.');
  }
  if (trigger.kind === 'pull' && pull.state !== 'open') {
    return skippedResult(given, `The pull request is ${pull.merged ? 'merged' : 'closed'}.`, pull.head.sha);
  }
  return withScratch(async (scratch) => {
    const base = openBase(
      job,
      { name: pull.base.ref, trunk: pull.stack?.base.ref, cloneUrl: pull.base.repo?.clone_url },
      scratch,
    );
    // While the file cannot be fetched, its `dismiss-by` is unknown. An outage must not let the author through.
    const unread = { ...given, dismissBy: given.dismissBy === 'write' ? 'others' : given.dismissBy } as const;
    const settings = await base.then(
      (opened) => opened.settings,
      (error: unknown) => (error instanceof BadSettings ? error.salvaged : unread),
    );
    if (trigger.kind === 'queue') return carryOver(job, trigger.sha, pull, settings);
    return new PullReview(job, trigger, pull, base, settings).handle();
  });
}
