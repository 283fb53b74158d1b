import { posix } from 'node:path';
import { withScratch, writeFiles } from '../system/files.js';
import { unique } from '../system/lists.js';
import { Git } from './git.js';
import { selects } from './globs.js';
import { foldersAbove, isYarnOutput, kindOf, SKIPPED_KINDS } from './kinds.js';
import { blobOf, MODE, type Entry, type Version } from './trees.js';

const ATTRIBUTE = 'linguist-generated';
const NOT_SET = ['unspecified', 'unset', 'false'];
const ONLY_OUR_FILES = ['-c', 'core.attributesFile=/dev/null', '-c', 'core.ignoreCase=false'];

export interface Selection {
  /** The tip of the base branch, whose .gitattributes count. */
  readonly policyCommit: string;
  readonly pathFilters: readonly string[];
  /** Our own settings and checklist, whatever they are called. */
  readonly policyPaths: readonly string[];
}

/** What reviewers get of an entry: its edits, all its lines, or nothing and the reason. */
export type View = 'edits' | 'whole' | { readonly skipped: string };

export async function viewsOf(git: Git, entries: Entry[], selection: Selection): Promise<Map<Entry, View>> {
  const { policyCommit, pathFilters, policyPaths } = selection;
  const paths = unique(entries.flatMap(({ path, previousPath = path }) => [path, previousPath]));
  const generated = await markedGenerated(git, policyCommit, paths);

  const whySkipped = (path: string, runs: boolean): string | undefined => {
    if (!selects(pathFilters, path)) return 'excluded by path-filters';
    const kind = kindOf(path);
    if (kind === 'sensitive' || policyPaths.includes(path)) return undefined;
    // Yarn commits its own bundle as an executable file.
    if (generated.has(path) || isYarnOutput(path)) return 'generated';
    return runs && kind !== 'binary' ? undefined : SKIPPED_KINDS[kind];
  };

  const viewOf = ({ path, previousPath = path, before, after }: Entry): View => {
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
  };
  return new Map(entries.map((entry) => [entry, viewOf(entry)]));
}

/** Executable and with no extension, like `bin/changelog`. A README.md that is executable by accident is no script. */
function isScript(path: string, version: Version | undefined): boolean {
  return version?.mode === MODE.executable && posix.extname(path) === '';
}

function changesKind(from: string, to: string): boolean {
  const [was, is] = [kindOf(from), kindOf(to)];
  const becomesCode = ['unknown', 'config'].includes(was) && ['code', 'test'].includes(is);
  return becomesCode || (was === 'sensitive') !== (is === 'sensitive');
}

/**
 * The paths that a commit's .gitattributes files call generated. git answers in an empty repository that
 * holds only those files, so that the checkout's attributes and the user's own have no say.
 */
export async function markedGenerated(git: Git, commit: string, paths: string[]): Promise<Set<string>> {
  const ordinary = paths.filter((path) => !/(^|\/)(\.{0,2}|\.git)(\/|$)/i.test(path));
  const names = unique(ordinary.flatMap(foldersAbove)).map((folder) => `${folder}.gitattributes`);
  const files = await git.files(commit, names);
  if (![...files.values()].some((text) => text.includes(ATTRIBUTE))) return new Set();

  return withScratch(async (folder) => {
    const empty = new Git(folder);
    await empty.text(['init', '--quiet', '--template=']);
    await writeFiles(folder, files);
    const answer = await empty.fields([...ONLY_OUR_FILES, 'check-attr', '-z', '--stdin', ATTRIBUTE], {
      input: ordinary.map((path) => `${path}\0`).join(''),
      env: { GIT_ATTR_NOSYSTEM: '1' },
    });
    // Three fields for each path: the path, the attribute and its value.
    return new Set(ordinary.filter((_, i) => !NOT_SET.includes(answer[3 * i + 2] ?? 'unspecified')));
  });
}
