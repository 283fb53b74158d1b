// A Jupyter notebook is read as the source of its cells, without outputs or metadata.
import { structuredPatch } from 'diff';
import { z } from 'zod';
import type { SourceLine } from '../findings/ground.js';
import { decodeText } from '../system/encoding.js';
import { parseJson } from '../system/json.js';
import { groupBy } from '../system/lists.js';
import { diffLines, type Hunk } from './hunks.js';

/**
 * A line of a cell. Jupyter writes each on a line of its own, so `number` is the file's own, and a finding points
 * at the right place. Where lines share one line of the file, `number` counts on, and only `inFile` is exact.
 */
export interface NotebookLine extends SourceLine {
  readonly inFile: number;
  readonly isCode: boolean;
}
type Lines = readonly NotebookLine[];

/** Past these, a file is not taken for a notebook: parsing it could use up the memory. */
const MOST = { values: 5_000_000, cells: 20_000, lines: 200_000 };
const EMBEDDED_FILE = /(?<=;base64,)[\w+/=]{100}[\w+/=]*/g;

const strings = z.custom<string | string[]>((value) =>
  [value].flat().every((item) => typeof item === 'string'),
);
const cellSchema = z.object({ cell_type: z.string(), source: strings.default([]) });
const notebookSchema = z.object({ cells: z.array(z.unknown()).max(MOST.cells).pipe(z.array(cellSchema)) });

export const isNotebook = (path: string): boolean => /\.ipynb$/i.test(path);

/** The source of the cells, each under a `# %%` line. Undefined when the bytes are not a notebook. */
export function notebookLines(bytes: Buffer): NotebookLine[] | undefined {
  const json = decodeText(bytes);
  if (json.split(/[,[{]/, MOST.values).length === MOST.values) return undefined;
  const cells = notebookSchema.safeParse(parseJson(json)).data?.cells;
  if (!cells) return undefined;

  const starts = groupBy(sourceStarts(json), ({ first }) => first);
  const lines: NotebookLine[] = [];
  for (const { cell_type: type, source } of cells) {
    const [pieces, isCode] = [[source].flat(), type === 'code'];
    const code = pieces.join('').replace(/\r?\n$/, '');
    if (code === '') continue;
    const add = (text: string, inFile: number, wanted = inFile): void => {
      lines.push({ text, inFile, isCode, number: Math.max(wanted, (lines.at(-1)?.number ?? 0) + 1) });
    };
    const last = lines.at(-1)?.inFile ?? 1;
    const { line = last, isSpread } = starts.get(pieces[0])?.find((start) => start.line > last) ?? {};
    add(`# %% [${type.replace(/\W/g, '')}]`, line, isSpread ? line : line - 1);
    for (const [index, text] of code.split(/\r?\n/, MOST.lines).entries()) {
      // A comment that looked like a cell's heading could pass the code under it off as text.
      const shown = isCode ? text.replace(/^# %% (?=\[)/, '# ') : text.replace(EMBEDDED_FILE, '…');
      add(shown, isSpread ? line + Math.min(index + 1, pieces.length) : line);
    }
    if (lines.length > MOST.lines) return undefined;
  }
  return lines;
}

/**
 * Where each `source` key is, since JSON.parse gives no positions. Its first string tells a cell's source from a
 * key of that name in an output. `isSpread` means that each string has a line of its own.
 */
function sourceStarts(json: string): { line: number; first: unknown; isSpread: boolean }[] {
  return json.split('\n').flatMap((row, index, rows) => {
    const rest = /^\s*"source"\s*:\s*(.*)/.exec(row)?.[1]?.trim();
    if (rest === undefined) return [];
    const isSpread = rest === '[';
    const value = parseJson((isSpread ? (rows[index + 1] ?? '') : rest).trim().replace(/,$/, ''));
    return { line: index + 1, first: [value].flat()[0], isSpread };
  });
}

/** The difference between the cells of two versions. */
export function notebookHunks(old: Lines, now: Lines): Hunk[] {
  // Text that becomes code has changed, so each line is compared with a mark of its kind.
  const join = (lines: Lines): string => lines.map(({ text, isCode }) => `${+isCode}${text}\n`).join('');
  const unmarked = (line: string): string => line.charAt(0) + line.slice(2);
  const patch = structuredPatch('', '', join(old), join(now), '', '', { context: 3, maxEditLength: 2000 });
  const replaced = [...old.map(({ text }) => `-${text}`), ...now.map(({ text }) => `+${text}`)];
  const hunks = patch?.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(unmarked) }));
  return (hunks ?? [{ oldStart: 1, newStart: 1, lines: replaced }]).flatMap((hunk) =>
    renumbered(hunk, old, now),
  );
}

/** Gives the lines their numbers in the file. Those jump between cells, so each cell starts a new hunk. */
function renumbered(hunk: Hunk, old: Lines, now: Lines): Hunk[] {
  const numberAt = (lines: Lines, nth: number): number =>
    lines[nth - 1]?.number ?? (lines.at(-1)?.number ?? 0) + 1;
  const hunks: { oldStart: number; newStart: number; lines: string[] }[] = [];
  let next = { oldStart: 0, newStart: 0 };
  for (const { sign, text, oldNumber, newNumber } of diffLines(hunk)) {
    const at = { oldStart: numberAt(old, oldNumber), newStart: numberAt(now, newNumber) };
    const jumps =
      (sign !== '+' && at.oldStart !== next.oldStart) || (sign !== '-' && at.newStart !== next.newStart);
    if (jumps) {
      hunks.push({ ...at, lines: [] });
      next = at;
    }
    hunks.at(-1)?.lines.push(sign + text);
    next = { oldStart: next.oldStart + Number(sign !== '+'), newStart: next.newStart + Number(sign !== '-') };
  }
  return hunks;
}
