import { AnthropicFoundry } from '@anthropic-ai/foundry-sdk';
import { splitQuery } from '../../system/network.js';
import type { ConnectRequest, Model } from '../model.js';
import { CLIENT_OPTIONS, messagesModel } from '../protocols/messages.js';

const ENTRA_TOKEN = /^eyJ[\w-]*\.[\w-]+\.[\w-]+$/;

export function connect(request: ConnectRequest): Model {
  const endpoint = request.endpoint();
  const key = endpoint.need('apiKey');
  const { baseURL, defaultQuery } = splitQuery(endpoint.need('baseUrl'));
  const client = new AnthropicFoundry({
    ...CLIENT_OPTIONS,
    // Azure's portal shows both the bare host and the whole path.
    baseURL: baseURL.replace(/\/v1\/messages$/, '').replace(/\.azure\.com$/, '$&/anthropic'),
    defaultQuery,
    // Null and the empty key keep the SDK from reading the environment.
    resource: null,
    ...(ENTRA_TOKEN.test(key)
      ? { apiKey: '', azureADTokenProvider: () => Promise.resolve(key) }
      : { apiKey: key }),
  });
  return messagesModel(client, request, endpoint, {
    notFound: `Check the deployment's name, and that ${endpoint.nameOf('baseUrl')} ends in /anthropic.`,
  });
}
