import { z } from 'zod';
import type { Tool } from '../models/model.js';
import { parseJson } from '../system/json.js';

export interface TypedTool<T> extends Tool {
  readonly input: z.ZodType<T>;
}

/** One zod schema both describes a tool to the model and checks what comes back. */
export function defineTool<T>(name: string, description: string, input: z.ZodType<T>): TypedTool<T> {
  const schema = z.toJSONSchema(input, {
    // Strict tools answer 400 to bounds, defaults and other keywords. zod still checks them afterwards.
    override: ({ jsonSchema }) => {
      for (const keyword of ['minimum', 'maximum', 'minLength', 'default']) {
        Reflect.deleteProperty(jsonSchema, keyword);
      }
    },
  });
  delete schema.$schema;
  const read = (given: unknown): unknown => {
    // A model without tools may write the whole call.
    const call = z.object({ name: z.literal(name), arguments: z.unknown() }).safeParse(given).data;
    return unwrap(call?.arguments ?? given, schema as Shape);
  };
  return { name, description, schema: { ...schema }, input: z.preprocess(read, input) };
}

interface Shape {
  readonly type?: string;
  readonly properties?: Readonly<Record<string, Shape | undefined>>;
  readonly items?: Shape;
}

/** Undoes what models without strict tools do to a clear value: JSON in a string, and null for "left out". */
function unwrap(given: unknown, { type = 'string', properties = {}, items = {} }: Shape): unknown {
  const value = typeof given === 'string' && type !== 'string' ? (parseJson(given) ?? given) : given;
  if (Array.isArray(value)) return value.map((item) => unwrap(item, items));
  if (typeof value !== 'object' || value === null) return value;
  const present = Object.entries(value).filter(([, held]) => held !== null);
  return Object.fromEntries(present.map(([key, held]) => [key, unwrap(held, properties[key] ?? {})]));
}

/** The known value that a model meant, whose letter case may drift. */
export function spelling<T extends string>(values: readonly T[], given: unknown): T | undefined {
  return values.find((known) => typeof given === 'string' && known.toLowerCase() === given.toLowerCase());
}

export function looseEnum<const T extends string>(values: readonly T[]): z.ZodType<T> {
  return z.preprocess((given) => spelling(values, given) ?? given, z.enum(values));
}
