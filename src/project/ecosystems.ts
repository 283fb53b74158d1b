import { posix } from 'node:path';
import { memoize } from '../system/memo.js';
import { insertEarly, type Ecosystem } from './ecosystem.js';
import { dotnet } from './ecosystems/dotnet.js';
import { go } from './ecosystems/go.js';
import { gradle, maven } from './ecosystems/jvm.js';
import { make } from './ecosystems/make.js';
import { node } from './ecosystems/node.js';
import { php } from './ecosystems/php.js';
import { python } from './ecosystems/python.js';
import { ruby } from './ecosystems/ruby.js';
import { rust } from './ecosystems/rust.js';

export const ECOSYSTEMS: Ecosystem[] = [node, python, go, rust, maven, gradle, dotnet, ruby, php, make];

/** The source of a pattern for every ecosystem's test runners. */
export const ANY_RUNNER = ECOSYSTEMS.map(({ runners }) => runners.source).join('|');

type Role = 'sources' | 'manifests' | 'lockFiles' | 'settings' | 'testFiles';

/** The ecosystems in which a file has one of these roles. */
export function ecosystemsOf(path: string, ...roles: Role[]): Ecosystem[] {
  const name = posix.basename(path);
  return ECOSYSTEMS.filter((each) => roles.some((role) => each[role]?.test(name)));
}

/** One pattern for all ecosystems, since every path of a large repository is put to it. */
const patternFor = memoize(
  (role: Role) => new RegExp(ECOSYSTEMS.flatMap((each) => each[role]?.source ?? []).join('|')),
);

export const hasRole = (path: string, ...roles: Role[]): boolean =>
  roles.some((role) => patternFor(role).test(path.slice(path.lastIndexOf('/') + 1)));

/** What test runners print when a test has run and failed, but not when its file could not be loaded. */
const TEST_FAILED =
  /Assertion(Failed)?Error|^FAILED \S+::|^--- FAIL|^Tests: +\d+ failed|^ +\d+ failing|^Failures?:/m;

/** Whether a failed run says that something is not installed. Beside a failed test, those words do not explain it. */
export function lacksDependency(output: string): boolean {
  return !TEST_FAILED.test(output) && ECOSYSTEMS.some(({ notInstalled }) => notInstalled?.test(output));
}

/** Whether a run that failed on `failingOnLoad()` is a linter's or a compiler's complaint: nothing was thrown. */
export function isComplaintAbout(path: string, output: string): boolean {
  const wasThrown = /[A-Za-z]Error\b|^panic: |^not ok /m.test(output) || TEST_FAILED.test(output);
  return !wasThrown && output.includes(posix.basename(path));
}

/** The file, changed so that it fails only when it runs. Undefined where we do not know how, as for Rust or SQL. */
export function failingOnLoad(path: string, source: string): string | undefined {
  const isShell = /\.(ba|z)?sh$/.test(path) || /^#!.*\b(ba|z)?sh\b/.test(source);
  if (isShell) return insertEarly(source, /set -.*/, ': "${UNLOADABLE?LoadError}"');
  return ecosystemsOf(path, 'sources')[0]?.failOnLoad?.(source);
}

/** The file, changed so that no language can parse it. PHP would print the words as text, but for the tag. */
export function unparsable(source: string): string {
  // The first comments stay, since they can say that a file is built only for another system.
  const comments = /^(?:(?:\/\/.*|#!.*)?\r?\n)*/.exec(source)?.[0] ?? '';
  return `${comments}]) <?php ) pr-debate made this file unloadable\n`;
}

/** The file, changed so that a probe fails if it loads it. */
export const unloadable = (path: string, source: string): string =>
  failingOnLoad(path, source) ?? unparsable(source);
