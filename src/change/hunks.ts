import { parsePatch } from 'diff';
import { clip } from '../system/text.js';

export interface Hunk {
  readonly oldStart: number;
  readonly newStart: number;
  /** As in a unified diff: each starts with a space, `+`, `-` or `\`. */
  readonly lines: readonly string[];
}

export interface DiffLine {
  readonly sign: string;
  readonly text: string;
  readonly oldNumber: number;
  readonly newNumber: number;
}

export function parseHunks(patch: string): Hunk[] {
  return parsePatch(patch)[0]?.hunks ?? [];
}

export function diffLines({ oldStart, newStart, lines }: Hunk): DiffLine[] {
  let [oldNumber, newNumber] = [oldStart, newStart];
  return lines.map((line) => {
    const sign = line.charAt(0);
    const numbered = { sign, text: line.slice(1), oldNumber, newNumber };
    if (sign === ' ' || sign === '-') oldNumber++;
    if (sign === ' ' || sign === '+') newNumber++;
    return numbered;
  });
}

/** The first and last line number that a hunk shows on one side. */
export function spanOf(hunk: Hunk, removed: boolean): [number, number] {
  const [start, sign] = removed ? [hunk.oldStart, '-'] : [hunk.newStart, '+'];
  const shown = hunk.lines.filter((line) => line.startsWith(' ') || line.startsWith(sign));
  return [start, start + shown.length - 1];
}

/** The text of the lines that are added (`+`), removed (`-`) or either (`+-`), without the sign. */
export function linesWithSign(hunks: readonly Hunk[], signs: string): string[] {
  return hunks.flatMap(({ lines }) =>
    lines.filter((line) => signs.includes(line.charAt(0))).map((line) => line.slice(1)),
  );
}

/** The first lines of a patch, up to a number of characters. */
export function startOf(hunks: readonly Hunk[], characters: number): Hunk[] {
  let left = characters;
  const take = (line: string): string[] => {
    const taken = left > 1 ? [clip(line, left)] : [];
    left -= line.length + 1;
    return taken;
  };
  return hunks
    .map((hunk) => ({ ...hunk, lines: hunk.lines.flatMap(take) }))
    .filter(({ lines }) => lines.length > 0);
}

/** The edits as one hunk, with the rest of the file as context. `asNew` is the patch that would add the file. */
export function withAllLines(edits: readonly Hunk[], asNew: readonly Hunk[]): readonly Hunk[] {
  const unchanged = asNew.flatMap(({ lines }) => lines.map((line) => line.replace(/^\+/, ' ')));
  if (unchanged.length === 0) return edits;
  let done = 0;
  const upToLastEdit = edits.flatMap((hunk) => {
    const between = unchanged.slice(done, hunk.newStart - 1);
    done = spanOf(hunk, false)[1];
    return [...between, ...hunk.lines];
  });
  // A hunk that reaches the last line already has the mark for a missing newline.
  const rest = unchanged[done]?.startsWith(' ') ? unchanged.slice(done) : [];
  return [{ oldStart: 1, newStart: 1, lines: [...upToLastEdit, ...rest] }];
}

/** The lines at the base that a span of the head's lines took the place of. Empty (first > last) for new lines. */
export function spanAtBase(hunks: readonly Hunk[], first: number, last: number): [number, number] {
  const lines = hunks.flatMap(diffLines);
  const unchangedUpTo = (number: number): number =>
    number - lines.filter(({ sign, newNumber }) => sign === '+' && newNumber <= number).length;
  const baseNumberOf = (nthUnchanged: number): number =>
    lines.reduce((n, { sign, oldNumber }) => (sign === '-' && oldNumber <= n ? n + 1 : n), nthUnchanged);
  return [baseNumberOf(unchangedUpTo(first - 1)) + 1, baseNumberOf(unchangedUpTo(last) + 1) - 1];
}
