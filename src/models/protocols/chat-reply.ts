// Reads a chat completion in the wrappings that real servers use. What is unclear is an error, never an answer.
import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { EMPTY_REPLY } from '../../prompts/tool-loop.js';
import { parseJson } from '../../system/json.js';
import { ModelError, withoutThinking, type Reply, type Tool } from '../model.js';
import type { Received } from './openai-server.js';
import { readUsage } from './openai-usage.js';
import { errorIn, ServerError } from './server-error.js';

/** Mistral sends a list of chunks, among which its thinking has a type of its own. */
const content = z.union([
  z.string(),
  z
    .array(z.union([z.string(), z.object({ type: z.string().default('text'), text: z.string().catch('') })]))
    .transform((chunks) =>
      chunks.map((c) => (typeof c === 'string' ? c : /^(output_)?text$/.test(c.type) ? c.text : '')).join(''),
    ),
]);
/** The arguments are JSON text, or on some servers the object itself. */
const invocation = z.object({
  name: z.string().nullish(),
  arguments: z
    .unknown()
    .optional()
    .transform((given) => (typeof given === 'string' ? given : given ? JSON.stringify(given) : '')),
});
const toolCall = z.looseObject({
  index: z.number().nullish(),
  id: z.string().nullish(),
  function: invocation.nullish(),
});
const message = z.looseObject({
  content: content.nullish(),
  refusal: z.string().nullish(),
  tool_calls: z.array(toolCall).nullish(),
  function_call: invocation.nullish(),
});
const choice = z.looseObject({
  message: message.nullish(),
  delta: message.nullish(),
  finish_reason: z.string().nullish(),
});
const completion = z.object({ choices: z.array(choice).nullish(), usage: z.unknown().optional() });

interface Call {
  readonly index?: number | null;
  readonly id?: string | null;
  readonly name: string;
  arguments: string;
  /** Gemini refuses a call that comes back without its thought signature, which is in here. */
  readonly rest: object;
}

/** `offered` are the tools that the model was given. */
export function readChatReply({ events, isWhole }: Received, offered: readonly Tool[]): Reply {
  const chunks = events.map((event) => completion.safeParse(event).data);
  // Azure's first chunk, and any chunk that holds only the usage, has no choice.
  const choices = chunks.flatMap((chunk) => chunk?.choices?.slice(0, 1) ?? []);
  if (chunks.includes(undefined) || choices.length === 0) {
    throw new ServerError(`The reply is no chat completion: ${JSON.stringify(events)}`, undefined);
  }
  const error = choices.map(errorIn).find(Boolean);
  if (error) throw error;
  const usage = readUsage(chunks.findLast((chunk) => chunk?.usage)?.usage);
  const reason =
    choices.findLast((held) => held.finish_reason)?.finish_reason ?? (isWhole ? 'stop' : undefined);
  if (reason === undefined || /error|abort|malformed|insufficient/i.test(reason)) {
    throw new ModelError('transient', `the reply ended early: ${reason ?? 'its stream broke off'}`, {
      usage,
    });
  }

  const pieces = choices.map((held) => held.message ?? held.delta).filter((piece) => !!piece);
  const text = pieces.map((piece) => piece.content ?? '').join('');
  const refusal = pieces.map((piece) => piece.refusal ?? '').join('');
  if (refusal !== '' || /content_filter|safety|prohibited|recitation/i.test(reason)) {
    return { stop: 'refused', text: refusal || `${reason} ${text}`.trim(), calls: [], usage, raw: undefined };
  }

  const made = joinCalls(pieces.flatMap((piece) => piece.tool_calls ?? legacyCall(piece.function_call)));
  const calls = (made.length > 0 ? made : callsInText(text, offered)).map((call) => ({
    ...call,
    // Mistral takes only ids of nine letters and digits.
    id: call.id || randomBytes(5).toString('hex').slice(1),
    input: call.arguments.trim() === '' ? {} : parseJson(call.arguments),
  }));
  const echoed = calls.map(({ id, name, arguments: given, input, rest }) => ({
    ...rest,
    id,
    type: 'function',
    // vLLM and Ollama refuse a conversation that holds arguments which are not JSON.
    function: { name, arguments: input === undefined ? '{}' : given || '{}' },
  }));
  return {
    // Gemini says `stop` after a tool call, so only the other reasons tell anything.
    stop: /length|max_tokens/i.test(reason) ? 'cut-off' : 'finished',
    text,
    calls: calls.map(({ id, name, input }) => ({
      id,
      name: name.replace(/^(functions|default_api)[.:]/, ''),
      input,
    })),
    usage,
    raw:
      calls.length > 0
        ? // A whole message keeps its other fields: some servers want the model's reasoning back.
          {
            ...choices[0]?.message,
            role: 'assistant',
            content: (made.length > 0 && text) || null,
            function_call: undefined,
            tool_calls: echoed,
          }
        : { role: 'assistant', content: text || EMPTY_REPLY },
  };
}

function legacyCall(call: z.infer<typeof invocation> | null | undefined): z.infer<typeof toolCall>[] {
  return call ? [{ function: call }] : [];
}

/** In a stream, a name starts a call, and later pieces add to it. Gemini leaves their index out, or at 0. */
function joinCalls(pieces: readonly z.infer<typeof toolCall>[]): Call[] {
  const calls: Call[] = [];
  for (const { index, id, function: given, ...rest } of pieces) {
    const open = calls.findLast((call) => typeof index !== 'number' || call.index === index) ?? calls.at(-1);
    const repeatsName = id && id === open?.id && parseJson(open.arguments) === undefined;
    if (given?.name && !repeatsName) {
      calls.push({ index, id, name: given.name, arguments: given.arguments, rest });
    } else if (open) {
      open.arguments += given?.arguments ?? '';
      Object.assign(open.rest, rest);
    }
  }
  return calls;
}

const written = z.object({
  name: z.string(),
  arguments: z.unknown().optional(),
  parameters: z.unknown().optional(),
});

/**
 * A local server whose parser does not fit the model leaves the calls in the text. They count only as the
 * whole reply or its last lines: in mid-prose they could be a quote from the pull request.
 */
function callsInText(text: string, offered: readonly Tool[]): Call[] {
  const said = withoutThinking(text).trim();
  const tagged = /(?:^|\n)<tool_call>([^]*)<\/tool_call>$/
    .exec(said)?.[1]
    ?.split(/<\/tool_call>\s*<tool_call>/);
  const values = (tagged ?? [said.replace(/^(\[TOOL_CALLS\]|<\|python_tag\|>)/, '')]).flatMap(parseJson);
  const calls = z.array(written).safeParse(values).data ?? [];
  if (!calls.every(({ name }) => offered.some((tool) => tool.name === name))) return [];
  return calls.map(({ name, ...call }) => ({
    name,
    arguments: invocation.parse({ arguments: call.arguments ?? call.parameters }).arguments,
    rest: {},
  }));
}
