import { usual, type Ecosystem } from '../ecosystem.js';
import type { Command, Folder } from '../folder.js';
import { CHECK_NAME, targetsIn } from '../programs.js';

const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

export const make: Ecosystem = {
  name: 'make',
  sources: /\.(c|cc|cpp|cxx|h|hh|hpp)$/,
  manifests: /^(GNUm|m|M)akefile$/,
  settings: /\.mk$/,
  runners: /make (test|check)/,
  notInstalled: /^make.*\] Error 12[67]$/m,

  // GNU's name for the tests is `check`.
  suite: (folder) => usual(...[...targets(folder, /^test$/), ...targets(folder, /^check$/)].slice(0, 1)),
  checks: (folder) => targets(folder, CHECK_NAME),
  setup: () => [],

  toolchain: { programs: 'make', paths: '$LD_LIBRARY_PATH $PKG_CONFIG_PATH', variables: 'CC CXX' },
};

function targets(folder: Folder, wanted: RegExp): Command[] {
  const file = folder.find(...MAKEFILES) ?? '';
  return targetsIn(folder.text(file))
    .filter(([name]) => wanted.test(name))
    .map(([name]) => folder.command(`make ${name}`, file));
}
