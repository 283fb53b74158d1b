// OpenAI's Responses API: its newer models take tools nowhere else.
import type OpenAI from 'openai';
import { parseJson } from '../../system/json.js';
import { httpError, ModelError } from '../faults.js';
import { usageOf, type Attempt, type Effort, type Reply, type Turn } from '../model.js';
import { endingAfterSilence, errorIn } from './http.js';

type InputItem = OpenAI.Responses.ResponseInputItem;
type OutputItem = OpenAI.Responses.ResponseOutputItem;

/** Older models take no effort, no encrypted reasoning and no cache marker. */
export interface ResponsesOptions {
  readonly model: string;
  readonly effort: Effort | undefined;
  readonly keepsReasoning: boolean;
  readonly marksCache: boolean;
}

export async function sendResponses(
  client: OpenAI,
  attempt: Attempt,
  options: ResponsesOptions,
): Promise<Reply> {
  const events = await client.responses.create(toParams(attempt, options), {
    signal: attempt.deadline.signal,
    fetchOptions: endingAfterSilence(attempt.silenceMs),
  });
  const items: OutputItem[] = [];
  for await (const event of events) {
    attempt.onProgress();
    if (event.type === 'error') throw httpError(undefined, `${event.code ?? ''} ${event.message}`);
    if (event.type === 'response.failed') throw errorIn(event.response) ?? httpError(undefined, event.type);
    if (event.type === 'response.output_item.done') items.push(event.item);
    if (event.type === 'response.completed' || event.type === 'response.incomplete') {
      return toReply(items.length > 0 ? items : event.response.output, event);
    }
  }
  throw new ModelError('transient', 'the reply ended early');
}

function toParams(
  { system, tools, shared, task, turns, maxTokens }: Attempt,
  { model, effort, keepsReasoning, marksCache }: ResponsesOptions,
): OpenAI.Responses.ResponseCreateParamsStreaming {
  const breakpoint = { prompt_cache_breakpoint: { mode: 'explicit' } } as const;
  const opening: OpenAI.Responses.ResponseInputText[] = [
    { type: 'input_text', text: shared, ...(marksCache && breakpoint) },
    { type: 'input_text', text: task },
  ];
  return {
    model,
    stream: true,
    // By default OpenAI keeps the conversation, and so the code, for 30 days.
    store: false,
    max_output_tokens: maxTokens,
    reasoning: effort && { effort },
    ...(keepsReasoning && { include: ['reasoning.encrypted_content'] }),
    instructions: system,
    // Strict mode would make every optional field a required one.
    tools: tools.map(({ name, description, schema }) => ({
      type: 'function',
      name,
      description,
      parameters: schema,
      strict: false,
    })),
    input: [{ role: 'user', content: opening }, ...turns.flatMap(toItems)],
  };
}

function toItems({ reply, results, note }: Turn): InputItem[] {
  const items = reply.raw as InputItem[];
  return [
    // The API refuses reasoning that nothing follows, as in a reply that was cut off.
    ...items.slice(0, items.findLastIndex(({ type }) => type !== 'reasoning') + 1),
    ...results.map(({ id, text }) => ({ type: 'function_call_output' as const, call_id: id, output: text })),
    ...(note === undefined ? [] : [{ role: 'user' as const, content: note }]),
  ];
}

function toReply(
  items: OutputItem[],
  { type, response }: { type: string; response: OpenAI.Responses.Response },
): Reply {
  const parts = items.flatMap((item) => (item.type === 'message' ? item.content : []));
  const isFiltered = response.incomplete_details?.reason === 'content_filter';
  const refusal = isFiltered ? 'content_filter' : parts.find((part) => part.type === 'refusal')?.refusal;
  // A compatible server may leave out any of these. A count that is NaN is not billed, but estimated.
  const usage: Partial<OpenAI.Responses.ResponseUsage> = response.usage ?? {};
  const { input_tokens: prompt = NaN, output_tokens: output = NaN, input_tokens_details: details } = usage;
  return {
    stop: refusal !== undefined ? 'refused' : type === 'response.completed' ? 'finished' : 'cut-off',
    text: refusal ?? parts.map((part) => (part.type === 'output_text' ? part.text : '')).join(''),
    calls: items
      .filter((item) => item.type === 'function_call')
      .map((call) => ({ id: call.call_id, name: call.name, input: parseJson(call.arguments) })),
    usage: response.usage
      ? usageOf(prompt, output, details?.cached_tokens, details?.cache_write_tokens)
      : undefined,
    raw: items,
  };
}
