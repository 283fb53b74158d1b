import { posix } from 'node:path';
import { shellWord } from '../../system/text.js';
import type { Ecosystem } from '../ecosystem.js';
import type { Command, Folder } from '../folder.js';

const PROJECT = /\.(cs|fs|vb)proj$/;
const SOLUTION = /\.slnx?$/;

export const dotnet: Ecosystem = {
  name: '.NET',
  sources: /\.(cs|fs|vb)$/,
  manifests: /\.((cs|fs|vb)proj|slnx?)$/,
  lockFiles: /^(packages\.lock\.json|Directory\.Packages\.props)$/,
  settings: /^(Directory\.Build\.(props|targets)|global\.json)$|\.runsettings$/,
  runners: /dotnet test/,
  notInstalled: /error (NETSDK1004|NETSDK1064|NU1301)|A compatible \.NET SDK was not found/,

  tests: (folder) => onTargets(folder, 'test', '--no-restore'),

  checks: (folder) =>
    folder.upwards.some((above) => above.has('.editorconfig'))
      ? onTargets(folder, 'format whitespace', '--verify-no-changes --no-restore')
      : [],

  install: (folder) => targetsOf(folder).map(([at, file]) => [at, `dotnet restore ${shellWord(file)}`]),
  installedBy: /\bdotnet +(restore|build)\b/,

  toolchain: {
    programs: 'dotnet',
    paths: '~/.nuget/packages ~/.dotnet/sdk ~/.dotnet/shared ~/.dotnet/host $DOTNET_ROOT $NUGET_PACKAGES',
    always: { DOTNET_CLI_TELEMETRY_OPTOUT: '1', DOTNET_NOLOGO: '1' },
  },
};

function onTargets(folder: Folder, verb: string, options: string): Command[] {
  const lineFor = (file: string): string => `dotnet ${verb} ${shellWord(file)} ${options}`;
  return targetsOf(folder).map(([at, file]) => at.command(lineFor(file), file));
}

/** The nearest solution that lists a project in this folder. Without one, every test project of the repository. */
function targetsOf(folder: Folder): (readonly [Folder, string])[] {
  const projects = folder.names.filter((name) => PROJECT.test(name));
  if (projects.length === 0) return [];
  for (const above of folder.upwards) {
    const lists = (name: string): boolean => projects.some((project) => above.text(name).includes(project));
    const solution = above.names.find((name) => SOLUTION.test(name) && lists(name));
    if (solution) return [[above, solution]];
  }
  const { root } = folder;
  return root
    .search(PROJECT)
    .filter((path) => /Microsoft\.NET\.Test\.Sdk|MSTest|xunit|NUnit/.test(root.text(path)))
    .map((path) => [root.of(path), posix.basename(path)]);
}
