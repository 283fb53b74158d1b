import { z } from 'zod';
import { messageOf } from '../../system/errors.js';
import { parseJson } from '../../system/json.js';
import { proxiedFetch } from '../../system/network.js';
import { faultOf, type ProviderError } from '../faults.js';

/** An error that a server put inside a reply whose status was 200. */
export class ServerError extends Error {
  constructor(
    message: string,
    readonly status: number | undefined,
  ) {
    super(message);
  }
}

const anyObject = z.record(z.string(), z.unknown());
const statusCode = z.coerce.number().int().min(400).max(599);

/**
 * The reason in an error's body. OpenAI nests it in `error`, and Gemini puts that in a list. Ollama's `error`
 * may be a string. vLLM and Mistral use `message` or `detail`. OpenRouter keeps its provider's in `metadata.raw`.
 */
function reasonIn(body: unknown): ServerError {
  const outer: unknown = Array.isArray(body) ? body[0] : body;
  const inner = anyObject.safeParse(outer).data?.error ?? outer;
  const { message, detail, metadata, param, type, code, status } = anyObject.safeParse(inner).data ?? {};
  const pieces = [
    message ?? detail ?? inner,
    anyObject.safeParse(metadata).data?.raw,
    param,
    type,
    code,
    status,
  ];
  const words = pieces
    .filter(Boolean)
    .map((piece) => (typeof piece === 'string' ? piece : JSON.stringify(piece)));
  return new ServerError(
    words.join(' '),
    statusCode.safeParse(code).data ?? statusCode.safeParse(status).data,
  );
}

/** The error that a reply or one of its events reports, if any. */
export function errorIn(body: unknown): ServerError | undefined {
  const { error, object, type } = anyObject.safeParse(Array.isArray(body) ? body[0] : body).data ?? {};
  return error || object === 'error' || type === 'error' ? reasonIn(body) : undefined;
}

/** Gives the SDKs every JSON error in the one form that they read, also one that came with status 200. */
export const fetchWithPlainErrors: typeof fetch = async (url, init) => {
  const response = await proxiedFetch(url, init);
  if (!response.headers.get('content-type')?.includes('json')) return response;
  const text = await response.text();
  const body = parseJson(text);
  const error = response.ok ? errorIn(body) : reasonIn(body ?? text);
  const headers = [...response.headers].filter(([name]) => !/^content-(length|encoding)$/.test(name));
  if (!error) return new Response(text, { status: response.status, headers });

  const status = response.ok ? (error.status ?? guessStatus(error.message)) : response.status;
  return new Response(JSON.stringify({ error: { message: error.message } }), { status, headers });
};

function guessStatus(text: string): number {
  const fault = faultOf(undefined, text);
  return fault === 'rate-limit' ? 429 : fault === 'overloaded' ? 503 : 400;
}

/** Reads either SDK's error, or a ServerError. */
export function toFailure(error: unknown): ProviderError {
  const { status, headers, cause } = (error ?? {}) as Partial<ProviderError & Error>;
  // "Connection error." alone would hide a wrong host name or certificate.
  let root = cause;
  while (root instanceof Error && root.cause !== undefined) root = root.cause;
  const [said, reason] = [messageOf(error), root === undefined ? '' : messageOf(root)];
  return { status, headers, text: said.includes(reason) ? said : `${said} ${reason}` };
}
