// Chat completions: the subset that the compatible servers have in common. An unclear reply is an error.
import { randomBytes } from 'node:crypto';
import type OpenAI from 'openai';
import { z } from 'zod';
import { EMPTY_REPLY } from '../../prompts/tool-loop.js';
import { parseJson } from '../../system/json.js';
import { paragraphs } from '../../system/text.js';
import { httpError, ModelError } from '../faults.js';
import { taskWithoutTools, usageOf, withoutThinking, type Attempt, type Reply, type Turn } from '../model.js';
import { endingAfterSilence, errorIn } from './http.js';

type Message = OpenAI.ChatCompletionMessageParam;

export interface ChatOptions {
  readonly model: string;
  readonly hasTools: boolean;
  /** A local model may read a long prompt in silence for minutes, which is no stall. */
  readonly mayBeLocal: boolean;
  readonly capField: 'max_tokens' | 'max_completion_tokens';
}

export async function sendChat(client: OpenAI, attempt: Attempt, options: ChatOptions): Promise<Reply> {
  const { model, hasTools, mayBeLocal, capField } = options;
  // One message, since some local models' chat templates refuse two in a row from the user.
  const opening = paragraphs(attempt.shared, hasTools ? attempt.task : taskWithoutTools(attempt));
  const messages: Message[] = [
    { role: 'system', content: attempt.system },
    { role: 'user', content: opening },
    ...attempt.turns.flatMap(toMessages),
  ];
  const tools = attempt.tools.map(({ name, description, schema }) => ({
    type: 'function' as const,
    function: { name, description, parameters: schema },
  }));
  const body = { model, [capField]: attempt.maxTokens, messages, ...(hasTools && { tools }) };
  const fetchOptions = endingAfterSilence(mayBeLocal ? 0 : attempt.silenceMs);
  const response = await client.chat.completions
    .create(body, { signal: attempt.deadline.signal, fetchOptions })
    .asResponse();
  attempt.onProgress();
  return toReply(await response.text(), attempt, hasTools ? attempt.tools.map(({ name }) => name) : []);
}

function toMessages({ reply, results, note }: Turn): Message[] {
  // Mistral refuses a user's message straight after a tool's, so the note joins the last result.
  const responses = results.map(({ id, text }, index): Message => ({
    role: 'tool',
    tool_call_id: id,
    content: paragraphs(text, index === results.length - 1 && note),
  }));
  if (responses.length === 0) responses.push({ role: 'user', content: note ?? '' });
  return [reply.raw as Message, ...responses];
}

/** Mistral sends a list of chunks, among which its thinking has no `text`. */
const chunks = z.array(z.object({ text: z.string().catch('') }));
const content = z.string().or(chunks.transform((all) => all.map(({ text }) => text).join('')));
/** JSON text, or from llama.cpp the object itself. */
const jsonText = z.string().or(z.json().transform((value) => JSON.stringify(value)));
const invocation = z.object({ name: z.string(), arguments: jsonText.default('') });
/** Loose, because Gemini wants a call back with its thought signature, and others the model's reasoning. */
const toolCall = z.looseObject({ id: z.string().nullish(), function: invocation });
const message = z.looseObject({
  content: content.nullish(),
  refusal: z.string().nullish(),
  tool_calls: z.array(toolCall).nullish(),
});
const choice = z.looseObject({ message: message.default({}), finish_reason: z.string().nullish() });
const count = z.number().catch(0);
const counted = z
  .object({
    prompt_tokens: z.number().positive(),
    prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
    completion_tokens: z.number(),
    total_tokens: count,
  })
  .transform(({ prompt_tokens: prompt, prompt_tokens_details: details, ...rest }) => {
    // Gemini bills thinking as output, but counts it only in the total.
    const output = Math.max(rest.completion_tokens, rest.total_tokens - prompt);
    return usageOf(prompt, output, details?.cached_tokens, details?.cache_write_tokens);
  });
const completion = z.object({
  choices: z.tuple([choice], z.unknown()),
  usage: counted.optional().catch(undefined),
});

function toReply(body: string, { onProgress }: Attempt, offered: readonly string[]): Reply {
  const parsed = completion.safeParse(parseJson(body)).data;
  // JSON that was cut short may come whole the next time. A web page will not.
  if (!parsed) throw httpError(/^\s*(\{|$)/.test(body) ? undefined : 400, `No chat completion came: ${body}`);
  const [[first], usage] = [parsed.choices, parsed.usage];
  const [reason, text] = [first.finish_reason ?? '', first.message.content ?? ''];
  onProgress(usage);
  if (/error|abort|malformed|insufficient/i.test(reason) || errorIn(first)) {
    throw errorIn(first) ?? new ModelError('transient', `the reply ended early: ${reason}`);
  }
  if (first.message.refusal || /content_filter|safety|prohibited|recitation/i.test(reason)) {
    const why = first.message.refusal ?? `${reason} ${text}`;
    return { stop: 'refused', text: why, calls: [], usage, raw: undefined };
  }

  const made = first.message.tool_calls ?? [];
  const calls = (made.length > 0 ? made : callsInText(text, offered)).map((call) => {
    const input = parseJson(call.function.arguments.trim() || '{}');
    // Mistral takes only ids of nine letters and digits.
    const id = call.id?.length ? call.id : randomBytes(5).toString('hex').slice(1);
    // vLLM and Ollama refuse a conversation that holds arguments which are not JSON.
    const echoed = { ...call.function, arguments: JSON.stringify(input ?? {}) };
    const name = call.function.name.replace(/^(functions|default_api)[.:]/, '');
    return { id, name, input, echo: { ...call, id, type: 'function', function: echoed } };
  });
  const content = (made.length > 0 && text) || null;
  const withCalls = { ...first.message, content, tool_calls: calls.map(({ echo }) => echo) };
  return {
    // Gemini says `stop` after a tool call, so only the other reasons tell anything.
    stop: /length|max_tokens/i.test(reason) ? 'cut-off' : 'finished',
    text,
    calls: calls.map(({ id, name, input }) => ({ id, name, input })),
    usage,
    raw: { ...(calls.length > 0 ? withCalls : { content: text || EMPTY_REPLY }), role: 'assistant' },
  };
}

/** Llama's models write `parameters` for `arguments`. */
const written = z.array(invocation.extend({ parameters: jsonText.optional() }));

/**
 * A local server whose parser does not fit the model leaves the calls in the text. They count only as the
 * whole reply or its last lines: in mid-prose they could be a quote from the pull request.
 */
function callsInText(text: string, offered: readonly string[]): z.infer<typeof toolCall>[] {
  const said = withoutThinking(text).trim();
  const tagged = /(?:^|\n)<tool_call>([^]*)<\/tool_call>$/.exec(said)?.[1];
  const pieces = tagged?.split(/<\/tool_call>\s*<tool_call>/) ?? [
    said.replace(/^(\[TOOL_CALLS\]|<\|python_tag\|>)/, ''),
  ];
  const calls = written.safeParse(pieces.flatMap(parseJson)).data ?? [];
  if (!calls.every(({ name }) => offered.includes(name))) return [];
  return calls.map(({ parameters, ...call }) => ({
    function: { ...call, arguments: parameters ?? call.arguments },
  }));
}
