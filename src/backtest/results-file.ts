import { appendFile, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { z } from 'zod';
import { reportSchema, toJson } from '../report/json.js';
import { UserError } from '../system/errors.js';
import { readText } from '../system/files.js';
import { parseJson } from '../system/json.js';
import type { Logger } from '../system/logger.js';
import { judgementSchema, type Replay } from './score.js';

const rowSchema = judgementSchema.extend({
  /** Identifies the case and the set-up. */
  key: z.string(),
  report: reportSchema,
  /** The review ran short of money, so it may have left out optional steps. */
  exhausted: z.boolean().optional(),
});
type Row = z.infer<typeof rowSchema>;

/** The file of `--out`: one line for each case under each set-up. */
export interface ResultsFile {
  /** What an earlier run wrote. */
  find(key: string): Row | undefined;
  /** Adds a row, in place of an earlier one with its key. */
  put(row: Replay & Row): Promise<void>;
}

export async function openResultsFile(path: string | undefined, logger: Logger): Promise<ResultsFile> {
  if (path === undefined) return { find: () => undefined, put: () => Promise.resolve() };
  const refuse = (): never => {
    throw new UserError(`--out ${path} cannot be written. Check that its folder exists.`);
  };
  const rowOf = (line: string): Row | undefined => rowSchema.safeParse(parseJson(line)).data;
  // It may be a pipe or a terminal, which cannot be read back.
  const read = async (): Promise<string[]> =>
    ((await stat(path)).isFile() ? await readText(path, '--out') : '').split('\n');

  await appendFile(path, '').catch(refuse);
  const lines = await read();
  const last = lines.at(-1) ?? '';
  // A run that was killed may have left half a row.
  const isHalfRow = last.startsWith('{') && parseJson(last) === undefined;
  if (last !== '') await replaceLines(path, isHalfRow ? lines.slice(0, -1) : lines).catch(refuse);
  const earlier = new Map(lines.flatMap((line) => rowOf(line) ?? []).map((row) => [row.key, row]));
  return {
    find: (key) => earlier.get(key),
    async put(row) {
      const line = toJson(logger.redact(row), 0);
      if (!earlier.has(row.key)) return appendFile(path, `${line}\n`).catch(refuse);
      const others = (await read()).filter((other) => other !== '' && rowOf(other)?.key !== row.key);
      return replaceLines(path, [...others, line]).catch(refuse);
    },
  };
}

/** By a rename, so that a kill leaves the old file or the new one. */
async function replaceLines(path: string, lines: readonly string[]): Promise<void> {
  const file = await realpath(path);
  const draft = `${file}.${process.pid}.tmp`;
  await writeFile(draft, lines.map((line) => `${line}\n`).join(''), { mode: (await stat(file)).mode });
  await rename(draft, file);
}
