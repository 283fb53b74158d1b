import type { Ecosystem } from '../ecosystem.js';
import type { Folder } from '../folder.js';

export const go: Ecosystem = {
  name: 'Go',
  sources: /\.go$/,
  manifests: /^go\.mod$/,
  lockFiles: /^go\.sum$/,
  settings: /^go\.work$/,
  runners: /go test|gotestsum/,
  notInstalled: /missing go\.sum entry|no required module provides package|module lookup disabled/,

  tests(folder) {
    if (!folder.has('go.mod')) return [];
    // In a workspace one module can import another without requiring it, so all are tested.
    const members = folder.upwards.map(modulesUsedBy).find((modules) => modules.includes(folder)) ?? [];
    return [folder, ...members].map((module) => module.command('go test ./...', 'go.mod'));
  },

  // gofmt exits with 0 even when it would change a file.
  checks: (folder) => (folder.has('go.mod') ? [folder.command('! gofmt -d . | grep .', 'go.mod')] : []),

  install: (folder) => [[folder, 'go mod download']],
  installedBy: /\bgo +mod +download\b/,
  action: {
    uses: 'actions/setup-go@v6',
    inputs: ({ path }) => ({ 'go-version-file': `${path}go.mod`, cache: false }),
    doneBy: /setup-go|mise-action/,
  },

  failOnLoad: (source) => `${source.trimEnd()}\n\nfunc init() { panic(0) }\n`,

  toolchain: {
    programs: 'go',
    paths: `~/go/pkg/mod ~/.cache/go-build $GOROOT $GOPATH/pkg/mod $GOMODCACHE $GOCACHE $XDG_CACHE_HOME/go-build`,
    variables: 'GOFLAGS GOTOOLCHAIN CGO_ENABLED',
    offline: { GOPROXY: 'off' },
    config: {
      paths: '~/.config/go/env',
      leftOut: /^(?!(GOFLAGS|GOMODCACHE|GOTOOLCHAIN|CGO_ENABLED)=).+\n?/gm,
      cache: /^GOMODCACHE=(.+)/m,
    },
  },
};

function modulesUsedBy(root: Folder): Folder[] {
  const paths = [...root.text('go.work').matchAll(/^(?:use)?\s+([^\s()]+)\s*(?:\/\/.*)?$/gm)];
  return paths.map(([, path = '']) => root.of(`${path}/go.mod`)).filter((module) => module.has('go.mod'));
}
