import { getInput } from '@actions/core';
import { readCredentials, type Credentials } from '../models/credentials.js';
import { flatLayer, type Layer } from '../settings/layer.js';
import { INPUT_SHAPE } from '../settings/schema.js';
import { kebab } from '../settings/values.js';

/** The runner passes an input that is not set as an empty one. */
export function input(name: string): string | undefined {
  return getInput(name) || undefined;
}

export function settingInputs(): Layer {
  return flatLayer(
    Object.fromEntries(Object.keys(INPUT_SHAPE).map((key) => [key, input(kebab(key))])),
    'The input ',
  );
}

export function credentialInputs(): Credentials {
  return readCredentials((vendor) => ({ apiKey: `${vendor}-api-key`, baseUrl: `${vendor}-base-url` }), input);
}

export function secretInputs(): (string | undefined)[] {
  return ['github-token', 'push-token', 'anthropic-api-key', 'openai-api-key', 'gemini-api-key'].map(input);
}
