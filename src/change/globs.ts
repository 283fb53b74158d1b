import picomatch from 'picomatch';
import { memoize } from '../system/memo.js';
import { stepsTo } from '../system/files.js';

const matcher = memoize((glob: string) => {
  const bare = glob.replace(/^\.?\//, '').replace(/\/$/, '') || '**';
  // Parentheses are folder names, as in `app/(shop)/`, and not groups.
  const literal = bare.replace(/(?<!\\)[()]/g, '\\$&');
  return picomatch(/\/./.test(glob) ? literal : `**/${literal}`, { dot: true });
});

/** A pattern without a slash matches at any depth, and a folder matches all beneath it. */
export function matches(glob: string, path: string): boolean {
  return stepsTo(path).some((step) => matcher(glob)(step));
}

/** A path is selected if no `!` pattern excludes it, and it matches one of the others, where there are any. */
export function selects(globs: readonly string[], path: string): boolean {
  const included = globs.filter((glob) => !glob.startsWith('!'));
  if (globs.some((glob) => glob.startsWith('!') && matches(glob.slice(1), path))) return false;
  return included.length === 0 || included.some((glob) => matches(glob, path));
}
