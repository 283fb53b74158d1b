import { backoffMs } from '../system/retry.js';
import type { Deadline } from '../system/signals.js';
import { longestReplyMs, type ModelError, type Request } from './model.js';

/** For a fault that may never pass, such as a wrong address. Together they take about 13 seconds. */
const TRANSIENT_ATTEMPTS = 6;
const LONGEST_BACKOFF = { ms: 15_000, share: 0.1 };
const LONGEST_SILENCE = { ms: 90_000, share: 1 / 3 };

/** How long to wait before the next attempt. Undefined gives up. */
export function retryWaitMs(
  { fault, details }: ModelError,
  failures: number,
  { totalMs, leftMs }: Pick<Deadline, 'totalMs' | 'leftMs'>,
): number | undefined {
  const isEarly = failures < TRANSIENT_ATTEMPTS;
  if (fault !== 'overloaded' && fault !== 'rate-limit' && !(fault === 'transient' && isEarly)) {
    return undefined;
  }
  const backoff = Math.min(backoffMs(failures), LONGEST_BACKOFF.ms, LONGEST_BACKOFF.share * totalMs);
  const asked = details.retryAfterMs ?? backoff;
  // A server that keeps saying "retry at once" is not taken at its word for ever.
  const waitMs = isEarly ? asked : Math.max(asked, backoff);
  return waitMs < leftMs ? waitMs : undefined;
}

/** How long a stream may send nothing at its first attempt. A model that has been slow before gets longer. */
export function firstSilenceMs({ deadline, turns }: Request): number {
  const usual = Math.min(LONGEST_SILENCE.ms, LONGEST_SILENCE.share * deadline.totalMs);
  return Math.ceil(Math.max(usual, 2 * longestReplyMs(turns)));
}
