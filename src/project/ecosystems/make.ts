import type { Ecosystem } from '../ecosystem.js';
import type { Command, Folder } from '../folder.js';
import { checksAmong, MAKEFILES, targetsIn } from '../programs.js';

export const make: Ecosystem = {
  name: 'make',
  sources: /\.(c|cc|cpp|cxx|h|hh|hpp)$/,
  manifests: /^(GNUm|m|M)akefile$/,
  settings: /\.mk$/,
  runners: /make (test|check)/,
  notInstalled: /^make.*\] Error 12[67]$/m,

  // GNU's name for the tests is `check`.
  tests: (folder) => [...targets(folder, ['test']), ...targets(folder, ['check'])].slice(0, 1),
  checks: (folder) => targets(folder, checksAmong(targetsIn(folder))),

  toolchain: { programs: 'make', paths: '$LD_LIBRARY_PATH $PKG_CONFIG_PATH', variables: 'CC CXX' },
};

function targets(folder: Folder, wanted: readonly string[]): Command[] {
  const found = targetsIn(folder).filter(([name]) => wanted.includes(name));
  return found.map(([name]) => folder.command(`make ${name}`, folder.find(...MAKEFILES) ?? ''));
}
