import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { VENDORS } from '../../../src/models/providers.js';
import { sum } from '../../../src/system/lists.js';
import {
  AWS,
  BedrockServer,
  CLOUD_KEYS,
  FederationServer,
  FoundryServer,
  GeminiServer,
  VertexServer,
} from '../../support/cloud-servers.js';
import { direct, started } from '../../support/direct.js';
import { KEYS, ModelServer } from '../../support/model-server.js';
import { Repository } from '../../support/repository.js';
import { httpError, raw, reviewOf } from '../../support/script.js';
import { ADD, CALCULATOR, knowing, outcomes, setup, LOADS_ADD } from '../../support/setup.js';

type Texts = Record<string, string>;
const CLAUDE = 'claude-sonnet-5-6';

interface Cloud {
  model: string;
  server: () => ModelServer;
  inputs: (url: string) => Texts;
  /** A wrong login, and what the user is told of it. */
  wrong: [Texts, RegExp];
}

const CLOUDS = {
  Bedrock: {
    model: `bedrock:global.anthropic.${CLAUDE}`,
    server: () => new BedrockServer(),
    inputs: (url) => ({ 'bedrock-base-url': url, 'aws-region': 'eu-west-1' }),
    wrong: [{ 'aws-region': 'us-east-2' }, /Check AWS_ACCESS_KEY_ID.*signature does not match/],
  },
  Vertex: {
    model: `vertex:${CLAUDE}`,
    server: () => new VertexServer(),
    inputs: (url) => ({
      'vertex-base-url': `${url}/v1`,
      'vertex-access-token': CLOUD_KEYS.vertex,
      'vertex-project': 'my-project',
    }),
    wrong: [{ 'vertex-access-token': 'expired' }, /Check vertex-access-token.*invalid authentication/],
  },
  Foundry: {
    model: `foundry:${CLAUDE}`,
    server: () => new FoundryServer(),
    inputs: (url) => ({ 'foundry-base-url': `${url}/anthropic/`, 'foundry-api-key': CLOUD_KEYS.foundry }),
    wrong: [{ 'foundry-api-key': 'wrong' }, /Check foundry-api-key.*invalid subscription key/],
  },
  federation: {
    model: CLAUDE,
    server: () => new FederationServer(),
    inputs: (url) => ({
      'anthropic-base-url': url,
      'anthropic-federation-rule-id': 'fdrl_1',
      'anthropic-organization-id': 'org-1',
      'anthropic-workspace-id': 'wrkspc_1',
    }),
    wrong: [
      { 'anthropic-organization-id': 'org-2' },
      /Check anthropic-federation-rule-id.*Authentication failed/,
    ],
  },
  Responses: {
    model: 'openai:gpt-6',
    server: () => Object.assign(new ModelServer(), { refusesTools: 'responses' as const }),
    inputs: (url) => ({ 'openai-base-url': `${url}/v1`, 'openai-api-key': KEYS.openai }),
    wrong: [{ 'openai-api-key': 'wrong' }, /Check openai-api-key.*invalid key/],
  },
  Gemini: {
    model: 'gemini-api:gemini-3.8-flash',
    server: () => new GeminiServer(),
    inputs: (url) => ({ 'gemini-base-url': url, 'gemini-api-key': KEYS.gemini }),
    wrong: [{ 'gemini-api-key': 'wrong' }, /Check gemini-api-key.*valid API key/],
  },
} satisfies Record<string, Cloud>;

async function open(cloud: Cloud, inputs: Texts = {}, env?: Texts) {
  const server = await started(cloud.server());
  const standard: Texts =
    server instanceof FederationServer ? server.runnerEnv : server instanceof BedrockServer ? AWS : {};
  const given = { inputs: { ...cloud.inputs(server.url), ...inputs }, env: env ?? standard };
  return { server, given, connect: () => direct(given.inputs, given.env) };
}

