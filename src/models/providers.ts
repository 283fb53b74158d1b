import { UserError } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { allOf } from '../system/text.js';
import type { Credentials, Vendor } from './credentials.js';
import type { Connect, Effort, Model } from './model.js';

/** A way to reach models. To add one, add a row here and a file under providers/. */
export interface Provider {
  /** The model names that it takes, and how a message shows them. */
  readonly pattern: RegExp;
  readonly form: string;
  /** Whose key and address it uses. */
  readonly vendor: Vendor;
  /** The model that is asked when this one refuses. It is reached with the same key. */
  readonly fallback?: (name: string) => string;
  /** Loaded on first use, so that a run pays only for the SDK that it needs. */
  load(): Promise<{ connect: Connect }>;
}

const vendor = (id: string, apiKey: string, baseUrl: string): Vendor => ({
  id,
  variables: { apiKey, baseUrl },
});
const anthropic = vendor('anthropic', 'ANTHROPIC_API_KEY', 'ANTHROPIC_BASE_URL');
const openai = { ...vendor('openai', 'OPENAI_API_KEY', 'OPENAI_BASE_URL'), hasKeylessServers: true };
const gemini = vendor('gemini', 'GEMINI_API_KEY', 'GOOGLE_GEMINI_BASE_URL');

/** A CLI's model may not start with a dash, or it would be read as an option. */
const cli = (program: string): Pick<Provider, 'pattern' | 'form'> => ({
  pattern: new RegExp(`^${program}(:[^\\s-]\\S*)?$`),
  form: program,
});

/** Keeps what comes before the model, such as a cloud and a region. */
function otherClaude(name: string): string {
  const other = name.includes('claude-sonnet-5-5') ? 'claude-sonnet-5' : 'claude-sonnet-5-5';
  return name.replace(/claude-.*/, other);
}

const PROVIDERS: readonly Provider[] = [
  {
    pattern: /^claude-\S+$/,
    form: 'claude-…',
    fallback: otherClaude,
    vendor: anthropic,
    load: () => import('./providers/anthropic.js'),
  },
  {
    pattern: /^openai:\S+$/,
    form: 'openai:MODEL',
    vendor: openai,
    load: () => import('./providers/openai.js'),
  },
  { ...cli('codex'), vendor: openai, load: () => import('./providers/codex-cli.js') },
  { ...cli('gemini'), vendor: gemini, load: () => import('./providers/gemini-cli.js') },
  { ...cli('claude'), vendor: anthropic, load: () => import('./providers/claude-cli.js') },
];

export const VENDORS = unique(PROVIDERS.map((provider) => provider.vendor));
export const MODEL_PATTERN = new RegExp(PROVIDERS.map(({ pattern }) => pattern.source).join('|'));
export const MODEL_FORMS = allOf(PROVIDERS.map(({ form }) => form));

export function providerOf(name: string): Provider {
  const provider = PROVIDERS.find(({ pattern }) => pattern.test(name));
  if (!provider) throw new UserError(`${name} is not a model name. The forms are ${MODEL_FORMS}.`);
  return provider;
}

/** Only what follows a colon keeps its letter case: that is the endpoint's own name for the model. */
export function modelName(typed: string): string {
  return typed.replace(/^[^:]+/, (prefix) => prefix.toLowerCase());
}

/** The endpoint's own name for the model: `llama3:8b` in `openai:llama3:8b`. A CLI may be named without one. */
export function ownName(name: string): string | undefined {
  return name.startsWith('claude-') ? name : /:(.+)/.exec(name)?.[1];
}

/** Gets a model ready, or refuses with the remedy. It spends nothing. */
export async function connectModel(name: string, credentials: Credentials, effort: Effort): Promise<Model> {
  const provider = providerOf(name);
  const { connect } = await provider.load();
  return connect({
    model: ownName(name),
    effort,
    endpoint: () => credentials.endpointFor(provider.vendor, name),
  });
}
