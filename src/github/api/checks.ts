import { z } from 'zod';
import type { FailedCheck, Listing, Remark } from '../../change/subject.js';
import { VERDICT_NAMES } from '../../report/headline.js';
import { lazy } from '../../system/memo.js';
import { paragraphs } from '../../system/text.js';
import type { GitHub } from './client.js';
import { readJobLog } from './job-log.js';
import { failureOf, type Answer } from './partial-answer.js';

const MOST_CHECKS = 100;
const FAILED = ['FAILURE', 'TIMED_OUT', 'STARTUP_FAILURE', 'ERROR'];
/** Without the first, nothing shows whether the second is there. */
const PERMISSIONS = ['checks: read', 'actions: read'];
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
const statusSchema = z.object({ context: z.string(), state: z.string(), description: text });
const runSchema = z.object({
  name: z.string(),
  conclusion: text,
  title: text,
  summary: text,
  databaseId: z.number().nullish(),
  permalink: text,
  checkSuite: z
    .object({ app: z.object({ slug: z.string() }) })
    .optional()
    .catch(undefined),
  annotations: z.object({ nodes: z.array(annotationSchema) }).catch({ nodes: [] }),
});
const commitSchema = z.object({
  statusCheckRollup: z.object({
    contexts: z.object({ totalCount: z.number(), nodes: z.array(z.unknown()) }),
  }),
});

/** An earlier verdict of ours is left out: reviewers are to read the change blind. */
export function failedChecksIn(answer: Answer, github: GitHub, statusName: string): Listing<FailedCheck> {
  const { totalCount = 0, nodes = [] } =
    commitSchema.safeParse(answer.data?.repository?.object).data?.statusCheckRollup.contexts ?? {};
  const items = nodes
    .flatMap((node) => failedRun(node, github) ?? failedStatus(node) ?? [])
    .filter(
      ({ name, summary, annotations }) =>
        name !== statusName &&
        !name.includes('pr-debate') &&
        ![summary, ...annotations.map(({ body }) => body)].some((said) => OUR_ERROR.test(said)),
    );
  const error =
    failureOf(answer, 'object', PERMISSIONS) ??
    (totalCount > MOST_CHECKS && new Error(`only the first ${MOST_CHECKS} of ${totalCount} were looked at`));
  return { items, failures: error ? [{ item: 'checks', error }] : [] };
}

function failedStatus(node: unknown): FailedCheck | undefined {
  const status = statusSchema.safeParse(node).data;
  if (!status || !FAILED.includes(status.state)) return undefined;
  return { name: status.context, summary: status.description, annotations: [] };
}

function failedRun(node: unknown, github: GitHub): FailedCheck | undefined {
  const run = runSchema.safeParse(node).data;
  if (!run || !FAILED.includes(run.conclusion)) return undefined;
  const { name, databaseId: id } = run;
  const annotations = run.annotations.nodes
    .toSorted((a, b) => +(b.annotationLevel === 'FAILURE') - +(a.annotationLevel === 'FAILURE'))
    .map(({ path, message, location }): Remark => ({
      path,
      startLine: location.start.line,
      endLine: location.end.line,
      removed: false,
      author: name,
      body: message,
      url: run.permalink,
    }));
  const isJob = run.checkSuite?.app.slug === 'github-actions' && typeof id === 'number';
  return {
    name,
    summary: paragraphs(run.title, run.summary),
    annotations,
    log: isJob ? lazy(() => readJobLog(github, id)) : undefined,
  };
}
