import picomatch from 'picomatch';
import { memoize } from '../system/memo.js';

// As in .gitignore: a pattern without a slash matches at any depth, and a folder matches all beneath it.
const matcher = memoize((glob: string) => {
  const bare = glob.replace(/^\.?\//, '').replace(/\/$/, '') || '**';
  const anchored = /\/./.test(glob) ? bare : `**/${bare}`;
  return picomatch([anchored, `${anchored}/**`], { dot: true });
});

export function matches(glob: string, path: string): boolean {
  return matcher(glob)(path);
}

/** A path is selected if no `!` pattern excludes it, and it matches one of the others, where there are any. */
export function selects(globs: readonly string[], path: string): boolean {
  const included = globs.filter((glob) => !glob.startsWith('!'));
  if (globs.some((glob) => glob.startsWith('!') && matches(glob.slice(1), path))) return false;
  return included.length === 0 || included.some((glob) => matches(glob, path));
}
