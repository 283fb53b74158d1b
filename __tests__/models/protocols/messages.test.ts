import type { IncomingMessage } from 'node:http';
import { expect, test } from '@jest/globals';
import type { GatewaySettings } from '../../../src/models/gateway.js';
import { direct, started } from '../../support/direct.js';
import { KEYS, ModelServer } from '../../support/model-server.js';
import { httpError, raw } from '../../support/script.js';

const MODEL = 'claude-sonnet-5-6';
const invalid = (message: string) => httpError(400, 'invalid_request_error', message);

async function open(inputs: object = {}, settings: Partial<GatewaySettings> = {}) {
  const server = await started(new ModelServer());
  return {
    server,
    ...direct(
      { 'anthropic-api-key': KEYS.anthropic, 'anthropic-base-url': server.url, ...inputs },
      {},
      settings,
    ),
  };
}

test.each([
  [['output_config']],
  [['display']],
  [['thinking']],
  [['strict']],
  [['cache_control']],
  [['strict', 'output_config', 'cache_control']],
])('a gateway that refuses %j is asked without, from then on, with a warning', async (fields) => {
  const { server, review, logger } = await open();
  server.intercept = ({ body }) => {
    const sent = fields.find((field) => JSON.stringify(body).includes(`"${field}":`));
    return sent !== undefined && invalid(`${sent}: Extra inputs are not permitted`);
  };
  await review(MODEL);
  const before = server.calls.length;
  expect([(await review(MODEL)).status, server.calls.length - before, logger.warnings.length]).toEqual([
    'ok',
    1,
    fields.length,
  ]);
});

test('a field that has been accepted is not dropped for a later error that names it', async () => {
  const { server, review, failure } = await open();
  await review(MODEL);
  server.intercept = () => invalid('Invalid signature in thinking block');
  expect([await failure(MODEL), server.calls.length]).toEqual([
    expect.stringContaining('Invalid signature'),
    2,
  ]);
});

test.each([
  [MODEL, 'adaptive', 'xhigh'],
  ['claude-opus-4-6', 'adaptive', 'high'],
  ['claude-opus-4-5', undefined, 'high'],
  ['claude-haiku-4-5', undefined, undefined],
])('at effort xhigh, %s is sent thinking %s and effort %s', async (model, thinking, effort) => {
  const { server, review } = await open({}, { effort: 'xhigh' });
  await review(model);
  expect(server.calls.map(({ body }) => [body.thinking?.type, body.output_config?.effort])).toEqual([
    [thinking, effort],
  ]);
});

test.each([
  ['', /needs a workspace\. Set anthropic-workspace-id/],
  ['wrkspc_1', /"status":"ok"/],
])('a key that needs a workspace, given "%s"', async (workspace, told) => {
  const { server, failure } = await open({ 'anthropic-workspace-id': workspace });
  let sent: unknown;
  server.server.on('request', ({ headers }: IncomingMessage) => (sent = headers['anthropic-workspace-id']));
  server.intercept = () => sent !== 'wrkspc_1' && invalid('The anthropic-workspace-id header is required');
  expect(await failure(MODEL)).toMatch(told);
});

test("a gateway's error with status 200 is shown at once", async () => {
  const { server, failure } = await open();
  server.intercept = () => raw({ http: { body: { error: { code: 402, message: 'Out of credits' } } } });
  expect([await failure(MODEL), server.calls.length]).toEqual([
    expect.stringMatching(/Add credit.*Out of credits/),
    1,
  ]);
});
