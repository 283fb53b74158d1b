// When an old change is replayed, what the checkout has built or installed is from after it.
import { posix } from 'node:path';
import type { Git } from '../change/git.js';
import { isTestPath } from '../change/kinds.js';
import { listPaths } from '../change/trees.js';
import { readPackageJson } from '../project/ecosystems/node.js';
import { unique } from '../system/lists.js';
import { runProgram } from '../system/process.js';
import type { Installed } from './installed.js';

/** Where tools keep compiled copies of the project's own files. */
const CACHES = ['.cache', '.vite', '.vite-temp', '.vitest', '.tmp', '.prisma'];

/** Only the dependencies, with their caches and any installed copy of the project itself hidden. */
export async function withoutLaterWork(git: Git, installed: Installed): Promise<Installed> {
  const dependencies = installed.folders.filter(({ isBuilt }) => !isBuilt);
  const patterns = dependencies.length > 0 ? [...CACHES, ...(await installedNames(git))] : [];
  const named = patterns.flatMap((pattern) => ['-o', '-path', `*/${pattern}`]).slice(1);
  // A link is left: in a workspace it leads to the replayed commit's own files.
  const search = ['-mindepth', '1', '!', '-type', 'l', '(', ...named, ')', '-prune', '-print0'];
  const searched = dependencies.map((folder) =>
    runProgram(['find', folder.source, ...search]).then(
      (found) => [{ ...folder, hidden: [...folder.hidden, ...found.split('\0').slice(0, -1)] }],
      // What could not be searched is not shown.
      () => [],
    ),
  );
  return { ...installed, folders: (await Promise.all(searched)).flat(), files: [], built: [], leftOut: [] };
}

/** Where npm and pip would put the project's own packages. */
async function installedNames(git: Git): Promise<string[]> {
  const paths = (await listPaths(git, 'HEAD')).filter((path) => !isTestPath(path));
  const named = (name: string): string[] => paths.filter((path) => posix.basename(path) === name);
  const manifests = [...(await git.files('HEAD', named('package.json'))).values()];
  const packages = new Set(named('__init__.py').map((path) => posix.dirname(path)));
  const outermost = [...packages].filter((folder) => !packages.has(posix.dirname(folder)));
  const modules = paths.filter((path) => /^(src\/)?[^/]+\.py$/.test(path));
  return unique([
    ...manifests.flatMap((text) => readPackageJson(text).name ?? []).map((name) => `node_modules/${name}`),
    ...[...outermost, ...modules].map((path) => `site-packages/${posix.basename(path)}`),
  ]);
}
