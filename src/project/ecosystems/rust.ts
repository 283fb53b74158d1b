import type { Ecosystem } from '../ecosystem.js';
import type { Command, Folder } from '../folder.js';

const EXCLUDED = /^\[workspace\](?:(?!^\[)[^])*?^exclude *= *\[([^\]]*)/m;

export const rust: Ecosystem = {
  name: 'Rust',
  sources: /\.rs$/,
  manifests: /^Cargo\.toml$/,
  lockFiles: /^Cargo\.lock$/,
  settings: /^(\.?rustfmt\.toml|rust-toolchain(\.toml)?)$/,
  runners: /cargo (test|nextest run)/,
  notInstalled: /no matching package named|failed to (download|get) `/,

  // Where the root is a package too, plain `cargo test` tests it alone.
  tests: (folder) => cargo(folder, workspaceOf(folder) ? 'test --workspace' : 'test'),
  checks: (folder) => cargo(folder, 'fmt --all --check'),
  install: (folder) => (rootOf(folder) === folder ? [[folder, 'cargo fetch']] : []),
  installedBy: /\bcargo fetch/,

  toolchain: {
    programs: 'cargo',
    paths: `~/.rustup ~/.cargo/registry ~/.cargo/git $RUSTUP_HOME $CARGO_HOME/registry $CARGO_HOME/git
      $CARGO_TARGET_DIR`,
    variables: 'RUSTUP_TOOLCHAIN',
    offline: { CARGO_NET_OFFLINE: 'true' },
    // Cargo finds a crate in its cache by the registry that it came from, which may be a mirror.
    config: {
      paths: '~/.cargo/config.toml $CARGO_HOME/config.toml',
      leftOut: /^(?![ \t]*(\[|(replace-with|registry|local-registry|directory|index|protocol) *=)).+\n?/gm,
      cache: /^\s*(?:directory|local-registry) *= *["'](\/.+)["']/m,
    },
  },
};

const rootOf = (folder: Folder): Folder => workspaceOf(folder) ?? folder;

function cargo(folder: Folder, args: string): Command[] {
  return folder.has('Cargo.toml') ? [rootOf(folder).command(`cargo ${args}`, 'Cargo.toml')] : [];
}

function workspaceOf(folder: Folder): Folder | undefined {
  const root = folder.upwards.find((above) => /^\[workspace[\].]/m.test(above.text('Cargo.toml')));
  const listed = EXCLUDED.exec(root?.text('Cargo.toml') ?? '')?.[1]?.match(/[^\s"',]+/g) ?? [];
  return listed.some((path) => root && folder.upwards.includes(root.of(`${path}/`))) ? undefined : root;
}
