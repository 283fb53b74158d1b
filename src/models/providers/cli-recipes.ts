// How to run each vendor's CLI as a plain model: no tools, no hooks, no files of anybody's.
import { z } from 'zod';
import { parseJson } from '../../system/json.js';
import { sum } from '../../system/lists.js';
import { wordList } from '../../system/text.js';
import { usageOf, type Target, type Usage } from '../model.js';

/** `files` are settings to write, by path under the fresh HOME. */
type Command = { args: string[]; env: Record<string, string | undefined>; files?: Record<string, string> };

export interface Recipe {
  readonly package: string;
  readonly launch: (target: Target, home: string, maxTokens: number) => Command;
  /** Stops the CLI from reading anything into the prompt. */
  readonly escape?: (prompt: string) => string;
  readonly read: (stdout: string) => { text?: string; usage?: Usage; error?: string };
}

/** Where, under HOME, a CLI may leave its answer instead of printing it. */
export const ANSWER_FILE = 'answer.txt';

const counts = z.record(z.string(), z.number().catch(0));

const claudeOutput = z.object({ result: z.string(), is_error: z.boolean(), usage: counts }).partial();
const claude: Recipe = {
  package: '@anthropic-ai/claude-code',
  launch: ({ apiKey, baseUrl, get }, _, maxTokens) => ({
    // Without --bare it runs hooks, and inlines any file that the prompt names with `@`.
    args: [
      ...wordList('-p --bare --restricted --strict-mcp-config --disable-slash-commands'),
      ...['--no-session-persistence', '--tools', '', '--output-format', 'json'],
    ],
    env: {
      ANTHROPIC_API_KEY: apiKey,
      ANTHROPIC_BASE_URL: baseUrl,
      ANTHROPIC_CUSTOM_HEADERS: get('workspace')?.replace(/^/, 'anthropic-workspace-id: '),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxTokens),
    },
  }),
  read: (stdout) => {
    const { result, is_error: failed, usage: tokens } = claudeOutput.safeParse(parseJson(stdout)).data ?? {};
    const usage = tokens && {
      input: tokens.input_tokens ?? 0,
      output: tokens.output_tokens ?? 0,
      cacheRead: tokens.cache_read_input_tokens ?? 0,
      cacheWrite: tokens.cache_creation_input_tokens ?? 0,
    };
    return failed ? { error: result ?? stdout, usage } : { text: result, usage };
  },
};

/** It names a provider of our own, because the built-in one first tries WebSocket for twelve seconds. */
const codexConfig = (baseUrl = 'https://api.openai.com/v1'): string => `model_provider = "pr-debate"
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
`;
const codexEvent = z.object({
  item: z.object({ type: z.string(), text: z.string().optional() }).optional(),
  error: z.object({ message: z.string() }).optional(),
  usage: counts.optional(),
});
const codex: Recipe = {
  package: '@openai/codex',
  launch: ({ apiKey = 'none', baseUrl }, home) => ({
    args: [
      ...wordList('exec --strict-config --skip-git-repo-check --ephemeral --ignore-rules -s read-only'),
      ...['--json', '-o', `${home}/${ANSWER_FILE}`, '-'],
    ],
    env: { CODEX_HOME: `${home}/.codex`, OPENAI_API_KEY: apiKey },
    files: { '.codex/config.toml': codexConfig(baseUrl) },
  }),
  read: (stdout) => {
    const events = stdout.split('\n').flatMap((line) => codexEvent.safeParse(parseJson(line)).data ?? []);
    const tokens = events.findLast((event) => event.usage)?.usage;
    return {
      text: events.findLast(({ item }) => item?.type === 'agent_message')?.item?.text,
      error: events.at(-1)?.error?.message,
      usage:
        tokens && usageOf(tokens.input_tokens ?? 0, tokens.output_tokens ?? 0, tokens.cached_input_tokens),
    };
  },
};

const GEMINI_SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  // Google has refused an empty tool list. This one sees only the empty working folder.
  tools: { core: ['list_directory'] },
  hooksConfig: { enabled: false },
  privacy: { usageStatisticsEnabled: false },
};
const geminiOutput = z.object({
  response: z.string().optional(),
  error: z.object({ message: z.string() }).optional(),
  stats: z.object({ models: z.record(z.string(), z.object({ tokens: counts })) }).optional(),
});
const gemini: Recipe = {
  package: '@google/gemini-cli',
  launch: ({ apiKey, baseUrl }) => ({
    args: ['--skip-trust', '-e', 'none', '-o', 'json'],
    env: { GEMINI_API_KEY: apiKey, GOOGLE_GEMINI_BASE_URL: baseUrl },
    files: { '.gemini/settings.json': JSON.stringify(GEMINI_SETTINGS) },
  }),
  // It has no switch against inlining `@path`, but it honours a backslash.
  escape: (prompt) => prompt.replaceAll('@', '\\@'),
  read: (stdout) => {
    const { response, error, stats } = geminiOutput.safeParse(parseJson(stdout)).data ?? {};
    const total = (kind: string): number =>
      sum(Object.values(stats?.models ?? {}).map(({ tokens }) => tokens[kind] ?? 0));
    const usage = usageOf(total('prompt'), total('candidates') + total('thoughts'));
    // Quotes must match the code, so the backslashes that `escape` added are removed from the answer.
    return { text: response?.replace(/\\{1,2}@/g, '@'), error: error?.message, usage: stats && usage };
  },
};

export const RECIPES = { claude, codex, gemini };
export type CliName = keyof typeof RECIPES;
