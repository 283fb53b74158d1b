// What OpenAI's two APIs and Gemini's refuse, and how they answer.
import type { ServerResponse } from 'node:http';
import { tokensIn } from './anthropic-rules.js';
import { sendJson } from './loopback.js';
import type { Call, Raw } from './script.js';

export function openAiProblem({ api, body, hasTools }: Call) {
  // The codex CLI's own requests are not ours to judge.
  return api === 'chat'
    ? chatProblem(body)
    : api === 'responses' && hasTools
      ? responsesProblem(body)
      : undefined;
}

function chatProblem(body: any) {
  const unportable = ['tool_choice', 'temperature', 'n'].find((name) => name in body);
  if (unportable) return `${unportable} is not supported`;
  const messages: any[] = body.messages;
  if (messages.some(({ role }, i) => role === 'user' && ['user', 'tool'].includes(messages[i - 1]?.role))) {
    return 'roles must alternate';
  }
  if (messages.some(({ content, tool_calls: made }) => !content && !made)) return 'a message is empty';
  const calls = messages.flatMap((message) => message.tool_calls ?? []);
  if (calls.some((call) => call.id.startsWith('call_') && !call.extra_content)) {
    return 'a tool call came back without its signature';
  }
  const results = messages.flatMap((message) => message.tool_call_id ?? []);
  return calls.map(({ id }) => id).join() === results.join() ? undefined : 'a tool call has no result';
}

function responsesProblem({ store, tools, input, ...body }: any) {
  if (store !== false) return 'the conversation would be stored';
  const foreign = ['messages', 'max_tokens', 'temperature', 'previous_response_id'].find(
    (name) => name in body,
  );
  if (foreign) return `${foreign} is not supported`;
  if (tools.some((tool: any) => !tool.name || tool.strict !== false)) {
    return 'tools must be flat, and not strict';
  }
  const items: any[] = input;
  for (const [i, { type, encrypted_content: sealed, role, phase }] of items.entries()) {
    const next = items[i + 1];
    if (type === 'reasoning' && sealed !== 'sealed') return 'reasoning came back without its content';
    if (type === 'reasoning' && next?.type !== 'function_call' && next?.role !== 'assistant') {
      return 'reasoning came without the item that follows it';
    }
    if (role === 'assistant' && !phase) return 'a message came back without its phase';
  }
  const ids = (type: string) => items.flatMap((item) => (item.type === type ? item.call_id : [])).join();
  return ids('function_call') === ids('function_call_output') ? undefined : 'a call has no output';
}

export const sse = (...events: unknown[]) =>
  events
    .map((event: any) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
    .join('');

export function answerOthers(call: Call, how: Raw['how'], response: ServerResponse) {
  const { text = '', tools, fault } = how;
  const input = tokensIn(call.text);
  const output = how.outputTokens ?? tokensIn(text + JSON.stringify(tools ?? ''));
  call.usage = { input_tokens: input, output_tokens: output };
  const stream = () => response.writeHead(200, { 'content-type': 'text/event-stream' });

  if (fault === 'stall') stream().write(': waiting\n\n');
  else if (fault) response.writeHead(200, { 'content-type': 'application/json' }).end('{"choices":[');
  else if (call.api === 'responses') stream().end(sse(...responseEvents(call, how)));
  else if (call.api === 'gemini') {
    const candidates = [{ content: { role: 'model', parts: [{ text }] }, finishReason: 'STOP' }];
    const usageMetadata = {
      promptTokenCount: input,
      candidatesTokenCount: output,
      totalTokenCount: input + output,
    };
    stream().end(sse({ candidates, usageMetadata }));
  } else {
    const calls = chatCalls(call, how);
    const message = { role: 'assistant', content: text || null, tool_calls: calls };
    sendJson(response, 200, {
      choices: [{ message, finish_reason: how.stop ?? (calls ? 'tool_calls' : 'stop') }],
      // Gemini counts thinking only in the total.
      usage: how.usage ?? { prompt_tokens: input, completion_tokens: 1, total_tokens: input + output },
    });
  }
}

const chatCalls = ({ turn }: Call, { tools }: Raw['how']) =>
  tools?.map(({ name, input }, i) => ({
    id: `call_${turn}_${i}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
    extra_content: { google: { thought_signature: 'signed' } },
  }));

/** `stop` is the reason why the response is incomplete. Only a finished item is whole. */
function responseEvents({ turn, body, usage, hasTools }: Call, { text, tools = [], stop }: Raw['how']) {
  const sealed = body.include?.includes('reasoning.encrypted_content') ? 'sealed' : undefined;
  const items = [
    ...(hasTools ? [{ type: 'reasoning', id: `rs_${turn}`, summary: [], encrypted_content: sealed }] : []),
    ...(text
      ? [
          {
            type: 'message',
            role: 'assistant',
            phase: 'final_answer',
            content: [{ type: 'output_text', text }],
          },
        ]
      : []),
    ...tools.map(({ name, input }, i) => ({
      type: 'function_call',
      call_id: `call_${turn}_${i}`,
      name,
      arguments: JSON.stringify(input),
    })),
  ];
  const total = usage.input_tokens + usage.output_tokens;
  return [
    ...items.flatMap((item) => [
      ...(hasTools ? [{ type: 'response.output_item.added', item: { type: item.type } }] : []),
      { type: 'response.output_item.done', item },
    ]),
    {
      type: stop ? 'response.incomplete' : 'response.completed',
      response: {
        id: 'resp_1',
        usage: { ...usage, total_tokens: total },
        incomplete_details: stop && { reason: stop },
      },
    },
  ];
}
