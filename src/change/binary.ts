import { isUtf8 } from 'node:buffer';
import { encodingOf } from '../system/encoding.js';
import { MODE, type Entry } from './entries.js';
import type { Git } from './git.js';
import { kindOf } from './kinds.js';

const SAMPLE_BYTES = 1024 * 1024;

/** Content counts only where the name says nothing, and a file that was text before stays text. */
export async function isPlainlyBinary(git: Git, { path, before, after }: Entry): Promise<boolean> {
  if (kindOf(path) !== 'unknown' || (after ?? before)?.mode !== MODE.plain) return false;
  for (const version of [after, before]) {
    const bytes = version && (await git.blob(version.id, SAMPLE_BYTES));
    if (bytes && bytes.length > 0 && mayBeText(bytes)) return false;
  }
  return true;
}

/** A comment can hold any number of any bytes, so this looks for text, and does not weigh it against the rest. */
function mayBeText(bytes: Buffer): boolean {
  if (!bytes.includes(0) || encodingOf(bytes).startsWith('utf16')) return true;
  const text = bytes.toString('latin1');
  if (isUtf8(bytes)) return /[ -~]{4}/.test(text);
  // Compiled programs and databases hold sentences too, but they do not start as text does.
  const startsAsText = /^(\xef\xbb\xbf)?[\t\n\r -~]/.test(text) && !text.startsWith('SQLite format 3\0');
  const isMostlyPrintable =
    bytes.filter((byte) => byte < 9 || (byte > 13 && byte < 32)).length < bytes.length / 16;
  return text.startsWith('#') || isMostlyPrintable || (startsAsText && /(^|\n)[\t -~]{16}/.test(text));
}
