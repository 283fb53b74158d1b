import { usual, type Ecosystem } from '../ecosystem.js';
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
  suite(folder) {
    const name = ['test', 'check'].find((wanted) => targetsIn(folder).some(([found]) => found === wanted));
    return name === undefined ? undefined : usual(target(folder, name));
  },
  checks: (folder) => checksAmong(targetsIn(folder)).map((name) => target(folder, name)),
  setup: () => [],

  toolchain: { programs: 'make', paths: '$LD_LIBRARY_PATH $PKG_CONFIG_PATH', variables: 'CC CXX' },
};

function target(folder: Folder, name: string): Command {
  return folder.command(`make ${name}`, folder.find(...MAKEFILES) ?? '');
}
