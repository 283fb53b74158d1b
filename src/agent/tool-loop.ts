import { z } from 'zod';
import type { Fault } from '../models/faults.js';
import { withoutThinking, type Reply, type ToolCall, type Turn } from '../models/model.js';
import { lastLookup, LOOKUP_TOO_SLOW, submitAgain } from '../prompts/tool-loop.js';
import { parseJson } from '../system/json.js';
import { blocksIn } from '../system/markdown.js';
import { unlessAborted, type Deadline } from '../system/signals.js';
import { clip, oneLine } from '../system/text.js';
import { ANSWER_TOOLS } from './answer-tools.js';
import type { TypedTool } from './tool.js';

const READING_TURNS = 15;
/** What is kept for the answer, which is longer than a lookup: two turns, or this share of the task's time. */
const ANSWER_TIME = { turns: 2, share: 0.15 };
/** However late it is, a lookup that was asked for gets this share of what is left. */
const LEAST_LOOKUP_SHARE = 0.1;

/** How a task ended. `fault` is the provider's, where that made it fail. */
export type Answer<T> =
  | { readonly status: 'ok'; readonly value: T }
  | Readonly<{ status: 'timeout' | 'unparseable' | 'refused' | 'failed'; detail: string; fault?: Fault }>;

export interface Expectation<T> {
  readonly tool: TypedTool<T>;
  /** What is wrong with a well-formed answer, if anything. */
  readonly check?: (value: T) => Promise<string | undefined> | string | undefined;
  /** Gives the check a correction of its own, and takes the answer even if the check still objects. */
  readonly lenient?: boolean;
}

export interface ModelChannel {
  readonly deadline: Deadline;
  send(turns: readonly Turn[]): Promise<Reply>;
  read(call: ToolCall): Promise<Turn['results'][number]>;
}

/** Lets a model read until it answers, and corrects it once. The conversation only ever grows. */
export async function runToolLoop<T>(channel: ModelChannel, expected: Expectation<T>): Promise<Answer<T>> {
  const { tool, check, lenient } = expected;
  const turns: Turn[] = [];
  const corrected = new Set<'form' | 'substance'>();
  let lastLookups = 0;
  for (;;) {
    const reply = await channel.send(turns);
    const excerpt = clip(oneLine(reply.text || JSON.stringify(reply.calls[0]?.input ?? 'no text')), 300);
    if (reply.stop === 'refused') return { status: 'refused', detail: `the model declined: ${excerpt}` };

    const { deadline } = channel;
    const turnMs = Math.max(...[...turns, { reply }].map((turn) => turn.reply.tookMs ?? 0));
    // A model that reads on after its last lookup gets one more.
    if (isReading(reply) && lastLookups < 2) {
      const answerMs = Math.max(ANSWER_TIME.turns * turnMs, ANSWER_TIME.share * deadline.totalMs);
      const results = await lookUp(channel, reply, answerMs);
      const isLast = turns.length + 1 >= READING_TURNS || deadline.leftMs <= turnMs + answerMs;
      if (isLast) lastLookups++;
      turns.push({ reply, results, note: isLast ? lastLookup(tool.name) : undefined });
      continue;
    }

    const read = readAnswer(reply, tool);
    const problem = 'value' in read ? await check?.(read.value) : read.problem;
    const fault = 'value' in read && lenient ? 'substance' : 'form';
    const isFinal = corrected.has(fault) || deadline.leftMs <= ANSWER_TIME.turns * turnMs;
    if ('value' in read && (problem === undefined || (lenient && isFinal))) {
      return { status: 'ok', value: read.value };
    }
    if (corrected.has(fault)) {
      const status = reply.stop === 'cut-off' ? 'failed' : 'unparseable';
      return { status, detail: `${problem ?? ''} Reply: ${excerpt}` };
    }
    corrected.add(fault);
    const correction = submitAgain(problem ?? '', tool.name);
    const results = reply.calls.map(({ id }) => ({ id, text: correction, isError: true }));
    turns.push({ reply, results, note: results.length > 0 ? undefined : correction });
  }
}

/** Gives up on a lookup that would run into the time that is kept for the answer. */
function lookUp(channel: ModelChannel, { calls }: Reply, answerMs: number): Promise<Turn['results']> {
  const { deadline } = channel;
  const tooLate = deadline.early(Math.min(answerMs, deadline.leftMs * (1 - LEAST_LOOKUP_SHARE)));
  return Promise.all(
    calls.map((call) =>
      unlessAborted(channel.read(call), tooLate).catch((error: unknown) => {
        if (!tooLate.aborted) throw error;
        return { id: call.id, text: LOOKUP_TOO_SLOW, isError: true };
      }),
    ),
  );
}

function isReading({ stop, calls }: Reply): boolean {
  const isAnswer = ({ name }: ToolCall): boolean => ANSWER_TOOLS.some((tool) => tool.name === name);
  return stop === 'finished' && calls.length > 0 && !calls.some(isAnswer);
}

function readAnswer<T>({ stop, calls, text }: Reply, tool: TypedTool<T>): { value: T } | { problem: string } {
  if (stop === 'cut-off') return { problem: 'The reply was cut off at the length limit.' };
  const submitted = calls.filter(({ name }) => name === tool.name);
  if (submitted.length > 1) return { problem: `${tool.name} was called more than once.` };
  const input = submitted[0]?.input ?? jsonIn(text);
  if (input === undefined) return { problem: 'No answer was submitted.' };
  const parsed = tool.input.safeParse(input);
  if (parsed.success) return { value: parsed.data };
  return { problem: `The answer is malformed: ${clip(oneLine(z.prettifyError(parsed.error)), 600)}.` };
}

/** The whole reply, or its one code block. JSON in mid-prose could be a quote from the pull request. */
function jsonIn(text: string): unknown {
  const said = withoutThinking(text);
  const [block, another] = blocksIn(said).filter(({ isCode }) => isCode);
  const json = block && !another ? block.text : /^\{[^]*\}\s*$/m.exec(said)?.[0];
  return parseJson(said) ?? parseJson(json ?? '');
}
