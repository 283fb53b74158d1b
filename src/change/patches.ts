import { structuredPatch } from 'diff';
import { decode, decodeLines, encodingOf } from '../system/encoding.js';
import { UserError } from '../system/errors.js';
import { sum } from '../system/lists.js';
import { isPlainlyBinary } from './binary.js';
import { blobOf, blobsOf, submoduleLine, type Entry, type Version } from './entries.js';
import type { Git } from './git.js';
import { parseHunks, startOf, withAllLines, type Hunk } from './hunks.js';
import { notebookHunks } from './notebook-patch.js';
import { numberedTrees } from './trees.js';

const MB = 1024 * 1024;
const LARGEST_PATCH = MB;
const LARGEST_DIFF = 100 * MB;

/** In characters. That a large file is gone matters, and its every line does not. */
const DELETION = { whole: 100_000, start: 10_000 };

/** How a patch differs from the file's bytes read as Unicode. */
export type Rendering = 'notebook' | 'start-only' | 'windows-1252';

export interface TextPatch {
  readonly hunks: readonly Hunk[];
  readonly rendering?: Rendering;
  /** What identifies the patch, if not `hunks`. Stored reviews depend on it, so how we show a file must not move it. */
  readonly identity?: readonly Hunk[];
}

export type Patch = TextPatch | 'too-large' | 'binary' | 'same-cells';

/** The patch of each entry. For those in `whole`, it has every line of the file. */
export async function readPatches(
  git: Git,
  entries: readonly Entry[],
  whole: ReadonlySet<Entry>,
): Promise<Map<Entry, Patch>> {
  const notebooks = new Map<Entry, Patch>();
  for (const entry of entries) {
    const hunks = await notebookHunks(git, entry, whole.has(entry));
    if (hunks) notebooks.set(entry, notebookPatch(entry, hunks));
  }

  const others = entries.filter((entry) => !notebooks.has(entry));
  const asNew = new Map(
    others
      .filter((entry) => whole.has(entry))
      .map((entry) => [entry, { path: entry.path, after: entry.after }]),
  );
  const patches = await diffEntries(git, [...others, ...asNew.values()]);
  for (const [entry, added] of asNew) {
    const [edits, file] = [patches.get(entry), patches.get(added) ?? { hunks: [] }];
    if (typeof edits === 'object') patches.set(entry, typeof file === 'object' ? asWhole(edits, file) : file);
  }
  return new Map(
    [...notebooks, ...patches].map(([entry, patch]) => [entry, withShortDeletion(entry, patch)]),
  );
}

function notebookPatch({ before, after }: Entry, hunks: readonly Hunk[]): Patch {
  if (before && after && hunks.length === 0) return 'same-cells';
  return after && lengthOf(hunks) > LARGEST_PATCH ? 'too-large' : { hunks, rendering: 'notebook' };
}

function asWhole(edits: TextPatch, file: TextPatch): TextPatch {
  return {
    hunks: withAllLines(edits.hunks, file.hunks),
    rendering: edits.rendering ?? file.rendering,
    identity: withAllLines(edits.identity ?? edits.hunks, file.identity ?? file.hunks),
  };
}

function withShortDeletion({ after }: Entry, patch: Patch): Patch {
  if (after || typeof patch !== 'object' || lengthOf(patch.hunks) <= DELETION.whole) return patch;
  const { hunks, identity = hunks } = patch;
  return { hunks: startOf(hunks, DELETION.start), rendering: 'start-only', identity };
}

function lengthOf(hunks: readonly Hunk[]): number {
  return sum(hunks.map(({ lines }) => sum(lines.map((line) => line.length + 1))));
}

/** A patch over the limit. A deleted file leaves no code to be misread, so its start will do. */
async function oversized(git: Git, { before, after }: Entry): Promise<Patch> {
  const bytes = !after && before && (await git.blob(before.id, DELETION.whole));
  if (!bytes) return 'too-large';
  const lines = decodeLines(bytes)
    .split('\n')
    .map((line) => `-${line}`);
  return { hunks: startOf([{ oldStart: 1, newStart: 1, lines }], DELETION.start), rendering: 'start-only' };
}

