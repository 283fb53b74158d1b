import { z } from 'zod';
import type { SourceLine } from '../findings/ground.js';
import { withoutBom } from '../system/encoding.js';
import { parseJson } from '../system/json.js';
import { groupBy } from '../system/lists.js';

/**
 * A line of a cell. Jupyter writes each on a line of its own, so `number` is the file's own, and a finding points
 * at the right place. Where lines share one line of the file, `number` counts on, and only `inFile` is exact.
 */
export interface NotebookLine extends SourceLine {
  readonly inFile: number;
  readonly isCode: boolean;
}

/** Past these, a file is not taken for a notebook: parsing it could use up the memory. */
const MOST = { values: 5_000_000, cells: 20_000, lines: 200_000 };

const isStrings = (value: unknown): boolean => [value].flat().every((item) => typeof item === 'string');
const strings = z
  .custom<string | string[]>(isStrings)
  .transform((value) => [value].flat())
  .optional();
const few = z.array(z.unknown()).max(MOST.cells);
const cells = few.pipe(z.array(z.object({ cell_type: z.string(), source: strings, input: strings })));
/** Version 3 of the format has worksheets, and calls a code cell's source its input. */
const notebookSchema = z.union([
  z.object({ cells }).transform((notebook) => notebook.cells),
  z
    .object({ worksheets: few.pipe(z.array(z.object({ cells }))) })
    .transform(({ worksheets }) => worksheets.flatMap((sheet) => sheet.cells)),
]);

const SOURCE_KEY = /^\s*"(?:source|input)"\s*:\s*(.*)/;
const EMBEDDED_FILE = /(?<=;base64,)[\w+/=]{100}[\w+/=]*/g;

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

/** The source of the cells, each under a `# %%` line. Undefined when the bytes are not a notebook. */
export function notebookLines(bytes: Buffer): NotebookLine[] | undefined {
  const json = withoutBom(bytes.toString());
  const parsed = hasOver(json, /[,[{]/g, MOST.values)
    ? undefined
    : notebookSchema.safeParse(parseJson(json)).data;
  const code = parsed?.map(({ input, source = input ?? [] }) => source.join('')).join('\n') ?? '';
  if (!parsed || hasOver(code, /\n/g, MOST.lines)) return undefined;

  const starts = groupBy(sourceStarts(json), ({ first }) => first);
  const lines: NotebookLine[] = [];
  for (const { cell_type: type, input, source = input ?? [] } of parsed) {
    if (source.join('') === '') continue;
    const isCode = type === 'code';
    const add = (text: string, inFile: number, wanted = inFile): void => {
      lines.push({ text, inFile, isCode, number: Math.max(wanted, (lines.at(-1)?.number ?? 0) + 1) });
    };
    const last = lines.at(-1)?.inFile ?? 1;
    const start = starts.get(source[0])?.find(({ line }) => line > last);
    const { line, isSpread } = start ?? { line: last, isSpread: false };
    add(`# %% [${type.replace(/\W/g, '')}]`, line, isSpread ? line : line - 1);
    for (const { text, piece } of splitLines(source)) {
      // A comment that looked like a cell's heading could pass the code under it off as text.
      const shown = isCode ? text.replace(/^# %% (?=\[)/, '# ') : text.replace(EMBEDDED_FILE, '…');
      add(shown, isSpread ? line + 1 + piece : line);
    }
  }
  return lines;
}

function hasOver(text: string, pattern: RegExp, most: number): boolean {
  let found = 0;
  while (found <= most && pattern.test(text)) found++;
  return found > most;
}

interface SourceStart {
  readonly line: number;
  /** Its first string, which tells a cell's source from a key of that name in an output. */
  readonly first: unknown;
  /** Each string has a line of its own. */
  readonly isSpread: boolean;
}

/** JSON.parse gives no positions. These only place the lines: what they say always comes from the parser. */
function sourceStarts(json: string): SourceStart[] {
  const rows = json.split('\n');
  return rows.flatMap((row, index) => {
    const rest = SOURCE_KEY.exec(row)?.[1]?.trim();
    if (rest === undefined) return [];
    const isSpread = rest === '[';
    const value = parseJson((isSpread ? (rows[index + 1] ?? '') : rest).trim().replace(/,$/, ''));
    return { line: index + 1, first: [value].flat()[0], isSpread };
  });
}

/** The lines that the strings make when joined, each with the index of the string in which it starts. */
function splitLines(pieces: readonly string[]): { text: string; piece: number }[] {
  const lines: { text: string; piece: number }[] = [];
  let open: (typeof lines)[number] | undefined;
  for (const [piece, held] of pieces.entries()) {
    for (const part of held.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      if (!open) lines.push((open = { text: '', piece }));
      open.text += part.replace(/\r?\n$/, '');
      if (part.endsWith('\n')) open = undefined;
    }
  }
  return lines;
}
