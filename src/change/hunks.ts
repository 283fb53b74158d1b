import { parsePatch } from 'diff';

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
  return [
    start,
    start + hunk.lines.filter((line) => line.startsWith(' ') || line.startsWith(sign)).length - 1,
  ];
}

/** The text of the added (`+`) or removed (`-`) lines. */
export function signed(hunks: readonly Hunk[], signs: string): string[] {
  return hunks.flatMap(({ lines }) =>
    lines.filter((line) => signs.includes(line.charAt(0))).map((line) => line.slice(1)),
  );
}
