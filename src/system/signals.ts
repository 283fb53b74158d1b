import { setMaxListeners } from 'node:events';

/** Fires on Ctrl-C, and when the runner cancels the job. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => {
      controller.abort();
    });
  }
  return controller.signal;
}

export interface Deadline {
  /** Fires with its parent, or when the time is up. */
  readonly signal: AbortSignal;
  /** Stops the clock for a wait that is not the work's own doing. */
  pause<T>(wait: Promise<T>): Promise<T>;
}

export async function withDeadline<T>(
  seconds: number,
  parent: AbortSignal,
  work: (deadline: Deadline) => Promise<T>,
): Promise<T> {
  // Not AbortSignal.any with AbortSignal.timeout: on Node 20 that pair can be collected before it fires.
  const controller = new AbortController();
  const abort = (): void => {
    controller.abort();
  };
  let due = performance.now() + seconds * 1000;
  let timer = setTimeout(abort, seconds * 1000);
  const pause = <V>(wait: Promise<V>): Promise<V> => {
    const leftMs = Math.max(0, due - performance.now());
    clearTimeout(timer);
    return wait.finally(() => {
      due = performance.now() + leftMs;
      timer = setTimeout(abort, leftMs);
    });
  };

  parent.addEventListener('abort', abort);
  if (parent.aborted) abort();
  try {
    return await work({ signal: controller.signal, pause });
  } finally {
    clearTimeout(timer);
    parent.removeEventListener('abort', abort);
  }
}

/** Stops waiting for work that cannot itself be stopped, `graceMs` after the signal fires. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal, graceMs = 0): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      setTimeout(reject, graceMs, new Error('The run was cancelled.'));
    };
    if (signal.aborted) giveUp();
    signal.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(() => {
      signal.removeEventListener('abort', giveUp);
    });
  });
}