describe.each<[string, Cloud]>(Object.entries(CLOUDS))('%s', (_, cloud) => {
  const { model } = cloud;

  test('a debate reads, fixes and is priced, and no secret gets out', async () => {
    const { server, given } = await open(cloud);
    const prices = model.includes(CLAUDE) ? '' : `prices: { "${model}": { input: 2, output: 10 } }`;
    const asked = Object.keys(given.env).join(', ');
    const world = await setup(
      { '.github/pr-debate.yml': `test-env: [${asked}]\n${prices}`, 'lib.js': 'THE CALLER' },
      CALCULATOR,
    );
    const secrets = () =>
      [
        ...Object.values({ ...given.inputs, ...given.env }),
        ...(server instanceof FederationServer ? server.minted : []),
      ].filter((value) => /dummy/i.test(value));
    const lookups = ['lib.js', 'add.js'].map((path) => ({ name: 'read_file', input: { path } }));
    server.script = {
      ...knowing(ADD),
      // A reviewer who somehow knows every secret, and repeats it.
      review: ({ text }) =>
        text.includes('THE CALLER')
          ? reviewOf({ ...ADD.finding, description: secrets().join(' ') })
          : raw({ text: 'I will look.', tools: lookups }),
    };
    // Where the login is in the environment, the fix is committed only if the tests see no secret.
    const command = asked ? `! env | grep -qi dummy && ${LOADS_ADD}` : 'none';
    const { report, log, jobSummary } = await world.run({
      inputs: {
        'anthropic-api-key': '',
        ...given.inputs,
        model,
        'test-command': command,
        'run-code': 'false',
      },
      env: given.env,
    });

    expect([outcomes(report), report.complete]).toEqual([{ [ADD.title]: 'fixed' }, true]);
    expect(server.calls.filter(({ hasTools }) => !hasTools)).toEqual([]);
    const usd = server.calls.map(
      ({ usage }) =>
        2 * usage.input_tokens +
        10 * usage.output_tokens +
        0.1 * (usage.cache_read_input_tokens ?? 0) +
        2.5 * (usage.cache_creation_input_tokens ?? 0),
    );
    expect(report.costUsd).toBeCloseTo(sum(usd) / 1e6, 5);

    const shown = JSON.stringify([report, log, jobSummary, world.github.comments, world.github.reviews]);
    expect(secrets()).not.toEqual([]);
    expect(secrets().filter((secret) => shown.includes(secret))).toEqual([]);
  });

  test('the budget shortens a reply, and then refuses one', async () => {
    const { server, given } = await open(cloud);
    server.script = { review: () => raw({ tools: [{ name: 'list_files', input: {} }], outputTokens: 4000 }) };
    const settings = { maxCostUsd: 0.1, prices: { [model]: { input: 2, output: 10 } } };
    expect(await direct(given.inputs, given.env, settings).failure(model)).toMatch(/raise max-cost-usd/);
    const caps: number[] = server.calls.map(({ body }) => body.max_tokens ?? body.max_output_tokens);
    // $0.10 buys 10,000 tokens, and each reply takes 4,000.
    expect(caps).toEqual([expect.closeTo(8000, -3.6), expect.closeTo(4000, -3.6)]);
  });

  test('a wrong login stops the run, with the remedy and the reason', async () => {
    const [inputs, told] = cloud.wrong;
    const { failure, gateway } = (await open(cloud, inputs)).connect();
    expect([await failure(model), gateway.exhausted]).toEqual([expect.stringMatching(told), true]);
    expect(gateway.stopReason).not.toMatch(/dummy/);
  });

  test('a rate limit is waited out, and an unknown model is named', async () => {
    const { server, connect } = await open(cloud);
    server.intercept = (_, index) => httpError(index === 0 ? 429 : 404, 'error', 'We have no such model');
    expect(await connect().failure(model)).toMatch(/was not found\. .*We have no such model/);
  });
});

test.each<[string, Cloud, Texts, Texts, RegExp]>([
  ['no AWS login', CLOUDS.Bedrock, {}, {}, /needs a key\. Set bedrock-api-key, or AWS_ACCESS_KEY_ID/],
  ['half an AWS login', CLOUDS.Bedrock, {}, { AWS_ACCESS_KEY_ID: 'id' }, /needs AWS_SECRET_ACCESS_KEY/],
  ['a region that is none', CLOUDS.Bedrock, { 'aws-region': 'eu west' }, AWS, /aws-region must be an id/],
  ['no Google token', CLOUDS.Vertex, { 'vertex-access-token': '' }, {}, /Set vertex-access-token/],
  ['no project', CLOUDS.Vertex, { 'vertex-project': '' }, {}, /needs vertex-project/],
  ['no Foundry address', CLOUDS.Foundry, { 'foundry-base-url': '' }, {}, /needs foundry-base-url/],
  ['no identity', CLOUDS.federation, {}, {}, /Add id-token: write/],
])('%s is refused before any request, so no default chain runs', async (_, cloud, inputs, env, told) => {
  const { gateway } = (await open(cloud, inputs, env)).connect();
  await expect(gateway.require([cloud.model])).rejects.toThrow(told);
});

