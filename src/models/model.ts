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

/** `input` counts the tokens that were neither read from the cache nor written to it. */
export const NO_USAGE = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
export type Usage = Readonly<typeof NO_USAGE>;

export function promptTokens({ input, cacheRead, cacheWrite }: Usage): number {
  return input + cacheRead + cacheWrite;
}

/** For the APIs whose count of the prompt includes the cached tokens. */
export function usageOf(prompt: number, output: number, cacheRead = 0, cacheWrite = 0): Usage {
  return { input: Math.max(0, prompt - cacheRead - cacheWrite), cacheRead, cacheWrite, output };
}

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

/** One attempt at a request. */
export interface Attempt extends Request {
  readonly maxTokens: number;
  /** A stream that sends nothing for this long has stalled. */
  readonly silenceMs: number;
  /** Called as the reply arrives, with the tokens counted so far. They are billed even if the attempt then fails. */
  readonly onProgress: (usage?: Usage) => void;
}

export interface Model {
  /** Whether a reply's first event makes `shared` cheap for other calls. */
  readonly streams: boolean;
  /** A cloud serves it from one region or group of regions, which costs more. */
  readonly isRegional?: boolean;
  readonly reply: (attempt: Attempt) => Promise<Reply>;
  /** Asks the endpoint, free of charge, whether it takes the key and has the model. Throws if not. */
  readonly verify?: (signal: AbortSignal) => Promise<unknown>;
  /** What to tell the user, where a provider knows better than "check the key" or "check the name". */
  readonly remedies?: { readonly refused?: string; readonly notFound?: string };
}

export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
export type Effort = (typeof EFFORTS)[number];

/** A model, and how to reach it. */
export interface Target extends Endpoint {
  /** As the user wrote it, for messages. */
  readonly name: string;
  /** The endpoint's own name for the model. It is empty for a CLI's default. */
  readonly model: string;
  readonly effort: Effort;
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
