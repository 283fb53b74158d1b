import { access, constants } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Settings } from '../settings/schema.js';
import { UserError } from '../system/errors.js';
import { RECIPES } from './cli-recipes.js';
import type { Credentials, Endpoint } from './credentials.js';
import type { Model } from './model.js';
import { cliModel } from './providers/cli.js';

export class MissingKey extends UserError {}

/** `openai:llama3:8b` is the back end `openai` and the model `llama3:8b`. */
export function splitName(name: string): { backend: string; model: string | undefined } {
  const [backend = '', ...rest] = name.split(':');
  if (backend.startsWith('claude-')) return { backend: 'anthropic', model: name };
  return { backend, model: rest.length > 0 ? rest.join(':') : undefined };
}

/** Gets a model ready, or refuses with the remedy. Spends nothing, and loads only the SDK that it needs. */
export async function connect(
  name: string,
  credentials: Credentials,
  effort: Settings['effort'],
): Promise<Model> {
  const { backend, model } = splitName(name);
  const keyed = (endpoint: Endpoint): Endpoint => {
    const isLocal = endpoint === credentials.openai && endpoint.baseUrl !== undefined;
    if (endpoint.apiKey !== undefined || isLocal) return endpoint;
    throw new MissingKey(`${name} needs a key. Set ${endpoint.names.apiKey}.`);
  };

  const recipe = RECIPES.get(backend);
  if (recipe) {
    const program = await findOnPath(backend);
    if (program !== undefined) return cliModel(program, model, recipe, keyed(credentials[recipe.vendor]));
    throw new UserError(
      `The ${backend} CLI is not installed. Install it with: npm install -g ${recipe.package}`,
    );
  }
  if (backend === 'openai') {
    return (await import('./providers/openai.js')).openaiModel(model ?? '', keyed(credentials.openai));
  }
  return (await import('./providers/anthropic.js')).anthropicModel(
    name,
    keyed(credentials.anthropic),
    effort,
  );
}

async function findOnPath(program: string): Promise<string | undefined> {
  // A relative entry would resolve into the checkout.
  for (const folder of (process.env.PATH ?? '').split(delimiter).filter(isAbsolute)) {
    const path = join(folder, program);
    if (
      await access(path, constants.X_OK).then(
        () => true,
        () => false,
      )
    ) {
      return path;
    }
  }
  return undefined;
}
