import { retryAfterMs } from '../system/retry.js';
import { clip, oneLine } from '../system/text.js';
import type { Endpoint } from './credentials.js';
import { ModelError, type Fault, type Usage } from './model.js';

export interface ProviderError {
  /** Undefined for a lost connection, or an error in mid-stream. */
  readonly status?: number;
  readonly headers?: Headers;
  /** The error's message, type and code. */
  readonly text: string;
  readonly usage?: Usage;
}

/** What to tell the user, where a provider knows better than "check the key" or "check the name". */
export interface Remedies {
  readonly refused?: string;
  readonly notFound?: string;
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

/** Sorts a vendor's error by what to do next, and words the ones that the user must act on. */
export function classify(
  { status, headers, text, usage }: ProviderError,
  model: string,
  { nameOf, logger }: Pick<Endpoint, 'nameOf' | 'logger'>,
  remedies: Remedies = {},
): ModelError {
  // Redacted first: AWS repeats the session token in its errors, and half a secret would not be recognised.
  const said = clip(oneLine(logger.redact(text)), 400);
  const fatal = (message: string): ModelError => new ModelError('fatal', `${message} (${said})`, { usage });
  const refused = remedies.refused ?? `Check ${nameOf('apiKey')}.`;
  if (status === 402 || BILLING.test(text)) {
    return fatal(`A billing limit stopped ${model}. Add credit or raise the limit, and run again.`);
  }
  if (text.includes('anthropic-workspace-id')) {
    return fatal(`This key needs a workspace. Set ${nameOf('workspace')} to the id of one that it may use.`);
  }
  if (status === 401 || BAD_KEY.test(text)) return fatal(`The key was refused. ${refused}`);
  // OpenRouter's moderation also answers 403, but to one prompt only.
  if (status === 403 && !/moderation|flagged/i.test(text)) {
    return fatal(
      `Access to ${model} was refused. ${refused} It may also be closed to this account or region.`,
    );
  }
  if (status === 404 || (status === 400 && BAD_MODEL.test(text))) {
    const remedy = remedies.notFound ?? `Check the model name and ${nameOf('baseUrl')}.`;
    return fatal(`${model} was not found. ${remedy}`);
  }

  const details = { usage, retryAfterMs: retryAfterMs(headers?.get('retry-after')) };
  return new ModelError(faultOf(status, text), said, details);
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
