import { z } from 'zod';
import { parseJson } from '../../system/json.js';
import { sum } from '../../system/lists.js';
import { NO_USAGE, type Connect } from '../model.js';
import { tokenCount, type CliRecipe } from './cli-recipe.js';
import { connectCli } from './cli.js';

const geminiTokens = z.object({ prompt: tokenCount, candidates: tokenCount, thoughts: tokenCount });
const geminiOutput = z.object({
  response: z.string().optional(),
  error: z.object({ message: z.string() }).optional(),
  stats: z.object({ models: z.record(z.string(), z.object({ tokens: geminiTokens })) }).optional(),
});

const recipe: CliRecipe = {
  program: 'gemini',
  package: '@google/gemini-cli',
  args: () => ['--skip-trust', '-e', 'none', '-o', 'json'],
  env: ({ apiKey, baseUrl }) => ({ GEMINI_API_KEY: apiKey, GOOGLE_GEMINI_BASE_URL: baseUrl }),
  files: () => ({
    '.gemini/settings.json': JSON.stringify({
      security: { auth: { selectedType: 'gemini-api-key' } },
      // Google has refused an empty tool list. This one sees only the empty working folder.
      tools: { core: ['list_directory'] },
      hooksConfig: { enabled: false },
      privacy: { usageStatisticsEnabled: false },
    }),
  }),
  // It has no switch against inlining `@path`, but it honours a backslash.
  escapePrompt: (prompt) => prompt.replaceAll('@', '\\@'),
  read: (stdout) => {
    const { response, error, stats } = geminiOutput.safeParse(parseJson(stdout)).data ?? {};
    const counts = Object.values(stats?.models ?? {}).map((model) => model.tokens);
    const usage = {
      ...NO_USAGE,
      input: sum(counts.map(({ prompt }) => prompt)),
      output: sum(counts.map(({ candidates, thoughts }) => candidates + thoughts)),
    };
    // Quotes must match the code, so a backslash of ours that the model copied goes again.
    return { text: response?.replace(/\\{1,2}@/g, '@'), error: error?.message, usage: stats && usage };
  },
};

export const connect: Connect = (request) => connectCli(recipe, request);
