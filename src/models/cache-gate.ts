import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Has the diff paid for once. A cache entry can be read only when the call that writes it has begun to stream.
 * So one call goes first, and the rest follow at its first event. If it fails before that, the next takes its place.
 */
export class CacheGate {
  private isOpen = false;
  private leader: Promise<void> | undefined;

  /** `patienceMs` keeps one stuck call from using up the others' time. */
  constructor(private readonly patienceMs: number) {}

  async run<T>(call: (onStart: () => void) => Promise<T>): Promise<T> {
    while (!this.isOpen && this.leader) await this.leader;
    if (this.isOpen) return call(() => undefined);

    let stepAside = (): void => undefined;
    const steppedAside = new Promise<void>((resolve) => (stepAside = resolve));
    const outOfPatience = sleep(this.patienceMs, true, { ref: false });
    this.leader = Promise.race([steppedAside, outOfPatience]).then((gaveUp) => {
      this.isOpen ||= gaveUp === true;
      this.leader = undefined;
    });
    try {
      return await call(() => {
        this.isOpen = true;
        stepAside();
      });
    } finally {
      // In a later turn of the event loop, so that the others learn first why this call failed.
      setImmediate(stepAside);
    }
  }
}
