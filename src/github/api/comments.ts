import type { PullRequestReviewThread as Thread, Query } from '@octokit/graphql-schema';
import { z } from 'zod';
import type { Remark } from '../../change/subject.js';
import { messageOf, UserError } from '../../system/errors.js';
import { memoize } from '../../system/memo.js';
import { firstLine } from '../../system/text.js';
import { isTemporary, statusOf, throwExplained, type GitHub } from './client.js';
import { userSchema } from './pulls.js';

export const ACTIONS_BOT = 'github-actions[bot]';
export const commentSchema = z.object({
  id: z.number(),
  user: userSchema,
  body: z.string().catch(''),
  html_url: z.string().catch(''),
  created_at: z.string().catch(''),
  updated_at: z.string().catch(''),
  reactions: z.object({ eyes: z.number() }).optional().catch(undefined),
});
export type Comment = z.infer<typeof commentSchema>;

export const reviewCommentSchema = commentSchema.extend({
  path: z.string(),
  /** Null once the comment is outdated. */
  line: z.number().nullish(),
  start_line: z.number().nullish(),
  side: z.string().nullish(),
  author_association: z.string().nullish(),
  in_reply_to_id: z.number().nullish(),
  original_commit_id: z.string().nullish(),
  pull_request_url: z.string().catch(''),
});
export type ReviewComment = z.infer<typeof reviewCommentSchema>;

/** `GET /user` is closed to a workflow's token, but GraphQL tells it who it is. */
export const whoAmI = memoize(async ({ octokit }: GitHub): Promise<string> => {
  try {
    return (await octokit.graphql<Query>('query { viewer { login } }')).viewer.login;
  } catch (error) {
    if (!isTemporary(error)) return ACTIONS_BOT;
    // After a passing fault, a guess could make an App's own summary, and its blockers, look like a stranger's.
    throw new UserError(`Could not learn whose token this is: ${messageOf(error)}. Run again.`);
  }
});

export async function listComments({ octokit, repo }: GitHub, number: number): Promise<Comment[]> {
  const comments = await octokit
    .paginate(octokit.rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 })
    .catch(throwExplained("read the pull request's comments", 'pull-requests: read'));
  return z.array(commentSchema).parse(comments);
}

export async function listReviewComments({ octokit, repo }: GitHub, pull: number): Promise<ReviewComment[]> {
  const comments = await octokit
    .paginate(octokit.rest.pulls.listReviewComments, { ...repo, pull_number: pull, per_page: 100 })
    .catch(throwExplained("read the pull request's review comments", 'pull-requests: read'));
  return z.array(reviewCommentSchema).parse(comments);
}

/** Another run may have deleted it first. */
export async function deleteComment(github: GitHub, kind: 'issue' | 'review', id: number): Promise<void> {
  const { issues, pulls } = github.octokit.rest;
  const remove = kind === 'issue' ? issues.deleteComment : pulls.deleteReviewComment;
  await github.pace();
  await remove({ ...github.repo, comment_id: id }).catch((error: unknown) => {
    if (statusOf(error) !== 404) throw error;
  });
}

/** Posts in the conversation, or in the thread whose first comment has the id `thread`. */
export function postComment(
  github: GitHub,
  number: number,
  body: string,
  isIt: (comment: Comment) => boolean,
  thread?: number,
): Promise<void> {
  const { issues, pulls } = github.octokit.rest;
  const comment = { ...github.repo, body };
  return github.create(
    (once) =>
      thread === undefined
        ? issues.createComment({ ...comment, issue_number: number, ...once })
        : pulls.createReplyForReviewComment({ ...comment, pull_number: number, comment_id: thread, ...once }),
    async () => (await (thread === undefined ? listComments : listReviewComments)(github, number)).some(isIt),
  );
}

/** `greptile` stands for `greptile-apps[bot]`. A person must be named in full. */
export function isNamed(user: Comment['user'], names: readonly string[], byPrefix = false): boolean {
  const login = user?.login.toLowerCase() ?? '';
  const isBot = (name: string): boolean =>
    login === `${name}[bot]` || (byPrefix && login.endsWith('[bot]') && login.startsWith(name));
  return names
    .map((name) => name.toLowerCase().replace(/^@/, ''))
    .some((name) => login === name || isBot(name));
}

export async function botRemarks(github: GitHub, number: number, bots: readonly string[]): Promise<Remark[]> {
  const comments = await listReviewComments(github, number);
  return comments
    .filter((c) => isNamed(c.user, bots, true) && typeof c.line === 'number' && !c.in_reply_to_id)
    .map(toRemark);
}

export function toRemark(comment: ReviewComment): Remark {
  const { user, path, line, start_line: start, side, body, html_url: url } = comment;
  const place = { path, startLine: start ?? line ?? 1, endLine: line ?? 1, removed: side === 'LEFT' };
  return { ...place, author: user?.login ?? 'ghost', body, url };
}

const LIST = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id isResolved comments(first: 1) { nodes { body } } }
      }
    }
  }
}`;

/** Only GraphQL knows whether a thread is resolved. */
async function listThreads(github: GitHub, number: number, after?: string): Promise<Thread[]> {
  const { repository } = await github.octokit.graphql<Query>(LIST, { ...github.repo, number, after });
  const { nodes, pageInfo } = repository?.pullRequest?.reviewThreads ?? {};
  const next = pageInfo?.hasNextPage && pageInfo.endCursor;
  const rest = next ? await listThreads(github, number, next) : [];
  return [...(nodes ?? []).filter((node) => node !== null), ...rest];
}

/** Resolves threads or opens them again. `wanted` says which, by the marker that each thread starts with. */
export async function setThreads(
  github: GitHub,
  pull: number,
  wanted: ReadonlyMap<string, boolean>,
): Promise<void> {
  for (const { id, isResolved, comments } of wanted.size > 0 ? await listThreads(github, pull) : []) {
    if (wanted.get(firstLine(comments.nodes?.[0]?.body ?? '')) !== !isResolved) continue;
    const name = isResolved ? 'unresolveReviewThread' : 'resolveReviewThread';
    const mutation = `mutation ($threadId: ID!) { ${name}(input: { threadId: $threadId }) { thread { id } } }`;
    await github.pace();
    await github.octokit.graphql(mutation, { threadId: id });
  }
}
