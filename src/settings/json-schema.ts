import { z } from 'zod';
import { settingsSchema } from './schema.js';
import { kebab } from './values.js';

/** For editors: the settings file in its usual spelling. */
export function settingsJsonSchema(): object {
  const schema = z.toJSONSchema(settingsSchema, { target: 'draft-7', io: 'output' });
  return { title: 'pr-debate settings', ...(asTyped(schema) as object) };
}

/** Keys are written in kebab case, and one with a default may be left out. */
function asTyped(node: unknown): unknown {
  if (typeof node !== 'object' || node === null || Array.isArray(node)) return node;
  const { properties, required, ...rest } = node as {
    properties?: Record<string, object>;
    required?: string[];
  };
  const respelt = (fields: object, spell: (key: string) => string): object =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [spell(key), asTyped(value)]));
  const needed = required?.filter((key) => !('default' in (properties?.[key] ?? {}))).map(kebab) ?? [];
  return {
    ...respelt(rest, (key) => key),
    ...(properties && { properties: respelt(properties, kebab) }),
    ...(needed.length > 0 && { required: needed }),
  };
}
