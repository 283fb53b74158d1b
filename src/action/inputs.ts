import { getInput } from '@actions/core';
import { Credentials } from '../models/credentials.js';
import { VENDORS } from '../models/providers.js';
import { flatLayer, type Layer } from '../settings/layer.js';
import { INPUT_SHAPE } from '../settings/schema.js';
import { kebab } from '../settings/values.js';
import type { Logger } from '../system/logger.js';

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

export function credentialInputs(logger: Logger): Credentials {
  return new Credentials(VENDORS, 'input', input, logger);
}
