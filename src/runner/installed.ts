// What the job's install step left in the checkout, without the credentials that may lie beside it.
import { cp } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Git } from '../change/git.js';
import { isTestPath, saysGenerated } from '../change/kinds.js';
import { listPaths } from '../change/trees.js';
import { hasRole } from '../project/ecosystems.js';
import { readManifest } from '../project/programs.js';
import { stepsTo } from '../system/files.js';
import { memoize } from '../system/memo.js';
import {
  childrenOf,
  entryAt,
  follow,
  isWithin,
  linkFiles,
  outermost,
  privateFolders,
  textOf,
} from '../system/paths.js';
import { runProgram } from '../system/process.js';
import { wordList } from '../system/text.js';

/** A folder of dependencies. It is too large to be judged file by file, so a run gets it whole. */
export interface IgnoredFolder {
  /** From the root of the checkout. */
  readonly path: string;
  /** Where its files are, which differs for a link. */
  readonly source: string;
  /** Cargo's `target` holds the project's own build beside that of its dependencies. */
  readonly isBuilt: boolean;
  /** Paths under `source` that no run may read. */
  readonly hidden: readonly string[];
}

export interface Installed {
  /** The outermost ignored files and folders. */
  readonly roots: string[];
  readonly folders: IgnoredFolder[];
  /** The other ignored files that a run gets. */
  readonly files: string[];
  /** The folders that hold build output. */
  readonly built: string[];
  readonly leftOut: string[];
}

const DEPENDENCIES =
  /^(node_modules|bower_components|vendor|\.?venv|\.(tox|nox|pixi|yarn|bundle)|deps|Pods)$/;
const BUILD_OUTPUT =
  /^([._]?(build|out(put)?|dist)([-_].+)?|lib|esm?|cjs|bin|obj|target|public|static|[._]*gen(erated)?_*|\.(next|nuxt|svelte-kit|dart_tool)|.+\.egg-info)$/;
/** No run needs these, and they describe the checkout's commit. */
const CACHES =
  /^(__pycache__|\.(pytest|mypy|ruff)_cache|\.nyc_output|\.turbo|\.nx|\.DS_Store)$|\.(log|pyc|o)$/;
/** Where tools keep compiled copies of the project's own files, among its dependencies. */
const COMPILED = ['.cache', '.vite', '.vite-temp', '.vitest', '.tmp', '.prisma'];

/** Finds what is installed, and copies its files to `store`, for every copy to link to. */
export async function storeInstalled(
  git: Git,
  store: string,
  secrets: readonly string[],
  hidesFuture = false,
): Promise<Installed> {
  const list = async (...flags: string[]): Promise<string[]> => {
    const paths = await git.fields(['ls-files', '-z', '-o', '--exclude-standard', '--directory', ...flags]);
    return paths.map((path) => path.replace(/\/$/, ''));
  };
  const [ignored, untracked] = await Promise.all([list('--ignored'), list()]);
  const roots = outermost([...ignored, ...untracked.filter((path) => dependenciesAt(git.dir, path))]);
  const found: Installed = { roots, folders: [], files: [], built: [], leftOut: [] };

  /** `isOutput` says that the path lies in a folder of build output. */
  function visit(path: string, root: string, isOutput: boolean): void {
    const [name, file] = [basename(path), join(git.dir, path)];
    if (CACHES.test(name)) return;
    // In the sandbox such a folder cannot be removed, and build output often is.
    const whole = isOutput ? undefined : dependenciesAt(git.dir, path);
    const holdsOutput = isOutput || BUILD_OUTPUT.test(name);
    if (whole) {
      found.folders.push(whole);
      if (whole.isBuilt) found.built.push(path);
    } else if (entryAt(file)?.isDirectory() && (BUILD_OUTPUT.test(name) || !name.startsWith('.'))) {
      if (holdsOutput && !isOutput) found.built.push(path);
      for (const child of childrenOf(file)) visit(join(path, basename(child)), root, holdsOutput);
    } else {
      const isTaken = mayBeShown(file, basename(root) + path.slice(root.length), isOutput, secrets);
      (isTaken ? found.files : found.leftOut).push(path);
    }
  }
  for (const root of roots) visit(root, root, false);
  if (hidesFuture) return withoutLaterWork(git, found);
  // With the files' old times, make still sees that the sources are newer.
  const options = { preserveTimestamps: true, verbatimSymlinks: true };
  await Promise.allSettled(found.files.map((path) => cp(join(git.dir, path), join(store, path), options)));
  return found;
}

function dependenciesAt(checkout: string, path: string): IgnoredFolder | undefined {
  const holds = (name: string): boolean => entryAt(join(checkout, path, name)) !== undefined;
  const isBuilt = basename(path) === 'target' && holds('.rustc_info.json');
  if (!isBuilt && !DEPENDENCIES.test(basename(path)) && !holds('pyvenv.cfg')) return undefined;
  const source = follow(join(checkout, path))?.real;
  if (source === undefined || !entryAt(source)?.isDirectory()) return undefined;
  const holdsPrivate = [checkout, ...privateFolders()].some((folder) => isWithin(folder, source));
  return holdsPrivate ? undefined : { path, source, isBuilt, hidden: loginsIn(source) };
}

