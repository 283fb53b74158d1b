// The forms in which compatible servers wrap an answer or an error.
import type { IncomingMessage } from 'node:http';
import { describe, expect, test } from '@jest/globals';
import { connectModel } from '../../../src/models/providers.js';
import { refusesTools } from '../../../src/models/providers/openai.js';
import { direct, started } from '../../support/direct.js';
import { KEYS, ModelServer } from '../../support/model-server.js';
import { sse } from '../../support/other-apis.js';
import { finding, httpError, raw, reviewOf } from '../../support/script.js';

const MODEL = 'openai:local-model';
const FOUND = finding('a.js', 1, 'a - b', 'It subtracts');
const REVIEW = reviewOf(FOUND);
const [JSON_TEXT, NO_FINDINGS] = [JSON.stringify(REVIEW), JSON.stringify(reviewOf())];

const http = (body: unknown, status?: number) => raw({ http: { body, status } });
const says = (message: object, reason = 'stop') => http({ choices: [{ message, finish_reason: reason }] });
const submit = (given: unknown, name = 'submit_review') => ({
  id: 'abcdefghi',
  function: { name, arguments: given },
});
const submits = (given: unknown) => says({ tool_calls: [submit(given)] });
const streams = (...events: unknown[]) => raw({ http: { body: sse(...events), type: 'text/event-stream' } });
const written = (input: object, name = 'submit_review') => JSON.stringify({ name, arguments: input });
const thinking = (text: string) => ({ type: 'thinking', thinking: [{ type: 'text', text }] });

/** The server gives these answers in turn, and then repeats the last. */
async function answering(...answers: unknown[]) {
  const server = await started(new ModelServer());
  server.script = { review: () => (answers.length > 1 ? answers.shift() : answers[0]) };
  return { server, ...direct({ 'openai-base-url': `${server.url}/v1` }) };
}

test.each([
  [
    'Mistral: chunks beside a call',
    says({ content: [thinking('Hm'), { type: 'text', text: 'Done' }], tool_calls: [submit(JSON_TEXT)] }),
  ],
  [
    'Mistral: the answer in a chunk',
    says({ content: [thinking(NO_FINDINGS), { type: 'text', text: JSON_TEXT }] }),
  ],
  ['arguments as an object', submits(REVIEW)],
  ['arguments encoded twice', submits(JSON.stringify(JSON_TEXT))],
  ['findings as a JSON string', submits({ findings: JSON.stringify([FOUND]) })],
  [
    'numbers as strings, and null for an optional field',
    submits({ summary: null, findings: [{ ...FOUND, start_line: '1', confidence: '0.9' }] }),
  ],
  [
    'no id, and a prefix on the name',
    says({ tool_calls: [{ ...submit(JSON_TEXT, 'default_api.submit_review'), id: '' }] }),
  ],
  ['Ollama: the call as text', says({ content: written(REVIEW), tool_calls: [] })],
  [
    'vLLM: the call in tags',
    says({ content: `<think>Hm</think>\nI found one.\n<tool_call>\n${written(REVIEW)}\n</tool_call>` }),
  ],
  ['the call in a code block', says({ content: `\`\`\`json\n${written(REVIEW)}\n\`\`\`` })],
  [
    'thinking with no opening tag',
    says({ content: `\`\`\`\n${NO_FINDINGS}\n\`\`\`\n</think>\n${JSON_TEXT}` }),
  ],
  ['the call in a block of tildes', says({ content: `Here:\n~~~json\n${written(REVIEW)}\n~~~\nDone.` })],
])('%s is read', async (_, answer) => {
  const { review, server } = await answering(answer);
  expect([await review(MODEL), server.calls.length]).toMatchObject([
    { status: 'ok', value: { findings: [FOUND] } },
    1,
  ]);
});

