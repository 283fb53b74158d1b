// A pull request's issues and checks. One query asks for both, and either may be refused without the other.
import type { Subject } from '../../change/subject.js';
import { lazy } from '../../system/memo.js';
import { CHECKS_FIELD, failedChecksIn } from './checks.js';
import type { GitHub } from './client.js';
import { issueFields, issuesIn, namedIssues } from './issues.js';
import { answerSchema, type Answer } from './partial-answer.js';

export interface Asked {
  readonly head: string;
  /** The title and the description. */
  readonly text: string;
  readonly pullNumber: number;
  readonly statusName: string;
}

export function issuesAndChecks(github: GitHub, asked: Asked): Pick<Subject, 'issues' | 'failedChecks'> {
  const { head, text, pullNumber, statusName } = asked;
  const named = namedIssues(text, github.server).filter(({ number }) => number !== pullNumber);
  const ask = lazy(async (): Promise<Answer> => {
    const query = `query ($owner: String!, $repo: String!, $number: Int!, $head: GitObjectID!) {
      repository(owner: $owner, name: $repo) { ${issueFields(named)} ${CHECKS_FIELD} }
    }`;
    try {
      // No retries: the reviewers are waiting, and can do without it.
      const variables = { ...github.repo, number: pullNumber, head, request: { once: true } };
      return answerSchema.parse({ data: await github.octokit.graphql(query, variables) });
    } catch (error) {
      return answerSchema.safeParse(error).data ?? { data: { repository: {} }, errors: [], failure: error };
    }
  });
  return {
    issues: lazy(async () => issuesIn(await ask(), named, github.server.repository)),
    failedChecks: lazy(async () => failedChecksIn(await ask(), github, statusName)),
  };
}
