import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Git } from '../change/git.js';
import { listPaths } from '../change/trees.js';
import { decodeText } from '../system/encoding.js';
import { unique } from '../system/lists.js';
import { memoize } from '../system/memo.js';
import { hasRole } from './ecosystems.js';
import { Folder } from './folder.js';
import { GUIDES } from './guides.js';

/** Folders whose packages are somebody else's, or only samples. */
const NOT_OURS =
  /(^|\/)(node_modules|vendor|third[_-]party|(__)?fixtures?(__)?|testdata|examples?|samples?|templates?|docs?|benchmarks?|\.\w+)\//i;

/** The repository at a commit. Only manifests, settings and guides have a text. */
export async function projectAt(git: Git, commit: string): Promise<Folder> {
  const paths = await listPaths(git, commit);
  const wanted = paths.filter(
    (path) => GUIDES.includes(posix.basename(path)) || hasRole(path, 'manifests', 'settings'),
  );
  const texts = await git.files(commit, wanted);
  return Folder.rootOf({ paths, checkout: git.dir, text: (path) => texts.get(path) ?? '' });
}

/** The repository as it will be once the working tree is committed. It need not have a commit yet. */
export async function projectOnDisk(git: Git): Promise<Folder> {
  const paths = await git.fields(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const text = memoize((path: string) => {
    try {
      return decodeText(readFileSync(join(git.dir, path)));
    } catch {
      return '';
    }
  });
  return Folder.rootOf({ paths: unique(paths), checkout: git.dir, text });
}

/** The paths of the manifests of the repository's own packages, outermost first. */
export function manifestsOf(root: Folder): string[] {
  const depthOf = (path: string): number => path.split('/').length;
  return root
    .search(/./)
    .filter((path) => hasRole(path, 'manifests') && !NOT_OURS.test(path))
    .sort((a, b) => depthOf(a) - depthOf(b));
}
