// A pull request's issues and checks. One query asks for both, and either may be refused without the other.
import type * as Api from '@octokit/graphql-schema';
import { z } from 'zod';
import { Denied, type FailedCheck, type Issue, type Listing, type Subject } from '../../change/subject.js';
import { VERDICT_NAMES } from '../../report/summary.js';
import { unique, uniqueBy } from '../../system/lists.js';
import { withoutCode } from '../../system/markdown.js';
import { lazy } from '../../system/memo.js';
import { paragraphs } from '../../system/text.js';
import type { GitHub, Server } from './client.js';
import { asDenial, readJobLog } from './job-log.js';

const MOST_NAMED = 10;
const MOST_CHECKS = 100;
const REFERENCE =
  /(?<![\w/&.-])(?<keyword>(?:clos|fix|resolv)(?:e[sd]?)?:? +)?(?:GH-|(?<slug>[\w.-]+\/[\w.-]+)?#|(?<url>https?:\/\/[^\s/]+\/[\w.-]+\/[\w.-]+)\/issues\/)(?<number>[1-9]\d{0,8})\b/gi;
const FAILED = ['FAILURE', 'TIMED_OUT', 'STARTUP_FAILURE', 'ERROR'];
/** The error with which our own action fails its job: the headline. */
const OUR_ERROR = new RegExp(`^(${Object.values(VERDICT_NAMES).join('|')})(: \\d|\\.( |$))`);

const ISSUE_FIELDS = 'number title body repository { nameWithOwner }';
const CHECKS_FIELD = `object(oid: $head) { ... on Commit { statusCheckRollup { contexts(first: ${MOST_CHECKS}) {
  totalCount
  nodes {
    ... on StatusContext { context state description }
    ... on CheckRun {
      name conclusion title summary databaseId permalink checkSuite { app { slug } }
      annotations(first: 30) { nodes { path message annotationLevel location { start { line } end { line } } } }
    }
  }
} } } }`;

/** GraphQL gives what it can of a repository, and an error for each field that it cannot. */
const path = z.array(z.unknown()).default([]);
const answerSchema = z.object({
  data: z.object({ repository: z.custom<Fields>().nullish() }).nullable(),
  errors: z.array(z.object({ type: z.string().default(''), message: z.string(), path })).default([]),
});

type Fields = Partial<{
  pullRequest: Api.PullRequest | null;
  object: Api.Commit | null;
  [alias: `issue${number}`]: Partial<Api.Issue> | null;
}>;
type Named = Pick<Issue, 'number' | 'closes'>;

interface QueryResult {
  readonly fields: Fields;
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
  const ask = lazy(() => toQueryResult(github.octokit.graphql(query, variables)));
  return {
    issues: lazy(async () => issuesIn(await ask(), named, github.server.repository)),
    failedChecks: lazy(async () => failedChecksIn(await ask(), github, statusName)),
  };
}

/** Octokit throws a partial answer as an error. Any other error is the failure of every field. */
async function toQueryResult(request: Promise<unknown>): Promise<QueryResult> {
  const outcome = await request.then((data) => ({ data })).catch((error: unknown) => error);
  const answer = answerSchema.safeParse(outcome).data;
  const failureOf: QueryResult['failureOf'] = (field, permissions) => {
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

function issuesIn({ fields, failureOf }: QueryResult, named: Named[], ours: string): Listing<Issue> {
  const linked = fields.pullRequest?.closingIssuesReferences?.nodes ?? [];
  const issues = [
    ...linked.map((node) => ({ ...node, closes: true })),
    ...named.map(({ number, closes }) => ({ ...fields[`issue${number}`], closes })),
  ].flatMap(({ repository, number = 0, title = '', body = '', closes }) =>
    // The token may see a private repository that this one's readers may not.
    repository?.nameWithOwner.toLowerCase() === ours.toLowerCase() ? { number, title, body, closes } : [],
  );
  const failures = ['pullRequest', ...named.map(({ number }) => `issue${number}`)].flatMap((field) => {
    const error = failureOf(field, ['issues: read']);
    const item = field === 'pullRequest' ? 'linked issues' : field.replace('issue', '#');
    return error ? { item, error } : [];
  });
  return { items: uniqueBy(issues, ({ number }) => number), failures };
}

/** An earlier verdict of ours is left out: reviewers are to read the change blind. */
function failedChecksIn(
  { fields, failureOf }: QueryResult,
  github: GitHub,
  ours: string,
): Listing<FailedCheck> {
  const { totalCount = 0, nodes } = fields.object?.statusCheckRollup?.contexts ?? {};
  const isOurs = ({ name, summary, annotations }: FailedCheck): boolean =>
    name === ours ||
    name.includes('pr-debate') ||
    [summary, ...annotations.map(({ body }) => body)].some((said) => OUR_ERROR.test(said));
  const items = (nodes ?? []).flatMap((node) => asFailure(node, github)).filter((check) => !isOurs(check));
  const tooMany = totalCount > MOST_CHECKS && `only the first ${MOST_CHECKS} of ${totalCount} were looked at`;
  // Without the first permission, nothing shows whether the second is there.
  const error = failureOf('object', ['checks: read', 'actions: read']) ?? (tooMany && new Error(tooMany));
  return { items, failures: error ? [{ item: 'checks', error }] : [] };
}

function asFailure(node: Api.StatusCheckRollupContext | null, github: GitHub): FailedCheck | [] {
  if (!node || !FAILED.includes(('state' in node ? node.state : node.conclusion) ?? '')) return [];
  if ('state' in node) return { name: node.context, summary: node.description ?? '', annotations: [] };
  const { name, databaseId: id } = node;
  const annotations = (node.annotations?.nodes ?? [])
    .filter((annotation) => annotation !== null)
    .toSorted((a, b) => +(b.annotationLevel === 'FAILURE') - +(a.annotationLevel === 'FAILURE'))
    .map(({ path, message, location: { start, end } }) => {
      const place = { path, startLine: start.line, endLine: end.line, removed: false };
      return { ...place, author: name, body: message, url: String(node.permalink) };
    });
  const isJob = node.checkSuite.app?.slug === 'github-actions' && typeof id === 'number';
  const log = isJob ? lazy(() => readJobLog(github, id)) : undefined;
  return { name, summary: paragraphs(node.title ?? '', node.summary ?? ''), annotations, log };
}
