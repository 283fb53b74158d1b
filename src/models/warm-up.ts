import { setTimeout as sleep } from 'node:timers/promises';

/**
 * A cache entry can be read only once the call that writes it has begun to stream. So one call goes first,
 * and the rest follow at its first event. If it fails before that, the next takes its place.
 */
export class WarmUp {
  private warm = false;
  private leader: Promise<void> | undefined;

  /** `patienceMs` keeps one stuck call from using up the others' time. */
  constructor(private readonly patienceMs: number) {}

  async run<T>(call: (onStart: () => void) => Promise<T>): Promise<T> {
    while (!this.warm && this.leader) await this.leader;
    if (this.warm) return call(() => undefined);

    let stepAside = (): void => undefined;
    const steppedAside = new Promise<void>((resolve) => (stepAside = resolve));
    const outOfPatience = sleep(this.patienceMs, true, { ref: false });
    this.leader = Promise.race([steppedAside, outOfPatience]).then((gaveUp) => {
      this.warm ||= gaveUp === true;
      this.leader = undefined;
    });
    try {
      return await call(() => {
        this.warm = true;
        stepAside();
      });
    } finally {
      // In a later turn of the event loop, so that the others learn first why this call failed.
      setImmediate(stepAside);
    }
  }
}
