// OpenAI, and every server that speaks its protocols.
import OpenAI from 'openai';
import { VERSION } from 'openai/version';
import { faultOf, httpError } from '../faults.js';
import type { Model, Target } from '../model.js';
import { sendChat, type ChatOptions } from '../protocols/chat.js';
import { CLIENT_OPTIONS, splitQuery, withDowngrades, type Downgrade } from '../protocols/http.js';
import { sendResponses, type ResponsesOptions } from '../protocols/responses.js';

interface Options extends ChatOptions, ResponsesOptions {
  readonly api: 'chat' | 'responses';
  readonly mostTokens: number;
}

/** As long as a job may last: reviewer-timeout is the limit that counts. */
const LONGEST_CALL_MS = 6 * 60 * 60 * 1000;

/** How servers say that they take no tools. An error that only mentions a tool matches none of these. */
const NO_TOOLS = [
  // Ollama, OpenRouter, LiteLLM, Azure
  /(not support|n't support|that support|unsupported|unrecognized|unknown)\W+((request|argument|supplied|param\w*|field|name)\W+)*(tools|tool[ -](use|calling)|function[ -]calling)(?![.[_]\w)/i,
  // OpenAI, Mistral, Gemini
  /\b(tools|tool (use|calling)|function calling)\W+(with \w+ )?((is|are) )?(not (supported|enabled|allowed)|unsupported|disabled)/i,
  // vLLM, llama.cpp
  /--enable-auto-tool-choice|--jinja|\btools\W+(msg\W+)?extra inputs/i,
];

export const refusesTools = (refusal: string): boolean => NO_TOOLS.some((pattern) => pattern.test(refusal));
const says = (pattern: RegExp) => (refusal: string) => pattern.test(refusal);

const DOWNGRADES: readonly Downgrade<Options>[] = [
  // Local servers ignore the newer field, which would leave them without a cap.
  { when: says(/max_completion_tokens/), to: { capField: 'max_completion_tokens' } },
  { when: says(/prompt_cache_breakpoint/), to: { marksCache: false } },
  { when: says(/reasoning\.effort|'reasoning'|support thinking/), to: { effort: undefined } },
  { when: says(/encrypted.content is not supported|'include'/i), to: { keepsReasoning: false } },
  // vLLM counts the cap against the context, so it may refuse it only once a conversation has grown.
  ...[16_000, 8000, 4000].map((mostTokens) => ({
    when: says(/max_\w*tokens|in the completion/),
    to: { mostTokens },
    isAlwaysAllowed: true,
  })),
  { when: refusesTools, to: { api: 'responses' } },
];

export function connect(target: Target, mayBeLocal = true): Model {
  const { name, model, effort, apiKey, baseUrl = 'https://api.openai.com/v1', logger } = target;
  const address = splitQuery(baseUrl);
  const client = new OpenAI({
    ...CLIENT_OPTIONS,
    ...address,
    apiKey: apiKey ?? 'none',
    defaultHeaders: {
      // The SDK would send the name of its class, which the bundle has shortened.
      'user-agent': `OpenAI/JS ${VERSION}`,
      // Azure's dated API reads a key only from this header.
      ...('api-version' in address.defaultQuery && { 'api-key': apiKey }),
    },
    adminAPIKey: null,
    organization: null,
    project: null,
    timeout: LONGEST_CALL_MS,
  });

  const isOpenAi = /(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname);
  const first: Options = {
    api: isOpenAi ? 'responses' : 'chat',
    model,
    effort,
    hasTools: true,
    mayBeLocal,
    capField: 'max_tokens',
    keepsReasoning: true,
    marksCache: true,
    mostTokens: Infinity,
  };
  const withoutTools: Downgrade<Options> = {
    // Most other servers lack the Responses API, and each says so in its own words.
    when: (refusal, { api }, status) =>
      api === 'responses' &&
      (refusesTools(refusal) || (!isOpenAi && faultOf(status, refusal) === 'rejected')),
    to: { api: 'chat', hasTools: false },
    warning: (said) => `${name} takes no tools, so its reviewers see only the diff. The server said: ${said}`,
  };
  return {
    streams: isOpenAi,
    reply: withDowngrades(first, [...DOWNGRADES, withoutTools], logger, (attempt, options) => {
      const send = options.api === 'chat' ? sendChat : sendResponses;
      const maxTokens = Math.min(attempt.maxTokens, options.mostTokens);
      return send(client, { ...attempt, maxTokens }, options);
    }),
    async verify(signal) {
      const { data } = await client.models.list({ signal });
      // Gemini lists `models/NAME`, and Ollama `NAME:latest`.
      if (data.some(({ id }) => [model, `models/${model}`, `${model}:latest`].includes(id))) return;
      throw httpError(404, 'not in its list of models');
    },
  };
}

/** Google's compatible endpoint. */
export function connectGemini(target: Target): Model {
  // The gemini CLI shares this address, and takes it without the path.
  const url = new URL(target.baseUrl ?? 'https://generativelanguage.googleapis.com');
  if (!/\/(openai|v1)\/?$/.test(url.pathname)) {
    url.pathname = url.pathname.replace(/(\/v1beta)?\/?$/, '/v1beta/openai');
  }
  return connect({ ...target, baseUrl: url.href }, false);
}
