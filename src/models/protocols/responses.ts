import type OpenAI from 'openai';
import { z } from 'zod';
import { parseJson } from '../../system/json.js';
import { ModelError, type Effort, type Model, type Reply, type Request, type Turn } from '../model.js';
import { learning, lowerCap } from './dialect.js';
import type { OpenAiServer, Received } from './openai-server.js';
import { readUsage } from './openai-usage.js';
import { errorIn, ServerError } from './server-error.js';

type InputItem = OpenAI.Responses.ResponseInputItem;

/** Older models take no effort, no encrypted reasoning and no cache marker. */
interface Dialect {
  readonly effort: boolean;
  readonly keepsReasoning: boolean;
  readonly breakpoint: boolean;
  readonly mostTokens: number;
}

/** OpenAI's Responses API: its newer models take tools nowhere else. */
export function responsesModel(server: OpenAiServer, effort: Effort): Model {
  const reply = learning<Dialect>({
    dialect: { effort: true, keepsReasoning: true, breakpoint: true, mostTokens: Infinity },
    async send(request, attempt, dialect) {
      const body: OpenAI.Responses.ResponseCreateParamsStreaming = {
        model: server.model,
        stream: true,
        // By default OpenAI keeps the conversation, and so the code, for 30 days.
        store: false,
        max_output_tokens: Math.min(attempt.maxTokens, dialect.mostTokens),
        ...(dialect.effort && { reasoning: { effort } }),
        ...(dialect.keepsReasoning && { include: ['reasoning.encrypted_content'] }),
        ...toParams(request, dialect),
      };
      return toReply(await server.post('/responses', body, request, attempt));
    },
    learn(refusal, tried, { maxTokens }) {
      if (tried.breakpoint && refusal.includes('prompt_cache_breakpoint')) return { breakpoint: false };
      if (tried.effort && /reasoning\.effort|'reasoning'|support thinking/.test(refusal)) {
        return { effort: false };
      }
      if (tried.keepsReasoning && /encrypted.content is not supported|'include'/i.test(refusal)) {
        return { keepsReasoning: false };
      }
      return lowerCap(refusal, Math.min(maxTokens, tried.mostTokens));
    },
    explain: server.explain,
  });
  return { streams: true, reply };
}

function toParams(
  { system, tools, shared, task, turns }: Request,
  { breakpoint }: Dialect,
): Pick<OpenAI.Responses.ResponseCreateParams, 'instructions' | 'tools' | 'input'> {
  return {
    instructions: system,
    // Strict mode would make every optional field a required one.
    tools: tools.map(({ name, description, schema }) => ({
      type: 'function',
      name,
      description,
      parameters: schema,
      strict: false,
    })),
    input: [
      {
        role: 'user',
        content: [
          {
            type: 'input_text',
            text: shared,
            ...(breakpoint && { prompt_cache_breakpoint: { mode: 'explicit' } }),
          },
          { type: 'input_text', text: task },
        ],
      },
      ...turns.flatMap(toItems),
    ],
  };
}

function toItems({ reply, results, note }: Turn): InputItem[] {
  const items = reply.raw as InputItem[];
  return [
    // The API refuses reasoning that nothing follows, as in a reply that was cut off.
    ...items.slice(0, items.findLastIndex(({ type }) => type !== 'reasoning') + 1),
    ...results.map(({ id, text }): InputItem => ({
      type: 'function_call_output',
      call_id: id,
      output: text,
    })),
    ...(note === undefined ? [] : [{ role: 'user' as const, content: note }]),
  ];
}

/** Loose, because an item goes back with all its fields. */
const item = z.looseObject({ type: z.string() });
const functionCall = z.object({
  type: z.literal('function_call'),
  call_id: z.string(),
  name: z.string(),
  arguments: z.string(),
});
const message = z.object({
  type: z.literal('message'),
  content: z.array(z.object({ text: z.string().optional(), refusal: z.string().optional() })),
});
const response = z.looseObject({
  status: z.string().optional(),
  output: z.array(item).nullish(),
  incomplete_details: z.object({ reason: z.string().optional() }).nullish(),
});
const itemDone = z.object({ type: z.literal('response.output_item.done'), item });
const ending = z.object({
  type: z.enum(['response.completed', 'response.incomplete', 'response.failed']),
  response,
});

function toReply({ events, isWhole }: Received): Reply {
  const all = <T>(schema: z.ZodType<T>, values: readonly unknown[]): T[] =>
    values.flatMap((value) => schema.safeParse(value).data ?? []);
  const [end] = all(ending, events);
  // A server that does not stream sends the response alone.
  const last = end?.response ?? all(response, events).find(({ output }) => output);
  if (!last && !isWhole) throw new ModelError('transient', 'the reply ended early');
  if (!last) throw new ServerError(`The reply is no response: ${JSON.stringify(events)}`, 400);
  const error = errorIn(last);
  if (error) throw error;
  const usage = readUsage(last.usage);
  const status = end?.type.replace('response.', '') ?? last.status ?? 'completed';
  if (status !== 'completed' && status !== 'incomplete') {
    throw new ModelError('transient', `the reply ended as ${status}`, { usage });
  }

  const streamed = all(itemDone, events).map((event) => event.item);
  const items = streamed.length > 0 ? streamed : (last.output ?? []);
  const parts = all(message, items).flatMap(({ content }) => content);
  const isFiltered = last.incomplete_details?.reason === 'content_filter';
  const refusal = parts.find((part) => part.refusal)?.refusal ?? (isFiltered ? 'content_filter' : undefined);
  return {
    stop: refusal !== undefined ? 'refused' : status === 'incomplete' ? 'cut-off' : 'finished',
    text: refusal ?? parts.map(({ text }) => text ?? '').join(''),
    calls: all(functionCall, items).map((call) => ({
      id: call.call_id,
      name: call.name,
      input: parseJson(call.arguments),
    })),
    usage,
    raw: items,
  };
}
