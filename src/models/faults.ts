import { retryAfterMs } from '../system/retry.js';
import { clip } from '../system/text.js';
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

const BILLING = /billing_error|credit balance|spend_limit|reached your specified|insufficient_quota/i;
const OVERLOADED = /overloaded|unavailable|timed out|timeout/i;
const RATE_LIMITED = /rate[ _]limit|throttl|please wait before/i;
const TOO_LONG = /prompt is too long|context[ _](length|window|size)|request_too_large|too many tokens/i;

/** Sorts a vendor's error by what to do next, and words the ones that the user must act on. */
export function classify(
  { status, headers, text, usage }: ProviderError,
  model: string,
  endpoint: Endpoint,
): ModelError {
  const said = clip(text, 300);
  const fatal = (message: string): ModelError => new ModelError('fatal', `${message} (${said})`, { usage });
  if (status === 402 || BILLING.test(text)) {
    return fatal(`A billing limit stopped ${model}. Add credit or raise the limit, and run again.`);
  }
  if (status === 401 || status === 403) return fatal(`The key was refused. Check ${endpoint.names.apiKey}.`);
  if (status === 404) {
    return fatal(`${model} was not found. Check the model name and ${endpoint.names.baseUrl}.`);
  }

  const details = { usage, retryAfterMs: retryAfterMs(headers?.get('retry-after')) };
  return new ModelError(faultOf(status, text), said, details);
}

function faultOf(status: number | undefined, text: string): Fault {
  if (status === 429 || (status === undefined && RATE_LIMITED.test(text))) return 'rate-limit';
  if (status === 413 || TOO_LONG.test(text)) return 'too-long';
  if (status === undefined || status === 500) return OVERLOADED.test(text) ? 'overloaded' : 'transient';
  if (status === 408 || status > 501) return 'overloaded';
  return status === 409 ? 'transient' : 'rejected';
}
