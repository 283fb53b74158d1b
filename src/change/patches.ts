import { structuredPatch } from 'diff';
import { decode, decodeLines, encodingOf } from '../system/encoding.js';
import { UserError } from '../system/errors.js';
import { sum } from '../system/lists.js';
import { isPlainlyBinary } from './binary.js';
import { blobOf, blobsOf, submoduleLine, type Entry, type Version } from './entries.js';
import type { Git } from './git.js';
import { parseHunks, withAllLines, type Hunk } from './hunks.js';
import { numberedTree } from './trees.js';

const MB = 1024 * 1024;
const LARGEST_PATCH = MB;
const LARGEST_DIFF = 100 * MB;

export type Patch = readonly Hunk[] | 'too-large' | 'binary';

/** The patch of each entry. For those in `whole`, it has every line of the file. */
export async function readPatches(
  git: Git,
  entries: readonly Entry[],
  whole: ReadonlySet<Entry>,
): Promise<Map<Entry, Patch>> {
  const asNew = new Map([...whole].map((entry) => [entry, { path: entry.path, after: entry.after }]));
  const patches = await diffEntries(git, [...entries, ...asNew.values()]);
  for (const [entry, added] of asNew) {
    const [edits, file] = [patches.get(entry), patches.get(added) ?? []];
    if (typeof edits === 'object') {
      patches.set(entry, typeof file === 'object' ? withAllLines(edits, file) : file);
    }
  }
  return patches;
}

async function diffEntries(git: Git, entries: readonly Entry[]): Promise<Map<Entry, Patch>> {
  const patches = new Map<Entry, Patch>();
  // A patch is at least as long as the file grew or shrank, so the worst cases need no diff.
  const growth = await growthOf(git, entries);
  for (const [entry, bytes] of growth) {
    if (bytes > LARGEST_PATCH) {
      patches.set(entry, (await isPlainlyBinary(git, entry)) ? 'binary' : 'too-large');
    }
  }
  refuseOver(sum([...growth].map(([entry, bytes]) => (patches.get(entry) === 'binary' ? 0 : bytes))));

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
  const ids = blobsOf(entries);
  const sizes = new Map((await git.sizes(ids)).map((size, i) => [ids[i], size]));
  const sizeOf = (version?: Version): number => sizes.get(version?.id) ?? 0;
  return new Map(entries.map((entry) => [entry, Math.abs(sizeOf(entry.after) - sizeOf(entry.before))]));
}

async function diffBlobs(git: Git, entries: readonly Entry[]): Promise<Map<number, Buffer>> {
  const tree = (side: 'before' | 'after'): Promise<string> =>
    numberedTree(
      git,
      entries.map((entry) => blobOf(entry[side])),
    );
  const trees = await Promise.all([tree('before'), tree('after')]);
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
  if (raw.length > LARGEST_PATCH) return 'too-large';
  const hunks =
    (hasNul || encodingOf(raw) !== 'utf8' ? await utf16Hunks(git, entry) : undefined) ??
    parseHunks(decodeLines(raw));
  const [removed, added] = [submoduleLine(entry.before), submoduleLine(entry.after)];
  const lines = [...(removed ? [`-${removed}`] : []), ...(added ? [`+${added}`] : [])];
  return lines.length > 0 ? [{ oldStart: 1, newStart: 1, lines }, ...hunks] : hunks;
}

/** git cuts UTF-16 in mid-character, so such files are decoded first. */
async function utf16Hunks(git: Git, { before, after }: Entry): Promise<Hunk[] | undefined> {
  const read = async (version?: Version): Promise<Buffer> =>
    (version && (await git.blob(version.id))) ?? Buffer.alloc(0);
  const [old, now] = await Promise.all([read(before), read(after)]);
  if (![old, now].some((bytes) => encodingOf(bytes).startsWith('utf16'))) return undefined;
  return structuredPatch('', '', decode(old), decode(now), '', '', { context: 3, maxEditLength: 5000 })
    ?.hunks;
}
