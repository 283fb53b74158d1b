/**
 * Lets one call go first, so that the others read the diff from the cache, whose entry exists once that call has begun
 * to stream. The rest follow at its first event. If it fails before that, the next takes its place.
 */
export class CacheGate {
  private isOpen = false;
  private last = Promise.resolve();

  /** `patienceMs` keeps one stuck call from using up the others' time. */
  constructor(private readonly patienceMs: number) {}

  async run<T>(call: (onStart: () => void) => Promise<T>): Promise<T> {
    const ahead = this.last;
    let letNextGo = (): void => undefined;
    this.last = new Promise((resolve) => (letNextGo = resolve));
    await ahead;
    const open = (): void => {
      this.isOpen = true;
      letNextGo();
    };
    if (this.isOpen) open();
    else setTimeout(open, this.patienceMs).unref();
    // In a later turn of the event loop, so that the others learn first why this call failed.
    return call(open).finally(() => setImmediate(letNextGo));
  }
}
