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

/** Folders whose packages are somebody else's, or only samples and fixtures. */
const NOT_OURS =
  /(^|\/)(node_modules|vendor|third[_-]party|(__)?(fixtures?|tests?)(__)?|testdata|playground|([\w]+-)?examples?|samples?|templates?|docs?|benchmarks?|\.\w+)\//i;

const MOST_TESTS_READ = 100;

/** The repository at a commit. Only manifests, settings, guides and some tests have a text. */
export async function projectAt(git: Git, commit: string): Promise<Folder> {
  const paths = await listPaths(git, commit);
  const wanted = paths.filter(
    (path) => GUIDES.includes(posix.basename(path)) || hasRole(path, 'manifests', 'settings'),
  );
  const tests = paths.filter((path) => hasRole(path, 'testFiles')).slice(0, MOST_TESTS_READ);
  const texts = await git.files(commit, [...wanted, ...tests]);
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
