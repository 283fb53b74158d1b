import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { blocksOf, PromptCache, requestProblem, signatureFor, tokensIn } from './anthropic-rules.js';
import { Loopback, sendJson } from './loopback.js';
import { AGREEABLE, Raw, readCall, type Call, type Script } from './script.js';

export const KEYS = {
  anthropic: 'sk-ant-dummy-key-0001',
  openai: 'sk-dummy-openai-key-0002',
  gemini: 'dummy-gemini-key-0003',
};

const SUBMIT: Record<string, string> = {
  review: 'submit_review',
  'second-look': 'submit_review',
  answer: 'submit_answer',
  fix: 'submit_fix',
  prove: 'submit_fix',
};
type How = Raw['how'];

/** A scripted model behind four APIs: Anthropic's, chat completions, and those of the codex and gemini CLIs. */
export class ModelServer extends Loopback {
  script: Script = {};
  calls: Call[] = [];
  /** How long a reply takes. An Anthropic stream begins at once, and ends after this. */
  delayMs = 0;
  /** Turns a request away before the script sees it. */
  intercept: (call: Call, index: number) => Raw | undefined | false = () => undefined;
  /** Awaited between the start of an Anthropic stream and its content. */
  midStream: () => Promise<unknown> = () => Promise.resolve();
  refusesTools = false;
  keepsText = true;
  private readonly cache = new PromptCache();

  of(task: string) {
    return this.calls.filter((call) => call.task === task);
  }

  protected async serve(request: IncomingMessage, bytes: Buffer, response: ServerResponse) {
    const path = new URL(request.url!, this.url).pathname;
    const key =
      request.headers['x-api-key'] ??
      request.headers['x-goog-api-key'] ??
      request.headers.authorization?.slice(7);
    const fail = ({ status, type, message, headers }: NonNullable<How['error']>) => {
      sendJson(response, status, { type: 'error', error: { type, message } }, headers);
    };
    if (![...Object.values(KEYS), 'none'].includes(key as string)) {
      fail({ status: 401, type: 'authentication_error', message: 'invalid key' });
      return;
    }
    if (request.method !== 'POST') {
      if (path === '/v1/models') sendJson(response, 200, { data: [{ id: 'local-model' }] });
      else if (/^\/v1\/models\/claude-(sonnet|opus|haiku)/.test(path)) {
        sendJson(response, 200, { id: path.slice(11) });
      } else fail({ status: 404, type: 'not_found_error', message: 'no such model' });
      return;
    }

    const body = JSON.parse(bytes.toString());
    const call = toCall(path, body);
    const problem = call.api === 'anthropic' ? requestProblem(body) : chatProblem(call);
    if (problem) this.violations.push(problem);
    const refusal =
      this.refusesTools && call.api === 'chat' && call.hasTools
        ? 'this model does not support tools'
        : problem;
    if (refusal) {
      fail({ status: 400, type: 'invalid_request_error', message: refusal });
      return;
    }

    const index = this.calls.push(call) - 1;
    const account = call.api === 'anthropic' ? this.cache.account(body) : undefined;
    const how = toHow(
      call,
      this.intercept(call, index) || (await (this.script[call.task] ?? AGREEABLE[call.task])?.(call)),
    );
    if (how.error) fail(how.error);
    else if (how.fault === 'drop') response.destroy();
    else if (how.fault === 'hang') return;
    else if (account) await this.stream(call, how, account, response);
    else {
      await sleep(this.delayMs);
      answerOthers(call, how, response);
    }
    if (!this.keepsText) Object.assign(call, { text: '', taskText: '', body: undefined });
  }

