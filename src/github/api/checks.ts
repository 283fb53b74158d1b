import { z } from 'zod';
import type { FailedCheck, Listing, Remark } from '../../change/subject.js';
import { VERDICT_NAMES } from '../../report/headline.js';
import { lazy } from '../../system/memo.js';
import { paragraphs } from '../../system/text.js';
import type { GitHub } from './client.js';
import { readJobLog } from './job-log.js';

const MOST_CHECKS = 100;
const FAILED = ['FAILURE', 'TIMED_OUT', 'STARTUP_FAILURE', 'ERROR'] as const;
/** The error with which our own action fails its job: the headline. */
const OUR_ERROR = new RegExp(`^(${Object.values(VERDICT_NAMES).join('|')})(: \\d|\\.( |$))`);

/** A field of a repository. */
export const CHECKS_FIELD = `object(oid: $head) { ... on Commit { statusCheckRollup { contexts(first: ${MOST_CHECKS}) {
  totalCount
  nodes {
    ... on StatusContext { context state description }
    ... on CheckRun {
      name conclusion title summary databaseId permalink checkSuite { app { slug } }
      annotations(first: 30) { nodes { path message annotationLevel location { start { line } end { line } } } }
    }
  }
} } } }`;

const text = z.string().catch('');
const line = z.object({ line: z.number() });
const annotationSchema = z.object({
  path: z.string(),
  message: z.string(),
  annotationLevel: text,
  location: z.object({ start: line, end: line }),
});
const failedStatus = z.object({ context: z.string(), state: z.enum(FAILED), description: text });
const failedRun = z.object({
  name: z.string(),
  conclusion: z.enum(FAILED),
  title: text,
  summary: text,
  databaseId: z.number().nullish(),
  permalink: text,
  checkSuite: z.object({ app: z.object({ slug: text }) }).catch({ app: { slug: '' } }),
  annotations: z.object({ nodes: z.array(annotationSchema) }).catch({ nodes: [] }),
});
const contexts = z.object({ totalCount: z.number(), nodes: z.array(z.unknown()) });
const commitSchema = z.object({ statusCheckRollup: z.object({ contexts }) });

/** An earlier verdict of ours is left out: reviewers are to read the change blind. */
export function failedChecksIn(
  commit: unknown,
  failure: Error | undefined,
  github: GitHub,
  statusName: string,
): Listing<FailedCheck> {
  const { totalCount = 0, nodes = [] } =
    commitSchema.safeParse(commit).data?.statusCheckRollup.contexts ?? {};
  const isOurs = ({ name, summary, annotations }: FailedCheck): boolean =>
    name === statusName ||
    name.includes('pr-debate') ||
    [summary, ...annotations.map(({ body }) => body)].some((said) => OUR_ERROR.test(said));
  const items = nodes.flatMap((node) => asFailure(node, github) ?? []).filter((check) => !isOurs(check));
  const tooMany = new Error(`only the first ${MOST_CHECKS} of ${totalCount} were looked at`);
  const error = failure ?? (totalCount > MOST_CHECKS && tooMany);
  return { items, failures: error ? [{ item: 'checks', error }] : [] };
}

function asFailure(node: unknown, github: GitHub): FailedCheck | undefined {
  const status = failedStatus.safeParse(node).data;
  if (status) return { name: status.context, summary: status.description, annotations: [] };
  const run = failedRun.safeParse(node).data;
  if (!run) return undefined;
  const { name, databaseId: id } = run;
  const annotations = run.annotations.nodes
    .toSorted((a, b) => +(b.annotationLevel === 'FAILURE') - +(a.annotationLevel === 'FAILURE'))
    .map(({ path, message, location: { start, end } }): Remark => {
      const place = { path, startLine: start.line, endLine: end.line, removed: false };
      return { ...place, author: name, body: message, url: run.permalink };
    });
  const isJob = run.checkSuite.app.slug === 'github-actions' && typeof id === 'number';
  const log = isJob ? lazy(() => readJobLog(github, id)) : undefined;
  return { name, summary: paragraphs(run.title, run.summary), annotations, log };
}
