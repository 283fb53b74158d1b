import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { parseJson } from '../../system/json.js';
import { insertEarly, type Ecosystem } from '../ecosystem.js';
import type { Command, Folder } from '../folder.js';
import { checksAmong, hasTestScript, scriptsIn } from '../programs.js';

const globs = z.array(z.string());
const packageList = z.object({ packages: globs }).transform(({ packages }) => packages);
const manifestSchema = z.object({
  name: z.string().optional().catch(undefined),
  packageManager: z.string().catch(''),
  workspaces: z.union([globs, packageList]).catch([]),
});
type Manifest = z.infer<typeof manifestSchema>;

export function readPackageJson(text: string): Manifest {
  return manifestSchema.safeParse(parseJson(text)).data ?? manifestSchema.parse({});
}

const manifestOf = (folder: Folder): Manifest => readPackageJson(folder.text('package.json'));

const LOCKS = {
  'yarn.lock': 'yarn',
  'pnpm-lock.yaml': 'pnpm',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
  'pnpm-workspace.yaml': 'pnpm',
};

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

  setup(folder) {
    // A package.json in a subfolder may only say which kind of module its files are.
    const isPackage =
      folder.path === '' || /"(\w*ependencies|scripts|workspaces)"/.test(folder.text('package.json'));
    if (!isPackage || workspaceOf(folder) !== folder) return [];
    const [versionFile] = folder.upwards.flatMap((above) =>
      ['.nvmrc', '.node-version'].filter((name) => above.has(name)).map((name) => above.path + name),
    );
    const input = versionFile ? 'node-version-file' : 'node-version';
    return [
      {
        uses: 'actions/setup-node@v6',
        with: { [input]: versionFile ?? 'lts/*', 'package-manager-cache': false },
        doneBy: /setup-(node|bun)|mise-action|volta/,
      },
      {
        run: installCommands(folder).join('\n'),
        doneBy:
          /\b(p?npm|yarn|bun)( +\S+)*? +(ci|i|install|clean-install)\b(?!.* (-g|--global)\b)|^\s*yarn( +--.*)?$|run_install|npm-install/m,
      },
    ];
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
  const named = /^(npm|pnpm|yarn|bun)@/.exec(manifestOf(root).packageManager)?.[1];
  return named ?? Object.entries(LOCKS).find(([name]) => root.has(name))?.[1] ?? 'npm';
}

/** The root of the workspace that lists the package, or else the package itself. */
function workspaceOf(folder: Folder): Folder {
  return folder.upwards.slice(1).find((root) => isMember(root, folder)) ?? folder;
}

function isMember(root: Folder, folder: Folder): boolean {
  const inYaml = packageList.safeParse(parseDocument(root.text('pnpm-workspace.yaml')).toJS()).data ?? [];
  const all = [...inYaml, ...manifestOf(root).workspaces].map((glob) => glob.replace(/(.)\/$/, '$1'));
  const ignore = all.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const included = all.filter((glob) => /^[^!]/.test(glob));
  return picomatch.isMatch(root.pathTo(folder), included, { ignore });
}

function installCommands(root: Folder): string[] {
  const isLocked = root.names.some((name) => node.lockFiles?.test(name));
  const version = /@(\d[\d.]*)/.exec(manifestOf(root).packageManager)?.[1];
  const frozen = isLocked ? ' --frozen-lockfile' : '';
  switch (managerOf(root)) {
    case 'yarn':
      return root.text('yarn.lock').includes('\n__metadata:')
        ? ['npm install --global --force corepack', 'yarn install --immutable']
        : ['npm install --global --force yarn@1', `yarn install${frozen}`];
    case 'pnpm': {
      const format = /^lockfileVersion: '?(\d+)/m.exec(root.text('pnpm-lock.yaml'))?.[1];
      const reader = format === '5' ? '7' : format === '6' ? '8' : '10';
      return [`npm install --global pnpm@${version ?? reader}`, `pnpm install${frozen || ' --no-lockfile'}`];
    }
    case 'bun':
      return ['npm install --global bun', `bun install${frozen}`];
    default:
      return [isLocked ? 'npm ci' : 'npm install --no-package-lock'];
  }
}
