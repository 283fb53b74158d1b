import { answerAsJson } from '../prompts/tool-loop.js';
import type { Deadline } from '../system/signals.js';
import { paragraphs } from '../system/text.js';
import type { Endpoint } from './credentials.js';

export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly schema: Readonly<Record<string, unknown>>;
}

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
}

export interface Usage {
  /** Tokens that were neither read from the cache nor written to it. */
  readonly input: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
  readonly output: number;
}

export const NO_USAGE: Usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

export interface Reply {
  readonly stop: 'finished' | 'cut-off' | 'refused';
  /** For a refusal, its reason. */
  readonly text: string;
  readonly calls: readonly ToolCall[];
  /** Undefined when the endpoint does not say. */
  readonly usage: Usage | undefined;
  /** The vendor's own form of the reply, which must be sent back untouched. */
  readonly raw: unknown;
  /** How long the model took, without the waits and the failed attempts before it. */
  readonly tookMs?: number;
  /** The model that gave this reply, when the one that was asked had refused. */
  readonly fallback?: string;
}

export function longestReplyMs(turns: readonly Pick<Turn, 'reply'>[]): number {
  return Math.max(0, ...turns.map(({ reply }) => reply.tookMs ?? 0));
}

/** A reply, and our response to it. */
export interface Turn {
  readonly reply: Reply;
  readonly results: readonly { readonly id: string; readonly text: string; readonly isError: boolean }[];
  readonly note?: string;
}

export interface Request {
  readonly system: string;
  readonly tools: readonly Tool[];
  /** The change. It is the same for every task on one part, and so is cached. */
  readonly shared: string;
  readonly task: string;
  /** The tool that ends this task. */
  readonly answer: Tool;
  readonly turns: readonly Turn[];
  readonly deadline: Deadline;
}

/** What the gateway decides for one attempt at a request. */
export interface Attempt {
  readonly maxTokens: number;
  /** A stream that sends nothing for this long has stalled. */
  readonly silenceMs: number;
  readonly onStart: () => void;
}

export interface Model {
  /** Whether a reply's first event makes `shared` cheap for other calls. */
  readonly streams: boolean;
  reply(request: Request, attempt: Attempt): Promise<Reply>;
  /** Asks the endpoint, free of charge, whether it takes the key and has the model. Throws if not. */
  readonly verify?: (signal: AbortSignal) => Promise<void>;
}

export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
export type Effort = (typeof EFFORTS)[number];

export interface ConnectRequest {
  /** As the user wrote it, for messages. */
  readonly name: string;
  /** The endpoint's own name for the model. */
  readonly model: string | undefined;
  readonly effort: Effort;
  /** Throws when the key is missing. */
  readonly endpoint: () => Endpoint;
}

/** What each file under providers/ exports. */
export type Connect = (request: ConnectRequest) => Model | Promise<Model>;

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
    readonly details: { readonly retryAfterMs?: number; readonly usage?: Usage } = {},
  ) {
    super(message);
  }
}

/** The task for a model that cannot call tools. */
export function taskWithoutTools({ task, answer }: Request): string {
  return paragraphs(task, answerAsJson(answer.name, answer.schema));
}

/** Local models think aloud before they answer. A draft in there is no answer, even if the thinking never ends. */
export function withoutThinking(text: string): string {
  // Some chat templates write the opening tag themselves, so that only the closing one is in the reply.
  return text.replace(/^\s*<(think|thought)>[^]*?(<\/\1>|$)|^[^]*?(^|\n)<\/think>/, '');
}

/** Errs on the high side for code, which runs at three to four bytes a token. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 3);
}
