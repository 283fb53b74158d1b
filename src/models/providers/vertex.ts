import { AnthropicVertex, type ClientOptions } from '@anthropic-ai/vertex-sdk';
import { splitQuery } from '../../system/network.js';
import type { ConnectRequest, Model } from '../model.js';
import { CLIENT_OPTIONS, messagesModel } from '../protocols/messages.js';

export function connect(request: ConnectRequest): Model {
  const endpoint = request.endpoint();
  const { baseUrl, get, need, nameOf } = endpoint;
  const headers = new Headers({ authorization: `Bearer ${need('apiKey')}` });
  const client = new AnthropicVertex({
    ...CLIENT_OPTIONS,
    // With null, the SDK takes the address from the region, and not from the environment.
    ...(baseUrl === undefined ? { baseURL: null } : splitQuery(baseUrl)),
    projectId: need('project'),
    region: get('region') ?? 'global',
    // The SDK ignores its accessToken option, and without a client it would start Google's default chain.
    authClient: { getRequestHeaders: () => Promise.resolve(headers) } as ClientOptions['authClient'],
  });
  return messagesModel(client, request, endpoint, {
    refused: `Check ${nameOf('apiKey')}, which must be unexpired and have the Vertex AI User role in ${nameOf('project')}.`,
    notFound: `Enable it in Model Garden, and check ${nameOf('project')} and ${nameOf('region')} (global, us or eu).`,
  });
}
