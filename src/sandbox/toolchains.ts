import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { unique } from '../system/lists.js';
import { wordList } from '../system/text.js';
import { follow } from './paths.js';

type Variables = Readonly<Record<string, string>>;

/** Never a tool's whole folder where it also keeps a login, as `.cargo`, `.m2` and `.gradle` do. */
const UNDER_HOME = wordList(`
  .nvm/versions .volta .bun/install .yarn/berry/cache .cache/node/corepack .cache/ms-playwright .local/share/pnpm
  .pyenv .local/lib .local/pipx .local/share/pipx .local/share/uv/python .local/share/uv/tools
  .local/share/virtualenvs .cache/pypoetry/virtualenvs go/pkg/mod .cache/go-build .rustup .cargo/registry
  .cargo/git .m2/repository .m2/wrapper .gradle/caches .gradle/wrapper .nuget/packages .rbenv .gem/ruby
  .local/share/gem/ruby .asdf .tool-versions .local/share/mise`);

/** A variable that holds paths, and optionally the part of each that is wanted. */
const UNDER_VARIABLES = wordList(`
  LD_LIBRARY_PATH PKG_CONFIG_PATH NODE_PATH NVM_DIR/versions PNPM_HOME COREPACK_HOME VIRTUAL_ENV CONDA_PREFIX
  PYTHONPATH PYENV_ROOT GOROOT GOPATH/pkg/mod GOMODCACHE GOCACHE XDG_CACHE_HOME/go-build RUSTUP_HOME
  CARGO_HOME/registry CARGO_HOME/git JAVA_HOME GRADLE_USER_HOME/caches GRADLE_USER_HOME/wrapper DOTNET_ROOT
  GEM_HOME GEM_PATH BUNDLE_PATH`);

/** These are often links from a folder on the PATH to an installation elsewhere. */
const PROGRAMS = wordList(`
  node npm npx pnpm yarn bun deno python python3 pytest uv poetry go cargo java mvn gradle ruby php dotnet`);

/** What tells an installation from any other folder that has a `bin`. */
const INSTALLED = ['lib', 'libexec', 'pkg/tool', 'pyvenv.cfg'];

/**
 * The places that toolchains may need, outside the system's folders. Most do not exist. `dependencies` are the
 * checkout's ignored folders: a virtual environment among them links to a Python that need not be on the PATH.
 */
export function toolchainPaths(env: Variables, dependencies: readonly string[]): string[] {
  const listed = (name: string): string[] => (env[name] ?? '').split(delimiter).filter(isAbsolute);
  const onPath = unique(listed('PATH'));
  const programs = [
    ...PROGRAMS.flatMap((name) => onPath.map((folder) => join(folder, name)).find(existsSync) ?? []),
    ...[...dependencies, ...listed('VIRTUAL_ENV')].map((folder) => join(folder, 'bin/python')),
  ];
  const programFolders = programs.flatMap((path) => follow(path) ?? []).map(({ real }) => dirname(real));
  return unique([
    ...[...onPath, ...programFolders].flatMap(withInstallation),
    ...programs,
    ...listed('HOME').flatMap((home) => UNDER_HOME.map((path) => join(home, path))),
    ...UNDER_VARIABLES.flatMap((entry) => {
      const [name = '', ...part] = entry.split('/');
      return listed(name).map((folder) => join(folder, ...part));
    }),
  ]);
}

function withInstallation(folder: string): string[] {
  const parent = dirname(folder);
  const isInstallation =
    /^(s?bin|shims)$/.test(basename(folder)) &&
    // Every desktop program keeps its data in ~/.local.
    basename(parent) !== '.local' &&
    INSTALLED.some((name) => existsSync(join(parent, name)));
  return isInstallation ? [folder, parent] : [folder];
}
