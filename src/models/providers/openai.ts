import OpenAI, { APIError } from 'openai';
import { messageOf } from '../../system/errors.js';
import { parseJson } from '../../system/json.js';
import { proxiedFetch } from '../../system/network.js';
import { classify, type ProviderError } from '../faults.js';
import {
  ModelError,
  taskWithoutTools,
  type Attempt,
  type ConnectRequest,
  type Model,
  type Reply,
  type Request,
  type Turn,
} from '../model.js';

type Message = OpenAI.ChatCompletionMessageParam;

/** What an endpoint takes. It is learnt from refusals, since no endpoint advertises it. */
interface Dialect {
  readonly tools: boolean;
  readonly capField: 'max_tokens' | 'max_completion_tokens';
  readonly mostTokens: number;
}

/** Chat completions: the subset that OpenAI, Gemini, Ollama, vLLM and llama.cpp have in common. */
export function connect({ model: name = '', ...request }: ConnectRequest): Model {
  const endpoint = request.endpoint();
  const client = new OpenAI({
    apiKey: endpoint.apiKey ?? 'none',
    baseURL: endpoint.baseUrl ?? 'https://api.openai.com/v1',
    organization: null,
    project: null,
    fetch: proxiedFetch,
    maxRetries: 0,
    // As long as a job may last: reviewer-timeout is the limit that counts.
    timeout: 6 * 60 * 60 * 1000,
    logLevel: 'off',
  });
  // Local servers ignore the newer field, which would leave them without a cap.
  let dialect: Dialect = {
    tools: true,
    capField: endpoint.baseUrl === undefined ? 'max_completion_tokens' : 'max_tokens',
    mostTokens: Infinity,
  };

  async function reply(request: Request, attempt: Attempt): Promise<Reply> {
    const tried = dialect;
    const cap = Math.min(attempt.maxTokens, tried.mostTokens);
    const params = { model: name, [tried.capField]: cap, ...toParams(request, tried.tools) };
    try {
      return toReply(await client.chat.completions.create(params, { signal: request.deadline.signal }));
    } catch (error) {
      if (error instanceof ModelError) throw error;
      const failure = toFailure(error);
      const lesson = [400, 404, 422, 500, 501].includes(failure.status ?? 0)
        ? learn(failure.text, tried, cap)
        : undefined;
      if (!lesson) throw classify(failure, `openai:${name}`, endpoint);
      dialect = { ...dialect, ...lesson };
      return reply(request, attempt);
    }
  }
  async function verify(signal: AbortSignal): Promise<void> {
    const { data } = await client.models.list({ signal }).catch((error: unknown) => {
      throw classify(toFailure(error), `openai:${name}`, endpoint);
    });
    // Gemini lists `models/NAME`, and Ollama `NAME:latest`.
    if (data.some(({ id }) => [name, `models/${name}`, `${name}:latest`].includes(id))) return;
    throw classify({ status: 404, text: 'not in its list of models' }, `openai:${name}`, endpoint);
  }

  return { streams: false, reply, verify };
}

function toFailure(error: unknown): ProviderError {
  const { status, headers, code } = (error instanceof APIError ? error : {}) as Partial<APIError>;
  return { status, headers, text: `${messageOf(error)} ${code ?? ''}`.trim() };
}

const SMALLEST_CAP = 4096;

function learn(refusal: string, tried: Dialect, cap: number): Partial<Dialect> | undefined {
  if (tried.capField === 'max_tokens' && refusal.includes('max_completion_tokens')) {
    return { capField: 'max_completion_tokens' };
  }
  if (/max_\w*tokens|in the completion/.test(refusal) && cap > SMALLEST_CAP) {
    return { mostTokens: Math.ceil(cap / 2) };
  }
  return tried.tools && /tool|function/i.test(refusal) ? { tools: false } : undefined;
}

function toParams(
  request: Request,
  withTools: boolean,
): { messages: Message[]; tools?: OpenAI.ChatCompletionTool[] } {
  const messages: Message[] = [
    { role: 'system', content: request.system },
    // One message, since some local models' chat templates refuse two in a row from the user.
    { role: 'user', content: `${request.shared}\n\n${withTools ? request.task : taskWithoutTools(request)}` },
    ...request.turns.flatMap(toMessages),
  ];
  if (!withTools) return { messages };
  const tools = request.tools.map(({ name, description, schema }) => ({
    type: 'function' as const,
    function: { name, description, parameters: schema },
  }));
  return { messages, tools };
}

function toMessages({ reply, results, note }: Turn): Message[] {
  return [
    // Whole, since Gemini refuses tool calls that come back without their thought signature.
    reply.raw as Message,
    ...results.map(({ id, text }): Message => ({ role: 'tool', tool_call_id: id, content: text })),
    ...(note === undefined ? [] : [{ role: 'user' as const, content: note }]),
  ];
}

function toReply({ choices, usage }: Partial<OpenAI.ChatCompletion>): Reply {
  const [choice] = choices ?? [];
  if (!choice) throw new ModelError('transient', 'the endpoint sent no reply');
  const { message, finish_reason: reason } = choice;
  const calls = (message.tool_calls ?? []).filter((call) => 'function' in call);
  const cacheRead = usage?.prompt_tokens_details?.cached_tokens ?? 0;
  return {
    stop:
      reason === 'length'
        ? 'cut-off'
        : reason === 'content_filter' || message.refusal
          ? 'refused'
          : 'finished',
    text: message.content ?? message.refusal ?? '',
    calls: calls.map(({ id, function: call }) => ({ id, name: call.name, input: parseJson(call.arguments) })),
    usage: usage
      ? { input: usage.prompt_tokens - cacheRead, cacheRead, cacheWrite: 0, output: usage.completion_tokens }
      : undefined,
    raw: calls.length > 0 ? message : { role: 'assistant', content: message.content ?? '' },
  };
}
