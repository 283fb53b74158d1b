// Which files may hold a credential, and so are kept from a run.
import { basename, join } from 'node:path';
import { saysGenerated } from '../change/generated.js';
import { hasRole } from '../project/ecosystems.js';
import { wordList } from '../system/text.js';
import { entryAt, follow, textOf } from './paths.js';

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
export function mayBeShown(file: string, path: string, isOutput: boolean, keys: readonly string[]): boolean {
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
