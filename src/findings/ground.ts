import type { Place } from './finding.js';

export interface SourceLine {
  readonly number: number;
  readonly text: string;
}

/** What a quote may come from: a file at the head, and the lines that the change removed from it. */
export interface Source {
  readonly head: readonly SourceLine[];
  readonly removed: readonly SourceLine[];
}

/** What models see in place of one of our secrets. A quote that has it is found by the code beside it. */
export const REDACTED = '[redacted]';

/** Findings further apart than this are about different code. */
export const NEARBY_LINES = 5;

/** A stated range longer than this points at nothing in particular. */
const LONGEST_RANGE = 40;

export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}

/** Moves a statement to where its evidence occurs, white space aside. Undefined when it occurs nowhere. */
export function ground<T extends Place & { evidence: string }>(stated: T, source: Source): T | undefined {
  for (const removed of [false, true]) {
    const lines = removed ? source.removed : source.head;
    const [found] = occurrences(stated.evidence, lines).sort((a, b) => gap(a, stated) - gap(b, stated));
    if (!found) continue;
    const statedRangeHolds =
      stated.startLine >= 1 &&
      stated.startLine <= found.startLine &&
      stated.endLine >= found.endLine &&
      stated.endLine <= Math.min(stated.startLine + LONGEST_RANGE, lines.at(-1)?.number ?? 0);
    return { ...stated, ...(statedRangeHolds ? {} : found), removed };
  }
  return undefined;
}

export function occursIn(evidence: string, source: Source): boolean {
  return [source.head, source.removed].some((lines) => occurrences(evidence, lines).length > 0);
}

type Range = Pick<Place, 'startLine' | 'endLine'>;

/** How many lines apart two ranges are; 0 when they overlap. */
export function gap(a: Range, b: Range): number {
  return Math.max(0, a.startLine - b.endLine, b.startLine - a.endLine);
}

function occurrences(evidence: string, lines: readonly SourceLine[]): Range[] {
  const [needle] = squeeze(evidence)
    .split(REDACTED)
    .sort((a, b) => b.length - a.length);
  if (!needle) return [];
  let haystack = '';
  const ends = lines.map(({ text }) => (haystack += squeeze(text)).length);
  const indexAt = (offset: number, from: number): number => {
    let index = from;
    while ((ends[index] ?? Infinity) <= offset) index++;
    return index;
  };

  const ranges: Range[] = [];
  let first = 0;
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + needle.length)) {
    first = indexAt(at, first);
    const last = indexAt(at + needle.length - 1, first);
    ranges.push({ startLine: lines[first]?.number ?? 1, endLine: lines[last]?.number ?? 1 });
  }
  return ranges;
}
