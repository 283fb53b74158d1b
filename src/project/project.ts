import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Git } from '../change/git.js';
import { foldersAbove } from '../change/kinds.js';
import { listPaths } from '../change/trees.js';
import { decodeText } from '../system/encoding.js';
import { unique } from '../system/lists.js';
import { memoize } from '../system/memo.js';
import { hasRole } from './ecosystems.js';
import { Folder, folderOf } from './folder.js';
import { GUIDES } from './guides.js';

/** Folders whose packages are somebody else's, or only samples and fixtures. */
const NOT_OURS =
  /(^|\/)(node_modules|vendor|third[_-]party|(__)?(fixtures?|tests?)(__)?|testdata|playground|([\w]+-)?examples?|samples?|templates?|docs?|benchmarks?|\.\w+)\//i;

const MOST_TESTS_READ = 100;

/**
 * The repository at `base`, with the folders that `head` adds, but for their guides. Only manifests, settings, guides
 * and some tests have a text.
 */
export async function projectAt(git: Git, base: string, head: string): Promise<Folder> {
  const [old, now] = await Promise.all([listPaths(git, base), listPaths(git, head)]);
  const isGuide = (path: string): boolean => GUIDES.includes(posix.basename(path));
  const folders = new Set(['', ...unique(old.map(folderOf)).flatMap(foldersAbove)]);
  const added = now.filter((path) => !folders.has(folderOf(path)) && !isGuide(path));
  const read = (commit: string, paths: readonly string[]): Promise<Map<string, string>> =>
    git.files(commit, [
      ...paths.filter((path) => isGuide(path) || hasRole(path, 'manifests', 'settings')),
      ...paths.filter((path) => hasRole(path, 'testFiles')).slice(0, MOST_TESTS_READ),
    ]);
  const texts = new Map([...(await read(base, old)), ...(await read(head, added))]);
  const paths = [...old, ...added];
  return Folder.rootOf({ paths, checkout: git.dir, text: (path) => texts.get(path) ?? '' });
}

/** The repository as it will be once the working tree is committed. It need not have a commit yet. */
export async function projectOnDisk(git: Git): Promise<Folder> {
  const paths = await git.fields(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const read = (file: string): string =>
    existsSync(file) && statSync(file).isFile() ? decodeText(readFileSync(file)) : '';
  const text = memoize((path: string) => read(join(git.dir, path)));
  return Folder.rootOf({ paths: unique(paths), checkout: git.dir, text });
}

/** The manifests of the repository's own packages, outermost first. */
export const manifestsIn = memoize((root: Folder): string[] => {
  const manifests = root.search(/./).filter((path) => hasRole(path, 'manifests') && !NOT_OURS.test(path));
  return manifests.sort((a, b) => a.split('/').length - b.split('/').length);
});

/** Among a manifest's words are the names or paths of what it depends on. */
const wordsOf = memoize((manifest: string) => new Set(manifest.split(/\/?[\s"',:;=<>~[\]]+/)));

/** The packages that depend on the nearest one that holds this folder, directly or not. */
export function dependentsOf({ root, upwards }: Folder): Folder[] {
  const all = manifestsIn(root).map((path) => ({ path, folder: root.of(path), text: root.text(path) }));
  const nearest = all.findLast(({ folder }) => upwards.includes(folder))?.folder;
  const found = new Set(all.filter(({ folder }) => folder === nearest));
  // A Set's iteration visits what is added on the way.
  for (const { path, folder, text } of found) {
    const name = /(?:"name":|^name *=|^module) *["']?([^\s"',]+)/m.exec(text)?.[1];
    for (const other of all.filter((each) => !found.has(each) && !upwards.includes(each.folder))) {
      const words = wordsOf(other.text);
      const isNamed = name && posix.basename(other.path) === posix.basename(path) && words.has(name);
      if (isNamed || words.has(other.folder.pathTo(folder))) found.add(other);
    }
  }
  return [...found].map(({ folder }) => folder);
}
