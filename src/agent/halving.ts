import { halve, type Part } from '../change/parts.js';
import type { Answer } from './tool-loop.js';

/** A task about some things in a part: its files, or findings in them. */
export interface DivisibleTask<I, T> {
  /** Which of the things go with which half. A half that is left out is not asked about. */
  divide(halves: readonly [Part, Part], items: readonly I[]): Iterable<readonly [Part, readonly I[]]>;
  ask(part: Part, items: readonly I[]): Promise<Answer<T>>;
}

/** Asks about the part. While the model finds the prompt too long, asks about each half in turn. */
export async function askHalving<I, T>(
  part: Part,
  items: readonly I[],
  task: DivisibleTask<I, T>,
): Promise<Answer<T[]>> {
  const answer = await task.ask(part, items);
  if (answer.status === 'ok') return { status: 'ok', value: [answer.value] };
  const smaller = answer.status === 'failed' && answer.fault === 'too-long' ? halve(part) : undefined;
  return smaller
    ? askInTurn(task.divide(smaller, items), ([half, share]) => askHalving(half, share, task))
    : answer;
}

/** Joins the answers about each batch. The first failure ends it. */
export async function askInTurn<B, T>(
  batches: Iterable<B>,
  ask: (batch: B) => Promise<Answer<T[]>>,
): Promise<Answer<T[]>> {
  const value: T[] = [];
  for (const batch of batches) {
    const answer = await ask(batch);
    if (answer.status !== 'ok') return answer;
    value.push(...answer.value);
  }
  return { status: 'ok', value };
}
