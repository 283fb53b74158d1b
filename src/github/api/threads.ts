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

interface ThreadState {
  readonly id: string;
  readonly isResolved: boolean;
  /** The first line of its first comment. */
  readonly marker: string;
}

/** Only GraphQL knows whether a thread is resolved. */
async function listThreadStates(github: GitHub, number: number): Promise<ThreadState[]> {
  const states: ThreadState[] = [];
  for (let cursor: string | undefined, more = true; more;) {
    const page = pageSchema.parse(
      await github.octokit.graphql(LIST, { ...github.repo, number, after: cursor }),
    );
    const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
    states.push(
      ...nodes.map(({ comments, ...state }) => ({
        ...state,
        marker: firstLine(comments.nodes[0]?.body ?? ''),
      })),
    );
    [cursor, more] = [pageInfo.endCursor ?? undefined, pageInfo.hasNextPage];
  }
  return states;
}

/** Resolves threads or opens them again. `wanted` says which, by the marker that each thread starts with. */
export async function setThreads(
  github: GitHub,
  number: number,
  wanted: ReadonlyMap<string, boolean>,
): Promise<void> {
  for (const { id, isResolved, marker } of wanted.size > 0 ? await listThreadStates(github, number) : []) {
    if (wanted.get(marker) !== !isResolved) continue;
    await github.pace();
    await github.octokit.graphql(mutation(isResolved ? 'unresolveReviewThread' : 'resolveReviewThread'), {
      threadId: id,
    });
  }
}
