// What the job's install step left in the checkout, without the credentials that may lie beside it.
import { existsSync, readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Git } from '../change/git.js';
import { hasRole } from '../project/ecosystems.js';
import { stepsTo } from '../system/paths.js';
import { wordList } from '../system/text.js';
import { entryAt, follow, isWithin, privateFolders } from './paths.js';

export interface IgnoredFolder {
  /** From the root of the checkout. */
  readonly path: string;
  /** Where its files are, which differs for a link. */
  readonly source: string;
  /** False for what may be build output. */
  readonly holdsDependencies: boolean;
  /** Paths under `source` that no run may read. */
  readonly hidden: readonly string[];
}

export interface Installed {
  readonly checkout: string;
  /** The commit at which the checkout stands, and so the one that its build output is from. */
  readonly builtAt: string | undefined;
  readonly folders: readonly IgnoredFolder[];
  /** Ignored files outside those folders, which a build may have generated. */
  readonly files: readonly string[];
  /** The other ignored files and folders. */
  readonly leftOut: readonly string[];
}

const DEPENDENCIES = /^(node_modules|bower_components|vendor|\.?venv|\.tox|\.yarn|\.bundle|deps|Pods)$/;
/** No run needs these, and they describe the checkout's commit. */
const CACHES =
  /^(__pycache__|\.(pytest|mypy|ruff)_cache|\.nyc_output|\.turbo|\.nx|\.DS_Store)$|\.(log|pyc|o)$/;
const CREDENTIAL_FOLDERS =
  /^\.(aws|azure|docker|gcloud|gnupg|kube|ssh|terraform|vercel)$|^\.?(secrets?|credentials|keys)$/;
/** Where a toolchain or a dependency may keep a login. */
const LOGINS = wordList(`.git gitconfig .env .npmrc etc/npmrc .condarc pip.conf auth.json credentials
  credentials.toml`);

const BUILT = /^\.pnp\.|^install-state\.gz$|\.(so(\.\d+)*|dylib|a|node|wasm|jar|mo)$/;
/** How people name the source files that they keep out of git because of what is in them. */
const PRIVATE_NAME =
  /(^|[._-])(secrets?|credentials?|creds|passwords?|keys?|auth|env|local|settings|conf(ig)?(?!\.h))\w*\./i;
const PRIVATE_TEXT = /(passw(or)?d|secret|token|_?key)\w*['"]?\s*[:=,]>?\s*['"`][^'"`\s]{6,}|PRIVATE KEY-/i;
export const PASSWORD_IN_URL = /(?<=:\/\/)[^/@\s"'<]+@/g;

export function loginsIn(folder: string): string[] {
  return LOGINS.map((name) => join(folder, name)).filter((path) => follow(path)?.real === path);
}

export async function findInstalled(git: Git, secrets: readonly string[]): Promise<Installed> {
  const others = ['ls-files', '-z', '--others', '--exclude-standard', '--directory'];
  const [ignored, untracked, builtAt] = await Promise.all([
    git.fields([...others, '--ignored']),
    git.fields(others),
    git.commit('HEAD'),
  ]);
  const bare = (path: string): string => path.replace(/\/$/, '');
  const paths = new Set([
    ...(await ignoredAsFolders(git, ignored)),
    ...[...ignored, ...untracked].map(bare).filter((path) => DEPENDENCIES.test(basename(path))),
  ]);
  const isOutermost = (path: string): boolean => !stepsTo(dirname(path)).some((above) => paths.has(above));
  const wanted = (path: string): boolean => isOutermost(path) && !CACHES.test(basename(path));

  const closed = [git.dir, ...privateFolders()];
  const folders = [...paths].filter(wanted).flatMap((path) => folderAt(git.dir, path, closed) ?? []);
  const loose = ignored.filter((path) => !path.endsWith('/') && !paths.has(path) && wanted(path));
  const files = new Set(loose.filter((path) => isGenerated(join(git.dir, path), secrets)));
  const leftOut = [
    ...[...paths].filter((path) => wanted(path) && !folders.some((folder) => folder.path === path)),
    ...loose.filter((path) => !files.has(path)),
  ];
  return { checkout: git.dir, builtAt, folders, files: [...files], leftOut };
}

/** Git also lists a folder that merely holds nothing but an ignored `.env`. */
async function ignoredAsFolders(git: Git, listed: readonly string[]): Promise<string[]> {
  const matched = await git.maybe(['check-ignore', '-z', '--stdin'], {
    input: listed.flatMap((path) => (path.endsWith('/') ? `./${path}\0` : [])).join(''),
    env: { GIT_LITERAL_PATHSPECS: '0' },
  });
  return (matched ?? '')
    .split('\0')
    .slice(0, -1)
    .map((path) => path.slice(2, -1));
}

function folderAt(checkout: string, path: string, closed: readonly string[]): IgnoredFolder | undefined {
  const source = follow(join(checkout, path))?.real;
  if (source === undefined || !entryAt(source)?.isDirectory()) return undefined;
  if (CREDENTIAL_FOLDERS.test(basename(path)) || closed.some((folder) => isWithin(folder, source))) {
    return undefined;
  }
  const holdsDependencies =
    path.split('/').some((name) => DEPENDENCIES.test(name)) || existsSync(join(source, 'pyvenv.cfg'));
  return { path, source, holdsDependencies, hidden: loginsIn(source) };
}

/** Code, libraries and lock files. Data and settings are left out, since that is where credentials mostly are. */
function isGenerated(file: string, secrets: readonly string[]): boolean {
  const name = basename(file);
  const isBuilt = BUILT.test(name) || hasRole(name, 'lockFiles');
  if (!entryAt(file)?.isFile()) return false;
  if (!isBuilt && (!hasRole(name, 'sources', 'manifests') || PRIVATE_NAME.test(name))) return false;
  const text = readFileSync(file, 'latin1');
  if (secrets.some((secret) => text.includes(secret))) return false;
  return isBuilt || (!PRIVATE_TEXT.test(text) && text.search(PASSWORD_IN_URL) < 0);
}

/** Writes the generated files into a copy, and returns the folders that have a place in it. */
export async function addInstalled(
  { checkout, folders, files }: Installed,
  tree: string,
): Promise<IgnoredFolder[]> {
  const at = (path: string): ReturnType<typeof entryAt> => entryAt(join(tree, path));
  const isPlain = (path: string): boolean => stepsTo(path).every((step) => at(step)?.isDirectory() ?? true);
  for (const path of files.filter((file) => !at(file) && isPlain(file) && entryAt(join(checkout, file)))) {
    // With its old time, make and its like still see that the sources are newer.
    await cp(join(checkout, path), join(tree, path), { preserveTimestamps: true });
  }
  // A folder has no place if its package is not in the commit, or the commit has a file or a link there.
  return folders.filter(({ path, source }) => entryAt(source) && isPlain(path) && at(dirname(path)));
}
