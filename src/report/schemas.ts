// Shapes that the report and the stored record share.
import { z } from 'zod';
import { ISOLATIONS } from '../runner/job.js';

export const billLineSchema = z.object({
  model: z.string(),
  calls: z.number(),
  usd: z.number().nullable(),
  tokens: z.object({ input: z.number(), cacheRead: z.number(), cacheWrite: z.number(), output: z.number() }),
});

export const runNotesSchema = z
  .array(z.string())
  .optional()
  .describe('What the copies lacked, and whose their dependencies were.');

export const testLogSchema = z.object({
  commands: z.array(z.string()),
  runs: z.number(),
  isolation: z.enum(ISOLATIONS),
  notes: runNotesSchema,
});
