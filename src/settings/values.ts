import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';

// Values arrive as text, from inputs, flags and the file alike. These read them as people type them.

type Rewrite = (typed: string) => string;

/** `max-passes`, `max_passes`, `maxPasses` and `MAX PASSES` all fold to one name. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_\p{Pd}]+/gu, '');
}

/** Without the quotes that YAML does not know as such: curly ones, and backticks. Invisible marks go too. */
export function unquoted(typed: string): string {
  return typed.replace(/^[\s'"`“”„‘’‚«»\p{Cf}]+|[\s'"`“”‘’«»\p{Cf}]+$/gu, '');
}

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function didYouMean(name: string, known: readonly string[]): string {
  const guess = closest(name.toLowerCase(), known);
  const isNear = distance(name.toLowerCase(), guess) <= Math.max(2, guess.length / 3);
  return isNear ? ` Did you mean ${guess}?` : '';
}

function fromText<T>(read: (text: string) => unknown, schema: z.ZodType<T>, trim = unquoted): z.ZodType<T> {
  return z.preprocess((value) => (typeof value === 'string' ? read(trim(value)) : value), schema);
}

const expecting = (allowed: string, near: readonly string[] = []): { error: z.core.$ZodErrorMap } => ({
  error: ({ input }) => {
    if (input === undefined) return `is missing. It must be ${allowed}.`;
    const guess = typeof input === 'string' && near.length > 0 ? didYouMean(input, near) : '';
    return `must be ${allowed}, not ${JSON.stringify(input).slice(0, 60)}.${guess}`;
  },
});

const CURLY_QUOTED = /^[“‘„]([^“”‘’]*)[”’“]$/;
const someText = z.string(expecting('text')).min(1, expecting('text'));
const keepQuotes = (typed: string): string => typed.trim();

export const text = fromText(String, someText, keepQuotes);
/** An id or a path. */
export const name = fromText(String, someText);
/** Straight quotes are the shell's own. */
export const command = fromText((typed) => typed.replace(CURLY_QUOTED, '$1'), someText, keepQuotes);

export function matching(pattern: RegExp, allowed: string, read = keepQuotes): z.ZodType<string> {
  return fromText(read, z.string(expecting(allowed)).regex(pattern, expecting(allowed)), keepQuotes);
}

export function choice<const T extends string>(values: readonly T[]): z.ZodType<T> {
  const read = (typed: string): string => values.find((value) => fold(value) === fold(typed)) ?? typed;
  return fromText(read, z.enum(values, expecting(`one of ${values.join(', ')}`, values)));
}

function readSwitch(typed: string): boolean | string {
  return /^(true|yes|on|1)$/i.test(typed) ? true : /^(false|no|off|0)$/i.test(typed) ? false : fold(typed);
}

export const yesOrNo = fromText(readSwitch, z.boolean(expecting('true or false')));
export const yesNoOrAuto = fromText(
  readSwitch,
  z.literal(['auto', true, false], expecting('auto, true or false')),
);

function readNumber(typed: string): number | string {
  // `1,000` could be one or a thousand, so it is refused.
  const isDecimal = /^-?(\d+([.,]\d*)?|[.,]\d+)$/.test(typed) && !/^[1-9]\d*,\d{3}$/.test(typed);
  return isDecimal ? Number(typed.replace(',', '.')) : typed;
}

export function wholeNumber(least: number, most: number, what?: string): z.ZodType<number> {
  const allowed = expecting(what ?? `a whole number from ${least} to ${most}`);
  return fromText(readNumber, z.int(allowed).min(least, allowed).max(most, allowed));
}

const fractional = expecting('a number from 0 to 1, or a percentage such as 70%');
export const fraction = fromText(
  (typed) => {
    const value = readNumber(typed.replace(/\s*%$/, ''));
    return typeof value === 'number' && typed.endsWith('%') ? value / 100 : value;
  },
  z.number(fractional).min(0, fractional).max(1, fractional),
);

const amount = expecting('an amount in US dollars, such as 2.50');
export const dollars = fromText(
  (typed) => readNumber(typed.replace(/^\$/, '')),
  z.number(amount).min(0, amount),
);

const duration = expecting('a number of seconds, above 0 and at most 21600');
export const seconds = fromText(readNumber, z.number(duration).gt(0, duration).max(21_600, duration));

/** A list, or text split on lines and on the commas outside a glob's braces. `split` may divide an item further. */
export function list<T>(item: z.ZodType<T>, split = (typed: string): string[] => [typed]): z.ZodType<T[]> {
  const itemsOf = (value: unknown): unknown[] => {
    if (typeof value !== 'string') return Array.isArray(value) ? (value as unknown[]) : [value];
    const lines = value.split('\n').filter((line) => !/^\s*#\s/.test(line));
    return lines.flatMap((line) => line.split(/,(?![^{]*\})/)).filter((piece) => piece.trim() !== '');
  };
  // An empty item stays, to be refused: it is what YAML leaves of some unquoted values.
  const divide = (held: unknown): unknown[] =>
    typeof held === 'string' && held !== '' ? split(held) : [held];
  return z.preprocess((value) => itemsOf(value).flatMap(divide), z.array(item));
}

const INPUT_ONLY = /(apikey|baseurl|token)$|^(prnumber|configfile|workingdirectory)$/;

/** A mapping with known keys, however they are spelt. A key with nothing after it is unset. */
export function section<T extends z.ZodRawShape>(shape: T): z.ZodType<z.output<z.ZodObject<T>>> {
  const names = Object.keys(shape);
  const known = names.map(kebab);
  return z.preprocess(
    (value, context) => {
      if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
      const entries = Object.entries(value).flatMap(([key, held]: [string, unknown]) => {
        const name = names.find((candidate) => fold(candidate) === fold(key));
        if (name !== undefined) return (held ?? '') === '' ? [] : [[name, held]];
        const others = known.length > 8 ? '' : ` The keys here are ${known.join(', ')}.`;
        const message = INPUT_ONLY.test(fold(key))
          ? 'can be set only as an input, or for the CLI in the environment. Remove it from the file.'
          : `is not a known key. The nearest is ${closest(key.toLowerCase(), known)}.${others}`;
        context.addIssue({ code: 'custom', path: [key], message });
        return [];
      });
      return Object.fromEntries(entries) as unknown;
    },
    z.strictObject(shape, expecting(`a mapping with keys such as ${known.slice(0, 3).join(', ')}`)),
  );
}

export function mapping<T>(
  readKey: Rewrite,
  value: z.ZodType<T>,
  what: string,
): z.ZodType<Record<string, T>> {
  return z.record(z.string().overwrite(readKey), value, expecting(`a mapping from ${what}`));
}

/** Outside braces: a line end, a comma with a space after it, or any separator next to `!` or `**`. */
const SEPARATOR = /(?:\n|,\s+|[,;\s]+(?=['"“‘]?!\S)|(?<=\*\*)[,;\s]+)(?![^{]*\})/;
/** A regular expression, a path outside the repository, or the remains of YAML or of a pasted text. */
const NO_GLOB = /^!?(\^|\.\.\/|•|\[\s*['"“‘])|(^|\s)#\s|;\s|[！＊／]/u;

function tidyGlob(typed: string): string {
  const item = unquoted(typed);
  const bare = unquoted(item.replace(/^!/, '')).replace(/\{.*\}/, (braces) => braces.replace(/,\s+/g, ','));
  // A backslash before a letter or a star is a Windows path. Before a bracket, it is an escape.
  const path = /\\([\w*]|$)/.test(bare) ? bare.replace(/\\(?![\])])/g, '/') : bare;
  return `${item.startsWith('!') ? '!' : ''}${path === '.' ? './' : path}`;
}

/** A list may come as text with its dashes: Cursor's front matter is not always valid YAML. */
function globsIn(typed: string): string[] {
  return typed
    .replace(/^\s*-\s+/gm, '')
    .split(SEPARATOR)
    .map(tidyGlob)
    .filter(Boolean);
}

// What is no glob is refused, because it would match nothing and give no error.
const plainGlob = text.refine((glob) => !NO_GLOB.test(glob), {
  error: ({ input }) =>
    `must be a plain glob from the root of the repository, such as src/**/*.js, not ${JSON.stringify(input)}.`,
});

export const globs = list(plainGlob, globsIn);
export const glob = text
  .refine((typed) => globsIn(typed).length <= 1, 'takes one glob. Write an entry for each, or use {a,b}.')
  .transform((typed): unknown => tidyGlob(typed))
  .pipe(plainGlob);
