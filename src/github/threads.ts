import { z } from 'zod';
import type { GitHub } from './api.js';

const LIST = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id isResolved comments(first: 1) { nodes { databaseId } } }
      }
    }
  }
}`;

const RESOLVE = `mutation ($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;

const threadsSchema = z.object({
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullish() }),
  nodes: z.array(
    z.object({
      id: z.string(),
      isResolved: z.boolean(),
      comments: z.object({ nodes: z.array(z.object({ databaseId: z.number().nullish() })) }),
    }),
  ),
});
const pageSchema = z.object({
  repository: z.object({ pullRequest: z.object({ reviewThreads: threadsSchema }) }),
});

/** Resolves the open threads that start with one of these comments. */
export async function resolveThreads(
  github: GitHub,
  number: number,
  commentIds: readonly number[],
): Promise<void> {
  for (let after: string | undefined, more = commentIds.length > 0; more;) {
    const page = pageSchema.parse(await github.octokit.graphql(LIST, { ...github.repo, number, after }));
    const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
    for (const { id, isResolved, comments } of nodes) {
      if (isResolved || !commentIds.includes(comments.nodes[0]?.databaseId ?? NaN)) continue;
      await github.pace();
      await github.octokit.graphql(RESOLVE, { threadId: id });
    }
    [after, more] = [pageInfo.endCursor ?? undefined, pageInfo.hasNextPage];
  }
}
