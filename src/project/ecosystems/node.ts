import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import { insertEarly, type Ecosystem } from '../ecosystem.js';
import type { Command, Folder } from '../folder.js';
import { checksAmong, hasTestScript, packageList, readManifest, scriptsIn } from '../programs.js';

const LOCKS = {
  'yarn.lock': 'yarn',
  'pnpm-lock.yaml': 'pnpm',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
  'pnpm-workspace.yaml': 'pnpm',
};
const VERSION_FILES = ['.nvmrc', '.node-version'];

/** A directive, or an import. */
const OPENING = /(?:['"]use [\w ]+['"]|import[\s{*][^'"=]*['"]).*/;

export const node: Ecosystem = {
  name: 'Node',
  sources: /\.[cm]?[jt]sx?$/,
  manifests: /^package\.json$/,
  lockFiles: /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/,
  settings:
    /^(pnpm-workspace\.yaml|\.npmrc|\.(mocha|eslint|prettier)(rc|ignore).*|(jest|vite|vitest|playwright|karma|eslint|prettier)\.conf.*|biome\.jsonc?)$/,
  runners: /(npm|pnpm|yarn|bun)( run)? test|npx (jest|vitest run|mocha)|node --test/,
  notInstalled:
    /Cannot find (module|package) '([^./]|[^']*node_modules\/)|node_modules missing|find the node_modules state file/,

  tests(folder) {
    const packages = folder.has('package.json') ? [folder, workspaceOf(folder)] : [];
    const tested = packages.filter((each) => hasTestScript(each.text('package.json')));
    return tested.map((each) => script(each, 'test'));
  },

  checks: (folder) => checksAmong(scriptsIn(folder.text('package.json'))).map((name) => script(folder, name)),

  install(folder) {
    // A package.json in a subfolder may only say which kind of module its files are.
    const isPackage =
      !folder.path || /"(\w*ependencies|scripts|workspaces)"/.test(folder.text('package.json'));
    return isPackage && workspaceOf(folder) === folder ? [[folder, installCommands(folder).join('\n')]] : [];
  },
  installedBy:
    /\b(p?npm|yarn|bun)( +\S+)*? +(ci|i|install|clean-install)\b(?!.* (-g|--global)\b)|^\s*yarn( +--.*)?$|run_install|npm-install/m,
  action: {
    uses: 'actions/setup-node@v6',
    inputs({ upwards }) {
      const [file] = upwards.flatMap((up) =>
        VERSION_FILES.flatMap((name) => (up.has(name) ? up.path + name : [])),
      );
      return {
        [file ? 'node-version-file' : 'node-version']: file ?? 'lts/*',
        'package-manager-cache': false,
      };
    },
    doneBy: /setup-(node|bun)|mise-action|volta/,
  },

  // The statement is in the file's own style, and has no quotes, so that formatters pass it.
  failOnLoad: (source) =>
    insertEarly(source, OPENING, `JSON.parse(String(Number.NaN))${/;\r?$/m.test(source) ? ';' : ''}`),

  toolchain: {
    programs: 'node npm npx pnpm yarn bun deno',
    paths: `~/.nvm/versions ~/.volta ~/.bun/install ~/.yarn/berry/cache ~/.cache/node/corepack ~/.cache/ms-playwright
      ~/.local/share/pnpm $NODE_PATH $NODE_EXTRA_CA_CERTS $NVM_DIR/versions $PNPM_HOME $COREPACK_HOME`,
    // pnpm would take the copy's new manifests for a reason to install again.
    always: { pnpm_config_verify_deps_before_run: 'false' },
    offline: { npm_config_offline: 'true', COREPACK_ENABLE_NETWORK: '0' },
  },
};

function script(folder: Folder, name: string): Command {
  const manager = managerOf(workspaceOf(folder));
  // `bun test` is Bun's own runner, and not the script.
  const isShort = name === 'test' && manager !== 'bun';
  return folder.command(`${manager} ${isShort ? '' : 'run '}${name}`, 'package.json', 'declared');
}

function managerOf(root: Folder): string {
  const named = /^(npm|pnpm|yarn|bun)@/.exec(readManifest(root.text('package.json')).packageManager)?.[1];
  return named ?? Object.entries(LOCKS).find(([name]) => root.has(name))?.[1] ?? 'npm';
}

/** The root of the workspace that lists the package, or else the package itself. */
const workspaceOf = (folder: Folder): Folder =>
  folder.upwards.slice(1).find((root) => isMember(root, folder)) ?? folder;

function isMember(root: Folder, folder: Folder): boolean {
  const inYaml = packageList.safeParse(parseDocument(root.text('pnpm-workspace.yaml')).toJS()).data ?? [];
  const { workspaces } = readManifest(root.text('package.json'));
  const all = [...inYaml, ...workspaces].map((glob) => glob.replace(/(.)\/$/, '$1'));
  const ignore = all.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const included = all.filter((glob) => /^[^!]/.test(glob));
  return picomatch.isMatch(root.pathTo(folder), included, { ignore });
}

function installCommands(root: Folder): string[] {
  const isLocked = root.names.some((name) => node.lockFiles?.test(name));
  const version = /@(\d[\d.]*)/.exec(readManifest(root.text('package.json')).packageManager)?.[1];
  const frozen = isLocked ? ' --frozen-lockfile' : '';
  const manager = managerOf(root);
  if (manager === 'npm') return [isLocked ? 'npm ci' : 'npm install --no-package-lock'];
  if (manager === 'bun') return ['npm install --global bun', `bun install${frozen}`];
  if (manager === 'pnpm') {
    const format = /^lockfileVersion: '?(\d+)/m.exec(root.text('pnpm-lock.yaml'))?.[1];
    const reader = format === '5' ? '7' : format === '6' ? '8' : '10';
    return [`npm install --global pnpm@${version ?? reader}`, `pnpm install${frozen || ' --no-lockfile'}`];
  }
  return root.text('yarn.lock').includes('\n__metadata:')
    ? ['npm install --global --force corepack', 'yarn install --immutable']
    : ['npm install --global --force yarn@1', `yarn install${frozen}`];
}
