import { z } from 'zod';
import type { Tool } from '../models/model.js';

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
  return { name, description, schema: { ...schema }, input };
}

/** The known value that a model meant, whose letter case may drift. */
export function spelling<T extends string>(values: readonly T[], given: unknown): T | undefined {
  return values.find((known) => typeof given === 'string' && known.toLowerCase() === given.toLowerCase());
}
export function looseEnum<const T extends string>(values: readonly T[]): z.ZodType<T> {
  return z.preprocess((given) => spelling(values, given) ?? given, z.enum(values));
}
