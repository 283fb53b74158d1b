import type { Logger } from '../../system/logger.js';
import { ModelError, type Model } from '../model.js';

/** How servers say that they take no tools. An error that only mentions a tool matches none of these. */
const NO_TOOLS = [
  // Ollama, OpenRouter, LiteLLM, Azure
  /(not support|n't support|that support|unsupported|unrecognized|unknown)\W+((request|argument|supplied|param\w*|field|name)\W+)*(tools|tool[ -](use|calling)|function[ -]calling)(?![.[_]\w)/i,
  // OpenAI, Mistral, Gemini
  /\b(tools|tool (use|calling)|function calling)\W+(with \w+ )?((is|are) )?(not (supported|enabled|allowed)|unsupported|disabled)/i,
  // vLLM, llama.cpp
  /--enable-auto-tool-choice|--jinja|\btools\W+(msg\W+)?extra inputs/i,
];

export function refusesTools(message: string): boolean {
  return NO_TOOLS.some((pattern) => pattern.test(message));
}

/** Tries each way to offer tools in turn, and then does without. The first that answers is kept. */
export function withToolsIfPossible(
  name: string,
  ways: readonly Model[],
  withoutTools: Model,
  logger: Logger,
): Model['reply'] {
  let kept: Model | undefined;
  return async (request, attempt) => {
    if (kept) return kept.reply(request, attempt);
    let reason: string | undefined;
    for (const way of ways) {
      try {
        const reply = await way.reply(request, attempt);
        kept ??= way;
        return reply;
      } catch (error) {
        if (!(error instanceof ModelError) || request.deadline.signal.aborted) throw error;
        // Most servers lack the later ways, and each says so in its own words.
        const isMissing = reason !== undefined && (error.fault === 'fatal' || error.fault === 'rejected');
        if (!isMissing && !refusesTools(error.message)) throw error;
        reason ??= error.message;
      }
    }
    const reply = await withoutTools.reply(request, attempt);
    kept ??= withoutTools;
    logger.warn(
      `${name} takes no tools, so its reviewers see only the diff. The server said: ${reason ?? ''}`,
    );
    return reply;
  };
}
