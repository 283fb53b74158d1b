import { z } from 'zod';
import type { Issue, Listing } from '../../change/subject.js';
import { unique } from '../../system/lists.js';
import { withoutCode } from '../../system/markdown.js';
import type { Server } from './client.js';
import { failureOf, type Answer } from './partial-answer.js';

const MOST_NAMED = 10;
const PERMISSIONS = ['issues: read'];
const FIELDS = 'number title body repository { nameWithOwner }';
const REFERENCE =
  /(?<![\w/&.-])(?<keyword>(?:clos|fix|resolv)(?:e[sd]?)?:? +)?(?:GH-|(?<slug>[\w.-]+\/[\w.-]+)?#|(?<url>https?:\/\/[^\s/]+\/[\w.-]+\/[\w.-]+)\/issues\/)(?<number>[1-9]\d{0,8})\b/gi;

const issueSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string().catch(''),
  repository: z.object({ nameWithOwner: z.string() }),
});
const closingSchema = z.object({ closingIssuesReferences: z.object({ nodes: z.array(z.unknown()) }) });

export type Named = Pick<Issue, 'number' | 'closes'>;

/** The issues of this repository that a text names. GitHub itself links them only into the default branch. */
export function namedIssues(
  text: string,
  { repository, serverUrl }: Pick<Server, 'repository' | 'serverUrl'>,
): Named[] {
  const own = [repository, `${serverUrl}/${repository}`].map((name) => name.toLowerCase());
  const references = [...withoutCode(text).matchAll(REFERENCE)]
    .map(({ groups = {} }) => groups)
    .filter(({ slug, url }) => own.includes((slug ?? url ?? repository).toLowerCase()));
  const closed = references.flatMap(({ keyword, number }) => (keyword ? Number(number) : []));
  return unique([...closed, ...references.map(({ number }) => Number(number))])
    .slice(0, MOST_NAMED)
    .map((number) => ({ number, closes: closed.includes(number) }));
}

/** Fields of a repository. `#N` may also be a pull request, which then gives an empty object. */
export function issueFields(named: readonly Named[]): string {
  return [
    `pullRequest(number: $number) { closingIssuesReferences(first: 10) { nodes { ${FIELDS} } } }`,
    ...named.map(
      ({ number }) => `issue${number}: issueOrPullRequest(number: ${number}) { ... on Issue { ${FIELDS} } }`,
    ),
  ].join('\n');
}

export function issuesIn(answer: Answer, named: readonly Named[], repository: string): Listing<Issue> {
  const fields = answer.data?.repository ?? {};
  const linked = closingSchema.safeParse(fields.pullRequest).data?.closingIssuesReferences.nodes ?? [];
  const issues = new Map<number, Issue>();
  for (const { node, closes } of [
    ...linked.map((link) => ({ node: link, closes: true })),
    ...named.map(({ number, closes }) => ({ node: fields[`issue${number}`], closes })),
  ]) {
    const issue = issueSchema.safeParse(node).data;
    // The token may see a private repository that this one's readers may not.
    if (issue?.repository.nameWithOwner.toLowerCase() !== repository.toLowerCase()) continue;
    if (!issues.has(issue.number)) issues.set(issue.number, { ...issue, closes });
  }
  const asked = [
    ['linked issues', 'pullRequest'],
    ...named.map(({ number }) => [`#${number}`, `issue${number}`]),
  ];
  const failures = asked.flatMap(([item = '', field = '']) => {
    const error = failureOf(answer, field, PERMISSIONS);
    return error ? { item, error } : [];
  });
  return { items: [...issues.values()], failures };
}
