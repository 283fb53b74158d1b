import { appendFile, readFile, stat } from 'node:fs/promises';
import { z } from 'zod';
import { reportSchema, toJson, type Report } from '../report/json.js';
import { UserError } from '../system/errors.js';
import { parseJson } from '../system/json.js';
import type { Logger } from '../system/logger.js';
import { matchSchema, type Replay } from './score.js';

const entrySchema = z.object({
  key: z.string(),
  report: reportSchema,
  match: matchSchema.optional(),
  judgeCostUsd: z.number().nullable().optional(),
});
type Entry = z.infer<typeof entrySchema>;

/** The file of `--out`: one line for each replay. */
export interface ResultsFile {
  /** A complete review of the same change under the same settings, from an earlier run. */
  find(key: string): Entry | undefined;
  add(line: Replay & { readonly key?: string; readonly report: Report }): Promise<void>;
}

export async function openResultsFile(
  path: string | undefined,
  goesOn: boolean,
  logger: Logger,
): Promise<ResultsFile> {
  if (path === undefined) return { find: () => undefined, add: () => Promise.resolve() };
  const append = (text: string): Promise<void> =>
    appendFile(path, text).catch(() => {
      throw new UserError(`--out ${path} cannot be written. Check that its folder exists.`);
    });
  await append('');
  // It may be a pipe or a terminal.
  const text = goesOn && (await stat(path)).isFile() ? await readFile(path, 'utf8') : '';
  // A run that was killed may have left half a line.
  if (/[^\n]/.test(text.slice(-1))) await append('\n');
  const entries = text.split('\n').flatMap((line) => entrySchema.safeParse(parseJson(line)).data ?? []);
  const complete = entries.filter(({ report }) => report.complete);
  return {
    find: (key) => complete.findLast((entry) => entry.key === key),
    add: (line) => append(`${toJson(logger.redact(line), 0)}\n`),
  };
}
