// Claude over the Messages API, whether Anthropic or a cloud serves it.
import type Anthropic from '@anthropic-ai/sdk';
import { ModelError } from '../faults.js';
import type { Attempt, Effort, Model, Reply, Target, Turn, Usage } from '../model.js';
import { CLIENT_OPTIONS, withDowngrades, type Downgrade } from './http.js';

/** For each of Anthropic's SDKs. */
export const ANTHROPIC_OPTIONS = { ...CLIENT_OPTIONS, openTelemetry: false } as const;

/** The optional fields that a model, and any gateway before it, take. */
interface Options {
  readonly effort: Effort | undefined;
  readonly thinking: boolean;
  /** Without a summary, a model streams nothing while it thinks, and Bedrock sends no pings either. */
  readonly display: 'summarized' | undefined;
  readonly strict: boolean;
  /** `automatic` adds a marker that follows the growing end of the conversation. */
  readonly cache: 'automatic' | 'blocks' | 'none';
}

const DOWNGRADES: readonly (readonly [RegExp, Partial<Options>])[] = [
  [/output_config|\beffort\b/, { effort: undefined }],
  [/\bdisplay\b/, { display: undefined }],
  [/\b(adaptive|thinking)\b/, { thinking: false }],
  [/\bstrict\b|structured.outputs|grammar/i, { strict: false }],
  [/cache_control/, { cache: 'blocks' }],
  [/cache_control/, { cache: 'none' }],
];

export function messagesModel(
  client: { readonly messages: Pick<Anthropic.Messages, 'stream'> },
  { name, model, effort, logger }: Target,
  own: Pick<Model, 'remedies' | 'verify' | 'isRegional'>,
): Model {
  const downgrades = DOWNGRADES.map(([pattern, to]): Downgrade<Options> => ({
    when: (refusal, _, status) => [400, 422, 500].includes(status) && pattern.test(refusal),
    to,
    warning: () => `${name} does not take our ${Object.keys(to).join()} option, and goes without.`,
  }));
  const reply = withDowngrades(firstOptions(model, effort), downgrades, logger, async (attempt, options) => {
    const { deadline, maxTokens, silenceMs, onProgress } = attempt;
    const stream = client.messages.stream(
      { model, max_tokens: maxTokens, ...toParams(attempt, options) },
      { signal: deadline.signal, timeout: silenceMs, streamIdleTimeout: silenceMs },
    );
    stream.on('streamEvent', (_, { usage }) => {
      onProgress(toUsage(usage));
    });
    return toReply(await stream.finalMessage());
  });
  return { ...own, streams: true, reply };
}

/** Leaves out what older models are known to answer with 400. */
function firstOptions(model: string, effort: Effort): Options {
  const hasEffort = !model.includes('claude-haiku-4');
  const lacksXhigh = effort === 'xhigh' && /claude-\w+-4-[56]/.test(model);
  return {
    effort: hasEffort ? (lacksXhigh ? 'high' : effort) : undefined,
    thinking: hasEffort && !model.includes('claude-opus-4-5'),
    display: 'summarized',
    strict: true,
    cache: 'automatic',
  };
}

function toParams(
  { system, tools, shared, task, turns }: Attempt,
  { effort, thinking, display, strict, cache }: Options,
): Omit<Anthropic.MessageStreamParams, 'model' | 'max_tokens'> {
  const breakpoint = { cache_control: { type: 'ephemeral' } } as const;
  const opening: Anthropic.TextBlockParam[] = [
    { type: 'text', text: shared, ...(cache !== 'none' && breakpoint) },
    { type: 'text', text: task },
  ];
  return {
    thinking: thinking ? { type: 'adaptive', display } : undefined,
    output_config: effort && { effort },
    ...(cache === 'automatic' && breakpoint),
    system,
    tools: tools.map(({ name, description, schema }) => ({
      name,
      description,
      input_schema: { ...schema, type: 'object' },
      // A request's strict tools may have 24 optional fields in all. A malformed lookup costs only a turn.
      ...(strict && name.startsWith('submit_') && { strict }),
    })),
    messages: [{ role: 'user', content: opening }, ...turns.flatMap(toMessages)],
  };
}

function toMessages({ reply, results, note }: Turn): Anthropic.MessageParam[] {
  const blocks = reply.raw as Anthropic.ContentBlockParam[];
  // The API refuses a turn that ends in thinking, as one that was cut off may.
  const isSaid = (block: Anthropic.ContentBlockParam): boolean =>
    block.type === 'tool_use' || (block.type === 'text' && block.text.trim() !== '');
  const said = blocks.slice(0, blocks.findLastIndex(isSaid) + 1);
  const response = results.map(({ id, text, isError }): Anthropic.ContentBlockParam => {
    return { type: 'tool_result', tool_use_id: id, content: text, is_error: isError };
  });
  if (note !== undefined) response.push({ type: 'text', text: note });
  return [
    ...(said.length > 0 ? [{ role: 'assistant' as const, content: said }] : []),
    { role: 'user', content: response },
  ];
}

function toReply({ content, stop_reason: reason, stop_details: details, usage }: Anthropic.Message): Reply {
  if (reason === 'model_context_window_exceeded') throw new ModelError('too-long', reason);
  if (reason === 'schema_enforcement_failed' || reason === null) {
    throw new ModelError('transient', reason ?? 'the reply ended early');
  }
  const finished = reason === 'end_turn' || reason === 'tool_use' || reason === 'stop_sequence';
  const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  return {
    stop: finished ? 'finished' : reason === 'refusal' ? 'refused' : 'cut-off',
    text: [details?.category, details?.explanation].filter(Boolean).join(': ') || text,
    calls: content.filter((block) => block.type === 'tool_use'),
    usage: toUsage(usage),
    raw: content,
  };
}

function toUsage(usage: Anthropic.Usage): Usage {
  return {
    input: usage.input_tokens,
    cacheRead: usage.cache_read_input_tokens ?? 0,
    cacheWrite: usage.cache_creation_input_tokens ?? 0,
    output: usage.output_tokens,
  };
}
