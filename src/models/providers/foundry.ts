import { AnthropicFoundry } from '@anthropic-ai/foundry-sdk';
import type { Model, Target } from '../model.js';
import { splitQuery } from '../protocols/http.js';
import { ANTHROPIC_OPTIONS, messagesModel } from '../protocols/messages.js';

const ENTRA_TOKEN = /^eyJ[\w-]*\.[\w-]+\.[\w-]+$/;

export function connect(target: Target): Model {
  const key = target.need('apiKey');
  const { baseURL, defaultQuery } = splitQuery(target.need('baseUrl'));
  const client = new AnthropicFoundry({
    ...ANTHROPIC_OPTIONS,
    // Azure's portal shows both the bare host and the whole path.
    baseURL: baseURL.replace(/\/v1\/messages$/, '').replace(/\.azure\.com$/, '$&/anthropic'),
    defaultQuery,
    // Null and the empty key keep the SDK from reading the environment.
    resource: null,
    ...(ENTRA_TOKEN.test(key)
      ? { apiKey: '', azureADTokenProvider: () => Promise.resolve(key) }
      : { apiKey: key }),
  });
  const notFound = `Check the deployment's name, and that ${target.nameOf('baseUrl')} ends in /anthropic.`;
  return messagesModel(client, target, { remedies: { notFound } });
}
