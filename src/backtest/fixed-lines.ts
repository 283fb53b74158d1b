import type { Git } from '../change/git.js';
import { diffLines, parseHunks, type DiffLine } from '../change/hunks.js';
import { sum, unique } from '../system/lists.js';
import type { Merged } from './merged.js';

const MOST_FIX_LINES = 40;
/** Blank lines, comments, lone brackets and imports say nothing about who wrote a bug. */
const SAYS_NOTHING =
  /^\s*($|\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|"""|[\s()[\]{};,]+$|(import|from\s+\S+\s+import)\s)/;

export interface Origin {
  /** The commits that wrote the lines. */
  readonly commits: readonly string[];
  /** The fix only adds code, so these are the lines around it. */
  readonly isIndirect: boolean;
}

/** Who wrote the code that a fix changes. Undefined when the fix is large, or some of that code predates `since`. */
export async function originOf(
  git: Git,
  fix: Merged,
  paths: readonly string[],
  since: number,
): Promise<Origin | undefined> {
  const files = await Promise.all(
    paths.map(async (path) => ({ path, hunks: await codeHunks(git, fix, path) })),
  );
  const edited = files.flatMap(({ hunks }) => hunks.flat()).filter(({ sign }) => sign !== ' ');
  if (edited.length === 0 || edited.length > MOST_FIX_LINES) return undefined;

  const isIndirect = edited.every(({ sign }) => sign === '+');
  const commits: string[] = [];
  for (const { path, hunks } of files) {
    const lines = hunks.flatMap((hunk) =>
      isIndirect ? neighbours(hunk) : hunk.filter(({ sign }) => sign === '-'),
    );
    if (lines.length === 0) continue;
    const blamed = await git.maybe([
      // -w, -M and -C look past a change that only indented or moved the lines, even short ones.
      ...['blame', '--porcelain', '-w', '-M8', '-C8', '--no-textconv', '--no-ignore-revs-file'],
      `--since=${new Date(since).toISOString()}`,
      ...lines.map(({ oldNumber }) => `-L${oldNumber},${oldNumber}`),
      ...[fix.base, '--', path],
    ]);
    if (blamed === undefined || /^boundary$/m.test(blamed)) return undefined;
    commits.push(...(blamed.match(/^[\da-f]{40,}(?= )/gm) ?? []));
  }
  return { commits: unique(commits), isIndirect };
}

/** How many lines a change adds and removes in the files that count. */
export async function sizeOf(
  git: Git,
  { base, head }: Merged,
  counts: (path: string) => boolean,
): Promise<number> {
  const rows = await git.fields(['diff-tree', '-r', '-z', '--numstat', base, head]);
  return sum(
    rows.map((row) => {
      const [added, removed, path = ''] = row.split('\t');
      return counts(path) ? Number(added) + Number(removed) || 0 : 0;
    }),
  );
}

async function codeHunks(git: Git, { base, head }: Merged, path: string): Promise<DiffLine[][]> {
  const patch = await git.text(['diff-tree', '-p', '-w', base, head, '--', path]);
  return parseHunks(patch).map((hunk) =>
    diffLines(hunk).filter(({ sign, text }) => sign !== '\\' && !SAYS_NOTHING.test(text)),
  );
}

function neighbours(hunk: readonly DiffLine[]): DiffLine[] {
  return hunk.filter(
    ({ sign }, i) => sign === ' ' && (hunk[i - 1]?.sign === '+' || hunk[i + 1]?.sign === '+'),
  );
}