test.each([
  ['findings that are null', submits({ findings: null }), 'unparseable'],
  ['findings in words', submits({ findings: 'none' }), 'unparseable'],
  ['empty arguments', submits(''), 'unparseable'],
  ['broken arguments', submits(JSON_TEXT.slice(0, -9)), 'unparseable'],
  ['a draft in the reasoning', says({ content: null, reasoning_content: NO_FINDINGS }), 'unparseable'],
  ['a draft in thinking that never ends', says({ content: `<think>\n${NO_FINDINGS}` }), 'unparseable'],
  [
    'a call quoted in prose',
    says({ content: `It has <tool_call>${written(reviewOf())}</tool_call> in it.` }),
    'unparseable',
  ],
  ['Mistral: the end of the context', says({ tool_calls: [submit(NO_FINDINGS)] }, 'model_length'), 'failed'],
  ['Azure: a filtered reply', says({ content: NO_FINDINGS }, 'content_filter'), 'refused'],
])('%s is never "no findings"', async (_, answer, status) => {
  expect((await (await answering(answer)).review(MODEL)).status).toBe(status);
});

test.each([
  ['a reply that ends in an error', says({ content: NO_FINDINGS }, 'error')],
  ['no choice', http({ choices: [] })],
])('%s is asked for again', async (_, answer) => {
  expect(await (await answering(answer, REVIEW)).review(MODEL)).toMatchObject({
    value: { findings: [FOUND] },
  });
});

