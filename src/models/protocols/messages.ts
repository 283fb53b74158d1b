import type Anthropic from '@anthropic-ai/sdk';
import type { Endpoint } from '../credentials.js';
import { classify, type Remedies } from '../faults.js';
import type { ConnectRequest, Effort, Model, Usage } from '../model.js';
import { learning } from './dialect.js';
import { toParams, toReply, toUsage, type Dialect } from './messages-wire.js';
import { fetchWithPlainErrors, toFailure } from './server-error.js';

/** For each of Anthropic's SDKs. */
export const CLIENT_OPTIONS = {
  fetch: fetchWithPlainErrors,
  // The SDK would obey any retry-after, and does not retry in mid-stream. The gateway does both.
  maxRetries: 0,
  openTelemetry: false,
  logLevel: 'off',
} as const;

/** Claude over the Messages API, whether Anthropic or a cloud serves it. */
export function messagesModel(
  client: { readonly messages: Pick<Anthropic.Messages, 'stream'> },
  { name, model = '', effort }: ConnectRequest,
  endpoint: Endpoint,
  remedies?: Remedies,
): Model {
  let accepted: Dialect | undefined;
  const reply = learning<Dialect>({
    dialect: firstDialect(model, effort),
    async send(request, { maxTokens, silenceMs, onStart }, dialect) {
      const stream = client.messages.stream(
        { model, max_tokens: maxTokens, ...toParams(request, dialect) },
        { signal: request.deadline.signal, timeout: silenceMs, streamIdleTimeout: silenceMs },
      );
      let usage: Usage | undefined;
      stream.on('streamEvent', (_, snapshot) => {
        usage = toUsage(snapshot.usage);
        onStart();
      });
      const message = await stream.finalMessage().catch((error: unknown) => {
        // A stream that had begun is billed.
        throw usage ? classify({ ...toFailure(error), usage }, name, endpoint, remedies) : error;
      });
      accepted = dialect;
      return toReply(message);
    },
    learn(refusal, tried) {
      // What has worked stays: a change to it would void the thinking in every conversation under way.
      const lesson = tried === accepted ? undefined : learn(refusal, tried);
      if (lesson) {
        endpoint.logger.warn(
          `${name} does not take our ${Object.keys(lesson).join()} option, and goes without.`,
        );
      }
      return lesson;
    },
    explain: (failure) => classify(failure, name, endpoint, remedies),
  });
  return { streams: true, reply };
}

/** Leaves out what older models are known to answer with 400. */
function firstDialect(model: string, effort: Effort): Dialect {
  const hasEffort = !model.includes('claude-haiku-4');
  const lacksXhigh = effort === 'xhigh' && /claude-\w+-4-[56]/.test(model);
  return {
    effort: hasEffort ? (lacksXhigh ? 'high' : effort) : undefined,
    thinking: hasEffort && !model.includes('claude-opus-4-5'),
    strict: true,
    cache: 'automatic',
  };
}

function learn(refusal: string, { effort, thinking, strict, cache }: Dialect): Partial<Dialect> | undefined {
  if (effort && /output_config|\beffort\b/.test(refusal)) return { effort: undefined };
  if (thinking && /\b(adaptive|thinking)\b/.test(refusal)) return { thinking: false };
  if (strict && /\bstrict\b|structured.outputs|grammar/i.test(refusal)) return { strict: false };
  if (cache !== 'none' && refusal.includes('cache_control')) {
    return { cache: cache === 'automatic' ? 'blocks' : 'none' };
  }
  return undefined;
}
