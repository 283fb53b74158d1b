import { z } from 'zod';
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

const mutation = (name: string): string =>
  `mutation ($threadId: ID!) { ${name}(input: { threadId: $threadId }) { thread { id } } }`;

const threadsSchema = z.object({
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullish() }),
  nodes: z.array(
    z.object({
      id: z.string(),
      isResolved: z.boolean(),
      comments: z.object({ nodes: z.array(z.object({ body: z.string() })) }),
    }),
  ),
});
const pageSchema = z.object({
  repository: z.object({ pullRequest: z.object({ reviewThreads: threadsSchema }) }),
});

/** Resolves threads or opens them again. `wanted` says which, by the marker that each thread starts with. */
export async function setThreads(
  github: GitHub,
  number: number,
  wanted: ReadonlyMap<string, boolean>,
): Promise<void> {
  for (let after: string | undefined, more = wanted.size > 0; more;) {
    const page = pageSchema.parse(await github.octokit.graphql(LIST, { ...github.repo, number, after }));
    const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
    for (const { id, isResolved, comments } of nodes) {
      if (wanted.get(firstLine(comments.nodes[0]?.body ?? '')) !== !isResolved) continue;
      await github.pace();
      await github.octokit.graphql(mutation(isResolved ? 'unresolveReviewThread' : 'resolveReviewThread'), {
        threadId: id,
      });
    }
    [after, more] = [pageInfo.endCursor ?? undefined, pageInfo.hasNextPage];
  }
}