test('a refused cap is renamed, and lowered until it fits', async () => {
  const { review, server } = await answering(REVIEW);
  server.intercept = ({ body }) =>
    body.max_tokens
      ? httpError(400, 'invalid', "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
      : body.max_completion_tokens > 8192 && httpError(400, 'invalid', 'max_completion_tokens is too large');
  await review(MODEL);
  expect(server.calls.map(({ body }) => body.max_completion_tokens)).toEqual([
    undefined,
    32_000,
    16_000,
    8000,
  ]);
});

test('a lookup that was written as text is run', async () => {
  const { review, server } = await answering(
    says({ content: `[TOOL_CALLS][${written({}, 'list_files')}]` }),
    REVIEW,
  );
  expect([(await review(MODEL)).status, server.calls[1]!.body.messages.at(-1)]).toMatchObject([
    'ok',
    { role: 'tool', content: 'add.js' },
  ]);
});

test.each([
  [
    'OpenRouter, with 200',
    http({ error: { code: 402, message: 'Insufficient credits' } }),
    /Add credit.*Insufficient credits/,
  ],
  [
    'OpenRouter, from its provider',
    http({ error: { code: 400, message: 'Provider returned error', metadata: { raw: 'bad image' } } }),
    /returned error bad image/,
  ],
  [
    'OpenRouter, in a choice',
    http({ choices: [{ error: { code: 401, message: 'No such key' }, finish_reason: 'error' }] }),
    /Check openai-api-key.*No such key/,
  ],
  ['Ollama', http({ error: 'model "x" not found, try pulling it first' }, 404), /try pulling it first/],
  ['vLLM', http({ object: 'error', message: 'Bad sampling', code: 400 }, 400), /Bad sampling/],
  ['Mistral', http({ detail: [{ loc: ['body', 'model'], msg: 'Field required' }] }, 422), /Field required/],
  [
    'LiteLLM',
    http({ error: { message: 'Budget has been exceeded!', type: 'budget_exceeded', code: '400' } }, 400),
    /billing limit.*Budget has been/,
  ],
  [
    'Azure',
    http({ error: { message: 'The response was filtered', code: 'content_filter', status: 400 } }, 400),
    /was filtered/,
  ],
  [
    'Gemini',
    http([{ error: { code: 400, message: 'User location is not supported' } }], 400),
    /User location/,
  ],
  [
    'a login page',
    raw({ http: { body: '<html>Sign in</html>', type: 'text/html' } }),
    /No chat completion.*Sign in/,
  ],
])('the reason from %s is shown at once', async (_, answer, reason) => {
  const { failure, server } = await answering(answer);
  expect([await failure(MODEL), server.calls.length]).toEqual([expect.stringMatching(reason), 1]);
});

describe('tools', () => {
  test.each([
    ['registry.ollama.ai/library/gemma:latest does not support tools', true],
    ['"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set', true],
    ['tools param requires --jinja flag', true],
    ['No endpoints found that support tool use.', true],
    ["UnsupportedParamsError: ollama does not support parameters: ['tools']", true],
    ['Function tools with reasoning_effort are not supported for gpt-6', true],
    ["Unsupported parameter: 'tools' is not supported with this model.", true],
    ['Function calling is not enabled for this model', true],
    ['error parsing tool call: unexpected end of JSON input', false],
    ["Invalid schema for function 'read_file'", false],
    ["Unknown parameter: 'tools[0].function.strict'", false],
    ['Tool call id was x but must be a-z, A-Z, 0-9', false],
  ])('"%s" refuses them: %s', (message, refuses) => {
    expect(refusesTools(message)).toBe(refuses);
  });

  test.each([400, 500])('stay after a %i that only mentions one', async (status) => {
    const { review, server, logger } = await answering(
      httpError(status, 'error', 'error parsing tool call'),
      REVIEW,
    );
    await review(MODEL).catch(() => review(MODEL));
    expect([server.calls.map(({ api, hasTools }) => [api, hasTools]), logger.warnings]).toEqual([
      [
        ['chat', true],
        ['chat', true],
      ],
      [],
    ]);
  });

  test('are given up with a warning when no API takes them', async () => {
    const { review, server, logger } = await answering(REVIEW);
    server.refusesTools = true;
    expect([(await review(MODEL)).status, logger.warnings]).toEqual([
      'ok',
      [expect.stringMatching(/takes no tools.*does not support tools/)],
    ]);
  });
});

describe('the Responses API', () => {
  async function responding(...answers: unknown[]) {
    const opened = await answering(...answers);
    opened.server.refusesTools = 'responses';
    return opened;
  }

  test.each([
    ['', true],
    ['https://eu.api.openai.com/v1', true],
    ['http://localhost:11434/v1', false],
  ])('comes first, and so streams, at the address "%s": %s', async (url, streams) => {
    const { credentials } = direct({ 'openai-api-key': KEYS.openai, 'openai-base-url': url });
    expect((await connectModel(MODEL, credentials, 'medium')).streams).toBe(streams);
  });

  test('gets no cut-off reasoning back, nor a field that the model refused', async () => {
    const refused = httpError(400, 'invalid_request_error', "Unsupported parameter: 'reasoning.effort'");
    const { review, server } = await responding(refused, raw({ stop: 'max_output_tokens' }), REVIEW);
    expect((await review(MODEL)).status).toBe('ok');
    expect(server.calls.map(({ body }) => [body.reasoning?.effort, body.input.length])).toEqual([
      ['medium', 1],
      [undefined, 1],
      [undefined, 2],
    ]);
  });

  test('is asked again when its stream stalls', async () => {
    const { review, server } = await responding(raw({ fault: 'stall' }), REVIEW);
    expect([(await review(MODEL, 4)).status, server.calls.length]).toEqual(['ok', 2]);
  });

  test('tells of a filtered reply, and of a failure in mid-stream', async () => {
    const error = { code: 'insufficient_quota', message: 'Pay up' };
    const { failure } = await responding(
      raw({ stop: 'content_filter' }),
      streams({ type: 'response.failed', response: { error } }),
    );
    expect([await failure(MODEL), await failure(MODEL)]).toEqual([
      expect.stringMatching(/declined: content_filter/),
      expect.stringMatching(/Add credit.*Pay up/),
    ]);
  });
});

test.each([
  [MODEL, 'openai', '/v1/', '/v1/chat/completions', 'api-key'],
  ['claude-sonnet-5-6', 'anthropic', '/proxy', '/proxy/v1/messages', 'x-api-key'],
] as const)(
  "%s keeps its base URL's query, and sends the key where a gateway reads it",
  async (model, vendor, base, path, header) => {
    const server = await started(new ModelServer());
    const seen: unknown[] = [];
    server.server.on('request', ({ url, headers }: IncomingMessage) => seen.push(url, headers[header]));
    await direct({
      [`${vendor}-base-url`]: `${server.url}${base}?api-version=2026-01-01`,
      [`${vendor}-api-key`]: KEYS[vendor],
    }).review(model);
    expect(seen).toEqual([`${path}?api-version=2026-01-01`, KEYS[vendor]]);
  },
);
