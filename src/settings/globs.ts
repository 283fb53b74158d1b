import { z } from 'zod';
import { list, text, unquoted } from './values.js';

// A glob that is read wrongly matches nothing, and no error follows. So these undo what pasting adds.

/** Outside braces: a line end, a comma or semicolon with a space after it, or any of them next to `!` or `**`. */
const SEPARATOR = /(?:\n|[,;]\s+|[,;\s]+(?=['"“‘]?!\S)|(?<=\*\*)[,;\s]+)(?![^{]*\})/;

function tidy(typed: string): string {
  const plain = typed.replace(/[！＊／．]/g, (wide) => wide.normalize('NFKC')).replace(/(^|\s)#\s.*/, '');
  // A bullet, or the bracket of a list that was typed as text.
  const item = unquoted(plain.trim().replace(/^[-•]\s+|^\[\s*(?=['"“‘])|(?<=['"”’])\s*\]$/g, ''));
  const bare = unquoted(item.replace(/^!/, '')).replace(/\{.*\}/, (braces) => braces.replace(/,\s+/g, ','));
  // A backslash before a letter or a star is a Windows path. Before a bracket, it is an escape.
  const path = /\\([\w*]|$)/.test(bare) ? bare.replace(/\\(?![\])])/g, '/') : bare;
  return `${item.startsWith('!') ? '!' : ''}${path === '.' ? './' : path}`;
}

function globsIn(typed: string): string[] {
  return typed
    .replace(/^\s*#\s.*/gm, '')
    .replace(/(?<=^\s*)[-•]\s+/gm, '')
    .split(SEPARATOR)
    .map(tidy)
    .filter((glob) => glob !== '');
}

const checked = text.refine(
  (glob) => !/^!?(\^|\.\.\/)/.test(glob),
  'must be a glob from the root of the repository, such as src/**/*.js.',
);

export const glob = z.preprocess((value, context) => {
  if (typeof value !== 'string') return value;
  const [first = '', ...others] = globsIn(value);
  if (others.length > 0) {
    context.addIssue({ code: 'custom', message: 'takes one glob. Write an entry for each, or use {a,b}.' });
  }
  return first;
}, checked);

export const globs = list(checked, globsIn);