test.each<[string, Cloud, Texts, Texts]>([
  ['a Bedrock key', CLOUDS.Bedrock, { 'bedrock-api-key': CLOUD_KEYS.bedrock }, {}],
  ["the login action's region", CLOUDS.Bedrock, { 'aws-region': '' }, { ...AWS, AWS_REGION: 'eu-west-1' }],
  [
    "AWS's keys, beside a variable that is not ours",
    CLOUDS.Bedrock,
    {},
    { ...AWS, AWS_BEARER_TOKEN_BEDROCK: 'other' },
  ],
  [
    'an Entra token',
    CLOUDS.Foundry,
    { 'foundry-api-key': CLOUD_KEYS.entra },
    { ANTHROPIC_FOUNDRY_RESOURCE: 'other' },
  ],
])('%s works too', async (_, cloud, inputs, env) => {
  expect((await (await open(cloud, inputs, env)).connect().review(cloud.model)).status).toBe('ok');
});

test("AWS's variables are left to the tests when no Bedrock model is used", async () => {
  const { logger, review } = (await open(CLOUDS.Gemini, {}, AWS)).connect();
  await review(CLOUDS.Gemini.model);
  expect(logger.secrets).not.toContain(AWS.AWS_SECRET_ACCESS_KEY);
});

test("Bedrock's throttle in mid-stream is retried, and a refusal falls back within Bedrock", async () => {
  const { server, connect } = await open(CLOUDS.Bedrock);
  const answers = [raw({ fault: 'error-event' }), raw({ stop: 'refusal' })];
  server.intercept = () => answers.shift();
  expect((await connect().review(CLOUDS.Bedrock.model)).status).toBe('ok');
  expect(server.calls.map(({ model }) => model.replace('global.anthropic.', ''))).toEqual([
    CLAUDE,
    CLAUDE,
    'claude-sonnet-5-5',
  ]);
});

test.each<[string, Cloud, number]>([
  ['Bedrock', CLOUDS.Bedrock, 2],
  ['Gemini', CLOUDS.Gemini, 4],
])('a reply from %s that stalls is asked for again', async (_, cloud, seconds) => {
  const { server, connect } = await open(cloud);
  server.intercept = (_, index) => index === 0 && raw({ fault: 'stall' });
  expect([(await connect().review(cloud.model, seconds)).status, server.calls.length]).toEqual(['ok', 2]);
});

test('a federated token that has expired is replaced, with a new identity token', async () => {
  const server = await started(new FederationServer());
  server.lifetime = 0;
  const { minted } = server;
  const { review, logger } = direct(CLOUDS.federation.inputs(server.url), server.runnerEnv);
  expect([(await review(CLAUDE)).status, (await review(CLAUDE)).status, minted.length]).toEqual([
    'ok',
    'ok',
    4,
  ]);
  expect(logger.secrets).toEqual(expect.arrayContaining(minted));
});

test("the CLI reaches a cloud through the SDK's own variables, and gives git no secret", async () => {
  const { server } = await open(CLOUDS.Bedrock);
  const world = await setup({}, CALCULATOR);
  const seen = join(world.dir, 'seen.txt');
  const git = `#!/bin/sh\nenv >> ${seen}\nPATH=\${PATH#*:} exec git "$@"`;
  new Repository(join(world.dir, 'bin')).write({ git: { executable: git } });
  const variables = VENDORS.flatMap((vendor) => Object.values(vendor));
  const { code } = await world.cli(['review', '--model', CLOUDS.Bedrock.model], {
    ...Object.fromEntries(
      variables.flatMap(({ kind, variable }) => (kind === 'secret' ? [[variable, CLOUD_KEYS.bedrock]] : [])),
    ),
    AWS_REGION: 'eu-west-1',
    ANTHROPIC_BEDROCK_BASE_URL: server.url,
    PATH: `${world.dir}/bin:${process.env.PATH}`,
  });
  expect([code, server.calls.length > 0, world.model.calls]).toEqual([0, true, []]);
  expect(readFileSync(seen, 'utf8').match(/^\w+(?==dummy)/gm)).toBeNull();
});
