import { lstat, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { anchor } from '../change/anchors.js';
import type { Git } from '../change/git.js';
import { selects } from '../change/globs.js';
import { spanOf } from '../change/hunks.js';
import { isNotebook } from '../change/notebook.js';
import { readText } from '../system/files.js';
import { groupBy, unique } from '../system/lists.js';
import { memoize } from '../system/memo.js';
import { count } from '../system/text.js';
import { failureNote, firstOf, noteOf, type Note } from './note.js';
import { fileFinder, parseSarif, type LinterResult } from './sarif.js';
import { remarkLine, type ContextScope, type Reading } from './source.js';

const MOST = { files: 50, megabytes: 50, megabytesFromAuthor: 5, results: 100_000, shown: 100 };
const MB = 1024 * 1024;
const NO_CHECKOUT = 'there is no checkout; add actions/checkout';
const NO_MATCH = 'it matches no file in the checkout; run the linter in an earlier step';

interface Linted {
  readonly notes: Note[];
  /** For the changed paths. `file` is the SARIF file. */
  readonly results: (LinterResult & { readonly file: string })[];
}

const readOnce = memoize(async ({ subject: { change }, settings, logger }: ContextScope) => {
  const paths = change.files.map(({ path }) => path);
  const { notes, results } = await readLinterFiles(change.git, settings.linterResults, paths);
  for (const { item, status, reason } of notes) {
    if (status === 'unreadable') logger.warn(`linter-results: ${item} was not read, as ${reason}.`);
  }
  // The author could have written a SARIF file that the pull request changes, so it never counts as already said.
  const remarks = results.filter(({ file }) => !change.file(file));
  return { notes, remarks, byPath: groupBy(results, ({ path }) => path) };
});

/** What linters have said of the lines that the diff shows. */
export async function readLinters(scope: ContextScope, reading: Reading): Promise<string> {
  if (scope.settings.linterResults.length === 0) return '';
  const { notes, remarks, byPath } = await readOnce(scope);
  reading.notes.push(...notes);
  reading.remarks = remarks;
  const relevant = reading.files.flatMap(({ path, hunks }) => {
    const spans = hunks.map((hunk) => spanOf(hunk, false));
    // Linters number a notebook's lines in ways of their own.
    return (byPath.get(path) ?? []).filter((result) => isNotebook(path) || anchor(result, () => spans));
  });
  relevant.sort((a, b) => Number(b.isError) - Number(a.isError));
  return firstOf(relevant, MOST.shown, 'results', reading.notes).map(remarkLine).join('\n');
}

/** Reads the SARIF files in the checkout that the globs name. */
export async function readLinterFiles(git: Git, given: string[], changed: string[]): Promise<Linted> {
  const globs = given.map((glob) => glob.replace(`${git.dir}/`, '/'));
  const { notes, results }: Linted = { notes: [], results: [] };
  const tracked = await git.fields(['ls-files', '-z']).catch(() => undefined);
  if (!tracked) return { notes: [noteOf(globs.join(', '), 'unreadable', NO_CHECKOUT)], results };

  // git lists ignored files too, and never looks through a link.
  const others = await git.fields(['ls-files', '-z', '--others', '--exclude=node_modules/']);
  const names = unique([...others, ...tracked].filter((name) => selects(globs, name)));
  for (const glob of globs.filter((glob) => !glob.startsWith('!'))) {
    if (!names.some((name) => selects([glob], name))) notes.push(noteOf(glob, 'unreadable', NO_MATCH));
  }
  // What the pull request brings comes last, so that it cannot crowd a linter's own file out.
  const [root, isChanged] = [await realpath(git.dir), new Set(changed)];
  names.sort((a, b) => Number(isChanged.has(a)) - Number(isChanged.has(b)));
  const findFile = fileFinder([root, git.dir], [...tracked, ...changed]);
  let [bytesRead, room] = [0, MOST.results];
  for (const file of firstOf(names, MOST.files, globs.join(', '), notes)) {
    try {
      // A pull request can put a link here, to a file of the runner's or to one without an end.
      const path = join(root, file);
      const stats = await lstat(path).catch(() => undefined);
      if (!stats?.isFile() || (await realpath(path)) !== path) {
        throw new Error('it is a link, or no plain file');
      }
      const { size } = stats;
      const limit = isChanged.has(file) ? MOST.megabytesFromAuthor : MOST.megabytes;
      if (bytesRead + size > limit * MB) throw new Error(`it would pass the limit of ${limit} MB in all`);
      bytesRead += size;
      const read = parseSarif(await readText(path, 'The file'), findFile(file), room);
      for (const result of read.results) if (isChanged.has(result.path)) results.push({ ...result, file });
      const cut = noteOf(file, 'cut', `only ${count(MOST.results, 'result')} are read in all`);
      notes.push(read.total > room ? cut : noteOf(file));
      room = Math.max(0, room - read.total);
    } catch (error) {
      notes.push(failureNote(file, error));
    }
  }
  return { notes, results };
}
