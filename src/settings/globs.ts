import { list, text, unquoted } from './values.js';

/** Outside braces: a line end, a comma with a space after it, or any separator next to `!` or `**`. */
const SEPARATOR = /(?:\n|,\s+|[,;\s]+(?=['"“‘]?!\S)|(?<=\*\*)[,;\s]+)(?![^{]*\})/;
/** A regular expression, a path outside the repository, or the remains of YAML or of a pasted text. */
const NO_GLOB = /^!?(\^|\.\.\/|•|\[\s*['"“‘])|(^|\s)#\s|;\s|[！＊／]/u;

function tidy(typed: string): string {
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
    .map(tidy)
    .filter(Boolean);
}

// A glob that is read wrongly would match nothing, and no error would follow.
const checked = text.refine((glob) => !NO_GLOB.test(glob), {
  error: ({ input }) =>
    `must be a plain glob from the root of the repository, such as src/**/*.js, not ${JSON.stringify(input)}.`,
});

export const globs = list(checked, globsIn);
export const glob = text
  .refine((typed) => globsIn(typed).length <= 1, 'takes one glob. Write an entry for each, or use {a,b}.')
  .transform((typed): unknown => tidy(typed))
  .pipe(checked);
