import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { z } from 'zod';
import { messageOf, UserError } from '../../system/errors.js';
import { checkProxyVariables } from '../../system/proxy.js';
import { backoffMs, retry, retryAfterMs } from '../../system/retry.js';
import { withDeadline } from '../../system/signals.js';

const ATTEMPTS = 4;
const REQUEST_SECONDS = 30;
const LONGEST_WAIT_MS = 60_000;
/** GitHub asks for a second between writes. A run's usual handful goes through at once. */
const UNPACED_WRITES = 12;
const NEVER = new AbortController().signal;

export interface Server {
  readonly token: string;
  /** `owner/name` */
  readonly repository: string;
  readonly apiUrl: string;
  readonly serverUrl: string;
}

const failureSchema = z.object({
  status: z.number().optional(),
  response: z.object({ headers: z.record(z.string(), z.coerce.string()).optional() }).optional(),
});

export function statusOf(error: unknown): number | undefined {
  return failureSchema.safeParse(error).data?.status;
}

/** Without the link to GitHub's documentation that Octokit adds. */
export function apiMessageOf(error: unknown): string {
  return messageOf(error).replace(/ - https?:\/\/\S+$/, '');
}

/** Whether the token lacks a permission. GitHub answers 403 to a rate limit too, and GraphQL answers 200. */
export function isForbidden(error: unknown): boolean {
  const message = apiMessageOf(error);
  return (statusOf(error) === 403 && !/rate limit/i.test(message)) || /not accessible/i.test(message);
}

/** Octokit, with retries that never repeat a write blindly. */
export class GitHub {
  readonly octokit: ReturnType<typeof getOctokit>;
  readonly repo: { readonly owner: string; readonly repo: string };
  readonly url: string;
  /** How many requests have been started. */
  requests = 0;
  private writes = 0;

  constructor(
    readonly server: Server,
    private readonly signal: AbortSignal,
  ) {
    checkProxyVariables();
    const [owner = '', repo = ''] = server.repository.split('/');
    this.repo = { owner, repo };
    this.url = `${server.serverUrl}/${server.repository}`;
    const quiet = (): void => undefined;
    const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
    this.octokit = getOctokit(server.token, { baseUrl: server.apiUrl, log });

    this.octokit.hook.wrap('request', (request, options) => {
      this.requests++;
      const send = (): ReturnType<typeof request> =>
        withDeadline(REQUEST_SECONDS, NEVER, async ({ signal }) => {
          // Inner hooks are bound to this very object, so a copy would not be seen.
          options.request = { ...options.request, signal };
          const response = await request(options);
          if (response.status !== 204 && typeof response.data === 'string') {
            throw new Error('The response was cut off.');
          }
          return response;
        });
      return options.request.once === true ? send() : this.retrying(send);
    });
  }

  /** For a write that must not happen twice. A 502 can follow a success, so it looks before it repeats. */
  async create(
    send: (once: { request: { once: true } }) => Promise<unknown>,
    landed: () => Promise<boolean>,
  ): Promise<void> {
    let mayHaveLanded = false;
    await this.retrying(async () => {
      if (mayHaveLanded && (await landed())) return;
      mayHaveLanded = true;
      await send({ request: { once: true } });
    });
  }

  /** Call before each write of a series. */
  async pace(): Promise<void> {
    if (++this.writes > UNPACED_WRITES) await sleep(1000, undefined, { signal: this.signal });
  }

  private retrying<T>(send: () => T | Promise<T>): Promise<T> {
    return retry(send, {
      // A cancelled run has only seconds left in which to set the status.
      signal: this.signal,
      waitMs: (error, attempt) => {
        const waitMs = waitBeforeRetry(error, attempt) ?? Infinity;
        const longestMs = this.signal.aborted ? 1000 : LONGEST_WAIT_MS;
        return attempt < ATTEMPTS && waitMs <= longestMs ? waitMs : undefined;
      },
    });
  }
}

/** An outage or a rate limit, as opposed to a refusal. GraphQL reports both with HTTP 200. */
export function isTemporary(error: unknown): boolean {
  if (error instanceof Error && error.name === 'GraphqlResponseError') {
    return /rate.?limit|went wrong/i.test(error.message);
  }
  return waitBeforeRetry(error, 1) !== undefined;
}

function waitBeforeRetry(error: unknown, attempt: number): number | undefined {
  const { status, response } = failureSchema.safeParse(error).data ?? {};
  if (status === undefined || status >= 500) return backoffMs(attempt);
  if (status !== 403 && status !== 429) return undefined;

  const headers = response?.headers ?? {};
  const untilReset = Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - Date.now());
  if (headers['retry-after'] !== undefined) return retryAfterMs(headers['retry-after']);
  if (headers['x-ratelimit-remaining'] === '0') return Number.isNaN(untilReset) ? undefined : untilReset;
  if (/secondary rate limit/i.test(messageOf(error))) return LONGEST_WAIT_MS;
  return status === 429 ? backoffMs(attempt) : undefined;
}

/** Words a failed request, naming the permission where one is what is missing. */
export function explainFailure(what: string, permission: string, error: unknown): string {
  const status = statusOf(error);
  if (status === 401) return `Could not ${what}: GitHub refused the token. Check github-token.`;
  const isDenied = isForbidden(error) || status === 404 || JSON.stringify(error).includes('FORBIDDEN');
  return `Could not ${what}: ${isDenied ? `the token needs the permission \`${permission}\`.` : apiMessageOf(error)}`;
}

/** For `catch`: throws the explanation as an error for the user. */
export function throwExplained(what: string, permission: string): (error: unknown) => never {
  return (error) => {
    throw new UserError(explainFailure(what, permission, error));
  };
}
