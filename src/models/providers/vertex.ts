import { AnthropicVertex, type ClientOptions } from '@anthropic-ai/vertex-sdk';
import type { Model, Target } from '../model.js';
import { splitQuery } from '../protocols/http.js';
import { ANTHROPIC_OPTIONS, messagesModel } from '../protocols/messages.js';

export function connect(target: Target): Model {
  const { baseUrl, get, need, nameOf } = target;
  const headers = new Headers({ authorization: `Bearer ${need('apiKey')}` });
  const client = new AnthropicVertex({
    ...ANTHROPIC_OPTIONS,
    // With null, the SDK takes the address from the region, and not from the environment.
    ...(baseUrl === undefined ? { baseURL: null } : splitQuery(baseUrl)),
    projectId: need('project'),
    region: get('region') ?? 'global',
    // The SDK ignores its accessToken option, and without a client it would start Google's default chain.
    authClient: { getRequestHeaders: () => Promise.resolve(headers) } as ClientOptions['authClient'],
  });
  const remedies = {
    refused: `Check ${nameOf('apiKey')}, which must be unexpired and have the Vertex AI User role in ${nameOf('project')}.`,
    notFound: `Enable it in Model Garden, and check ${nameOf('project')} and ${nameOf('region')} (global, us or eu).`,
  };
  return messagesModel(client, target, { remedies, isRegional: client.region !== 'global' });
}
