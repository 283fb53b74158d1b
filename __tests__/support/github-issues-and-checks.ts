// The test GitHub's issues, checks and job logs.
import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { sendJson } from './loopback.js';

export interface Check {
  name: string;
  conclusion?: string | null;
  app?: string;
  summary?: string;
  annotations?: { path: string; line: number; message: string }[];
  log?: Iterable<string>;
}

const REFUSAL = 'Resource not accessible by integration';
const FIRST_JOB = 60_000_000_000;

export class IssuesAndChecks {
  /** By number. `pull` stands for another pull request. */
  issues: Record<number, { title: string; body: string; repository?: string } | 'pull'> = {};
  /** The numbers of the issues that GitHub has linked to the pull request. */
  linked: number[] = [];
  checks: Check[] = [];
  /** Scopes that the token may not even read. */
  readonly denied = new Set<string>();

  static answers(query: string) {
    return query.includes('statusCheckRollup');
  }

  /** As GitHub does, it gives what it can, with an error for each other field. */
  answer(query: string, statuses: readonly any[]) {
    const errors: object[] = [];
    const fail = (type: string, ...path: (string | number)[]) => {
      errors.push({
        type,
        path: ['repository', ...path],
        message: type === 'FORBIDDEN' ? REFUSAL : 'Could not resolve',
      });
      return null;
    };
    const issue = (number: number, ...path: (string | number)[]) => {
      const found = this.issues[number];
      if (found === 'pull') return {};
      if (!found || this.denied.has('issues')) return fail(found ? 'FORBIDDEN' : 'NOT_FOUND', ...path);
      return { ...found, number, repository: { nameWithOwner: found.repository ?? 'org/repo' } };
    };
    const named = [...query.matchAll(/(\w+): issueOrPullRequest\(number: (\d+)\)/g)];
    const nodes = [
      ...this.checks.map((check, i) =>
        this.denied.has('checks')
          ? fail('FORBIDDEN', 'object', 'statusCheckRollup')
          : checkRun(check, FIRST_JOB + i),
      ),
      ...new Map(statuses.map((s) => [s.context, { ...s, state: s.state.toUpperCase() }])).values(),
    ];
    const repository = {
      pullRequest: {
        closingIssuesReferences: { nodes: this.linked.map((number) => issue(number, 'pullRequest')) },
      },
      ...Object.fromEntries(named.map(([, alias, number]) => [alias, issue(Number(number), alias!)])),
      object: { statusCheckRollup: { contexts: { totalCount: nodes.length, nodes: nodes.slice(0, 100) } } },
    };
    return { data: { repository }, ...(errors.length > 0 && { errors }) };
  }

  /** The API answers with a redirect to the text. */
  redirectToLog(job: string, response: ServerResponse) {
    if (this.denied.has('actions')) sendJson(response, 403, { message: REFUSAL });
    else if (!this.checks[Number(job) - FIRST_JOB]?.log) sendJson(response, 410, { message: 'Gone' });
    else response.writeHead(302, { location: `/job-logs/${job}` }).end();
  }

  sendLog(url: URL, response: ServerResponse) {
    const { log = '' } = this.checks[Number(url.pathname.split('/')[2]) - FIRST_JOB]!;
    Readable.from(log).pipe(response.writeHead(200, { 'content-type': 'text/plain' }));
  }
}

function checkRun(
  { name, conclusion = 'FAILURE', app = 'github-actions', summary, annotations = [] }: Check,
  id: number,
) {
  return {
    name,
    conclusion,
    title: null,
    summary: summary ?? null,
    databaseId: id,
    permalink: `https://github.example/org/repo/runs/${id}`,
    checkSuite: { app: { slug: app } },
    annotations: {
      nodes: annotations.map(({ path, line, message }) => ({
        path,
        message,
        annotationLevel: 'FAILURE',
        location: { start: { line }, end: { line } },
      })),
    },
  };
}
