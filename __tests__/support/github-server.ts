import { spawn } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { dirname } from 'node:path';
import { APP_TOKEN, CONFIG_TOKEN, Contents } from './github-contents.js';
import { IssuesAndChecks } from './github-issues-and-checks.js';
import { People } from './github-people.js';
import { bodyProblem, PERMISSIONS, queryProblem, Refused, reviewProblem, route } from './github-rules.js';
import { Loopback, sendJson } from './loopback.js';
import { GIT_ENV, type Repository } from './repository.js';

export const TOKEN = 'ghs_dummyWorkflowToken0001';
export const PUSH_TOKEN = 'ghp_dummyPushToken00000002';
export const BOT = { login: 'github-actions[bot]', type: 'Bot' };

export type GitHubFault =
  'drop' | 'truncate' | 'stored-then-502' | { status: number; headers?: object; message?: string };

/** GitHub for one repository, `org/repo`, with one pull request, number 7: REST, GraphQL and git over HTTP. */
export class GitHubServer extends Loopback {
  pull: any = {
    title: 'A change',
    body: '',
    state: 'open',
    draft: false,
    merged: false,
    author: 'author',
    head: 'feature',
    base: 'main',
    fork: false,
  };
  readonly requests: { id: string; method: string; body: any }[] = [];
  readonly comments: any[] = [];
  readonly reviews: any[] = [];
  readonly reviewComments: any[] = [];
  readonly pastComments: any[] = [];
  readonly statuses: any[] = [];
  readonly reactions: any[] = [];
  readonly pushes: string[] = [];
  readonly contents: Contents;
  readonly people = new People(this);
  readonly issuesAndChecks = new IssuesAndChecks();
  /** Scopes that the token may only read. */
  readonly readOnly = new Set<string>();
  access: Record<string, string> = { maintainer: 'write', author: 'write', stranger: 'read' };
  commitAuthor = 'author';
  fault: (id: string, index: number) => GitHubFault | undefined | Promise<GitHubFault | undefined> = () =>
    undefined;
  /** Whose the token is. */
  me = BOT;
  number = 7;
  readonly others = new Map<number, { pull: any; comments: any[]; reviewComments: any[] }>();
  private nextId = 100;

  constructor(readonly bare: Repository) {
    super();
    this.contents = new Contents(bare);
  }

  get headSha() {
    return this.bare.ref(this.pull.fork ? 'refs/pull/7/head' : `refs/heads/${this.pull.head}`);
  }

  get writes() {
    return this.requests.filter(({ id, method }) => method !== 'GET' && id !== 'graphql/query');
  }

  get summaries() {
    return this.comments.filter(({ user, body }) => user.type === 'Bot' && body.includes(':summary -->'));
  }

  status(sha = this.headSha) {
    return this.statuses.findLast((status) => status.sha === sha);
  }

  addComment(user: object, body: string) {
    const id = this.nextId++;
    const comment = {
      id,
      user,
      body,
      updated_at: new Date(id * 1000).toISOString(),
      html_url: `${this.url}/org/repo/pull/7#issuecomment-${id}`,
    };
    this.comments.push(comment);
    return comment;
  }

  addReviewComment(user: object, comment: object) {
    const id = this.nextId++;
    this.reviewComments.push({
      id,
      user,
      html_url: `${this.url}/org/repo/pull/7#discussion_r${id}`,
      resolved: false,
      ...comment,
    });
  }

  protected async serve(request: IncomingMessage, raw: Buffer, response: ServerResponse) {
    const url = new URL(request.url!, this.url);
    if (url.pathname.startsWith('/org/repo.git/')) {
      this.serveGit(request, url, raw, response);
      return;
    }
    if (url.pathname.startsWith('/job-logs/')) {
      this.issuesAndChecks.sendLog(url, response);
      return;
    }
    const method = request.method!;
    const body = raw.length > 0 ? JSON.parse(raw.toString()) : undefined;
    const isGraphql = /^(\/api)?\/graphql$/.test(url.pathname);
    const operation = isGraphql
      ? { id: `graphql/${body.query.trim().split(/\W/)[0]}`, params: {}, problem: undefined }
      : route(method, url, body);
    const id = operation?.id ?? `${method} ${url.pathname}`;
    const fault = await this.fault(id, this.requests.push({ id, method, body }) - 1);
    if (fault === 'drop') return void response.destroy();
    if (typeof fault === 'object') {
      sendJson(response, fault.status, { message: fault.message ?? 'Server Error' }, fault.headers);
      return;
    }

    try {
      if (!operation) throw new Refused(422, 'no such operation');
      const token = request.headers.authorization?.split(' ')[1] ?? '';
      const others = Contents.serves(id) ? [PUSH_TOKEN, APP_TOKEN, CONFIG_TOKEN] : [];
      if (![TOKEN, ...others].includes(token)) throw new Refused(401, 'Bad credentials');
      if (this.readOnly.has(PERMISSIONS[id]!)) {
        throw new Refused(403, 'Resource not accessible by integration');
      }
      const problem = operation.problem ?? bodyProblem(body);
      if (problem) throw new Refused(422, problem);
      const { params } = operation;
      if (id.startsWith('actions/download-job-logs')) {
        this.issuesAndChecks.redirectToLog(params.job_id, response);
        return;
      }
      const mayWrite = token === TOKEN ? !this.readOnly.has('contents') : token !== CONFIG_TOKEN;
      const answer = Contents.serves(id)
        ? this.contents.answer(id, { token, mayWrite, params, url, body })
        : isGraphql
          ? await this.graphql(body)
          : this.rest(id, params, url, body);

      if (fault === 'stored-then-502') sendJson(response, 502, { message: 'Bad Gateway' });
      else if (fault === 'truncate') {
        response
          .writeHead(200, { 'content-type': 'application/json' })
          .end(JSON.stringify(answer).slice(0, -1));
      } else if (method === 'DELETE') response.writeHead(204).end();
      else if (Array.isArray(answer)) sendPage(response, url, answer);
      else {
        sendJson(
          response,
          method === 'POST' && !isGraphql && id !== 'pulls/create-review' ? 201 : 200,
          answer,
        );
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.status === 422) this.violations.push(`${id}: ${error.message}`);
      sendJson(response, error.status, { message: error.message });
    }
  }

