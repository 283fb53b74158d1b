import { posix } from 'node:path';
import { markedGenerated } from './attributes.js';
import { blobOf, MODE, type Entry, type Version } from './entries.js';
import type { Git } from './git.js';
import { selects } from './globs.js';
import { kindOf, SKIPPED_KINDS } from './kinds.js';

export interface Selection {
  /** The tip of the base branch, whose .gitattributes count. */
  readonly policyCommit: string;
  readonly pathFilters: readonly string[];
  /** Our own settings and checklist, whatever they are called. */
  readonly policyPaths: readonly string[];
}

/** What reviewers get of an entry: its edits, all its lines, or nothing and the reason. */
export type View = 'edits' | 'whole' | { readonly skipped: string };

export async function viewsOf(
  git: Git,
  entries: readonly Entry[],
  { policyCommit, pathFilters, policyPaths }: Selection,
): Promise<View[]> {
  const paths = entries.flatMap(({ path, previousPath }) =>
    previousPath === undefined ? path : [path, previousPath],
  );
  const generated = await markedGenerated(git, policyCommit, paths);

  const whySkipped = (path: string, runs: boolean): string | undefined => {
    if (!selects(pathFilters, path)) return 'excluded by path-filters';
    const kind = kindOf(path);
    if (kind === 'sensitive' || policyPaths.includes(path)) return undefined;
    if (generated.has(path)) return 'generated';
    return runs && kind !== 'binary' ? undefined : SKIPPED_KINDS[kind];
  };

  return entries.map(({ path, previousPath = path, before, after }): View => {
    const becomesExecutable = after?.mode === MODE.executable && before?.mode !== MODE.executable;
    const now = whySkipped(path, becomesExecutable || isScript(path, after));
    const then = whySkipped(previousPath, isScript(previousPath, before));
    // A rename can switch a workflow on or off, or turn text that nobody reviewed into code.
    const changesRole = path !== previousPath && (!now !== !then || changesKind(previousPath, path));
    if (now !== undefined && !(changesRole && selects(pathFilters, path))) return { skipped: now };
    const isUnedited = before?.id === after?.id;
    if (isUnedited && !changesRole && before?.mode === after?.mode) return { skipped: 'renamed only' };
    const isFileOnBothSides = blobOf(before) !== undefined && blobOf(after) !== undefined;
    return isFileOnBothSides && (changesRole || becomesExecutable || isUnedited) ? 'whole' : 'edits';
  });
}

/** A README that has always had the bit by accident is still prose; `bin/changelog` is a script. */
function isScript(path: string, version: Version | undefined): boolean {
  return version?.mode === MODE.executable && posix.extname(path) === '';
}

function changesKind(from: string, to: string): boolean {
  const [was, is] = [kindOf(from), kindOf(to)];
  const becomesCode = ['unknown', 'config'].includes(was) && ['code', 'test'].includes(is);
  return becomesCode || (was === 'sensitive') !== (is === 'sensitive');
}
