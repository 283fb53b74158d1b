/** Money set aside for work that is under way. */
export interface Reservation {
  readonly usd: number;
  release(): void;
}

/** Hands out shares of what is left, so that parallel work cannot spend the same dollar twice. */
export class Budget {
  private readonly holds = new Map<Promise<void>, number>();

  constructor(private readonly left: () => number) {}

  /**
   * Sets aside `most`, waiting for others to finish if need be. With nobody left to wait for, it settles
   * for what there is. Undefined when that is under `least`.
   */
  async hold(most: number, least: number): Promise<Reservation | undefined> {
    while (most > 0 && this.free() < most && this.holds.size > 0) await Promise.race(this.holds.keys());
    const usd = Math.min(most, Math.max(0, this.free()));
    if (usd < least) return undefined;

    let done = (): void => undefined;
    const released = new Promise<void>((resolve) => (done = resolve));
    if (usd > 0) this.holds.set(released, usd);
    return {
      usd,
      release: () => {
        this.holds.delete(released);
        done();
      },
    };
  }

  private free(): number {
    return [...this.holds.values()].reduce((free, usd) => free - usd, this.left());
  }
}
