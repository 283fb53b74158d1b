// What the HTTP protocols share: the proxy, one form for errors, and finding out which options a server takes.
import { Agent, EnvHttpProxyAgent, fetch as undiciFetch, type RequestInit } from 'undici';
import { z } from 'zod';
import { messageOf } from '../../system/errors.js';
import { parseJson } from '../../system/json.js';
import type { Logger } from '../../system/logger.js';
import { memoize } from '../../system/memo.js';
import { proxies } from '../../system/proxy.js';
import { clip } from '../../system/text.js';
import { faultOf, httpError, type HttpError } from '../faults.js';
import type { Attempt, Model, Reply } from '../model.js';

/** The `fetch` options that end a request once it has been silent for so long. With 0, it never ends. */
export const endingAfterSilence = memoize((silenceMs: number): object => {
  const timeouts = { headersTimeout: silenceMs, bodyTimeout: silenceMs };
  if (proxies().length === 0) return { dispatcher: new Agent(timeouts) };
  // A proxy cannot reach a server on this machine.
  const listed = process.env.no_proxy ?? process.env.NO_PROXY ?? '';
  const noProxy = listed === '*' ? listed : `${listed},localhost,127.0.0.1,[::1]`;
  return { dispatcher: new EnvHttpProxyAgent({ ...timeouts, noProxy }) };
});

/** For model calls: Node's own fetch ignores HTTPS_PROXY, and gives up on a model that thinks for five minutes. */
export const proxiedFetch = ((url: string, init: RequestInit) =>
  undiciFetch(url, { ...endingAfterSilence(0), ...init })) as unknown as typeof fetch;

const withError = z.object({ error: z.unknown().refine(Boolean) });
const withStatus = z.object({ code: z.coerce.number().min(400).max(599) });

/** Each server nests its reason in fields of its own, so this takes all the text that there is. */
function textIn(value: unknown): string {
  if (typeof value === 'string') return value;
  return typeof value === 'object' && value !== null ? Object.values(value).map(textIn).join(' ') : '';
}

/** The `error` field of a reply whose status was 200, as OpenRouter sends it. */
export function errorIn(body: unknown): HttpError | undefined {
  const error = withError.safeParse(body).data?.error;
  return error ? httpError(withStatus.safeParse(error).data?.code, textIn(error)) : undefined;
}

/** Gives the SDKs every JSON error in the one form that they read, also one that came with status 200. */
const fetchWithPlainErrors: typeof fetch = async (url, init) => {
  const response = await proxiedFetch(url, init);
  if (!response.headers.get('content-type')?.includes('json')) return response;
  const text = await response.text();
  const body = parseJson(text) ?? text;
  const error = errorIn(body);
  const headers = [...response.headers].filter(([name]) => !/^content-(length|encoding)$/.test(name));
  if (response.ok && !error) return new Response(text, { status: response.status, headers });

  const message = error?.message ?? textIn(body);
  const mayPass = ['rate-limit', 'overloaded'].includes(faultOf(undefined, message));
  const status = response.ok ? (error?.status ?? (mayPass ? 503 : 400)) : response.status;
  return new Response(JSON.stringify({ error: { message } }), { status, headers });
};

/** The gateway retries, and not the SDKs: they would obey any retry-after, and do not retry a broken stream. */
export const CLIENT_OPTIONS = { fetch: fetchWithPlainErrors, maxRetries: 0, logLevel: 'off' } as const;

/** An SDK adds its path to the end of the base URL, so a query in it must be given apart. */
export function splitQuery(url: string): { baseURL: string; defaultQuery: Record<string, string> } {
  const baseURL = url.replace(/\/*([?#].*)?$/, '');
  return { baseURL, defaultQuery: Object.fromEntries(new URL(url).searchParams) };
}

/** What to send differently once a server has refused a request. `O` says which optional fields are sent. */
export interface Downgrade<O> {
  readonly when: (refusal: string, tried: O, status: number) => boolean;
  readonly to: Partial<O>;
  readonly warning?: (refusals: string) => string;
  /** It may follow an accepted call. Others may not: they would void the thinking in conversations under way. */
  readonly isAlwaysAllowed?: boolean;
}

/** No server says which options it takes, so each downgrade is made when it is refused, for all later calls. */
export function withDowngrades<O>(
  first: O,
  downgrades: readonly Downgrade<O>[],
  logger: Logger,
  send: (attempt: Attempt, options: O) => Promise<Reply>,
): Model['reply'] {
  let made: readonly Downgrade<O>[] = [];
  let accepted: typeof made | undefined;
  return async function reply(attempt, refusals: readonly string[] = []): Promise<Reply> {
    const tried = made;
    const options = tried.reduce((held, { to }) => ({ ...held, ...to }), first);
    try {
      const answer = await send(attempt, options);
      accepted = tried;
      return answer;
    } catch (error) {
      const { status = 0 } = error as HttpError;
      const next = downgrades
        .filter((one) => !tried.includes(one) && (one.isAlwaysAllowed ?? tried !== accepted))
        .find(({ when }) => when(messageOf(error), options, status));
      if (!next || ![400, 403, 404, 405, 422, 500, 501].includes(status)) throw error;
      const said = [...refusals, messageOf(error)];
      if (next.warning) logger.warn(next.warning(clip(logger.redact(said.join('; ')), 300)));
      if (!made.includes(next)) made = [...made, next];
      return reply(attempt, said);
    }
  };
}