  private async stream(
    call: Call,
    how: How,
    account: ReturnType<PromptCache['account']>,
    response: ServerResponse,
  ) {
    const send = (type: string, data: object = {}) =>
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
    const wanted = how.outputTokens ?? tokensIn(JSON.stringify(how));
    call.usage = { ...account.usage, output_tokens: Math.min(call.body.max_tokens, wanted) };
    call.paidForDiff = account.paidForDiff;
    account.commit();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const usage = { ...call.usage, output_tokens: 1 };
    send('message_start', {
      message: {
        id: 'msg_1',
        type: 'message',
        role: 'assistant',
        model: call.model,
        content: [],
        stop_reason: null,
        usage,
      },
    });
    await Promise.all([sleep(this.delayMs), this.midStream()]);
    if (how.fault === 'stall') return;
    if (how.fault === 'error-event') {
      send('error', { error: { type: 'overloaded_error', message: 'Overloaded' } });
    }
    if (how.fault) return void response.end();

    const signature = signatureFor(call.body, call.body.messages);
    const blocks = [
      [
        { type: 'thinking', thinking: '', signature: '' },
        { type: 'signature_delta', signature },
      ],
      ...(how.text
        ? [
            [
              { type: 'text', text: '' },
              { type: 'text_delta', text: how.text },
            ],
          ]
        : []),
      ...(how.tools ?? []).map(({ name, input }, i) => [
        { type: 'tool_use', id: `toolu_${call.turn}_${i}`, name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ]),
    ];
    for (const [index, [start, delta]] of blocks.entries()) {
      send('content_block_start', { index, content_block: start });
      send('content_block_delta', { index, delta });
      send('content_block_stop', { index });
    }
    send('message_delta', {
      delta: {
        stop_reason: how.stop ?? (how.tools ? 'tool_use' : 'end_turn'),
        stop_details: how.stopDetails ? { type: 'refusal', ...how.stopDetails } : null,
      },
      usage: call.usage,
    });
    send('message_stop');
    response.end();
  }
}

function toCall(path: string, body: any): Call {
  const api = path.endsWith('/messages')
    ? 'anthropic'
    : path.endsWith('/completions')
      ? 'chat'
      : path.endsWith('/responses')
        ? 'responses'
        : 'gemini';
  const messages: any[] = body.messages ?? body.input ?? body.contents;
  const textOf = (content: any): string =>
    blocksOf(content)
      .map((block) => block.text ?? textOf(block.content))
      .join('\n');
  return {
    ...readCall(messages.map((message) => textOf(message.content ?? message.parts)).join('\n')),
    api,
    model: body.model ?? /models\/([^:]+)/.exec(path)?.[1],
    turn: messages.filter(({ role }) => role === 'assistant').length,
    hasTools: JSON.stringify(body.tools ?? []).includes('submit_review'),
    body,
  };
}

function chatProblem({ api, body }: Call) {
  if (api !== 'chat') return undefined;
  const unportable = ['tool_choice', 'temperature', 'n'].find((name) => name in body);
  if (unportable) return `${unportable} is not supported`;
  if (
    body.messages.some(({ role }: any, i: number) => role === 'user' && body.messages[i - 1]?.role === role)
  ) {
    return 'roles must alternate';
  }
  const calls = body.messages.flatMap((message: any) => message.tool_calls ?? []);
  if (calls.some((call: any) => !call.extra_content)) return 'a tool call came back without its signature';
  return calls.length === body.messages.filter(({ role }: any) => role === 'tool').length
    ? undefined
    : 'a tool call has no result';
}

function toHow(call: Call, answer: unknown): How {
  if (answer instanceof Raw) return answer.how;
  if (!call.hasTools) return { text: JSON.stringify(answer ?? 'ok') };
  return { tools: [{ name: SUBMIT[call.task] ?? 'submit_votes', input: answer }] };
}

function answerOthers(call: Call, { text = '', tools, stop, fault, usage }: How, response: ServerResponse) {
  const [input, output] = [tokensIn(call.text), tokensIn(text + JSON.stringify(tools ?? ''))];
  const events = (...all: any[]) =>
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(
        all
          .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
          .join(''),
      );

  if (fault) response.writeHead(200, { 'content-type': 'application/json' }).end('{"choices":[');
  else if (call.api === 'responses') {
    events(
      {
        type: 'response.output_item.done',
        item: { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] },
      },
      {
        type: 'response.completed',
        response: {
          id: 'resp_1',
          usage: { input_tokens: input, output_tokens: output, total_tokens: input + output },
        },
      },
    );
  } else if (call.api === 'gemini') {
    events({
      candidates: [{ content: { role: 'model', parts: [{ text }] }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: input,
        candidatesTokenCount: output,
        totalTokenCount: input + output,
      },
    });
  } else {
    const calls = tools?.map(({ name, input: given }, i) => ({
      id: `call_${call.turn}_${i}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(given) },
      extra_content: { google: { thought_signature: 'signed' } },
    }));
    sendJson(response, 200, {
      choices: [
        {
          message: { role: 'assistant', content: text || null, tool_calls: calls },
          finish_reason: stop ?? (calls ? 'tool_calls' : 'stop'),
        },
      ],
      usage: usage ?? { prompt_tokens: input, completion_tokens: output },
    });
  }
}
