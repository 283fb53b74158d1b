import { REDACTED } from '../findings/ground.js';
import { mapStrings } from './json.js';
import { clip, oneLine } from './text.js';

/** Where a run's progress is shown: the runner's log, or a terminal. */
export interface Display {
  info(message: string): void;
  warn(message: string): void;
}

/** Shorter values are placeholders for local servers. Hiding them would garble ordinary words. */
const SHORTEST_SECRET = 8;

/** Tells what a run is doing, keeps its warnings for the report, and keeps secrets out of any text. */
export class Logger {
  readonly warnings: string[] = [];
  /** It grows when a token is minted. */
  readonly secrets: string[] = [];

  /** Without a display, nothing is shown. */
  constructor(
    private readonly display: Display | undefined,
    secrets: readonly (string | undefined)[],
  ) {
    for (const secret of secrets) this.hide(secret);
  }

  hide(secret: string | undefined): void {
    if (secret === undefined || secret.length < SHORTEST_SECRET || this.secrets.includes(secret)) return;
    const base64 = (text: string): string => Buffer.from(text).toString('base64');
    this.secrets.push(secret, base64(`x-access-token:${secret}`), base64(secret));
  }

  /** A copy of the value with every secret hidden, at any depth. */
  redact<T>(value: T): T {
    return mapStrings(value, (text) =>
      this.secrets.reduce((safe, one) => safe.replaceAll(one, REDACTED), text),
    );
  }

  info(message: string): void {
    this.display?.info(this.redact(message));
  }

  /** Says each warning once. */
  warn(message: string): void {
    const safe = this.redact(message);
    if (this.warnings.includes(safe)) return;
    this.warnings.push(safe);
    this.display?.warn(safe);
  }

  progress(who: string, activity: string): void {
    this.info(`${who}: ${clip(oneLine(this.redact(activity)), 200)}`);
  }
}
