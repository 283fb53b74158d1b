import { halve, type Part } from '../change/parts.js';
import type { Answer } from './tool-loop.js';

/**
 * Asks about some things in a part: its files, or findings in them. While the model finds the prompt too long, asks
 * about each half that `divide` gives some of them, until one fails. Gives the last answer.
 */
export async function askHalving<I, T>(
  part: Part,
  items: readonly I[],
  divide: (halves: readonly [Part, Part], items: readonly I[]) => Iterable<readonly [Part, readonly I[]]>,
  ask: (part: Part, items: readonly I[]) => Promise<Answer<T>>,
): Promise<Answer<T>> {
  let answer = await ask(part, items);
  const halves = answer.status !== 'ok' && answer.fault === 'too-long' && halve(part);
  for (const [half, share] of halves ? divide(halves, items) : []) {
    answer = await askHalving(half, share, divide, ask);
    if (answer.status !== 'ok') break;
  }
  return answer;
}
