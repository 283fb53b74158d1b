import Anthropic, { APIError } from '@anthropic-ai/sdk';
import { messageOf } from '../../system/errors.js';
import { proxiedFetch } from '../../system/network.js';
import { classify } from '../faults.js';
import {
  ModelError,
  type ConnectRequest,
  type Model,
  type Reply,
  type Request,
  type Turn,
  type Usage,
} from '../model.js';
import { strictTools } from './strict-tools.js';

export function connect({ model: name = '', effort, ...request }: ConnectRequest): Model {
  const endpoint = request.endpoint();
  // Everything is passed, so that the SDK takes no key or address from the environment or a profile.
  const client = new Anthropic({
    apiKey: endpoint.apiKey ?? null,
    authToken: null,
    baseURL: endpoint.baseUrl ?? 'https://api.anthropic.com',
    fetch: proxiedFetch,
    // The SDK would obey any retry-after, and does not retry in mid-stream. The gateway does both.
    maxRetries: 0,
    openTelemetry: false,
    logLevel: 'off',
  });
  // Haiku 4.5 answers 400 to both.
  const thinking = name.startsWith('claude-haiku-4')
    ? {}
    : { thinking: { type: 'adaptive' as const }, output_config: { effort } };

  const explain = (error: unknown, usage?: Usage): ModelError => {
    const { status, headers, errorCode } = (error instanceof APIError ? error : {}) as Partial<APIError>;
    return classify(
      { status, headers, text: `${messageOf(error)} ${errorCode ?? ''}`.trim(), usage },
      name,
      endpoint,
    );
  };

  return {
    streams: true,
    async verify(signal) {
      await client.models.retrieve(name, {}, { signal }).catch((error: unknown) => {
        throw explain(error);
      });
    },
    async reply(request, { maxTokens, silenceMs, onStart }) {
      const params = { model: name, max_tokens: maxTokens, ...thinking, ...toParams(request) };
      const stream = client.messages.stream(params, {
        signal: request.deadline.signal,
        timeout: silenceMs,
        streamIdleTimeout: silenceMs,
      });
      let usage: Usage | undefined;
      stream.on('streamEvent', (_, snapshot) => {
        usage = toUsage(snapshot.usage);
        onStart();
      });
      const message = await stream.finalMessage().catch((error: unknown) => {
        throw explain(error, usage);
      });
      return toReply(message);
    },
  };
}

type Params = Pick<Anthropic.MessageCreateParams, 'system' | 'tools' | 'messages' | 'cache_control'>;

function toParams({ system, tools, shared, task, turns }: Request): Params {
  const breakpoint = { type: 'ephemeral' } as const;
  const strict = strictTools(tools);
  return {
    system,
    tools: tools.map((tool) => ({
      name: tool.name,
      description: tool.description,
      input_schema: { ...tool.schema, type: 'object' },
      ...(strict.has(tool) && { strict: true }),
    })),
    // This one follows the growing end of the conversation.
    cache_control: breakpoint,
    messages: [
      {
        role: 'user',
        content: [
          { type: 'text', text: shared, cache_control: breakpoint },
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

function toReply({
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

function toUsage(usage: Anthropic.Usage): Usage {
  return {
    input: usage.input_tokens,
    cacheRead: usage.cache_read_input_tokens ?? 0,
    cacheWrite: usage.cache_creation_input_tokens ?? 0,
    output: usage.output_tokens,
  };
}
