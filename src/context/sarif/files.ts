import { lstat, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git } from '../../change/git.js';
import { selects } from '../../change/globs.js';
import { readText } from '../../system/files.js';
import { unique } from '../../system/lists.js';
import { count } from '../../system/text.js';
import { failureNote, noteOf, type Note } from '../note.js';
import { parseSarif, type LinterResult } from './parse.js';

const MOST = { files: 50, megabytes: 50, megabytesFromAuthor: 5, results: 100_000 };
const MB = 1024 * 1024;

export interface LinterFile {
  readonly note: Note;
  readonly results: readonly LinterResult[];
}

/** The SARIF files in the checkout that the globs name, with their results for some paths. */
export async function readLinterFiles(
  git: Git,
  given: readonly string[],
  paths: readonly string[],
): Promise<LinterFile[]> {
  const root = await realpath(git.dir);
  const globs = given.map((glob) => glob.replace(`${git.dir}/`, '/'));
  const unread = (item: string, reason: string): LinterFile => ({
    note: noteOf(item, 'unreadable', reason),
    results: [],
  });
  // git lists ignored files too, and never looks through a link.
  const listing = await git.maybe(['ls-files', '-z', '--cached', '--others', '--exclude=node_modules/']);
  if (listing === undefined) return [unread(globs.join(', '), 'there is no checkout; add actions/checkout')];

  const names = unique(listing.split('\0')).filter((name) => name !== '' && selects(globs, name));
  const files = globs
    .filter((glob) => !glob.startsWith('!') && !names.some((name) => selects([glob], name)))
    .map((glob) => unread(glob, 'it matches no file in the checkout; run the linter in an earlier step'));

  // What the pull request brings comes last, so that it cannot crowd a linter's own file out.
  const checkout = { roots: unique([root, git.dir]), paths: new Set(paths) };
  names.sort((a, b) => Number(checkout.paths.has(a)) - Number(checkout.paths.has(b)));
  const used = { bytes: 0, results: 0 };
  for (const name of names.slice(0, MOST.files)) {
    try {
      const size = await sizeOfPlainFile(join(root, name));
      const limit = checkout.paths.has(name) ? MOST.megabytesFromAuthor : MOST.megabytes;
      if (used.bytes + size > limit * MB) throw new Error(`it would pass the limit of ${limit} MB in all`);
      used.bytes += size;
      const room = Math.max(0, MOST.results - used.results);
      const { total, results } = parseSarif(await readText(join(root, name), 'The file'), checkout, room);
      used.results += total;
      const cut = `only ${count(MOST.results, 'result')} are read in all`;
      files.push({ note: total > room ? noteOf(name, 'cut', cut) : noteOf(name), results });
    } catch (error) {
      files.push({ note: failureNote(name, error), results: [] });
    }
  }
  const cut = noteOf(globs.join(', '), 'cut', `only ${MOST.files} of ${names.length} files are read`);
  return names.length > MOST.files ? [...files, { note: cut, results: [] }] : files;
}

/** A pull request can put a link here, to a file of the runner's or to one without an end. */
async function sizeOfPlainFile(path: string): Promise<number> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isFile() || (await realpath(path)) !== path) throw new Error('it is a link, or no plain file');
  return stats.size;
}
