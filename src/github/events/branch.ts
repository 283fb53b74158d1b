import { skippedResult, type Result } from '../../run/result.js';
import { runMode } from '../../run/run.js';
import { traitsOf } from '../../settings/modes.js';
import { UserError } from '../../system/errors.js';
import type { Job } from '../job.js';
import { fixTargetFor, openBase, readSubject } from './base.js';
import type { Trigger } from './trigger.js';

/** A dispatched run on a branch with no pull request. It reports to the job summary alone. */
export async function reviewBranch(
  job: Job,
  { branch, defaultBranch }: Extract<Trigger, { kind: 'branch' }>,
  scratch: string,
): Promise<Result> {
  const { octokit, repo } = job.github;
  const baseName = defaultBranch ?? (await octokit.rest.repos.get(repo)).data.default_branch;
  const base = await openBase(job, { name: baseName }, scratch);
  const { settings } = base;
  const { reviews, fixesOnDispatch } = traitsOf(settings);
  if (!reviews) return skippedResult(settings, `${branch} has no open pull request to triage.`);
  const head = await base.remote.tip(branch);
  if (head === undefined) throw new UserError(`The branch ${branch} no longer exists. Dispatch on another.`);

  const subject = await readSubject(job, base, { head, title: branch, description: '' });
  const target = fixTargetFor(job, base, branch, head);
  // The default branch takes commits only through a pull request.
  const mayCommit = fixesOnDispatch && branch !== baseName;
  const fixTarget = mayCommit ? target : { obstacle: target.obstacle };
  return runMode({ settings, subject, fixTarget, fixRequested: mayCommit }, job);
}
