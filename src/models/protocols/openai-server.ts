import OpenAI from 'openai';
import { VERSION } from 'openai/version';
import { parseJson } from '../../system/json.js';
import { splitQuery } from '../../system/network.js';
import type { Endpoint } from '../credentials.js';
import { classify, type ProviderError } from '../faults.js';
import type { Attempt, ConnectRequest, ModelError, Request } from '../model.js';
import { errorIn, fetchWithPlainErrors, ServerError, toFailure } from './server-error.js';

/** As long as a job may last: reviewer-timeout is the limit that counts. */
const LONGEST_CALL_MS = 6 * 60 * 60 * 1000;

/** A reply's one JSON value, or each event of its stream. */
export interface Received {
  readonly events: readonly unknown[];
  /** False for a stream that did not end with `[DONE]`. */
  readonly isWhole: boolean;
}

/** One model on a server that speaks OpenAI's protocols. */
export class OpenAiServer {
  readonly model: string;
  private readonly name: string;
  private readonly client: OpenAI;

  constructor(
    { name, model = '' }: ConnectRequest,
    private readonly endpoint: Endpoint,
    baseUrl: string,
  ) {
    [this.name, this.model] = [name, model];
    const address = splitQuery(baseUrl);
    this.client = new OpenAI({
      ...address,
      apiKey: endpoint.apiKey ?? 'none',
      defaultHeaders: {
        // The SDK would send the name of its class, which the bundle has shortened.
        'user-agent': `OpenAI/JS ${VERSION}`,
        // Azure's dated API reads a key only from this header.
        ...('api-version' in address.defaultQuery && { 'api-key': endpoint.apiKey }),
      },
      adminAPIKey: null,
      organization: null,
      project: null,
      fetch: fetchWithPlainErrors,
      maxRetries: 0,
      timeout: LONGEST_CALL_MS,
      logLevel: 'off',
    });
  }

  /** Reads the bytes itself, since the SDK's readers expect exactly what OpenAI sends. */
  async post(
    path: string,
    body: { readonly stream?: boolean | null },
    { deadline }: Request,
    { silenceMs, onStart }: Attempt,
  ): Promise<Received> {
    const controller = new AbortController();
    const abort = controller.abort.bind(controller, undefined);
    // A reply that is not streamed is silent until it is whole.
    const stall = setTimeout(abort, body.stream ? silenceMs : LONGEST_CALL_MS);
    deadline.signal.addEventListener('abort', abort);
    try {
      deadline.signal.throwIfAborted();
      const response = await this.client.post(path, { body, signal: controller.signal }).asResponse();
      const chunks: Uint8Array[] = [];
      for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
        chunks.push(chunk);
        stall.refresh();
        onStart();
      }
      return received(Buffer.concat(chunks).toString());
    } catch (error) {
      throw controller.signal.aborted ? new ServerError('The stream timed out.', undefined) : error;
    } finally {
      clearTimeout(stall);
      deadline.signal.removeEventListener('abort', abort);
    }
  }

  readonly explain = (failure: ProviderError): ModelError => classify(failure, this.name, this.endpoint);

  readonly verify = async (signal: AbortSignal): Promise<void> => {
    const { data } = await this.client.models.list({ signal }).catch((error: unknown) => {
      throw this.explain(toFailure(error));
    });
    // Gemini lists `models/NAME`, and Ollama `NAME:latest`.
    const { model } = this;
    if (data.some(({ id }) => [model, `models/${model}`, `${model}:latest`].includes(id))) return;
    throw this.explain({ status: 404, text: 'not in its list of models' });
  };
}

/** Goes by the text, since some servers stream unasked, and some do not when asked. */
function received(text: string): Received {
  const data = [...text.matchAll(/^data: ?([^\r\n]+)/gm)].map(([, line = '']) => line.trim());
  const isDone = data.at(-1) === '[DONE]';
  const events = (data.length > 0 ? data.slice(0, isDone ? -1 : undefined) : [text]).map(parseJson);
  const error = events.map(errorIn).find(Boolean);
  if (error) throw error;
  if (events.includes(undefined)) {
    // What was cut short may come whole the next time. A web page will not.
    const isCut = data.length > 0 || /^\s*([{[]|$)/.test(text);
    throw new ServerError(`The reply is not JSON: ${text}`, isCut ? undefined : 400);
  }
  return { events, isWhole: data.length === 0 || isDone };
}