  private rest(id: string, params: any, url: URL, body: any): unknown {
    const number = Number(params.pull_number ?? params.issue_number ?? this.number);
    const other = this.others.get(number);
    if (other) return id === 'issues/list-comments' ? other.comments : other.reviewComments;
    if (number !== this.number) throw new Refused(404, 'Not Found');
    const handlers: Record<string, () => unknown> = {
      'repos/get': () => ({ default_branch: 'main', permissions: { push: !this.readOnly.has('contents') } }),
      'repos/get-commit': () => ({ author: { login: this.commitAuthor } }),
      'repos/get-collaborator-permission-level': () => ({
        permission: this.access[params.username] ?? 'none',
      }),
      'repos/compare-commits': () => ({
        merge_base_commit: { sha: this.bare.git('merge-base', params.base, params.head) },
      }),
      'repos/get-combined-status-for-ref': () => ({
        statuses: [
          ...new Map(
            this.statuses.filter(({ sha }) => sha === params.ref).map((s) => [s.context, s]),
          ).values(),
        ],
      }),
      'repos/create-commit-status': () => {
        if (
          params.sha !== this.headSha &&
          this.bare.raw(['cat-file', '--batch-check'], params.sha).includes('missing')
        ) {
          throw new Refused(422, 'No commit found');
        }
        this.statuses.push({ ...body, sha: params.sha });
        return body;
      },
      'pulls/get': () => this.describePull(),
      'pulls/list': () =>
        [
          this.describePull(),
          ...[...this.others].map(([number, { pull }]) => this.describePull(pull, number)),
        ].filter(
          ({ state, head }) =>
            state === 'open' && [null, `org:${head.ref}`].includes(url.searchParams.get('head')),
        ),
      'pulls/list-files': () =>
        [...this.patches(this.headSha)].slice(0, 3000).map(([filename, patch]) => ({ filename, patch })),
      'pulls/list-reviews': () => this.reviews,
      'pulls/list-review-comments': () => this.reviewComments,
      'pulls/list-review-comments-for-repo': () => this.pastComments,
      'pulls/create-review': () => {
        const problem = reviewProblem(body, (path) => this.patches(body.commit_id).get(path));
        if (problem) throw new Refused(422, problem);
        this.reviews.push({ ...body, id: this.nextId++, user: this.me });
        for (const comment of body.comments ?? []) {
          this.addReviewComment(this.me, { ...comment, original_commit_id: body.commit_id });
        }
        return this.reviews.at(-1);
      },
      'issues/list-comments': () => this.comments,
      'issues/create-comment': () => this.addComment(this.me, body.body),
      'issues/update-comment': () => {
        const comment = this.comments.find((candidate) => candidate.id === Number(params.comment_id));
        if (!comment) throw new Refused(404, 'Not Found');
        return Object.assign(comment, body, { updated_at: new Date(this.nextId++ * 1000).toISOString() });
      },
      'pulls/update-review-comment': () => {
        const comment = this.reviewComments.find(({ id }) => id === Number(params.comment_id));
        if (!comment) throw new Refused(404, 'Not Found');
        return Object.assign(comment, body);
      },
      'issues/delete-comment': () => remove(this.comments, params.comment_id),
      'pulls/delete-review-comment': () => remove(this.reviewComments, params.comment_id),
      'reactions/create-for-issue-comment': () => ({
        id: this.reactions.push({ ...body, commentId: Number(params.comment_id) }),
      }),
      ...this.people.handlers(params, url, body, this.me),
    };
    return handlers[id]!();
  }

