import { z } from 'zod';
import { reportSchema } from '../src/report/json.js';
import { settingsSchema } from '../src/settings/schema.js';
import { kebab } from '../src/settings/values.js';

/** In the file, keys are written in kebab case, and one with a default may be left out. */
function asTyped(node: any): any {
  if (typeof node !== 'object' || Array.isArray(node)) return node;
  const { properties, required = [], ...rest } = node;
  const respelt = (fields: object, spell: (key: string) => string) =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [spell(key), asTyped(value)]));
  const needed = required.filter((key: string) => !('default' in properties[key])).map(kebab);
  return {
    ...respelt(rest, (key) => key),
    ...(properties && { properties: respelt(properties, kebab) }),
    ...(needed.length > 0 && { required: needed }),
  };
}

export const SCHEMAS = {
  'docs/schemas/settings.json': {
    title: 'pr-debate settings',
    ...asTyped(z.toJSONSchema(settingsSchema, { target: 'draft-7' })),
  },
  // As input, objects stay open: later releases add fields.
  'docs/schemas/report.json': {
    title: 'pr-debate report',
    ...z.toJSONSchema(reportSchema, { target: 'draft-7', io: 'input' }),
  },
};
