import { AnthropicBedrock } from '@anthropic-ai/bedrock-sdk';
import type { Model, Target } from '../model.js';
import { splitQuery } from '../protocols/http.js';
import { ANTHROPIC_OPTIONS, messagesModel } from '../protocols/messages.js';

export function connect(target: Target): Model {
  const { apiKey, baseUrl, get, need, nameOf } = target;
  // The region decides where the code goes, so it has a default only behind a gateway.
  const awsRegion = baseUrl === undefined ? need('region') : (get('region') ?? 'us-east-1');
  const options = {
    ...ANTHROPIC_OPTIONS,
    ...splitQuery(baseUrl ?? `https://bedrock-runtime.${awsRegion}.amazonaws.com`),
    awsRegion,
  };
  // With neither a key nor both of AWS's, the SDK would start AWS's default chain.
  const client =
    apiKey === undefined
      ? new AnthropicBedrock({
          ...options,
          apiKey: null,
          awsAccessKey: need('accessKey'),
          awsSecretKey: need('secretKey'),
          awsSessionToken: get('sessionToken'),
        })
      : new AnthropicBedrock({ ...options, apiKey });

  const login = apiKey === undefined ? `${nameOf('accessKey')} and its session` : nameOf('apiKey');
  const remedies = {
    refused: `Check ${login}, which must be unexpired and allow bedrock:InvokeModelWithResponseStream.`,
    notFound: `Name an inference profile, such as global.anthropic.claude-sonnet-5-6, and check ${nameOf('region')}.`,
  };
  return messagesModel(client, target, { remedies, isRegional: !/(^|\/)global\./.test(target.model) });
}
