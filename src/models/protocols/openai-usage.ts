import { z } from 'zod';
import type { Usage } from '../model.js';

const count = z.number().optional().catch(undefined);
const details = z.object({ cached_tokens: count, cache_write_tokens: count }).optional().catch(undefined);

/** Chat completions count `prompt` and `completion` tokens, and Responses `input` and `output`. */
const counted = z.object({
  prompt_tokens: count,
  input_tokens: count,
  completion_tokens: count,
  output_tokens: count,
  total_tokens: count,
  prompt_tokens_details: details,
  input_tokens_details: details,
});

/** Undefined when the server gave no usable count, so that the gateway estimates one. */
export function readUsage(given: unknown): Usage | undefined {
  const usage = counted.safeParse(given).data ?? {};
  const prompt = usage.prompt_tokens ?? usage.input_tokens;
  const output = usage.completion_tokens ?? usage.output_tokens;
  if (!prompt || (output ?? usage.total_tokens) === undefined) return undefined;
  const { cached_tokens: cacheRead = 0, cache_write_tokens: cacheWrite = 0 } =
    usage.prompt_tokens_details ?? usage.input_tokens_details ?? {};
  return {
    input: Math.max(0, prompt - cacheRead - cacheWrite),
    cacheRead,
    cacheWrite,
    // Gemini bills thinking as output, but counts it only in the total.
    output: Math.max(output ?? 0, (usage.total_tokens ?? 0) - prompt),
  };
}
