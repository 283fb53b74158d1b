import { isUtf8 } from 'node:buffer';
import { structuredPatch } from 'diff';
import { decode, decodeLines, encodingOf } from '../system/encoding.js';
import { UserError } from '../system/errors.js';
import { sum } from '../system/lists.js';
import type { Git } from './git.js';
import { parseHunks, startOf, withAllLines, type Hunk } from './hunks.js';
import { kindOf } from './kinds.js';
import { isNotebook, notebookHunks, notebookLines } from './notebook.js';
import { blobOf, blobsOf, MODE, numberedTrees, submoduleLine, type Entry, type Version } from './trees.js';

const MB = 1024 * 1024;
/** In bytes. GitHub takes no larger file. */
const LARGEST = { patch: MB, diff: 100 * MB, file: 100 * MB };
/** In characters. Of a deleted file that is longer than `whole`, only the `start` is shown. */
const DELETION = { whole: 100_000, start: 10_000 };

export interface Patch {
  readonly hunks: readonly Hunk[];
  /** How the patch differs from the file's bytes read as Unicode. */
  readonly rendering?: 'notebook' | 'start-only' | 'windows-1252';
  /** Present when reviewers are not shown the file. */
  readonly omitted?: { readonly status: 'skipped' | 'unread'; readonly reason: string };
}

export const skipped = (reason: string): Patch => ({ hunks: [], omitted: { status: 'skipped', reason } });
const TOO_LARGE = 'its patch is over the limit of 1 MB; split it, or exclude it with path-filters';

/** The patch of each entry. Where it `isWhole`, that has every line of the file. */
export async function readPatches(
  git: Git,
  entries: readonly Entry[],
  isWhole: (entry: Entry) => boolean,
): Promise<Map<Entry, Patch>> {
  const notebooks = new Map<Entry, Patch>();
  for (const entry of entries.filter(({ path }) => isNotebook(path))) {
    const patch = await notebookPatch(git, isWhole(entry) ? asNew(entry) : entry);
    if (patch) notebooks.set(entry, patch);
  }
  const others = entries.filter((entry) => !notebooks.has(entry));
  const additions = new Map(others.filter(isWhole).map((entry) => [entry, asNew(entry)]));
  const patches = await diffEntries(git, [...others, ...additions.values()]);
  for (const [entry, addition] of additions) {
    const [edits, file] = [patches.get(entry), patches.get(addition)];
    if (!edits || !file || edits.omitted) continue;
    const hunks = withAllLines(edits.hunks, file.hunks);
    patches.set(entry, file.omitted ? file : { ...file, ...edits, hunks });
  }
  return new Map([...notebooks, ...patches]);
}

const asNew = ({ path, after }: Entry): Entry => ({ path, after });
const limitFor = ({ after }: Entry): number => (after ? LARGEST.patch : DELETION.whole);

/** The file before and after. A side that does not exist is empty. */
function bothSides(git: Git, { before, after }: Entry, limit = LARGEST.file): Promise<[Buffer, Buffer]> {
  const read = async (version?: Version): Promise<Buffer> =>
    (version && (await git.blob(version.id, limit))) ?? Buffer.alloc(0);
  return Promise.all([read(before), read(after)]);
}

/** Undefined for a notebook that is broken or too long, which is then diffed like any other file. */
async function notebookPatch(git: Git, entry: Entry): Promise<Patch | undefined> {
  const [old, now] = (await bothSides(git, entry)).map(notebookLines);
  if (!(entry.after ? now : old)) return undefined;
  const hunks = notebookHunks(old ?? [], now ?? []);
  if (old && now && hunks.length === 0) return skipped('only its outputs or metadata changed');
  const size = sum(hunks.flatMap(({ lines }) => lines.map((line) => line.length + 1)));
  return size > limitFor(entry) ? undefined : { hunks, rendering: 'notebook' };
}

