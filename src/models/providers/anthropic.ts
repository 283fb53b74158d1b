import Anthropic from '@anthropic-ai/sdk';
import { splitQuery } from '../../system/network.js';
import { classify } from '../faults.js';
import { ModelError, type ConnectRequest, type Model } from '../model.js';
import { CLIENT_OPTIONS, messagesModel } from '../protocols/messages.js';
import { toFailure } from '../protocols/server-error.js';
import { federate, federationRemedy } from './anthropic-federation.js';

export function connect(request: ConnectRequest): Model {
  const endpoint = request.endpoint();
  const { apiKey, baseUrl } = endpoint;
  const address = splitQuery(baseUrl ?? 'https://api.anthropic.com');
  const login =
    apiKey === undefined
      ? { apiKey: null, credentials: federate(endpoint, address.baseURL) }
      : {
          apiKey,
          defaultHeaders: {
            'anthropic-workspace-id': endpoint.get('workspace'),
            // The SDK sends the key as a bearer token, which some gateways do not read.
            'x-api-key': baseUrl && apiKey,
          },
        };
  // Everything is passed, so that the SDK takes no key or address from the environment or a profile.
  const client = new Anthropic({ ...CLIENT_OPTIONS, ...address, ...login, authToken: null });
  const remedies = apiKey === undefined ? { refused: federationRemedy(endpoint) } : {};

  return {
    ...messagesModel(client, request, endpoint, remedies),
    async verify(signal) {
      await client.models.retrieve(request.name, {}, { signal }).catch((error: unknown) => {
        throw error instanceof ModelError
          ? error
          : classify(toFailure(error), request.name, endpoint, remedies);
      });
    },
  };
}
