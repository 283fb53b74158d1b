import type { Place } from '../findings/finding.js';
import { spanOf, type Hunk } from './hunks.js';

/** The share of a place that a review comment can be put on: GitHub wants both ends in one hunk. */
export function anchor(place: Place, hunks: readonly Hunk[]): Place | undefined {
  return hunks
    .map((hunk) => spanOf(hunk, place.removed))
    .map(([first, last]) => ({
      path: place.path,
      removed: place.removed,
      startLine: Math.max(first, place.startLine),
      endLine: Math.min(last, place.endLine),
    }))
    .find(({ startLine, endLine }) => startLine <= endLine);
}