  private async graphql({ query, variables }: any) {
    const problem = await queryProblem(query);
    if (problem) throw new Refused(422, problem);
    if (IssuesAndChecks.answers(query)) {
      return this.issuesAndChecks.answer(
        query,
        this.statuses.filter(({ sha }) => sha === variables.head),
      );
    }
    if (query.includes('viewer')) return { data: { viewer: { login: this.me.login } } };
    if (query.includes('resolveReviewThread')) {
      if (this.readOnly.has('contents')) {
        return {
          data: null,
          errors: [{ type: 'FORBIDDEN', message: 'Resource not accessible by integration' }],
        };
      }
      this.reviewComments.find(({ id }) => `T${id}` === variables.threadId).resolved =
        !query.includes('unresolve');
      return { data: { resolveReviewThread: { thread: { id: variables.threadId } } } };
    }
    const from = Number(variables.after ?? 0);
    const nodes = this.reviewComments.slice(from, from + 100).map(({ id, resolved, body }) => ({
      id: `T${id}`,
      isResolved: resolved,
      comments: { nodes: [{ body }] },
    }));
    const pageInfo = { hasNextPage: from + 100 < this.reviewComments.length, endCursor: String(from + 100) };
    return { data: { repository: { pullRequest: { reviewThreads: { nodes, pageInfo } } } } };
  }

  /** Opens another pull request from the same branch, and serves that one. The first can still be read. */
  openAnother(base: string) {
    const [comments, reviewComments] = [this.comments.splice(0), this.reviewComments.splice(0)];
    this.others.set(this.number++, { pull: this.pull, comments, reviewComments });
    this.pull = { ...this.pull, base };
  }

  describePull(pull = this.pull, number = this.number) {
    const { author, head, base, fork, ...rest } = pull;
    const repo = { full_name: 'org/repo', clone_url: `${this.url}/org/repo.git`, default_branch: 'main' };
    return {
      ...rest,
      number,
      user: { login: author },
      head: { ref: head, sha: this.headSha, repo: fork ? { full_name: 'stranger/repo' } : repo },
      base: { ref: base, sha: this.bare.ref(`refs/heads/${base}`), repo },
    };
  }

  private readonly patchCache = new Map<string, Map<string, string | undefined>>();

  private patches(head: string) {
    const range = `refs/heads/${this.pull.base}...${head}`;
    if (!this.patchCache.has(range)) {
      const names = this.bare.git('diff', '--name-only', '-z', '-M', range).split('\0').slice(0, -1);
      const texts = `\n${this.bare.git('diff', '-M', range)}`.split('\ndiff --git ').slice(1);
      this.patchCache.set(range, new Map(names.map((name, i) => [name, /^@@[^]*/m.exec(texts[i]!)?.[0]])));
    }
    return this.patchCache.get(range)!;
  }

  private serveGit(request: IncomingMessage, url: URL, body: Buffer, response: ServerResponse) {
    const headers = request.rawHeaders.filter(
      (_, i) => request.rawHeaders[i - 1]?.toLowerCase() === 'authorization',
    );
    const token = Buffer.from(headers[0]?.split(' ')[1] ?? '', 'base64')
      .toString()
      .split(':')[1];
    const isPush = request.url!.includes('receive-pack');
    if (headers.length > 1) this.violations.push('git: Duplicate header: "Authorization"');
    if (token !== TOKEN && token !== PUSH_TOKEN) return void response.writeHead(401).end();
    if (isPush && token === TOKEN && this.readOnly.has('contents')) return void response.writeHead(403).end();
    if (isPush && request.method === 'POST') this.pushes.push(token);

    const backend = spawn('git', ['http-backend'], {
      env: {
        ...GIT_ENV,
        GIT_PROJECT_ROOT: dirname(this.bare.dir),
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
        REMOTE_USER: 'token',
        REQUEST_METHOD: request.method,
        PATH_INFO: url.pathname.replace('/org', ''),
        QUERY_STRING: url.search.slice(1),
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    const chunks: Buffer[] = [];
    backend.stdin.on('error', () => undefined).end(body);
    backend.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
    backend.on('close', () => {
      const output = Buffer.concat(chunks);
      const end = output.indexOf('\r\n\r\n');
      const type = /content-type: (.*)/i.exec(output.toString('latin1', 0, end))?.[1] ?? 'text/plain';
      response.writeHead(200, { 'content-type': type }).end(output.subarray(end + 4));
    });
  }
}

function remove(comments: any[], id: string) {
  const index = comments.findIndex((comment) => comment.id === Number(id));
  if (index < 0) throw new Refused(404, 'Not Found');
  return comments.splice(index, 1)[0];
}

function sendPage(response: ServerResponse, url: URL, items: unknown[]) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  url.searchParams.set('page', String(page + 1));
  const link = page * size < items.length ? { link: `<${url.href}>; rel="next"` } : {};
  sendJson(response, 200, items.slice((page - 1) * size, page * size), link);
}
