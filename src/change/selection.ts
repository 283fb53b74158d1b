import { posix } from 'node:path';
import { unique } from '../system/lists.js';
import { MODE, type Entry } from './entries.js';
import type { Git } from './git.js';
import { matchesFile, selects } from './globs.js';
import { foldersAbove, kindOf, SKIPPED_KINDS } from './kinds.js';

export interface Selection {
  /** The tip of the base branch, whose .gitattributes count. */
  readonly policyCommit: string;
  readonly pathFilters: readonly string[];
  /** Our own settings and checklist, whatever they are called. */
  readonly policyPaths: readonly string[];
}

/** Gives the reason why an entry is not reviewed, or undefined when it is. */
export async function skipRule(
  git: Git,
  entries: readonly Entry[],
  { policyCommit, pathFilters, policyPaths }: Selection,
): Promise<(entry: Entry) => string | undefined> {
  const isGenerated = await generatedRule(git, policyCommit, entries);

  const byPath = (path: string, executable: boolean): string | undefined => {
    if (!selects(pathFilters, path)) return 'excluded by path-filters';
    const kind = kindOf(path);
    if (kind === 'sensitive' || policyPaths.includes(path)) return undefined;
    if (isGenerated(path)) return 'generated';
    return executable && kind !== 'binary' ? undefined : SKIPPED_KINDS[kind];
  };

  return ({ path, previousPath, before, after }) => {
    // A README that has always had the bit by accident is still prose; `bin/changelog` is a script.
    const runs =
      after?.mode === MODE.executable && (before?.mode !== MODE.executable || posix.extname(path) === '');
    const [now, then] = [byPath(path, runs), byPath(previousPath ?? path, runs)];
    // A rename can switch a workflow on or off, or turn text that nobody reviewed into code.
    if (previousPath !== undefined && (!now !== !then || isSensitive(path) !== isSensitive(previousPath))) {
      return selects(pathFilters, path) ? undefined : now;
    }
    return now ?? (before?.id === after?.id && before?.mode === after?.mode ? 'renamed only' : undefined);
  };
}

function isSensitive(path: string): boolean {
  return kindOf(path) === 'sensitive';
}

async function generatedRule(
  git: Git,
  commit: string,
  entries: readonly Entry[],
): Promise<(path: string) => boolean> {
  const folders = unique(entries.flatMap(({ path }) => foldersAbove(path))).sort();
  const files = await git.files(
    commit,
    folders.map((folder) => `${folder}.gitattributes`),
  );
  const rules = [...files].flatMap(([file, text]) =>
    [...text.matchAll(/^[ \t]*([^#\s]\S*)[ \t](?:.*[ \t])?([-!]?)linguist-generated(=\w+)?(?=\s|$)/gm)].map(
      ([, glob = '', unset, value]) => ({
        folder: file.replace(/\.gitattributes$/, ''),
        glob,
        generated: !unset && value !== '=false',
      }),
    ),
  );
  return (path) =>
    rules.findLast(
      ({ folder, glob }) => path.startsWith(folder) && matchesFile(glob, path.slice(folder.length)),
    )?.generated ?? false;
}
