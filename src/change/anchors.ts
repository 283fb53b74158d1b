import type { Place } from '../findings/finding.js';
import type { Change } from './change.js';
import { isNotebook, type NotebookLine } from './notebook.js';

/** The first and last line of each hunk of a file, on the base's side or the head's. */
export type Spans = (path: string, removed: boolean) => readonly (readonly [number, number])[];

/** Reads only the hunk headers, so a patch that GitHub has trimmed or cut short still gives its spans. */
export function spansIn(patch: string, removed: boolean): [number, number][] {
  return [...patch.matchAll(/(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)].map((header) => {
    const [start, length = '1'] = removed ? header.slice(1, 3) : header.slice(3, 5);
    return [Number(start), Number(start) + Number(length) - 1];
  });
}

/** The part of a place that a review comment can be put on: GitHub wants both ends in one hunk. */
export function anchor({ path, removed, startLine, endLine }: Place, spans: Spans): Place | undefined {
  const span = spans(path, removed).find(([from, to]) => Math.max(from, startLine) <= Math.min(to, endLine));
  if (!span) return undefined;
  return { path, removed, startLine: Math.max(span[0], startLine), endLine: Math.min(span[1], endLine) };
}

/** A place as the file itself numbers it. That differs only in a notebook that keeps a cell on one line. */
export async function placeInFile(change: Change, place: Place): Promise<Place> {
  const { path, removed, startLine, endLine } = place;
  if (!isNotebook(path)) return place;
  const lines: readonly Partial<NotebookLine>[] = removed
    ? await change.baseLines(path)
    : (await change.source(path)).head;
  const inFile = (wanted: number): number => lines.find(({ number }) => number === wanted)?.inFile ?? wanted;
  return { path, removed, startLine: inFile(startLine), endLine: inFile(endLine) };
}
