import type { Git } from '../change/git.js';
import { readGuides } from '../context/guides/guides.js';
import type { Note } from '../context/note.js';
import { readLinterFiles } from '../context/linters.js';
import { contextLines } from '../report/context.js';
import { terminal } from '../report/style.js';
import type { Settings } from '../settings/schema.js';
import { groupBy } from '../system/lists.js';
import type { Diagnosis } from './doctor-checks.js';

/** What reviewers would get of the base branch's rule files, and of the linter results that are here now. */
export async function checkContext(
  git: Git,
  commit: string,
  { linterResults }: Settings,
  paths: readonly string[],
): Promise<Diagnosis[]> {
  const { all, notes } = await readGuides(git, commit, paths);
  const linters = linterResults.length > 0 ? (await readLinterFiles(git, linterResults, [])).notes : [];
  const rules = new Map([...all.map(({ note }) => note), ...notes].map((note) => [note.item, note]));
  const describe = (source: string, own: readonly Note[]): Diagnosis[] =>
    [...groupBy(own, ({ status }) => (status === 'read' ? 'ok' : 'note'))].flatMap(([level, group]) =>
      contextLines(
        terminal(false),
        group.map((note) => ({ source, ...note })),
      ).map((line): Diagnosis => [level, line]),
    );
  const none: Diagnosis = ['ok', 'no rule files on the base branch'];
  return [
    ...(rules.size === 0 ? [none] : describe('GUIDANCE', [...rules.values()])),
    ...describe('LINTERS', linters),
  ];
}
