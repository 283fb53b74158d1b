import { UserError } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { checkProxyVariables } from '../system/proxy.js';
import { allOf } from '../system/text.js';
import type { Credentials, Field, Vendor } from './credentials.js';
import { classify } from './faults.js';
import type { Effort, Model, Target } from './model.js';
import type { CliName } from './providers/cli-recipes.js';

/** A way to reach models. To add one, add a row here and a file under providers/. */
export interface Provider {
  /** The model names that it takes, and how a message shows them. */
  readonly pattern: RegExp;
  readonly form: string;
  /** Whose key and address it uses. */
  readonly vendor: Vendor;
  /** A field of the vendor's that makes the key needless. */
  readonly insteadOfKey?: string;
  /** The model that is asked when this one refuses. It is reached with the same key. */
  readonly fallback?: (name: string) => string | undefined;
  /** It may be a local server, which can cut a prompt short without saying so. */
  readonly mayCutPrompts?: boolean;
  /** Loaded on first use, so that a run pays only for the SDK that it needs. */
  load(): Promise<(target: Target) => Model>;
}

const secret = (input: string, variable: string): Field => ({ kind: 'secret', input, variable });
const url = (input: string, variable: string): Field => ({ kind: 'url', input, variable });
const id = (input: string, variable: string): Field => ({ kind: 'id', input, variable });
const standard = (kind: Field['kind'], variable: string): Field => ({ kind, variable, isStandard: true });

const anthropic = {
  apiKey: secret('anthropic-api-key', 'ANTHROPIC_API_KEY'),
  baseUrl: url('anthropic-base-url', 'ANTHROPIC_BASE_URL'),
  workspace: id('anthropic-workspace-id', 'ANTHROPIC_WORKSPACE_ID'),
  federationRule: id('anthropic-federation-rule-id', 'ANTHROPIC_FEDERATION_RULE_ID'),
  organization: id('anthropic-organization-id', 'ANTHROPIC_ORGANIZATION_ID'),
  serviceAccount: id('anthropic-service-account-id', 'ANTHROPIC_SERVICE_ACCOUNT_ID'),
  identityUrl: standard('url', 'ACTIONS_ID_TOKEN_REQUEST_URL'),
  identityKey: standard('secret', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN'),
};
const openai = {
  apiKey: secret('openai-api-key', 'OPENAI_API_KEY'),
  baseUrl: url('openai-base-url', 'OPENAI_BASE_URL'),
};
const gemini = {
  apiKey: secret('gemini-api-key', 'GEMINI_API_KEY'),
  baseUrl: url('gemini-base-url', 'GOOGLE_GEMINI_BASE_URL'),
};

const prefixed = (prefix: string): Pick<Provider, 'pattern' | 'form'> => ({
  pattern: new RegExp(`^${prefix}:\\S+$`),
  form: `${prefix}:MODEL`,
});

/** A CLI's model may not start with a dash, or it would be read as an option. */
const cli = (program: CliName): Pick<Provider, 'pattern' | 'form' | 'load'> => ({
  pattern: new RegExp(`^${program}(:[^\\s-]\\S*)?$`),
  form: program,
  load: async () => (await import('./providers/cli.js')).findCli(program),
});

/** Keeps what comes before the model, such as a cloud and a region. A deployment's own name has no fallback. */
function otherClaude(name: string): string | undefined {
  const other = name.includes('claude-sonnet-5-5') ? 'claude-sonnet-5' : 'claude-sonnet-5-5';
  return name.includes('claude-') ? name.replace(/claude-.*/, other) : undefined;
}

const PROVIDERS: readonly Provider[] = [
  {
    pattern: /^claude-\S+$/,
    form: 'claude-…',
    vendor: anthropic,
    insteadOfKey: 'federationRule',
    fallback: otherClaude,
    load: async () => (await import('./providers/anthropic.js')).connect,
  },
  {
    ...prefixed('openai'),
    vendor: openai,
    insteadOfKey: 'baseUrl',
    mayCutPrompts: true,
    load: async () => (await import('./providers/openai.js')).connect,
  },
  {
    ...prefixed('gemini-api'),
    vendor: gemini,
    load: async () => (await import('./providers/openai.js')).connectGemini,
  },
  {
    ...prefixed('bedrock'),
    vendor: {
      apiKey: secret('bedrock-api-key', 'AWS_BEARER_TOKEN_BEDROCK'),
      baseUrl: url('bedrock-base-url', 'ANTHROPIC_BEDROCK_BASE_URL'),
      region: { ...standard('id', 'AWS_REGION'), input: 'aws-region' },
      accessKey: standard('secret', 'AWS_ACCESS_KEY_ID'),
      secretKey: standard('secret', 'AWS_SECRET_ACCESS_KEY'),
      sessionToken: standard('secret', 'AWS_SESSION_TOKEN'),
    },
    insteadOfKey: 'accessKey',
    fallback: otherClaude,
    load: async () => (await import('./providers/bedrock.js')).connect,
  },
  {
    ...prefixed('vertex'),
    vendor: {
      apiKey: secret('vertex-access-token', 'VERTEX_ACCESS_TOKEN'),
      baseUrl: url('vertex-base-url', 'ANTHROPIC_VERTEX_BASE_URL'),
      project: id('vertex-project', 'ANTHROPIC_VERTEX_PROJECT_ID'),
      region: id('vertex-region', 'CLOUD_ML_REGION'),
    },
    fallback: otherClaude,
    load: async () => (await import('./providers/vertex.js')).connect,
  },
  {
    ...prefixed('foundry'),
    vendor: {
      apiKey: secret('foundry-api-key', 'ANTHROPIC_FOUNDRY_API_KEY'),
      baseUrl: url('foundry-base-url', 'ANTHROPIC_FOUNDRY_BASE_URL'),
    },
    fallback: otherClaude,
    load: async () => (await import('./providers/foundry.js')).connect,
  },
  { ...cli('codex'), vendor: openai, insteadOfKey: 'baseUrl', mayCutPrompts: true },
  { ...cli('gemini'), vendor: gemini },
  { ...cli('claude'), vendor: anthropic },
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

/** The endpoint's own name for the model: `llama3:8b` in `openai:llama3:8b`. It is empty for a CLI's default. */
export function ownName(name: string): string {
  return name.startsWith('claude-') ? name : name.replace(/^[^:]*:?/, '');
}

/** Gets a model ready, or refuses with the remedy. It spends nothing. The model throws only `ModelError`. */
export async function connectModel(name: string, credentials: Credentials, effort: Effort): Promise<Model> {
  checkProxyVariables();
  const provider = providerOf(name);
  const connect = await provider.load();
  const endpoint = credentials.endpointFor(provider.vendor, name, provider.insteadOfKey);
  const target = { ...endpoint, name, model: ownName(name), effort };
  const { reply, verify, ...model } = connect(target);
  const explain = (error: unknown): never => {
    throw classify(error, target, model.remedies);
  };
  return {
    ...model,
    reply: (attempt) => reply(attempt).catch(explain),
    verify: verify && ((signal) => verify(signal).catch(explain)),
  };
}
