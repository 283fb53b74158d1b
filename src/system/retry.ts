import { setTimeout as sleep } from 'node:timers/promises';

interface RetryPolicy {
  /** How long to wait after a failed attempt, counted from 1. Undefined gives up, and throws the error. */
  waitMs(error: unknown, attempt: number): number | undefined;
  /** Cuts a wait short. The next attempt then starts at once. */
  readonly signal?: AbortSignal;
}

/** The one retry loop, for GitHub, git and the models. */
export async function retry<T>(work: () => T | Promise<T>, policy: RetryPolicy): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const waitMs = policy.waitMs(error, attempt);
      if (waitMs === undefined) throw error;
      const signal = policy.signal?.aborted ? undefined : policy.signal;
      await sleep(waitMs, undefined, { signal }).catch(() => undefined);
    }
  }
}

/** Half a second, doubling, with jitter so that parallel callers do not return together. */
export function backoffMs(attempt: number): number {
  return 500 * 2 ** (attempt - 1) * (0.75 + Math.random() / 4);
}

export function retryAfterMs(header: string | number | null | undefined): number | undefined {
  const seconds = parseFloat(String(header));
  return Number.isNaN(seconds) ? undefined : seconds * 1000;
}
