import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { localMergeBase } from '../../change/local.js';
import { Remote } from '../../change/remote.js';
import type { Subject } from '../../change/subject.js';
import type { FixTarget } from '../../run/context.js';
import type { SharedSource } from '../../settings/extends.js';
import type { Settings } from '../../settings/schema.js';
import { readChange } from '../../settings/selection.js';
import { loadSettings } from '../../settings/settings.js';
import { UserError } from '../../system/errors.js';
import { unique } from '../../system/lists.js';
import { lazy } from '../../system/memo.js';
import { GitHub } from '../api/client.js';
import { botRemarks } from '../api/comments.js';
import { issuesAndChecks } from '../api/issues-and-checks.js';
import { findMergeBase, type Pull } from '../api/pulls.js';
import { downloadSettings } from '../api/shared-settings.js';
import { signedDelivery } from '../api/signed-commits.js';
import type { Job } from '../job.js';
import { pastComments } from '../past.js';

const NO_CHECKOUT =
  'there is no checkout to test in; add actions/checkout, or name its subfolder in working-directory';

/** The branch that a change goes into. */
export interface Base {
  readonly remote: Remote;
  readonly name: string;
  readonly tip: string;
  /** Where all policy comes from: the base's tip, or in a stack the trunk's. No open pull request can write to it. */
  readonly policyTip: string;
  readonly settings: Settings;
}

export async function openBase(
  job: Job,
  { name, trunk = name, cloneUrl }: { name: string; trunk?: string; cloneUrl?: string },
  scratch: string,
): Promise<Base> {
  const { server, url } = job.github;
  const origin = { slug: server.repository, url: cloneUrl ?? `${url}.git`, token: server.token };
  const checkout = job.workspace && resolve(job.workspace, job.workingDirectory ?? '.');
  const remote = await Remote.open(origin, checkout, scratch);
  if (job.workingDirectory !== undefined && !remote.hasCheckout) {
    job.logger.warn(
      `working-directory is ${job.workingDirectory}, which is not the top of a checkout of this repository. Give it the path of actions/checkout.`,
    );
  }
  const tip = await tipOf(remote, name);
  const policyTip = trunk === name ? tip : await tipOf(remote, trunk);
  await remote.fetch(unique([tip, policyTip]));
  const shared = sharedSource(job, checkout);
  const settings = await loadSettings(remote.git, policyTip, job.given, shared, job.configFile);
  return { remote, name, tip, policyTip, settings };
}

/** A client with a token for one purpose, or else with the job's own. */
function clientWith({ github: { server }, signal }: Job, token = server.token): GitHub {
  return new GitHub({ ...server, token }, signal);
}

function sharedSource(job: Job, checkout: string | undefined): SharedSource {
  const { workspace, configToken, local } = job;
  // Whatever working-directory says, a checkout at the top of the workspace may be the pull request's.
  const top = workspace !== undefined && existsSync(join(workspace, '.git')) ? workspace : undefined;
  return {
    checkouts: [checkout, top].filter((folder) => folder !== undefined),
    download: (file) =>
      downloadSettings(clientWith(job, configToken), file, local ? 'GITHUB_TOKEN' : 'config-token'),
  };
}

async function tipOf(remote: Remote, branch: string): Promise<string> {
  const tip = await remote.tip(branch);
  if (!tip) throw new UserError(`The base branch ${branch} no longer exists. Choose another base.`);
  return tip;
}

/** The pull request as a subject. Its base may have changed since `base` was opened. */
export async function readPullSubject(job: Job, base: Base, pull: Pull): Promise<Subject> {
  const name = pull.base.ref;
  const tip = name === base.name ? base.tip : await tipOf(base.remote, name);
  if (tip !== base.tip) await base.remote.fetch([tip]);
  return readSubject(job, { ...base, name, tip }, pull.head.sha, pull);
}

/** A branch with no pull request has only a title. */
type About = Pick<Pull, 'title' | 'body'> & { readonly number?: number };

export async function readSubject({ github }: Job, base: Base, head: string, about: About): Promise<Subject> {
  const { remote, tip, policyTip, settings } = base;
  const { title, number: pullNumber } = about;
  const description = about.body ?? '';
  const known = remote.shallow ? await findMergeBase(github, tip, head) : undefined;
  await remote.fetch(unique([head, known ?? head]));
  const mergeBase = known ?? (await localMergeBase(remote.git, tip, head));
  const text = `${title}\n\n${description}`;
  return {
    title,
    description,
    baseName: base.name,
    change: await readChange(remote.git, { mergeBase, head, baseTip: policyTip }, settings),
    deepen: lazy(() => remote.deepen([tip, mergeBase])),
    fetch: (earlier) => remote.fetch(earlier),
    ...pastComments(github, pullNumber),
    ...(pullNumber !== undefined && {
      ...issuesAndChecks(github, { head, pullNumber, text, statusName: settings.statusName }),
      botRemarks: () => botRemarks(github, pullNumber, settings.otherBots),
    }),
  };
}

/** Where fixes to a branch of this repository are tested, and how they reach it. */
export function fixTargetFor(job: Job, { remote, settings }: Base, branch: string, head: string): FixTarget {
  const { local, pushToken } = job;
  if (!remote.hasCheckout) return { obstacle: NO_CHECKOUT };
  if (local) return { author: local.author, deliver: (commit) => local.commit(head, commit) };
  if (settings.dryRun) return {};
  if (settings.signCommits) return signedDelivery(clientWith(job, pushToken), remote, branch, head);
  return { deliver: (commit) => remote.push(branch, head, commit, pushToken) };
}
