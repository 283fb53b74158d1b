import { lastReview, ofKind } from '../../findings/events.js';
import { failedResult, skippedResult, storedResult, type Result } from '../../run/result.js';
import { runMode } from '../../run/run.js';
import { traitsOf } from '../../settings/modes.js';
import type { Settings } from '../../settings/schema.js';
import { BadSettings, combine } from '../../settings/settings.js';
import { UserError } from '../../system/errors.js';
import { withScratch } from '../../system/files.js';
import { accessOf, findOpenPull, getPull, headOf, type Pull } from '../api/pulls.js';
import { readStatus } from '../api/statuses.js';
import type { Job } from '../job.js';
import { Publisher } from '../publish/publisher.js';
import { isForOtherBase } from '../publish/status.js';
import { fixTargetFor, openBase, readSubject } from './base.js';
import { PullReview } from './pull-request.js';
import type { BranchTrigger, Trigger } from './trigger.js';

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
    const branch = { name: pull.base.ref, trunk: pull.stack?.base.ref, cloneUrl: pull.base.repo?.clone_url };
    const base = openBase(job, branch, scratch);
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

/** A dispatched run on a branch with no pull request. It reports to the job summary alone. */
async function reviewBranch(job: Job, trigger: BranchTrigger, scratch: string): Promise<Result> {
  const { branch, defaultBranch } = trigger;
  const { octokit, repo } = job.github;
  const baseName = defaultBranch ?? (await octokit.rest.repos.get(repo)).data.default_branch;
  const base = await openBase(job, { name: baseName }, scratch);
  const { settings } = base;
  const { reviews, fixesOnDispatch } = traitsOf(settings);
  if (!reviews) return skippedResult(settings, `${branch} has no open pull request to triage.`);
  const head = await base.remote.tip(branch);
  if (head === undefined) throw new UserError(`The branch ${branch} no longer exists. Dispatch on another.`);

  const subject = await readSubject(job, base, head, { title: branch });
  const target = fixTargetFor(job, base, branch, head);
  // The default branch takes commits only through a pull request.
  const mayCommit = fixesOnDispatch && branch !== baseName;
  const fixTarget = mayCommit ? target : { obstacle: target.obstacle };
  return runMode({ settings, subject, fixTarget, fixRequested: mayCommit }, job);
}

/** Gives the merge queue's commit the status of the pull request's head. No model is called. */
async function carryOver(job: Job, sha: string, pull: Pull, settings: Settings): Promise<Result> {
  const publisher = new Publisher(job, pull, settings);
  const needsReview = (why: string): Promise<Result> => {
    const remedy = `Pull request #${pull.number} ${why}. Comment \`/pr-debate review\` on it.`;
    return publisher.setVerdict(failedResult(settings, remedy, sha));
  };
  const status = await readStatus(job.github, settings.statusName, pull.head.sha);
  if (!status || status.state === 'pending') return needsReview('has no finished review');

  // A status belongs to a commit, so a pass could be that of another pull request, or for another base.
  const events = status.state === 'success' ? (await publisher.read()).events : [];
  const isRetargeted =
    ofKind(events, 'reviewed').some(({ commit }) => commit === pull.head.sha) ||
    isForOtherBase(status, pull.base.ref);
  const result = storedResult(settings, events, headOf(pull));
  if (lastReview(events, headOf(pull)) ?? result.override) {
    return publisher.setVerdict({ ...result, reviewedSha: sha, headSha: sha });
  }
  if (isRetargeted) return needsReview('was reviewed for another base');

  await publisher.setStatus(sha, status);
  const reason = `Carried over from pull request #${pull.number}: ${status.description}`;
  if (status.state === 'error') return failedResult(settings, reason, sha);
  const verdict = status.state === 'success' ? 'approve' : 'request_changes';
  return { ...skippedResult(settings, reason, sha), verdict };
}
