export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  // Half a surrogate pair is not valid JSON for the model APIs.
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function firstLine(text: string): string {
  return /.*/.exec(text)?.[0] ?? '';
}

export const withCommas = (n: number): string => n.toLocaleString('en');

export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${withCommas(n)} ${n === 1 ? noun : plural}`;
}

/** Names the first few items, and counts the rest. */
export function someOf(items: readonly string[], most = 5): string {
  const rest = items.length - most;
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** `a, b and c` */
export function allOf(items: readonly string[]): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
}

export type Optional = string | false | undefined;

/** Joins the pieces that are present, with a blank line between them. */
export function paragraphs(...pieces: readonly Optional[]): string {
  return pieces.filter(Boolean).join('\n\n');
}

/** Words after the id, as in `ID + uncommitted`, stay. */
export function shortSha(sha: string): string {
  return sha.replace(/^(\w{7})\w*/, '$1');
}

/** Drops terminal escapes, and the characters that move the cursor or reorder what a reader sees. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex
  return text.replace(/\x1b\[[\d;?]*[a-z]|[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/giu, '');
}

export function inDollars(usd: number): string {
  return `$${usd.toFixed(2)}`;
}

/** A long list of names, written with white space between them. */
export function wordList(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** One word of a POSIX shell's command. */
export function shellWord(text: string): string {
  return /^[\w./=:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
