// What a failed call means, what the user is told, and when it is tried again.
import { messageOf } from '../system/errors.js';
import { proxyHint } from '../system/proxy.js';
import { backoffMs, retryAfterMs } from '../system/retry.js';
import type { Deadline } from '../system/signals.js';
import { clip, oneLine } from '../system/text.js';
import { NO_USAGE, promptTokens, type Model, type Reply, type Request, type Target } from './model.js';

/**
 * - `overloaded`, `rate-limit`: it will pass, so it is worth waiting for
 * - `transient`: worth a few more tries
 * - `too-long`: worth a try with less
 * - `fatal`: a key, billing or model name problem, which no later call will get past
 * - `rejected`: this call alone is lost
 */
export type Fault = 'overloaded' | 'rate-limit' | 'transient' | 'too-long' | 'fatal' | 'rejected';

export class ModelError extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

/** An error in the form that the SDKs throw. It has no status for a lost connection, or in mid-stream. */
export type HttpError = Error & { readonly status?: number; readonly headers?: Headers };

export function httpError(status: number | undefined, message: string): HttpError {
  return Object.assign(new Error(message), { status });
}

const BILLING =
  /billing_(error|disabled)|credit balance|spend_limit|reached your specified|insufficient_quota|budget_exceeded/i;
/** Gemini and Bedrock say these with a 400. */
const BAD_KEY = /API key (not valid|expired)|pass a valid API key/i;
const BAD_MODEL = /model identifier is invalid|on-demand throughput|invalid[ _]model|not a valid model/i;
const OVERLOADED = /overloaded|unavailable|timed out|timeout/i;
const RATE_LIMITED = /rate[ _]limit|throttl|please wait before/i;
const TOO_LONG =
  /(prompt|input) is too long|context[ _](length|window|size)|request_too_large|too many tokens|input token count/i;
const INVALID = /invalid_request|invalid_prompt|validationException/i;

/** Sorts whatever a call threw by what to do next, and words the errors that the user must act on. */
export function classify(
  error: unknown,
  { name, nameOf, logger }: Pick<Target, 'name' | 'nameOf' | 'logger'>,
  remedies: Model['remedies'] = {},
): ModelError {
  // An SDK's "Connection error." alone would hide a wrong host name or certificate.
  const root = rootCause(error);
  if (root instanceof ModelError) return root;
  const [outer, inner] = [messageOf(error), messageOf(root)];
  const text = outer.includes(inner) ? outer : `${outer} ${inner}${proxyHint()}`;
  const { status = (root as HttpError).status, headers } = error as HttpError;

  // Redacted first: AWS repeats the session token in its errors, and half a secret would not be recognised.
  const said = clip(oneLine(logger.redact(text)), 400);
  const fatal = (message: string): ModelError => new ModelError('fatal', `${message} (${said})`);
  const refused = remedies.refused ?? `Check ${nameOf('apiKey')}.`;
  const notFound = remedies.notFound ?? `Check the model name and ${nameOf('baseUrl')}.`;
  if (status === 402 || BILLING.test(text)) {
    return fatal(`A billing limit stopped ${name}. Add credit or raise the limit, and run again.`);
  }
  if (text.includes('anthropic-workspace-id')) {
    return fatal(`This key needs a workspace. Set ${nameOf('workspace')} to the id of one that it may use.`);
  }
  if (status === 401 || BAD_KEY.test(text)) return fatal(`The key was refused. ${refused}`);
  // OpenRouter's moderation also answers 403, but to one prompt only.
  if (status === 403 && !/moderation|flagged/i.test(text)) {
    return fatal(`Access to ${name} was refused. ${refused} It may be closed to this account or region.`);
  }
  if (status === 404 || (status === 400 && BAD_MODEL.test(text))) {
    return fatal(`${name} was not found. ${notFound}`);
  }
  return new ModelError(faultOf(status, text), said, retryAfterMs(headers?.get('retry-after')));
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}

export function faultOf(status: number | undefined, text: string): Fault {
  if (status === 429 || (status === undefined && RATE_LIMITED.test(text))) return 'rate-limit';
  if (status === 413 || TOO_LONG.test(text)) return 'too-long';
  // On Bedrock this is an error, and elsewhere a stop reason.
  if (status === 409 || text.includes('schema_enforcement_failed')) return 'transient';
  if (status === undefined && INVALID.test(text)) return 'rejected';
  if (status === undefined || status === 500) return OVERLOADED.test(text) ? 'overloaded' : 'transient';
  return status === 408 || status > 501 ? 'overloaded' : 'rejected';
}

/** For a fault that may never pass, such as a wrong address. Together they take about 13 seconds. */
const TRANSIENT_ATTEMPTS = 6;
const LONGEST_BACKOFF = { ms: 15_000, share: 0.1 };

/** How long to wait before the next attempt. Undefined gives up. */
export function retryWaitMs(
  { fault, retryAfterMs }: ModelError,
  failures: number,
  { totalMs, leftMs }: Pick<Deadline, 'totalMs' | 'leftMs'>,
): number | undefined {
  const isEarly = failures < TRANSIENT_ATTEMPTS;
  const mayPass = fault === 'overloaded' || fault === 'rate-limit' || (fault === 'transient' && isEarly);
  const backoff = Math.min(backoffMs(failures), LONGEST_BACKOFF.ms, LONGEST_BACKOFF.share * totalMs);
  // A server that keeps saying "retry at once" is believed only at first.
  const waitMs = Math.max(retryAfterMs ?? backoff, isEarly ? 0 : backoff);
  return mayPass && waitMs < leftMs ? waitMs : undefined;
}

/** Prose runs at four to five characters a token, and code at fewer. */
const MOST_CHARACTERS_PER_TOKEN = 5;
/** No server's default context is smaller. A lower count is a placeholder. */
const SMALLEST_CONTEXT = 2000;
/** A prompt that was cut to fit has as many tokens as the context, or one fewer. */
const USUAL_CONTEXTS = [2048, 4096, 8192, 16_384, 32_768, 65_536, 131_072].flatMap((n) => [n, n - 1]);

/**
 * Ollama cuts a prompt that does not fit its context, answers as usual, and counts only what it kept. This gives
 * a check for one model's replies, which throws if the count shows that.
 */
export function cutPromptCheck(name: string): (request: Request, reply: Reply) => void {
  const contexts = new Set(USUAL_CONTEXTS);
  return ({ shared, task, turns }, { usage = NO_USAGE }) => {
    const read = promptTokens(usage);
    const results = turns.flatMap((turn) => turn.results.map(({ text }) => text));
    // Indentation and rules take few tokens.
    const { length } = [shared, task, ...results].join('').replace(/(\W)\1+/g, '$1');
    // A conversation shrinks by a tenth only if the server drops its oldest message, which is the diff.
    const opening = promptTokens(turns[0]?.reply.usage ?? NO_USAGE);
    const least = Math.max(length / MOST_CHARACTERS_PER_TOKEN, 0.9 * opening);
    if (read < SMALLEST_CONTEXT || (read >= least && !contexts.has(read))) return;
    contexts.add(read);
    throw new ModelError(
      'too-long',
      `${name} read only ${read} tokens of the prompt. Give its server a larger context, as with OLLAMA_CONTEXT_LENGTH.`,
    );
  };
}
