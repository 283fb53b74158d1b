import { z } from 'zod';
import { parseJson } from '../../system/json.js';
import type { Connect } from '../model.js';
import { tokenCount, type CliRecipe } from './cli-recipe.js';
import { connectCli } from './cli.js';

const claudeOutput = z.object({
  result: z.string().optional(),
  is_error: z.boolean().optional(),
  usage: z
    .object({
      input_tokens: tokenCount,
      output_tokens: tokenCount,
      cache_read_input_tokens: tokenCount,
      cache_creation_input_tokens: tokenCount,
    })
    .transform((usage) => ({
      input: usage.input_tokens,
      output: usage.output_tokens,
      cacheRead: usage.cache_read_input_tokens,
      cacheWrite: usage.cache_creation_input_tokens,
    }))
    .optional(),
});

const recipe: CliRecipe = {
  program: 'claude',
  package: '@anthropic-ai/claude-code',
  // Without --bare it runs hooks, and inlines any file that the prompt names with `@`.
  args: () => [
    ...'-p --bare --restricted --strict-mcp-config --disable-slash-commands --no-session-persistence'.split(
      ' ',
    ),
    ...['--tools', '', '--output-format', 'json'],
  ],
  env: ({ apiKey, baseUrl, get }, _, maxTokens) => ({
    ANTHROPIC_API_KEY: apiKey,
    ANTHROPIC_BASE_URL: baseUrl,
    ANTHROPIC_CUSTOM_HEADERS: get('workspace')?.replace(/^/, 'anthropic-workspace-id: '),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxTokens),
  }),
  files: () => ({}),
  escapePrompt: (prompt) => prompt,
  read: (stdout) => {
    const { result, is_error: failed, usage } = claudeOutput.safeParse(parseJson(stdout)).data ?? {};
    return failed ? { error: result ?? stdout, usage } : { text: result, usage };
  },
};

export const connect: Connect = (request) => connectCli(recipe, request);
