// What the ecosystems' tools need of this machine: variables, folders and their own settings.
import { existsSync, readFileSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import type { Toolchain } from '../project/ecosystem.js';
import { ECOSYSTEMS } from '../project/ecosystems.js';
import { decodeText } from '../system/encoding.js';
import { unique } from '../system/lists.js';
import { accountHome, follow } from '../system/paths.js';
import { inherited } from '../system/process.js';
import { wordList } from '../system/text.js';
import type { AddedFile } from './executor.js';
import { PASSWORD_IN_URL } from './installed.js';

type Names = readonly string[];

const SHARED: Toolchain = {
  programs: 'git',
  paths: '~/.asdf ~/.tool-versions ~/.local/share/mise $SSL_CERT_FILE $SSL_CERT_DIR',
  variables: 'PATH HOME USER LOGNAME SHELL LANG LANGUAGE LC_ALL LC_CTYPE TZ TMPDIR',
  always: { CI: 'true' },
};
const TOOLCHAINS = [SHARED, ...ECOSYSTEMS.map(({ toolchain }) => toolchain)];

const all = (list: 'programs' | 'paths' | 'variables'): string[] =>
  TOOLCHAINS.flatMap((toolchain) => wordList(toolchain[list] ?? '')).filter(Boolean);

/** What tells an installation from any other folder that has a `bin`. */
const INSTALLED = ['lib', 'libexec', 'pkg/tool', 'pyvenv.cfg'];

/** `extra` names further variables. One that holds a secret of ours is withheld even then. */
export function environmentFor(extra: Names, secrets: Names, hasNetwork: boolean): Record<string, string> {
  const allowed = [...all('variables'), ...all('paths').flatMap((path) => /^\$(\w+)/.exec(path)?.[1] ?? [])];
  const isSafe = (name: string): boolean => !secrets.some((secret) => process.env[name]?.includes(secret));
  // Java's options can hold a proxy's password.
  const hasPassword = (name: string): boolean => /password=/i.test(process.env[name] ?? '');
  const set = TOOLCHAINS.map(({ always, offline }) => ({ ...always, ...(!hasNetwork && offline) }));
  return {
    ...inherited((name) => allowed.includes(name) && isSafe(name) && !hasPassword(name)),
    ...Object.fromEntries(set.flatMap((values) => Object.entries(values))),
    ...inherited((name) => extra.includes(name) && isSafe(name)),
  };
}

/**
 * The places that toolchains may need, outside the system's folders. Most do not exist. `dependencies` are the
 * checkout's ignored folders: a virtual environment among them links to a Python that need not be on the PATH.
 */
export function toolchainPaths(dependencies: Names, morePrograms: Names): string[] {
  const onPath = unique(expand('$PATH'));
  const programs = [
    ...all('programs').flatMap((name) => onPath.map((folder) => join(folder, name)).find(existsSync) ?? []),
    ...[...dependencies, ...expand('$VIRTUAL_ENV')].map((folder) => join(folder, 'bin/python')),
    ...morePrograms,
  ];
  const programFolders = programs.flatMap((path) => follow(path) ?? []).map(({ real }) => dirname(real));
  const installations = [...onPath, ...programFolders].flatMap(withInstallation);
  return unique([...installations, ...programs, ...all('paths').flatMap(expand)]);
}

/** The tools' own settings, without logins, and the caches that those name. Paths are absolute. */
export function toolConfigs(checkout: string): (AddedFile & { cache?: string })[] {
  return TOOLCHAINS.flatMap(({ config }) => config ?? []).flatMap(({ paths, leftOut, cache }) => {
    const files = wordList(paths).flatMap((path) =>
      /^[~$]/.test(path) ? expand(path) : join(checkout, path),
    );
    return files.filter(existsSync).map((path) => {
      const content = decodeText(readFileSync(path)).replace(leftOut, '').replace(PASSWORD_IN_URL, '');
      return { path, content, cache: cache.exec(content)?.[1] };
    });
  });
}

/** A variable may hold several paths. */
function expand(pattern: string): string[] {
  const [first = '', ...rest] = pattern.split('/');
  if (first === '') return [pattern];
  const value = first === '~USER' ? accountHome() : process.env[first === '~' ? 'HOME' : first.slice(1)];
  const folders = (value ?? '').split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, ...rest));
}

function withInstallation(folder: string): string[] {
  // A package's programs, and the shims in `.bin`, load their neighbours.
  const packages = /^.*?\/node_modules(?=\/)/.exec(folder)?.[0];
  if (packages) return [folder, packages];
  const parent = dirname(folder);
  // Every desktop program keeps its data in ~/.local.
  if (!/^(s?bin|shims)$/.test(basename(folder)) || basename(parent) === '.local') return [folder];
  return INSTALLED.some((name) => existsSync(join(parent, name))) ? [folder, parent] : [folder];
}
