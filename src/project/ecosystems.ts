import { posix } from 'node:path';
import { memoize } from '../system/memo.js';
import type { Ecosystem } from './ecosystem.js';
import { dotnet } from './ecosystems/dotnet.js';
import { go } from './ecosystems/go.js';
import { gradle } from './ecosystems/gradle.js';
import { make } from './ecosystems/make.js';
import { maven } from './ecosystems/maven.js';
import { node } from './ecosystems/node.js';
import { php } from './ecosystems/php.js';
import { python } from './ecosystems/python.js';
import { ruby } from './ecosystems/ruby.js';
import { rust } from './ecosystems/rust.js';

export const ECOSYSTEMS: readonly Ecosystem[] = [
  node,
  python,
  go,
  rust,
  maven,
  gradle,
  dotnet,
  ruby,
  php,
  make,
];

type Role = 'sources' | 'manifests' | 'lockFiles' | 'settings' | 'testFiles';

/** The ecosystems in which a file has one of these roles. */
export function ecosystemsOf(path: string, ...roles: Role[]): Ecosystem[] {
  const name = posix.basename(path);
  return ECOSYSTEMS.filter((ecosystem) => roles.some((role) => ecosystem[role]?.test(name)));
}

/** One pattern for all ecosystems, since every path of a large repository is put to it. */
const patternFor = memoize(
  (role: Role) => new RegExp(ECOSYSTEMS.flatMap((ecosystem) => ecosystem[role]?.source ?? []).join('|')),
);

export function hasRole(path: string, ...roles: Role[]): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return roles.some((role) => patternFor(role).test(name));
}

/** No language can parse this. PHP would print it as text, but for the tag. */
const NONSENSE = ']) <?php ) pr-debate made this file unloadable\n';

/** Every command that we find ourselves matches. A `test-command` that does not is a compiler or a type check. */
const RUNS_TESTS = /test|spec|jest|mocha|\b(ava|tap|tox|nox|rake|make)\b/;

/** The file, changed so that a probe or the command fails if it loads it. */
export function unloadable(path: string, source: string, command?: string): string {
  const [ecosystem] = command === undefined || RUNS_TESTS.test(command) ? ecosystemsOf(path, 'sources') : [];
  // The first comments stay, since they can say that a file is built only for another system.
  const comments = /^(?:(?:\/\/.*|#!.*)?\r?\n)*/.exec(source)?.[0] ?? '';
  return ecosystem?.failOnLoad?.(source) ?? comments + NONSENSE;
}