/** Links the stored files into a copy, and returns the folders that have a place in it. */
export function addInstalled(installed: Installed, store: string, tree: string): IgnoredFolder[] {
  // Nothing is added to a package that the commit lacks, nor where the commit has a file or a link.
  const placeless = new Set(installed.roots.filter((root) => !entryAt(join(tree, dirname(root)))));
  const isFree = (step: string): boolean => entryAt(join(tree, step))?.isDirectory() ?? !placeless.has(step);
  const hasPlace = memoize((folder: string) => stepsTo(folder).every(isFree));
  const files = installed.files.filter((path) => !placeless.has(path) && hasPlace(dirname(path)));
  linkFiles(files, store, tree);
  return installed.folders.filter(({ path, source }) => entryAt(source) && hasPlace(path));
}

/** For replaying an old change: only the dependencies, less their caches and any installed copy of the project. */
async function withoutLaterWork(git: Git, installed: Installed): Promise<Installed> {
  const dependencies = installed.folders.filter(({ isBuilt }) => !isBuilt);
  const patterns = dependencies.length > 0 ? [...COMPILED, ...(await installedNames(git))] : [];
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
  const named = (name: string): string[] => paths.filter((path) => basename(path) === name);
  const manifests = [...(await git.files('HEAD', named('package.json'))).values()];
  const packages = new Set(named('__init__.py').map((path) => dirname(path)));
  const topLevel = [...packages].filter((folder) => !packages.has(dirname(folder)));
  const modules = paths.filter((path) => /^(src\/)?[^/]+\.py$/.test(path));
  return [
    ...manifests.flatMap((text) => readManifest(text).name ?? []).map((name) => `node_modules/${name}`),
    ...[...topLevel, ...modules].map((path) => `site-packages/${basename(path)}`),
  ];
}

// Which files may hold a credential, and so are kept from a run.

const BUILT_FILE = /^\.pnp\.|^install-state\.gz$|\.(so(\.\d+)*|dylib|a|node|wasm|jar|mo)$/;
const NAMED_AS_GENERATED = /[._](pb2?|gen|generated)[._]/;
/** Where a toolchain or a dependency may keep a login. */
const LOGINS = wordList(`.git gitconfig .env .npmrc etc/npmrc .condarc pip.conf auth.json credentials
  credentials.toml`);
const KEY_FILE = /^\.|\.(env|pem|key|p12|pfx|jks|keystore|tfstate|sqlite3?|db)$/;
const SETTINGS_FILE = /\.(json|ya?ml|toml|ini|properties|xml|conf(ig)?|cfg)$/;
/** How people name what they keep out of git because of what is in it. */
const PRIVATE_NAME =
  /(^|[/._-])(secrets?|credentials?|creds|passwords?|tokens?|keys?|auth|env|local|settings|conf(ig)?(?!\.h))([/._-]|$)/i;
const SECRET = String.raw`(pass(w(or)?d)?|pwd|secret|token|[a-z_-]key)['"]?\s*`;
const SECRET_IN_CODE = new RegExp(
  String.raw`(${SECRET}[:=]>?|define\(\S*${SECRET},)\s*['"\`][^'"\`\s]{6}`,
  'i',
);
const SECRET_IN_DATA = new RegExp(`${SECRET}[:=>]`, 'i');
const PRIVATE_KEY = /PRIVATE KEY-----[\s\\rn]+[\w+/]{5}/;
export const PASSWORD_IN_URL = /(?<=:\/\/)[^/@\s"'<]+@/g;

export function loginsIn(folder: string): string[] {
  return LOGINS.map((name) => join(folder, name)).filter((path) => follow(path)?.real === path);
}

/** Of ignored files, only code and what a build wrote. `path` starts at the outermost ignored folder. */
function mayBeShown(file: string, path: string, isOutput: boolean, keys: readonly string[]): boolean {
  const name = basename(file);
  const isLibrary = BUILT_FILE.test(name) || hasRole(name, 'lockFiles');
  const isCode = hasRole(name, 'sources', 'manifests');
  if (!isLibrary && (KEY_FILE.test(name) || !(isCode || isOutput))) return false;
  if (!entryAt(file)?.isFile()) return isOutput && entryAt(file)?.isSymbolicLink() === true;
  const text = textOf(file);
  if (text === undefined || keys.some((key) => text.includes(key))) return false;
  if (isLibrary || PRIVATE_KEY.test(text)) return isLibrary;

  const hasPrivateName = PRIVATE_NAME.test(path);
  const hasPrivateText = (): boolean =>
    (isCode ? SECRET_IN_CODE : SECRET_IN_DATA).test(text) || text.search(PASSWORD_IN_URL) >= 0;
  // Generated code is named after its subject, such as `auth`, and has that subject's words. One sign is too little.
  const isGenerated = isOutput || NAMED_AS_GENERATED.test(name) || saysGenerated(text);
  return isGenerated && !SETTINGS_FILE.test(name)
    ? !(hasPrivateName && hasPrivateText())
    : !(hasPrivateName || hasPrivateText());
}
