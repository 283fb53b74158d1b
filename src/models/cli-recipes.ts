import { z } from 'zod';
import { parseJson } from '../system/json.js';
import { sum } from '../system/lists.js';
import type { Endpoint, Vendor } from './credentials.js';
import { NO_USAGE, type Usage } from './model.js';

export interface Printed {
  readonly text?: string;
  readonly usage?: Usage;
  readonly error?: string;
}

/** How to run one vendor's CLI as a plain model: no tools, no hooks, no files of anybody's. */
export interface Recipe {
  readonly vendor: Vendor;
  readonly package: string;
  args(home: string): string[];
  env(endpoint: Endpoint, home: string, maxTokens: number): Record<string, string | undefined>;
  /** Settings files to write, by path under the fresh HOME. */
  files(endpoint: Endpoint): Record<string, string>;
  /** Stops the CLI from reading anything into the prompt. */
  defuse(prompt: string): string;
  read(stdout: string): Printed;
}

/** Where, under HOME, a CLI may leave its answer instead of printing it. */
export const ANSWER_FILE = 'answer.txt';

const tokens = z.number().catch(0);

const claudeOutput = z.object({
  result: z.string().optional(),
  is_error: z.boolean().optional(),
  usage: z
    .object({
      input_tokens: tokens,
      output_tokens: tokens,
      cache_read_input_tokens: tokens,
      cache_creation_input_tokens: tokens,
    })
    .transform((usage) => ({
      input: usage.input_tokens,
      output: usage.output_tokens,
      cacheRead: usage.cache_read_input_tokens,
      cacheWrite: usage.cache_creation_input_tokens,
    }))
    .optional(),
});

const claude: Recipe = {
  vendor: 'anthropic',
  package: '@anthropic-ai/claude-code',
  // Without --bare it runs hooks, and inlines any file that the prompt names with `@`.
  args: () => [
    ...'-p --bare --restricted --strict-mcp-config --disable-slash-commands --no-session-persistence'.split(
      ' ',
    ),
    ...['--tools', '', '--output-format', 'json'],
  ],
  env: ({ apiKey, baseUrl }, _, maxTokens) => ({
    ANTHROPIC_API_KEY: apiKey,
    ANTHROPIC_BASE_URL: baseUrl,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxTokens),
  }),
  files: () => ({}),
  defuse: (prompt) => prompt,
  read: (stdout) => {
    const { result, is_error: failed, usage } = claudeOutput.safeParse(parseJson(stdout)).data ?? {};
    return failed ? { error: result ?? stdout, usage } : { text: result, usage };
  },
};

const codexEvent = z.object({
  item: z.object({ type: z.string(), text: z.string().optional() }).optional(),
  error: z.object({ message: z.string() }).optional(),
  usage: z.object({ input_tokens: tokens, cached_input_tokens: tokens, output_tokens: tokens }).optional(),
});

const codex: Recipe = {
  vendor: 'openai',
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
  defuse: (prompt) => prompt,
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

const geminiTokens = z.object({ prompt: tokens, candidates: tokens, thoughts: tokens });
const geminiOutput = z.object({
  response: z.string().optional(),
  error: z.object({ message: z.string() }).optional(),
  stats: z.object({ models: z.record(z.string(), z.object({ tokens: geminiTokens })) }).optional(),
});

const gemini: Recipe = {
  vendor: 'gemini',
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
  defuse: (prompt) => prompt.replaceAll('@', '\\@'),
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

export const RECIPES: ReadonlyMap<string, Recipe> = new Map(Object.entries({ claude, codex, gemini }));
