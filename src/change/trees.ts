import { MODE, type Version } from './entries.js';
import type { Git } from './git.js';

export interface TreeFile extends Version {
  readonly path: string;
}

export async function listFiles(git: Git, commit: string): Promise<TreeFile[]> {
  return (await git.fields(['ls-tree', '-r', '-z', commit])).map((row) => {
    const tab = row.indexOf('\t');
    const [mode = '', , id = ''] = row.slice(0, tab).split(' ');
    return { path: row.slice(tab + 1), mode, id };
  });
}

export function listPaths(git: Git, commit: string): Promise<string[]> {
  return git.fields(['ls-tree', '-r', '-z', '--name-only', commit]);
}

export function pathsChangedBetween(git: Git, from: string, to: string): Promise<string[]> {
  return git.fields(['diff-tree', '-r', '-z', '--name-only', from, to]);
}

/**
 * For each list, a made-up tree in which each blob is named by its index. No real path reaches git, so there is
 * nothing to quote, and no attribute (the pull request's own included) can single a file out.
 */
export async function numberedTrees(
  git: Git,
  lists: readonly (readonly (string | undefined)[])[],
): Promise<string[]> {
  // With leading zeros, git's order is ours.
  const row = (id: string | undefined, index: number): string =>
    id === undefined ? '' : `${MODE.plain} blob ${id}\t${String(index).padStart(8, '0')}\n`;
  const input = lists.map((ids) => `${ids.map(row).join('')}\n`).join('');
  return (await git.text(['mktree', '--missing', '--batch'], { input })).split('\n');
}
