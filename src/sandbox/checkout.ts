import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { MODE } from '../change/entries.js';
import { Git } from '../change/git.js';
import { listFiles } from '../change/trees.js';
import { privateFolders } from './host.js';
import { entryAt, follow, isWithin } from './paths.js';

export interface IgnoredFolder {
  /** From the root of the checkout. */
  readonly path: string;
  /** Where its files are, which differs for a link. */
  readonly source: string;
  /** False for what may be build output. */
  readonly holdsDependencies: boolean;
  /** Paths under `source` that appear as empty files. */
  readonly hidden?: readonly string[];
}

const DEPENDENCIES = /^(node_modules|bower_components|vendor|\.?venv|\.tox|\.yarn|\.bundle|deps|Pods)$/;
/** No run needs these, and they describe the checkout's commit. */
const CACHES = /^(__pycache__|\.(pytest|mypy|ruff)_cache|\.nyc_output|\.turbo|\.nx)$/;
const CREDENTIALS =
  /^\.(aws|azure|docker|gcloud|gnupg|kube|ssh|terraform|vercel)$|^\.?(secrets?|credentials)$/;
const WHOLE_TREE = ['core.sparseCheckout=false', 'index.sparse=false', 'core.splitIndex=false'];

/** The folders that git ignores as such. One that merely holds nothing but an ignored `.env` is not among them. */
export async function ignoredFolders(git: Git): Promise<IgnoredFolder[]> {
  const listed = await git.fields([
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
  ]);
  const folders = listed.filter((path) => path.endsWith('/'));
  const matched = await git.maybe(['check-ignore', '-z', '--stdin'], {
    input: folders.map((path) => `./${path}\0`).join(''),
    env: { GIT_LITERAL_PATHSPECS: '0' },
  });
  const paths = (matched ?? '')
    .split('\0')
    .slice(0, -1)
    .map((path) => path.slice(2, -1));
  const linked = listed.filter((path) => !path.endsWith('/') && DEPENDENCIES.test(basename(path)));
  const hidden = [git.dir, ...privateFolders()];

  return [...paths, ...linked]
    .filter((path) => !CACHES.test(basename(path)) && !CREDENTIALS.test(basename(path)))
    .filter((path) => !paths.some((other) => other !== path && isWithin(path, other)))
    .flatMap((path) => {
      const source = follow(join(git.dir, path))?.real;
      if (source === undefined || !entryAt(source)?.isDirectory()) return [];
      if (hidden.some((folder) => isWithin(folder, source))) return [];
      const holdsDependencies =
        path.split('/').some((name) => DEPENDENCIES.test(name)) || existsSync(join(source, 'pyvenv.cfg'));
      return [{ path, source, holdsDependencies }];
    });
}

/** Writes the commit's files into the folder. It uses neither the checkout's files nor its index. */
export async function exportCommit(git: Git, commit: string, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const index = `${folder}.pr-debate-index`;
  // Unlike checkout-index and archive, read-tree fetches a partial clone's missing files in one request.
  await git.text(
    [...WHOLE_TREE.flatMap((setting) => ['-c', setting]), 'read-tree', '-u', '--reset', commit],
    {
      env: { GIT_INDEX_FILE: index, GIT_WORK_TREE: folder, GIT_LFS_SKIP_SMUDGE: '1' },
    },
  );
  await rm(index, { force: true });
  if (!existsSync(join(folder, '.gitmodules'))) return;

  for (const { mode, id, path } of await listFiles(git, commit)) {
    const dir = join(git.dir, path);
    if (mode !== MODE.submodule || !existsSync(join(dir, '.git'))) continue;
    const submodule = new Git(dir, [['safe.directory', dir]]);
    if (await submodule.commit(id)) await exportCommit(submodule, id, join(folder, path));
  }
}

/** The folders that may be build output, in packages whose files differ between the two commits. */
export async function outdatedFolders(
  git: Git,
  folders: readonly IgnoredFolder[],
  builtAt: string | undefined,
  commit: string,
): Promise<string[]> {
  const built = folders.filter(({ holdsDependencies }) => !holdsDependencies).map(({ path }) => path);
  if (built.length === 0 || builtAt === undefined || builtAt === commit) return [];
  const changed = await git.fields(['diff-tree', '-r', '-z', '--name-only', '--no-renames', builtAt, commit]);
  return built.filter((path) => changed.some((file) => isWithin(`/${file}`, dirname(`/${path}`))));
}
