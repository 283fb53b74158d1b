import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { blocksOf, PromptCache, requestProblem, signatureFor, tokensIn } from './anthropic-rules.js';
import { Loopback, sendJson } from './loopback.js';
import { answerOthers, openAiProblem } from './other-apis.js';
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
export type HttpError = NonNullable<How['error']>;

/** A request that was let in, as the vendor's own API would have had it. */
export interface Admitted {
  path: string;
  body: any;
}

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
  /** Chat completions refuse tools. With `responses`, the Responses API takes them. */
  refusesTools: boolean | 'responses' = false;
  keepsText = true;
  private readonly cache = new PromptCache();

  of(task: string) {
    return this.calls.filter((call) => call.task === task);
  }

  /** Checks the login. Undefined when the request has been answered. */
  protected admit(request: IncomingMessage, bytes: Buffer, response: ServerResponse): Admitted | undefined {
    const path = new URL(request.url!, this.url).pathname;
    const key =
      request.headers['x-api-key'] ??
      request.headers['x-goog-api-key'] ??
      request.headers.authorization?.slice(7);
    if (![...Object.values(KEYS), 'none'].includes(key as string)) {
      this.fail(response, { status: 401, type: 'authentication_error', message: 'invalid key' });
    } else if (request.method === 'POST') return { path, body: JSON.parse(bytes.toString()) };
    else if (path === '/v1/models') sendJson(response, 200, { data: [{ id: 'local-model' }] });
    else if (/^\/v1\/models\/claude-(sonnet|opus|haiku)/.test(path)) {
      sendJson(response, 200, { id: path.slice(11) });
    } else this.fail(response, { status: 404, type: 'not_found_error', message: 'no such model' });
    return undefined;
  }

  protected fail(response: ServerResponse, { status, type, message, headers }: HttpError) {
    sendJson(response, status, { type: 'error', error: { type, message } }, headers);
  }

  /** Starts an Anthropic stream, and gives the way to send its events. */
  protected openStream(response: ServerResponse): (type: string, data?: object) => void {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    return (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  }

  protected async serve(request: IncomingMessage, bytes: Buffer, response: ServerResponse) {
    const admitted = this.admit(request, bytes, response);
    if (!admitted) return;
    const { path, body } = admitted;
    const fail = this.fail.bind(this, response);
    const call = toCall(path, body);
    if (this.refusesTools === true && call.api === 'responses') {
      response.writeHead(404).end('404 page not found');
      return;
    }
    const problem = call.api === 'anthropic' ? requestProblem(body) : openAiProblem(call);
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
    else if (how.http) {
      const { status = 200, body: sent, type = 'application/json' } = how.http;
      response
        .writeHead(status, { 'content-type': type })
        .end(typeof sent === 'string' ? sent : JSON.stringify(sent));
    } else if (how.fault === 'drop') response.destroy();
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
    const wanted = how.outputTokens ?? tokensIn(JSON.stringify(how));
    call.usage = { ...account.usage, output_tokens: Math.min(call.body.max_tokens, wanted) };
    call.paidForDiff = account.paidForDiff;
    account.commit();
    const send = this.openStream(response);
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
    ...readCall(
      messages.map((message) => textOf(message.content ?? message.parts ?? message.output)).join('\n'),
    ),
    api,
    model: body.model ?? /models\/([^:]+)/.exec(path)?.[1],
    turn: messages.filter(({ role, type }) =>
      api === 'responses' ? type === 'reasoning' : role === 'assistant',
    ).length,
    hasTools: JSON.stringify(body.tools ?? []).includes('submit_review'),
    body,
  };
}

function toHow(call: Call, answer: unknown): How {
  if (answer instanceof Raw) return answer.how;
  if (!call.hasTools) return { text: JSON.stringify(answer ?? 'ok') };
  return { tools: [{ name: SUBMIT[call.task] ?? 'submit_votes', input: answer }] };
}
