import type { Place } from '../findings/finding.js';

/** The first and last line of each hunk of a file, on the base's side or the head's. */
export type Spans = (path: string, removed: boolean) => readonly (readonly [number, number])[];

/** Reads only the hunk headers, so a patch that GitHub has trimmed or cut short still gives its spans. */
export function spansIn(patch: string, removed: boolean): [number, number][] {
  return [...patch.matchAll(/(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)].map((header) => {
    const [start, length = '1'] = removed ? header.slice(1, 3) : header.slice(3, 5);
    return [Number(start), Number(start) + Number(length) - 1];
  });
}

/** The share of a place that a review comment can be put on: GitHub wants both ends in one hunk. */
export function anchor({ path, removed, startLine, endLine }: Place, spans: Spans): Place | undefined {
  return spans(path, removed)
    .map(([first, last]) => ({
      path,
      removed,
      startLine: Math.max(first, startLine),
      endLine: Math.min(last, endLine),
    }))
    .find((share) => share.startLine <= share.endLine);
}
