import { posix } from 'node:path';
import type { Place } from '../findings/finding.js';
import { groupBy, halves, sum } from '../system/lists.js';
import { memoize } from '../system/memo.js';
import { reviewableFiles, type Change, type ChangedFile } from './change.js';
import { diffLines, spanOf, type Hunk } from './hunks.js';
import { kindOf, subjectOf, type Kind } from './kinds.js';

/** What one request shows of a change. A file in it may be cut down to some of its lines. */
export interface Part {
  readonly change: Change;
  readonly files: readonly ChangedFile[];
}
type SomeParts = readonly [Part, ...Part[]];

/** In characters: about 70,000 tokens. Models accept more, but read it less closely. */
const PART_SIZE = 240_000;
const SMALLEST_PART = 2000;

const RISKY =
  /auth|login|session|token|secret|passw|crypt|permission|secur|admin|pay|billing|migrat|sql|upload/i;
const RISK_OF_KIND: Partial<Record<Kind, number>> = { sensitive: 4, code: 3, unknown: 2, config: 1 };

function riskOf({ path }: ChangedFile): number {
  const kind = kindOf(path);
  return (RISK_OF_KIND[kind] ?? 0) + (kind !== 'test' && RISKY.test(path) ? 2 : 0);
}

function sizeOf(files: readonly ChangedFile[]): number {
  // Each file gets a heading, and each line a number.
  const hunkSize = ({ lines }: Hunk): number => sum(lines.map((line) => line.length + 7));
  return sum(files.map(({ path, hunks }) => path.length + 20 + sum(hunks.map(hunkSize))));
}

/** Riskiest first. A file stays with its test and its namesakes, then with its folder. */
export function partition(change: Change, files: readonly ChangedFile[]): Part[] {
  const ranked = files
    .map((file) => ({ file, risk: riskOf(file), folder: posix.dirname(file.path) }))
    .sort((a, b) => b.risk - a.risk || +(a.folder > b.folder) - +(a.folder < b.folder))
    .map(({ file }) => file);
  const namesakes = groupBy(files, ({ path }) => subjectOf(path));
  const families = groupBy(ranked, (file) => {
    const family = namesakes.get(subjectOf(file.path)) ?? [];
    // A name as common as `index` says nothing about belonging together.
    return family.length > 4 || sizeOf(family) > PART_SIZE ? file : family;
  });

  const parts: ChangedFile[][] = [];
  let room = 0;
  for (const family of families.values()) {
    const size = sizeOf(family);
    if (size > room) {
      parts.push([]);
      room = PART_SIZE;
    }
    parts.at(-1)?.push(...family);
    room -= size;
  }
  return parts.map((part) => ({ change, files: part }));
}

/** The same two halves each time, so that reviewers share them. Undefined when it cannot be cut further. */
export const halve = memoize(({ change, files }: Part): [Part, Part] | undefined => {
  if (sizeOf(files) < SMALLEST_PART) return undefined;
  const [first, second] = halves(files.length > 1 ? files : files.flatMap(halveFile));
  const withFiles = (some: ChangedFile[]): Part => ({ change, files: some });
  return second.length === 0 ? undefined : [withFiles(first), withFiles(second)];
});

function halveFile(file: ChangedFile): ChangedFile[] {
  const pieces = halves(file.hunks.length > 1 ? file.hunks : file.hunks.flatMap(halveHunk));
  return pieces.filter(({ length }) => length > 0).map((hunks) => ({ ...file, hunks }));
}

function halveHunk(hunk: Hunk): Hunk[] {
  const [first, second] = halves(hunk.lines);
  const next = diffLines(hunk)[first.length];
  const rest = next ? [{ oldStart: next.oldNumber, newStart: next.newNumber, lines: second }] : [];
  return [{ ...hunk, lines: first }, ...rest];
}

/** Groups places by the part that shows their lines, or else their file, or else under the first part. */
export function byPart<T extends Place>(parts: SomeParts, places: readonly T[]): Map<Part, T[]> {
  return groupBy(places, ({ path, startLine, removed }) => {
    const holders = parts.filter(({ files }) => files.some((file) => file.path === path));
    const reaches = (file: ChangedFile): boolean =>
      file.path === path && file.hunks.some((hunk) => spanOf(hunk, removed)[1] >= startLine);
    return holders.find(({ files }) => files.some(reaches)) ?? holders.at(-1) ?? parts[0];
  });
}

/** Groups places by the part to show with them: a cached one where possible, or else a new one. */
export function groupByPart<T extends Place>(
  change: Change,
  cached: readonly Part[],
  places: readonly T[],
): Map<Part, T[]> {
  const shown = new Set(cached.flatMap(({ files }) => files.map(({ path }) => path)));
  const wanted = new Set(places.map(({ path }) => path).filter((path) => !shown.has(path)));
  const missing = change.files.filter(({ path, omitted }) => !omitted && wanted.has(path));
  const [first = { change, files: [] }, ...rest] = [...cached, ...partition(change, missing)];
  return byPart([first, ...rest], places);
}

/** The part to show with a place, or else the first. Without `parts`, they are those of a whole review. */
export function partWith(change: Change, place?: Place, parts?: readonly Part[]): Part {
  const all = parts ?? partition(change, reviewableFiles(change));
  const [own] = groupByPart(change, all, place ? [place] : []).keys();
  return own ?? all[0] ?? { change, files: [] };
}
