import { z } from 'zod';
import { parseJson } from '../../system/json.js';
import type { Connect } from '../model.js';
import { ANSWER_FILE, tokenCount, type CliRecipe } from './cli-recipe.js';
import { connectCli } from './cli.js';

const codexEvent = z.object({
  item: z.object({ type: z.string(), text: z.string().optional() }).optional(),
  error: z.object({ message: z.string() }).optional(),
  usage: z
    .object({ input_tokens: tokenCount, cached_input_tokens: tokenCount, output_tokens: tokenCount })
    .optional(),
});

const recipe: CliRecipe = {
  program: 'codex',
  package: '@openai/codex',
  args: (home) => [
    ...'exec --strict-config --skip-git-repo-check --ephemeral --ignore-rules -s read-only --json'.split(' '),
    ...['-o', `${home}/${ANSWER_FILE}`, '-'],
  ],
  env: ({ apiKey }, home) => ({ CODEX_HOME: `${home}/.codex`, OPENAI_API_KEY: apiKey ?? 'none' }),
  // A provider of our own, because the built-in one first tries WebSocket for twelve seconds.
  files: ({ baseUrl = 'https://api.openai.com/v1' }) => ({
    '.codex/config.toml': `model_provider = "pr-debate"
approval_policy = "never"
web_search = "disabled"
project_doc_max_bytes = 0
[agents]
enabled = false
[features]
shell_tool = false
view_image = false
hooks = false
plugins = false
apps = false
unbounded_connection_retries = false
[model_providers.pr-debate]
name = "pr-debate"
base_url = ${JSON.stringify(baseUrl)}
env_key = "OPENAI_API_KEY"
wire_api = "responses"
`,
  }),
  escapePrompt: (prompt) => prompt,
  read: (stdout) => {
    const events = stdout.split('\n').flatMap((line) => codexEvent.safeParse(parseJson(line)).data ?? []);
    const usage = events.findLast((event) => event.usage)?.usage;
    return {
      text: events.findLast(({ item }) => item?.type === 'agent_message')?.item?.text,
      error: events.at(-1)?.error?.message,
      usage: usage && {
        input: usage.input_tokens - usage.cached_input_tokens,
        cacheRead: usage.cached_input_tokens,
        cacheWrite: 0,
        output: usage.output_tokens,
      },
    };
  },
};

export const connect: Connect = (request) => connectCli(recipe, request);
