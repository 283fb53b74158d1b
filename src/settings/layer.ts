import { kebab } from './values.js';

export type KeyPath = readonly PropertyKey[];

/** One source of settings, not yet validated. */
export interface Layer {
  readonly values: unknown;
  /** Flags, where `fix` is off unless somebody asks for it. */
  readonly isCommandLine?: boolean;
  /** For shared settings, which `extends` led to: the digest of their text. */
  readonly sharedDigest?: string;
  /** Names a key as the user would look for it. */
  describe(path: KeyPath): string;
}

/** Action inputs or command-line flags, by their camel-cased names. */
export function flatLayer(values: Readonly<Record<string, unknown>>, prefix: string): Layer {
  return { values, isCommandLine: prefix === '--', describe: ([key]) => `${prefix}${kebab(String(key))}` };
}
