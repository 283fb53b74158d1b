import type { ChangedFile } from '../change/change.js';
import { diffLines } from '../change/hunks.js';
import { isNotebook } from '../change/notebook.js';
import type { Place } from '../findings/finding.js';
import { LINTERS_INTRODUCTION } from '../prompts/context.js';
import { memoize } from '../system/memo.js';
import { noteOf } from './note.js';
import { remarkLine } from './remark-line.js';
import { readLinterFiles } from './sarif/files.js';
import { NOTHING, type ContextScope, type ContextSource } from './source.js';

const MOST_SHOWN = 100;

const readOnce = memoize(async ({ subject: { change }, settings, logger }: ContextScope) => {
  const paths = change.files.map(({ path }) => path);
  const files = await readLinterFiles(change.git, settings.linterResults, paths);
  for (const { item, status, reason } of files.map(({ note }) => note)) {
    if (status === 'unreadable') logger.warn(`linter-results: ${item} was not read, as ${reason}.`);
  }
  return files;
});

/** What linters have said of the lines that the diff shows. */
export const lintersSource: ContextSource = {
  name: 'LINTERS',
  trusted: false,
  shared: true,
  introduction: LINTERS_INTRODUCTION,
  async read(scope, files) {
    if (scope.settings.linterResults.length === 0) return NOTHING;
    const reports = await readOnce(scope);
    const shownLines = new Map(files.map((file) => [file.path, headLines(file)]));
    // Linters number a notebook's lines in ways of their own.
    const isShown = ({ path, startLine, endLine }: Place): boolean =>
      isNotebook(path)
        ? shownLines.has(path)
        : [startLine, endLine].some((line) => shownLines.get(path)?.has(line));
    const relevant = reports
      .flatMap(({ results }) => results)
      .filter(isShown)
      .sort((a, b) => Number(b.isError) - Number(a.isError));
    const cut = noteOf('results', 'cut', `only ${MOST_SHOWN} of ${relevant.length} on these lines are shown`);
    return {
      text: relevant.slice(0, MOST_SHOWN).map(remarkLine).join('\n'),
      notes: [...reports.map(({ note }) => note), ...(relevant.length > MOST_SHOWN ? [cut] : [])],
      // A file that the pull request itself brings is the author's word, and no linter's.
      remarks: reports.flatMap(({ note, results }) => (scope.subject.change.file(note.item) ? [] : results)),
    };
  },
};

function headLines({ hunks }: ChangedFile): Set<number> {
  return new Set(hunks.flatMap(diffLines).flatMap(({ sign, newNumber }) => (sign === '-' ? [] : newNumber)));
}
