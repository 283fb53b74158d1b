import type { PullRequestReviewThread as Thread, Query } from '@octokit/graphql-schema';
import { firstLine } from '../../system/text.js';
import type { GitHub } from './client.js';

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
