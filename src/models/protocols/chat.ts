import type OpenAI from 'openai';
import { paragraphs } from '../../system/text.js';
import { taskWithoutTools, type Model, type Request, type Turn } from '../model.js';
import { readChatReply } from './chat-reply.js';
import { learning, lowerCap } from './dialect.js';
import type { OpenAiServer } from './openai-server.js';

type Message = OpenAI.ChatCompletionMessageParam;

interface Dialect {
  readonly capField: 'max_tokens' | 'max_completion_tokens';
  readonly mostTokens: number;
}

/** Chat completions: the subset that the compatible servers have in common. */
export function chatModel(
  server: OpenAiServer,
  { tools, streams }: { tools: boolean; streams: boolean },
): Model {
  const reply = learning<Dialect>({
    // Local servers ignore the newer field, which would leave them without a cap.
    dialect: { capField: 'max_tokens', mostTokens: Infinity },
    async send(request, attempt, { capField, mostTokens }) {
      const body = {
        model: server.model,
        [capField]: Math.min(attempt.maxTokens, mostTokens),
        ...toParams(request, tools),
        ...(streams && { stream: true, stream_options: { include_usage: true } }),
      };
      const received = await server.post('/chat/completions', body, request, attempt);
      return readChatReply(received, tools ? request.tools : []);
    },
    learn: (refusal, { capField, mostTokens }, { maxTokens }) =>
      capField === 'max_tokens' && refusal.includes('max_completion_tokens')
        ? { capField: 'max_completion_tokens' }
        : lowerCap(refusal, Math.min(maxTokens, mostTokens)),
    explain: server.explain,
  });
  return { streams, reply };
}

function toParams(
  request: Request,
  withTools: boolean,
): { messages: Message[]; tools?: OpenAI.ChatCompletionTool[] } {
  const messages: Message[] = [
    { role: 'system', content: request.system },
    // One message, since some local models' chat templates refuse two in a row from the user.
    {
      role: 'user',
      content: paragraphs(request.shared, withTools ? request.task : taskWithoutTools(request)),
    },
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
  // Mistral refuses a user's message straight after a tool's, so the note joins the last result.
  const responses = results.map(({ id, text }, index): Message => ({
    role: 'tool',
    tool_call_id: id,
    content: paragraphs(text, index === results.length - 1 && note),
  }));
  return [
    reply.raw as Message,
    ...(responses.length > 0 ? responses : [{ role: 'user' as const, content: note ?? '' }]),
  ];
}
