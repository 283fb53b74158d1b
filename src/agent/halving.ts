import { halve, type Part } from '../change/parts.js';
import type { Answer } from './tool-loop.js';

/** A task about some things in a part: its files, or findings in them. */
interface DivisibleTask<I, T> {
  /** Which of the things go with which half. A half that is left out is not asked about. */
  divide(halves: readonly [Part, Part], items: readonly I[]): Iterable<readonly [Part, readonly I[]]>;
  ask(part: Part, items: readonly I[]): Promise<Answer<T>>;
}

/** Asks about the part. While the model finds the prompt too long, asks about each half, until one fails. */
export async function askHalving<I, T>(
  part: Part,
  items: readonly I[],
  task: DivisibleTask<I, T>,
): Promise<Answer<T[]>> {
  const whole = await task.ask(part, items);
  if (whole.status === 'ok') return { status: 'ok', value: [whole.value] };
  const halves = whole.fault === 'too-long' && halve(part);
  if (!halves) return whole;
  const value: T[] = [];
  for (const [half, share] of task.divide(halves, items)) {
    const answer = await askHalving(half, share, task);
    if (answer.status !== 'ok') return answer;
    value.push(...answer.value);
  }
  return { status: 'ok', value };
}
