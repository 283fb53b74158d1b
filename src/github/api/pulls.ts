import { z } from 'zod';
import { spansIn, type Spans } from '../../change/anchors.js';
import type { Head } from '../../findings/events.js';
import { UserError } from '../../system/errors.js';
import { explainFailure, statusOf, throwExplained, type GitHub } from './client.js';

/** A deleted account is null. */
export const userSchema = z.object({ login: z.string(), type: z.string().optional() }).nullish();

const repository = z.object({
  full_name: z.string(),
  clone_url: z.string().optional(),
  default_branch: z.string().optional(),
});
const commitId = z.string().regex(/^[\da-f]{40,64}$/);
const side = z.object({ ref: z.string(), sha: commitId, repo: repository.nullish() });
const stack = z.object({ base: z.object({ ref: z.string() }) });

const pullSchema = z.object({
  number: z.number(),
  state: z.string(),
  draft: z.boolean().nullish(),
  merged: z.boolean().nullish(),
  title: z.string(),
  body: z.string().nullish(),
  user: userSchema,
  head: side,
  base: side,
  /** In a stack of pull requests, the trunk that the lowest one goes into. */
  stack: stack.nullish().catch(undefined),
});
export type Pull = z.infer<typeof pullSchema>;

/** Always read afresh: a re-run's event is as old as the first run. */
export async function getPull({ octokit, repo, server }: GitHub, number: number): Promise<Pull> {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number }).catch((error: unknown) => {
    if (statusOf(error) !== 404) return throwExplained('read the pull request', 'pull-requests: read')(error);
    throw new UserError(
      `Pull request #${number} was not found in ${server.repository}. Check the number (pr-number), and that the token has \`pull-requests: read\`.`,
    );
  });
  return pullSchema.parse(data);
}

export async function findOpenPull({ octokit, repo }: GitHub, branch: string): Promise<number | undefined> {
  const { data } = await octokit.rest.pulls
    .list({ ...repo, state: 'open', head: `${repo.owner}:${branch}` })
    .catch(throwExplained("find the branch's pull request", 'pull-requests: read'));
  return data.find(({ head }) => head.ref === branch)?.number;
}

/** The hundred that were updated last, as a pull request is when its head moves. */
export async function listOpenPulls({ octokit, repo }: GitHub): Promise<Pull[]> {
  const query = { state: 'open', sort: 'updated', direction: 'desc', per_page: 100 } as const;
  const { data } = await octokit.rest.pulls.list({ ...repo, ...query });
  return z.array(pullSchema).parse(data);
}

export function headOf({ head, base }: Pull): Head {
  return { commit: head.sha, base: base.ref };
}

export function isFork({ head, base }: Pull): boolean {
  return !head.repo || head.repo.full_name !== base.repo?.full_name;
}

export async function findMergeBase({ octokit, repo }: GitHub, base: string, head: string): Promise<string> {
  const { data } = await octokit.rest.repos
    .compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 })
    .catch(throwExplained('find the merge base', 'contents: read'));
  return commitId.parse(data.merge_base_commit.sha);
}

/** GitHub's own hunks, which decide where a comment may go, and can differ from git's. */
export async function listSpans({ octokit, repo }: GitHub, number: number): Promise<Spans> {
  const query = { ...repo, pull_number: number, per_page: 100 };
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, query);
  const patches = new Map(files.map(({ filename, patch }) => [filename, patch]));
  return (path, removed) => spansIn(patches.get(path) ?? '', removed);
}

/** `read` covers no access at all, and `maintain` covers admins. */
export async function accessOf(github: GitHub, username: string): Promise<'read' | 'write' | 'maintain'> {
  const { octokit, repo } = github;
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    // `permission` calls a maintainer a writer, and `role_name` may be an organisation's own.
    const hasRole = [data.permission, data.role_name].some((role) => role === 'admin' || role === 'maintain');
    if (hasRole || data.user?.permissions?.maintain) return 'maintain';
    return data.permission === 'write' ? 'write' : 'read';
  } catch (error) {
    if (statusOf(error) === 404) return 'read';
    throw new UserError(explainFailure("check the commenter's access", 'contents: read', error));
  }
}

export async function authorOf({ octokit, repo }: GitHub, sha: string): Promise<string | undefined> {
  const response = await octokit.rest.repos.getCommit({ ...repo, ref: sha }).catch(() => undefined);
  return response?.data.author?.login;
}
