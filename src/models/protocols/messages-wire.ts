// A request as the Messages API takes it, and its answer as a Reply.
import type Anthropic from '@anthropic-ai/sdk';
import { ModelError, type Effort, type Reply, type Request, type Turn, type Usage } from '../model.js';
import { strictTools } from './strict-tools.js';

/** The optional fields that a model, and any gateway before it, take. */
export interface Dialect {
  readonly effort: Effort | undefined;
  readonly thinking: boolean;
  readonly strict: boolean;
  /** `automatic` adds a marker that follows the growing end of the conversation. */
  readonly cache: 'automatic' | 'blocks' | 'none';
}

type Params = Omit<Anthropic.MessageStreamParams, 'model' | 'max_tokens'>;

export function toParams({ system, tools, shared, task, turns }: Request, dialect: Dialect): Params {
  const breakpoint = { cache_control: { type: 'ephemeral' } } as const;
  const strict = strictTools(dialect.strict ? tools : []);
  return {
    ...(dialect.thinking && { thinking: { type: 'adaptive' } }),
    ...(dialect.effort && { output_config: { effort: dialect.effort } }),
    ...(dialect.cache === 'automatic' && breakpoint),
    system,
    tools: tools.map((tool) => ({
      name: tool.name,
      description: tool.description,
      input_schema: { ...tool.schema, type: 'object' },
      ...(strict.has(tool) && { strict: true }),
    })),
    messages: [
      {
        role: 'user',
        content: [
          { type: 'text', text: shared, ...(dialect.cache !== 'none' && breakpoint) },
          { type: 'text', text: task },
        ],
      },
      ...turns.flatMap(toMessages),
    ],
  };
}

function toMessages({ reply, results, note }: Turn): Anthropic.MessageParam[] {
  const blocks = reply.raw as Anthropic.ContentBlockParam[];
  // The API refuses a turn that ends in thinking, as one that was cut off may.
  const isSaid = (block: Anthropic.ContentBlockParam): boolean =>
    block.type === 'tool_use' || (block.type === 'text' && block.text.trim() !== '');
  const said = blocks.slice(0, blocks.findLastIndex(isSaid) + 1);
  const response: Anthropic.ContentBlockParam[] = [
    ...results.map(({ id, text, isError }) => ({
      type: 'tool_result' as const,
      tool_use_id: id,
      content: text,
      is_error: isError,
    })),
    ...(note === undefined ? [] : [{ type: 'text' as const, text: note }]),
  ];
  return [
    ...(said.length > 0 ? [{ role: 'assistant' as const, content: said }] : []),
    { role: 'user', content: response },
  ];
}

export function toReply({
  content,
  stop_reason: reason,
  stop_details: details,
  usage: counted,
}: Anthropic.Message): Reply {
  const usage = toUsage(counted);
  if (reason === 'model_context_window_exceeded') throw new ModelError('too-long', reason, { usage });
  if (reason === 'schema_enforcement_failed' || reason === null) {
    throw new ModelError('transient', reason ?? 'the reply ended early', { usage });
  }
  const finished = reason === 'end_turn' || reason === 'tool_use' || reason === 'stop_sequence';
  const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  return {
    stop: finished ? 'finished' : reason === 'refusal' ? 'refused' : 'cut-off',
    text: [details?.category, details?.explanation].filter(Boolean).join(': ') || text,
    calls: content.filter((block) => block.type === 'tool_use'),
    usage,
    raw: content,
  };
}

export function toUsage(usage: Anthropic.Usage): Usage {
  return {
    input: usage.input_tokens,
    cacheRead: usage.cache_read_input_tokens ?? 0,
    cacheWrite: usage.cache_creation_input_tokens ?? 0,
    output: usage.output_tokens,
  };
}
