// A pull request's issues and checks. One query asks for both, and either may be refused without the other.
import { z } from 'zod';
import { Denied, type Issue, type Listing, type Subject } from '../../change/subject.js';
import { unique, uniqueBy } from '../../system/lists.js';
import { withoutCode } from '../../system/markdown.js';
import { lazy } from '../../system/memo.js';
import { CHECKS_FIELD, failedChecksIn } from './checks.js';
import type { GitHub, Server } from './client.js';
import { asDenial } from './job-log.js';

const MOST_NAMED = 10;
const ISSUE_FIELDS = 'number title body repository { nameWithOwner }';
const REFERENCE =
  /(?<![\w/&.-])(?<keyword>(?:clos|fix|resolv)(?:e[sd]?)?:? +)?(?:GH-|(?<slug>[\w.-]+\/[\w.-]+)?#|(?<url>https?:\/\/[^\s/]+\/[\w.-]+\/[\w.-]+)\/issues\/)(?<number>[1-9]\d{0,8})\b/gi;

/** GraphQL gives what it can of a repository, and an error for each field that it cannot. */
const path = z.array(z.unknown()).default([]);
const errorSchema = z.object({ type: z.string().default(''), message: z.string(), path });
const answerSchema = z.object({
  data: z.object({ repository: z.record(z.string(), z.unknown()).nullish() }).nullable(),
  errors: z.array(errorSchema).default([]),
});
const issueSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string().catch(''),
  repository: z.object({ nameWithOwner: z.string() }),
});
const closingSchema = z.object({ closingIssuesReferences: z.object({ nodes: z.array(z.unknown()) }) });

type Named = Pick<Issue, 'number' | 'closes'>;

interface Answer {
  readonly fields: Readonly<Record<string, unknown>>;
  /** Why a field is missing, in whole or in part. */
  readonly failureOf: (field: string, permissions: readonly string[]) => Error | undefined;
}

/** `text` is the title and the description. */
type Asked = Record<'head' | 'text' | 'statusName', string> & { readonly pullNumber: number };

export function issuesAndChecks(github: GitHub, asked: Asked): Pick<Subject, 'issues' | 'failedChecks'> {
  const { head, text, pullNumber, statusName } = asked;
  const named = namedIssues(text, github.server).filter(({ number }) => number !== pullNumber);
  // `#N` may also be a pull request, which then gives an empty object.
  const issueField = ({ number }: Named): string =>
    `issue${number}: issueOrPullRequest(number: ${number}) { ... on Issue { ${ISSUE_FIELDS} } }`;
  const query = `query ($owner: String!, $repo: String!, $number: Int!, $head: GitObjectID!) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) { closingIssuesReferences(first: 10) { nodes { ${ISSUE_FIELDS} } } }
      ${named.map(issueField).join('\n')} ${CHECKS_FIELD}
    }
  }`;
  // No retries: the reviewers are waiting, and can do without it.
  const variables = { ...github.repo, number: pullNumber, head, request: { once: true } };
  const ask = lazy(() => toAnswer(github.octokit.graphql(query, variables)));
  return {
    issues: lazy(async () => issuesIn(await ask(), named, github.server.repository)),
    failedChecks: lazy(async () => {
      const { fields, failureOf } = await ask();
      // Without the first permission, nothing shows whether the second is there.
      const failure = failureOf('object', ['checks: read', 'actions: read']);
      return failedChecksIn(fields.object, failure, github, statusName);
    }),
  };
}

/** Octokit throws a partial answer as an error. Any other error is the failure of every field. */
async function toAnswer(request: Promise<unknown>): Promise<Answer> {
  const outcome = await request.then((data) => ({ data })).catch((error: unknown) => error);
  const answer = answerSchema.safeParse(outcome).data;
  const failureOf: Answer['failureOf'] = (field, permissions) => {
    if (!answer) return asDenial(outcome, permissions);
    const error = answer.errors.find(({ path }) => path.length < 2 || path[1] === field);
    if (!error) return undefined;
    const { type, message } = error;
    if (type === 'NOT_FOUND') return new Error(`it does not exist, or needs ${permissions.join(' and ')}`);
    if (['FORBIDDEN', 'INSUFFICIENT_SCOPES'].includes(type)) return new Denied(permissions);
    return asDenial(new Error(message), permissions);
  };
  return { fields: answer?.data?.repository ?? {}, failureOf };
}

/** The issues of this repository that a text names. GitHub itself links them only into the default branch. */
export function namedIssues(text: string, { repository, serverUrl }: Server): Named[] {
  const own = [repository, `${serverUrl}/${repository}`].map((name) => name.toLowerCase());
  const references = [...withoutCode(text).matchAll(REFERENCE)]
    .map(({ groups = {} }) => groups)
    .filter(({ slug, url }) => own.includes((slug ?? url ?? repository).toLowerCase()));
  const closed = references.flatMap(({ keyword, number }) => (keyword ? Number(number) : []));
  return unique([...closed, ...references.map(({ number }) => Number(number))])
    .slice(0, MOST_NAMED)
    .map((number) => ({ number, closes: closed.includes(number) }));
}

function issuesIn({ fields, failureOf }: Answer, named: Named[], repository: string): Listing<Issue> {
  const linked = closingSchema.safeParse(fields.pullRequest).data?.closingIssuesReferences.nodes ?? [];
  const issues = [
    ...linked.map((node) => ({ node, closes: true })),
    ...named.map(({ number, closes }) => ({ node: fields[`issue${number}`], closes })),
  ].flatMap(({ node, closes }) => {
    const issue = issueSchema.safeParse(node).data;
    // The token may see a private repository that this one's readers may not.
    const isOurs = issue?.repository.nameWithOwner.toLowerCase() === repository.toLowerCase();
    return issue && isOurs ? { ...issue, closes } : [];
  });
  const failures = ['pullRequest', ...named.map(({ number }) => `issue${number}`)].flatMap((field) => {
    const error = failureOf(field, ['issues: read']);
    return error
      ? { item: field === 'pullRequest' ? 'linked issues' : field.replace('issue', '#'), error }
      : [];
  });
  return { items: uniqueBy(issues, ({ number }) => number), failures };
}
