// What the job's install step left in the checkout, without the credentials that may lie beside it.
import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { saysGenerated } from '../change/generated.js';
import type { Git } from '../change/git.js';
import { hasRole } from '../project/ecosystems.js';
import { memoize } from '../system/memo.js';
import { stepsTo } from '../system/paths.js';
import { wordList } from '../system/text.js';
import { childrenOf, entryAt, follow, isWithin, linkFiles, privateFolders, unlessThrown } from './paths.js';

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
const BUILT_FILE = /^\.pnp\.|^install-state\.gz$|\.(so(\.\d+)*|dylib|a|node|wasm|jar|mo)$/;
const NAMED_AS_GENERATED = /[._](pb2?|gen|generated)[._]/;
/** No run needs these, and they describe the checkout's commit. */
const CACHES =
  /^(__pycache__|\.(pytest|mypy|ruff)_cache|\.nyc_output|\.turbo|\.nx|\.DS_Store)$|\.(log|pyc|o)$/;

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

export async function findInstalled(git: Git, secrets: readonly string[]): Promise<Installed> {
  const list = async (...flags: string[]): Promise<string[]> => {
    const paths = await git.fields(['ls-files', '-z', '-o', '--exclude-standard', '--directory', ...flags]);
    return paths.map((path) => path.replace(/\/$/, ''));
  };
  const [ignored, untracked] = await Promise.all([list('--ignored'), list()]);
  const listed = new Set([...ignored, ...untracked.filter((path) => dependenciesAt(git.dir, path))]);
  const roots = [...listed].filter((path) => !stepsTo(dirname(path)).some((above) => listed.has(above)));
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

/** Only code and what a build wrote. Other data and settings are where credentials mostly are. */
function mayBeShown(file: string, path: string, isOutput: boolean, secrets: readonly string[]): boolean {
  const name = basename(file);
  const isLibrary = BUILT_FILE.test(name) || hasRole(name, 'lockFiles');
  const isCode = hasRole(name, 'sources', 'manifests');
  if (!isLibrary && (KEY_FILE.test(name) || !(isCode || isOutput))) return false;
  if (!entryAt(file)?.isFile()) return isOutput && entryAt(file)?.isSymbolicLink() === true;
  const text = unlessThrown(() => readFileSync(file, 'latin1'));
  if (text === undefined || secrets.some((secret) => text.includes(secret))) return false;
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

/** Copies the files once, for every copy to link to. With their old times, make still sees that the sources are newer. */
export async function storeInstalled({ files }: Installed, checkout: string, store: string): Promise<void> {
  const options = { preserveTimestamps: true, verbatimSymlinks: true };
  await Promise.allSettled(files.map((path) => cp(join(checkout, path), join(store, path), options)));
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
