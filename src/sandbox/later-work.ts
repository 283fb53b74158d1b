// When an old change is replayed, what the checkout has built or installed is from after it.
import { posix } from 'node:path';
import type { Git } from '../change/git.js';
import { isTestPath } from '../change/kinds.js';
import { listPaths } from '../change/trees.js';
import { unique } from '../system/lists.js';
import { readPackageJson } from '../system/package-json.js';
import { launch } from '../system/process.js';
import type { IgnoredFolder } from './checkout.js';
import { SYSTEM_PATH } from './methods.js';

/** Where tools keep compiled copies of the project's own files. */
const CACHES = ['.cache', '.vite', '.vite-temp', '.vitest', '.tmp', '.prisma'];

/** Only the dependencies, with their caches and any installed copy of the project itself hidden. */
export async function withoutLaterWork(
  git: Git,
  folders: readonly IgnoredFolder[],
  signal: AbortSignal,
): Promise<IgnoredFolder[]> {
  const dependencies = folders.filter(({ holdsDependencies }) => holdsDependencies);
  if (dependencies.length === 0) return [];
  const patterns = [...CACHES, ...(await installedNames(git))];
  const tests = patterns.flatMap((pattern) => ['-o', '-path', `*/${pattern}`]).slice(1);
  const searched = dependencies.map(async (folder) => {
    // A link is left: in a workspace it leads to the replayed commit's own files.
    const argv = [
      'find',
      folder.source,
      '-mindepth',
      '1',
      '!',
      '-type',
      'l',
      '(',
      ...tests,
      ')',
      '-prune',
      '-print0',
    ];
    const { code, stdout } = await launch({
      argv,
      cwd: git.dir,
      env: { PATH: SYSTEM_PATH },
      signal,
      keep: Infinity,
    });
    // What could not be searched is not shown.
    return code === 0 ? [{ ...folder, hidden: stdout.split('\0').slice(0, -1) }] : [];
  });
  return (await Promise.all(searched)).flat();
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
