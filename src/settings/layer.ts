// One source of settings: what it states, and how it builds on the shared settings beneath it.
import { UserError } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { settingsSchema, type Stated } from './schema.js';
import { fold, kebab } from './values.js';

export type KeyPath = readonly PropertyKey[];

export interface Layer {
  /** Not yet validated. */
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

/** The part of a layer that has this key, however it is spelt. */
export function withOnly(layer: Layer, name: keyof Stated): Layer {
  const entries = Object.entries(layer.values as object).filter(([key]) => fold(key) === fold(name));
  return { ...layer, values: Object.fromEntries(entries) };
}

/** The keys that a layer sets, validated, and without any default. */
export function statedIn(layer: Layer): Partial<Stated> {
  const parsed = settingsSchema.safeParse(layer.values);
  if (!parsed.success) {
    const messages = parsed.error.issues.map(({ path, message }) => `${layer.describe(path)} ${message}`);
    throw new UserError(unique(messages).slice(0, 10).join('\n'));
  }
  const keys = Object.entries(layer.values as object).flatMap(([key, value]) =>
    (value ?? '') === '' ? [] : fold(key),
  );
  return Object.fromEntries(Object.entries(parsed.data).filter(([key]) => keys.includes(fold(key))));
}

/** What the layers state together. Later ones win, but a file's rules are added to those that it extends. */
export function statedInAll(layers: readonly Layer[]): Partial<Stated> {
  return layers.reduce<Partial<Stated>>((below, layer, index) => {
    const isExtension = layers[index - 1]?.sharedDigest !== undefined && !layer.isCommandLine;
    const own = statedIn(layer);
    return { ...below, ...own, ...(isExtension && addedUp(below, own)) };
  }, {});
}

function addedUp(shared: Partial<Stated>, own: Partial<Stated>): Partial<Stated> {
  const adjusted = Object.entries(own.panel ?? {}).map(
    ([id, entry]) => [id, { ...shared.panel?.[id], ...entry }] as const,
  );
  return {
    pathFilters: [...(shared.pathFilters ?? []), ...(own.pathFilters ?? [])],
    pathInstructions: [...(shared.pathInstructions ?? []), ...(own.pathInstructions ?? [])],
    suppress: [...(shared.suppress ?? []), ...(own.suppress ?? [])],
    prices: { ...shared.prices, ...own.prices },
    panel: { ...shared.panel, ...Object.fromEntries(adjusted) },
  };
}

/** Names a key of the combined settings by the place where it was typed. */
export function describeOrigin(layers: readonly Layer[], combined: Stated, path: KeyPath): string {
  const [key, item] = path as [keyof Stated, PropertyKey?];
  const whole = combined[key];
  // Where lists were added up, the items of the last layer are at the end.
  let start = Array.isArray(whole) ? whole.length : 0;
  for (const layer of [...layers].reverse()) {
    const held = statedIn(layer)[key];
    if (held === undefined) continue;
    if (typeof item === 'number' && Array.isArray(held)) {
      start -= held.length;
      if (item >= start) return layer.describe([key, item - start]);
    } else if (item === undefined || Object.hasOwn(held as object, item)) return layer.describe(path);
  }
  return key;
}
