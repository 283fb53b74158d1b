import { unique } from '../system/lists.js';
import { paragraphs } from '../system/text.js';
import type { Change } from './change.js';
import { spanAtBase } from './hunks.js';
import { isNotebook } from './notebook.js';
import type { Subject } from './subject.js';

const MOST_COMMITS = 15;
const FORMAT = '--format=%h %as %s%n%w(0,4,4)%<(300,trunc)%b';
const NONE = 'No earlier commits.';

export type Reader = Pick<Subject, 'change' | 'deepen'>;

const earlierPath = (change: Change, path: string): string => change.file(path)?.previousPath ?? path;

/** The latest commits to a file before the change. */
export async function fileHistory({ change, deepen }: Reader, path: string): Promise<string> {
  await deepen();
  return (await log(change, [`-${MOST_COMMITS}`, change.base, '--', earlierPath(change, path)])) || NONE;
}

/** The commits that last wrote some lines before the change. The numbers are the head's. */
export async function lineHistory(reader: Reader, path: string, from: number, to: number): Promise<string> {
  const { change, deepen } = reader;
  // A notebook's hunks leave its outputs out, so they cannot say where a line was at the base.
  if (isNotebook(path)) return fileHistory(reader, path);
  const old = await change.baseLines(path);
  const [start, end] = spanAtBase(change.file(path)?.hunks ?? [], from, to);
  const last = Math.min(end, old.length);
  if (start > last) return `${NONE} The file did not have these lines before the change.`;
  await deepen();
  const lines = await blame(change, path, [[start, last]]);
  const commits = unique(lines.match(/(?<=^\^?)[\da-f]{4,}/gm) ?? []).slice(0, MOST_COMMITS);
  const caveat = /^\^/m.test(lines) && '^ marks where the history ends here. The line may be older.';
  return paragraphs(await log(change, ['--no-walk', ...commits, '--']), lines, caveat);
}

/** Each line of these spans at the base, with the commit that wrote it, through renames. */
export async function blame(change: Change, path: string, spans: [number, number][]): Promise<string> {
  if (spans.length === 0) return '';
  const ranges = spans.map(([first, last]) => `-L${first},${last}`);
  // The user's blame.ignoreRevsFile may name a file that this repository lacks, which would be an error.
  const options = ['-s', '--no-textconv', '--no-ignore-revs-file', ...ranges];
  const lines = await change.git.text(['blame', ...options, change.base, '--', earlierPath(change, path)]);
  return `Blame, before the change:\n${lines}`;
}

async function log({ git }: Change, args: readonly string[]): Promise<string> {
  return (await git.text(['log', FORMAT, ...args])).replace(/\s+\n/g, '\n').trim();
}