async function diffEntries(git: Git, entries: readonly Entry[]): Promise<Map<Entry, Patch>> {
  // A patch is at least as long as the file grew or shrank, so the worst cases need no diff.
  const blobs = await git.lookUp(blobsOf(entries));
  const sizeOf = (version?: Version): number => (version && blobs.get(version.id)?.size) ?? 0;
  const growth = ({ before, after }: Entry): number => Math.abs(sizeOf(after) - sizeOf(before));
  const patches = new Map<Entry, Patch>();
  for (const entry of entries) {
    if (growth(entry) > limitFor(entry)) patches.set(entry, await oversized(git, entry));
  }
  const remaining = entries.filter((entry) => !patches.has(entry));
  const unread = entries.filter((entry) => patches.get(entry)?.omitted?.status === 'unread');
  refuseOver(sum([...remaining, ...unread].map(growth)));

  const sides = [remaining.map(({ before }) => blobOf(before)), remaining.map(({ after }) => blobOf(after))];
  const args = ['diff-tree', '-p', '--text', '--no-renames', ...(await numberedTrees(git, sides))];
  const diff = await git.bytes(args, { limit: LARGEST.diff + 1 });
  refuseOver(diff.length);
  // Each file's patch starts with its number, which is its name in the trees.
  const pieces = `\n${diff.toString('latin1')}`.slice(0, -1).split('\ndiff --git a/');
  const raw = new Map(pieces.map((piece) => [parseInt(piece), `diff --git a/${piece}\n`]));
  for (const [index, entry] of remaining.entries()) {
    patches.set(entry, await toPatch(git, entry, Buffer.from(raw.get(index) ?? '', 'latin1')));
  }
  return patches;
}

function refuseOver(bytes: number): void {
  const remedy = 'Split the change, or exclude files with `path-filters`.';
  if (bytes > LARGEST.diff) throw new UserError(`The diff is over the limit of 100 MB. ${remedy}`);
}

/** A patch that is too large is unread, unless it is a deletion: that leaves no code, so its start is enough. */
async function oversized(git: Git, entry: Entry): Promise<Patch> {
  if (await isBinary(git, entry)) return skipped('binary');
  if (entry.after) return { hunks: [], omitted: { status: 'unread', reason: TOO_LARGE } };
  const [old] = await bothSides(git, entry, DELETION.whole);
  const lines = `-${decodeLines(old).replaceAll('\n', '\n-')}`.split('\n');
  return { hunks: startOf([{ oldStart: 1, newStart: 1, lines }], DELETION.start), rendering: 'start-only' };
}

async function toPatch(git: Git, entry: Entry, raw: Buffer): Promise<Patch> {
  if (raw.length > LARGEST.patch) return oversized(git, entry);
  if (raw.includes(0) && (await isBinary(git, entry))) return skipped('binary');
  const decoded = raw.includes(0) || !isUtf8(raw) ? await utf16Hunks(git, entry) : undefined;
  const hunks = decoded ?? parseHunks(decodeLines(raw));
  const [removed, added] = [submoduleLine(entry.before), submoduleLine(entry.after)];
  const lines = [...(removed ? [`-${removed}`] : []), ...(added ? [`+${added}`] : [])];
  return {
    hunks: lines.length > 0 ? [{ oldStart: 1, newStart: 1, lines }, ...hunks] : hunks,
    ...(!decoded && !isUtf8(raw) && { rendering: 'windows-1252' }),
  };
}

/** git cuts UTF-16 in mid-character, so such a file is decoded first. Undefined for any other. */
async function utf16Hunks(git: Git, entry: Entry): Promise<Hunk[] | undefined> {
  const [old, now] = await bothSides(git, entry);
  if (![old, now].some((bytes) => encodingOf(bytes).startsWith('utf16'))) return undefined;
  const options = { context: 3, maxEditLength: 5000 };
  return structuredPatch('', '', decode(old), decode(now), '', '', options)?.hunks;
}

/** Only a file whose name gives no type is judged by its content, and only if neither version holds text. */
async function isBinary(git: Git, entry: Entry): Promise<boolean> {
  if (kindOf(entry.path) !== 'unknown' || (entry.after ?? entry.before)?.mode !== MODE.plain) return false;
  return !(await bothSides(git, entry, MB)).some((bytes) => bytes.length > 0 && mayBeText(bytes));
}

/** Any sign of text counts, however little: a script could pass for binary by padding a comment with junk bytes. */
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
