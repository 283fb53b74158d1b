import { setMaxListeners } from 'node:events';

export const RUN_CANCELLED = 'The run was cancelled.';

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

/** The time that some work has, on a clock that can be stopped. */
export class Deadline {
  /** Fires when the time is up, or when `expire` is called. */
  readonly signal: AbortSignal;

  /** Each alarm, and how much time is left when it fires. */
  private readonly alarms = new Map<AbortController, number>();
  private timers: NodeJS.Timeout[] = [];
  private pauses = 0;
  private spentMs = 0;
  private since = performance.now();

  constructor(readonly totalMs: number) {
    this.signal = this.early(0);
  }

  get leftMs(): number {
    const runningMs = this.pauses > 0 ? 0 : performance.now() - this.since;
    return Math.max(0, this.totalMs - this.spentMs - runningMs);
  }

  /** A signal that fires when only `leftMs` remain. */
  early(leftMs: number): AbortSignal {
    const alarm = new AbortController();
    setMaxListeners(0, alarm.signal);
    this.alarms.set(alarm, leftMs);
    this.resetTimers();
    return alarm.signal;
  }

  /** Stops the clock for a wait that is not the work's own doing. Pauses may overlap. */
  pause<T>(wait: Promise<T>): Promise<T> {
    this.resetTimers(1);
    return wait.finally(() => {
      this.resetTimers(-1);
    });
  }

  /** Fires every signal now. */
  expire(): void {
    for (const alarm of this.alarms.keys()) alarm.abort();
  }

  /** Stops the clock for good. */
  close(): void {
    this.resetTimers(Infinity);
  }

  /** Books the time used so far, and sets each alarm's timer again unless a pause is under way. */
  private resetTimers(addedPauses = 0): void {
    const { leftMs } = this;
    this.spentMs = this.totalMs - leftMs;
    this.since = performance.now();
    this.pauses += addedPauses;
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    if (this.pauses > 0) return;
    // Not AbortSignal.any with AbortSignal.timeout: on Node 20 that pair can be collected before it fires.
    this.timers = [...this.alarms].map(([alarm, atMs]) =>
      setTimeout(alarm.abort.bind(alarm), Math.max(0, leftMs - atMs)),
    );
  }
}

export async function withDeadline<T>(
  seconds: number,
  parent: AbortSignal,
  work: (deadline: Deadline) => Promise<T>,
): Promise<T> {
  const deadline = new Deadline(seconds * 1000);
  const expire = deadline.expire.bind(deadline);
  parent.addEventListener('abort', expire);
  if (parent.aborted) expire();
  try {
    return await work(deadline);
  } finally {
    deadline.close();
    parent.removeEventListener('abort', expire);
  }
}

/** Stops waiting for work that cannot itself be stopped, `graceMs` after the signal fires. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal, graceMs = 0): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      setTimeout(reject, graceMs, new Error(RUN_CANCELLED));
    };
    if (signal.aborted) giveUp();
    signal.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(() => {
      signal.removeEventListener('abort', giveUp);
    });
  });
}
