import { skippedResult, type Result } from '../../result.js';
import { run } from '../../run.js';
import { BadSettings, combine } from '../../settings/settings.js';
import { UserError } from '../../system/errors.js';
import { withScratch } from '../../system/scratch.js';
import { canWrite, findOpenPull, getPull } from '../api/pulls.js';
import type { Job } from '../job.js';
import { fixTargetFor, openBase, readSubject } from './base.js';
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

  const commander = trigger.kind === 'pull' ? trigger.issued?.by : undefined;
  if (commander !== undefined && !(await canWrite(github, commander))) {
    return skippedResult(given, `Commands need write access, which ${commander} does not have.`);
  }
  const pull = await getPull(github, trigger.number);
  if (trigger.kind === 'pull' && pull.state !== 'open') {
    return skippedResult(given, `The pull request is ${pull.merged ? 'merged' : 'closed'}.`, pull.head.sha);
  }
  return withScratch(async (scratch) => {
    const base = openBase(job, pull.base.ref, pull.base.repo?.clone_url, scratch);
    const settings = await base.then(
      (opened) => opened.settings,
      (error: unknown) => (error instanceof BadSettings ? error.salvaged : given),
    );
    if (trigger.kind === 'queue') return carryOver(job, trigger.sha, pull, settings);
    return new PullReview(job, trigger, pull, base, settings).handle();
  });
}

/** A dispatched run on a branch with no pull request. It reports to the job summary alone. */
async function reviewBranch(
  job: Job,
  { branch, defaultBranch }: Extract<Trigger, { kind: 'branch' }>,
  scratch: string,
): Promise<Result> {
  const { octokit, repo } = job.github;
  const baseName = defaultBranch ?? (await octokit.rest.repos.get(repo)).data.default_branch;
  const base = await openBase(job, baseName, undefined, scratch);
  const { settings } = base;
  if (settings.mode === 'triage') {
    return skippedResult(settings, `${branch} has no open pull request to triage.`);
  }
  const head = await base.remote.tip(branch);
  if (head === undefined) throw new UserError(`The branch ${branch} no longer exists. Dispatch on another.`);

  const subject = await readSubject(job, base, { head, title: branch, description: '' });
  const place = fixTargetFor(job, base, branch, head);
  // Only a loop is a request for commits, and the default branch takes them only through a pull request.
  const mayCommit = settings.mode === 'loop' && branch !== baseName;
  return run(
    {
      settings,
      subject,
      fixTarget: mayCommit ? place : { obstacle: place.obstacle },
      fixRequested: mayCommit,
    },
    job,
  );
}
