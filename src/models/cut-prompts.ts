import { ModelError } from './faults.js';
import { NO_USAGE, promptTokens, type Reply, type Request } from './model.js';

/** Prose runs at four to five characters a token, and code at fewer. */
const MOST_CHARACTERS_PER_TOKEN = 5;
/** No server's default context is smaller. A lower count is a placeholder. */
const SMALLEST_CONTEXT = 2000;
/** A prompt that was cut to fit has as many tokens as the context, or one fewer. */
const USUAL_CONTEXTS = [2048, 4096, 8192, 16_384, 32_768, 65_536, 131_072].flatMap((size) => [
  size,
  size - 1,
]);

/**
 * Ollama cuts a prompt that does not fit its context, answers as usual, and counts only what it kept. This gives
 * a check for one model's replies, which throws if the count shows that.
 */
export function cutPromptCheck(name: string): (request: Request, reply: Reply) => void {
  const contexts = new Set(USUAL_CONTEXTS);
  return ({ shared, task, turns }, { usage = NO_USAGE }) => {
    const read = promptTokens(usage);
    const results = turns.flatMap((turn) => turn.results.map(({ text }) => text));
    // Indentation and rules take few tokens.
    const { length } = [shared, task, ...results].join('').replace(/(\W)\1+/g, '$1');
    // A conversation shrinks by a tenth only if the server drops its oldest message, which is the diff.
    const opening = promptTokens(turns[0]?.reply.usage ?? NO_USAGE);
    const least = Math.max(length / MOST_CHARACTERS_PER_TOKEN, 0.9 * opening);
    if (read < SMALLEST_CONTEXT || (read >= least && !contexts.has(read))) return;
    contexts.add(read);
    throw new ModelError(
      'too-long',
      `${name} read only ${read} tokens of the prompt. Give its server a larger context, as with OLLAMA_CONTEXT_LENGTH.`,
    );
  };
}
