import { localMergeBase } from '../../change/local.js';
import { Remote } from '../../change/remote.js';
import type { Subject } from '../../change/subject.js';
import type { FixTarget } from '../../run-context.js';
import { readChange } from '../../settings/read-change.js';
import type { Settings } from '../../settings/schema.js';
import { loadSettings } from '../../settings/settings.js';
import { UserError } from '../../system/errors.js';
import { unique } from '../../system/lists.js';
import { lazy } from '../../system/memo.js';
import { botRemarks, pastRemarks } from '../api/comments.js';
import { findMergeBase } from '../api/pulls.js';
import type { Job } from '../job.js';

/** The branch that a change goes into. All policy comes from its tip, which the change cannot write to. */
export interface Base {
  readonly remote: Remote;
  readonly name: string;
  readonly tip: string;
  readonly settings: Settings;
}

export async function openBase(
  job: Job,
  name: string,
  cloneUrl: string | undefined,
  scratch: string,
): Promise<Base> {
  const { server, url } = job.github;
  const origin = { slug: server.repository, url: cloneUrl ?? `${url}.git`, token: server.token };
  const remote = await Remote.open(origin, job.workspace, scratch);
  const tip = await remote.tip(name);
  if (tip === undefined)
    throw new UserError(`The base branch ${name} no longer exists. Choose another base.`);
  await remote.fetch([tip]);
  const settings = await loadSettings(remote.git, tip, job.given, job.configFile);
  return { remote, name, tip, settings };
}

export interface Proposal {
  readonly head: string;
  readonly title: string;
  readonly description: string;
  readonly pullNumber?: number;
}

export async function readSubject({ github }: Job, base: Base, proposal: Proposal): Promise<Subject> {
  const { remote, tip, settings } = base;
  const { head, pullNumber } = proposal;
  const mergeBase = remote.shallow ? await findMergeBase(github, tip, head) : undefined;
  await remote.fetch(unique([head, mergeBase ?? head]));
  const commits = {
    mergeBase: mergeBase ?? (await localMergeBase(remote.git, tip, head)),
    head,
    baseTip: tip,
  };
  return {
    title: proposal.title,
    description: proposal.description,
    baseName: base.name,
    change: await readChange(remote.git, commits, settings),
    deepen: lazy(() => remote.deepen([tip, commits.mergeBase])),
    pastRemarks: lazy(() => pastRemarks(github, pullNumber)),
    botRemarks:
      pullNumber === undefined ? undefined : () => botRemarks(github, pullNumber, settings.otherBots),
  };
}

/** Where fixes to a branch of this repository are tested, and how they reach it. */
export function fixTargetFor(job: Job, { remote, settings }: Base, branch: string, head: string): FixTarget {
  const { local, pushToken } = job;
  if (!remote.hasCheckout) return { obstacle: 'there is no checkout to test in; add actions/checkout' };
  if (local) return { personal: true, author: local.author, deliver: (commit) => local.commit(head, commit) };
  return settings.dryRun ? {} : { deliver: (commit) => remote.push(branch, head, commit, pushToken) };
}