async function diffEntries(git: Git, entries: readonly Entry[]): Promise<Map<Entry, Patch>> {
  const patches = new Map<Entry, Patch>();
  // A patch is at least as long as the file grew or shrank, so the worst cases need no diff.
  const growth = await growthOf(git, entries);
  for (const [entry, bytes] of growth) {
    if (bytes > LARGEST_PATCH) {
      patches.set(entry, (await isPlainlyBinary(git, entry)) ? 'binary' : await oversized(git, entry));
    }
  }
  const counts = (entry: Entry): boolean => (patches.get(entry) ?? 'too-large') === 'too-large';
  refuseOver(sum([...growth].map(([entry, bytes]) => (counts(entry) ? bytes : 0))));

  const remaining = entries.filter((entry) => !patches.has(entry));
  const raw = await diffBlobs(git, remaining);
  for (const [index, entry] of remaining.entries()) {
    patches.set(entry, await toPatch(git, entry, raw.get(index) ?? Buffer.alloc(0)));
  }
  return patches;
}

function refuseOver(bytes: number): void {
  if (bytes <= LARGEST_DIFF) return;
  throw new UserError(
    'The diff is over the limit of 100 MB. Split the change, or exclude files with `path-filters`.',
  );
}

async function growthOf(git: Git, entries: readonly Entry[]): Promise<Map<Entry, number>> {
  const blobs = await git.headers.lookUp(blobsOf(entries));
  const sizeOf = (version?: Version): number => (version && blobs.get(version.id)?.size) ?? 0;
  return new Map(entries.map((entry) => [entry, Math.abs(sizeOf(entry.after) - sizeOf(entry.before))]));
}

async function diffBlobs(git: Git, entries: readonly Entry[]): Promise<Map<number, Buffer>> {
  const sides = [entries.map(({ before }) => blobOf(before)), entries.map(({ after }) => blobOf(after))];
  const trees = await numberedTrees(git, sides);
  const diff = await git.bytes(['diff-tree', '-p', '--text', '--no-renames', ...trees], {
    limit: LARGEST_DIFF + 1,
  });
  refuseOver(diff.length);

  const header = 'diff --git a/';
  const patches = new Map<number, Buffer>();
  for (let start = 0; start < diff.length;) {
    const end = diff.indexOf(`\n${header}`, start) + 1 || diff.length;
    const index = parseInt(diff.toString('latin1', start + header.length, start + header.length + 10));
    patches.set(index, diff.subarray(start, end));
    start = end;
  }
  return patches;
}

async function toPatch(git: Git, entry: Entry, raw: Buffer): Promise<Patch> {
  const hasNul = raw.includes(0);
  if (hasNul && (await isPlainlyBinary(git, entry))) return 'binary';
  if (raw.length > LARGEST_PATCH) return oversized(git, entry);
  const decoded = hasNul || encodingOf(raw) !== 'utf8' ? await decodedPatch(git, entry, raw) : undefined;
  const patch = decoded ?? { hunks: parseHunks(decodeLines(raw)) };
  const [removed, added] = [submoduleLine(entry.before), submoduleLine(entry.after)];
  const lines = [...(removed ? [`-${removed}`] : []), ...(added ? [`+${added}`] : [])];
  return lines.length > 0 ? { hunks: [{ oldStart: 1, newStart: 1, lines }, ...patch.hunks] } : patch;
}

/** The patch of a file that is not UTF-8. Only the whole file shows its encoding. */
async function decodedPatch(git: Git, { before, after }: Entry, raw: Buffer): Promise<TextPatch | undefined> {
  const read = async (version?: Version): Promise<Buffer> =>
    (version && (await git.blob(version.id))) ?? Buffer.alloc(0);
  const [old, now] = await Promise.all([read(before), read(after)]);
  // git cuts UTF-16 in mid-character, so such files are decoded first.
  if ([old, now].some((bytes) => encodingOf(bytes).startsWith('utf16'))) {
    const options = { context: 3, maxEditLength: 5000 };
    const hunks = structuredPatch('', '', decode(old), decode(now), '', '', options)?.hunks;
    return hunks && { hunks };
  }
  const isLegacy = [old, now].some((bytes) => encodingOf(bytes) === 'latin1');
  return isLegacy ? { hunks: parseHunks(decodeLines(raw)), rendering: 'windows-1252' } : undefined;
}
