import { keepLines, usual, type Ecosystem } from '../ecosystem.js';
import type { Folder } from '../folder.js';

/** Cargo finds a crate in its cache by the registry that it came from, which may be a mirror. */
const SOURCES_ONLY = keepLines(/^\s*(\[|(replace-with|registry|local-registry|directory|index|protocol) *=)/);
const VENDORED = /^\s*(?:directory|local-registry) *= *["'](\/.+)["']/m;

export const rust: Ecosystem = {
  name: 'Rust',
  sources: /\.rs$/,
  manifests: /^Cargo\.toml$/,
  lockFiles: /^Cargo\.lock$/,
  settings: /^(\.?rustfmt\.toml|rust-toolchain(\.toml)?)$/,
  runners: /cargo (test|nextest run)/,
  notInstalled: /no matching package named|failed to (download|get) `/,

  suite(folder) {
    if (!folder.has('Cargo.toml')) return undefined;
    const root = workspaceOf(folder);
    // Where the root is a package too, plain `cargo test` tests it alone.
    return usual((root ?? folder).command(root ? 'cargo test --workspace' : 'cargo test', 'Cargo.toml'));
  },

  checks: (folder) =>
    folder.has('Cargo.toml')
      ? [(workspaceOf(folder) ?? folder).command('cargo fmt --all --check', 'Cargo.toml')]
      : [],

  // Hosted runners have Rust.
  setup: (folder) =>
    (workspaceOf(folder) ?? folder) === folder
      ? [{ step: { run: 'cargo fetch' }, doneBy: /\bcargo fetch/ }]
      : [],

  toolchain: {
    programs: 'cargo',
    paths: `~/.rustup ~/.cargo/registry ~/.cargo/git $RUSTUP_HOME $CARGO_HOME/registry $CARGO_HOME/git
      $CARGO_TARGET_DIR`,
    variables: 'RUSTUP_TOOLCHAIN',
    offline: { CARGO_NET_OFFLINE: 'true' },
    configs: ['~/.cargo', '$CARGO_HOME'].map((home) => ({
      path: `${home}/config.toml`,
      withoutLogins: SOURCES_ONLY,
      cache: VENDORED,
    })),
  },
};

function workspaceOf(folder: Folder): Folder | undefined {
  const root = folder.upwards.find((above) => /^\[workspace[\].]/m.test(above.text('Cargo.toml')));
  const listed = /^\[workspace\](?:(?!^\[)[^])*?^exclude *= *\[([^\]]*)/m.exec(
    root?.text('Cargo.toml') ?? '',
  );
  const excluded = [...(listed?.[1] ?? '').matchAll(/["']([^"']+)["']/g)].map(([, path = '']) =>
    root?.of(`${path}/Cargo.toml`),
  );
  return folder.upwards.some((above) => excluded.includes(above)) ? undefined : root;
}
