// Which commands a file must pass.
import { posix } from 'node:path';
import type { Git } from '../change/git.js';
import { matches } from '../change/globs.js';
import type { Settings } from '../settings/schema.js';
import { uniqueBy } from '../system/lists.js';
import { memoize } from '../system/memo.js';
import { clip, oneLine } from '../system/text.js';
import type { Ecosystem, Suite } from './ecosystem.js';
import { ECOSYSTEMS, ecosystemsOf, hasRole } from './ecosystems.js';
import { make } from './ecosystems/make.js';
import type { Command, Folder } from './folder.js';
import { GUIDES, mentionsIn } from './guides.js';
import { programsIn, reachedBy, scriptsIn, targetsIn } from './programs.js';
import { manifestsOf, projectAt } from './project.js';

export interface FileCommands {
  readonly tests: readonly Command[];
  /** Of format and style, and the tests of outer packages. Each counts only if it passes without the fixes. */
  readonly checks: readonly Command[];
  /** Its `test-command` is `none`. */
  readonly isOff: boolean;
}

export interface Commands {
  readonly of: (path: string) => FileCommands;
  /** The test commands of all the repository's packages and paths. */
  readonly allTests: () => Command[];
  /** A command, where it was found, and the script that it runs. */
  readonly describe: (command: Command) => string;
  /** Whether a file says what the commands for `tested` do. Whoever edits it can make them pass. */
  readonly areDefinedBy: (path: string, tested: string) => boolean;
}

/** Runners that a guide may name, of languages that have no ecosystem here. */
const OTHER_RUNNERS = /(mix|swift|dart|flutter|deno|zig build) test/;

const byLine = (commands: readonly Command[]): Command[] => uniqueBy(commands, ({ line }) => line);
const isNone = (line: string): boolean => line.toLowerCase() === 'none';

export async function commandsAt(git: Git, commit: string, settings: Settings): Promise<Commands> {
  return findCommands(await projectAt(git, commit), settings);
}

export function findCommands(
  root: Folder,
  { testCommand, pathInstructions }: Pick<Settings, 'testCommand' | 'pathInstructions'>,
): Commands {
  const byPath = pathInstructions.flatMap(({ path, testCommand: line }) => (line ? { path, line } : []));
  const stated = (line: string): Command[] => (isNone(line) ? [] : [{ line, source: 'test-command' }]);

  const of = memoize((path: string): FileCommands => {
    const line = byPath.findLast((entry) => matches(entry.path, path))?.line ?? testCommand;
    if (line !== undefined && isNone(line)) return { tests: [], checks: [], isOff: true };
    const { upwards } = root.of(path);
    const own = ecosystemsOf(path, 'sources', 'manifests');
    const tests =
      line === undefined
        ? (nearestTests(upwards, own) ?? nearestTests(upwards, ECOSYSTEMS) ?? [])
        : stated(line);

    const checkers = own.length > 0 ? [...own, make] : ECOSYSTEMS;
    const declared = upwards.flatMap((folder) => checkers.flatMap((each) => each.checks?.(folder) ?? []));
    // A package further out may use this one, without being its workspace.
    const outer = (line === undefined ? upwards.slice(1) : []).flatMap(
      (folder) =>
        nearestTests(
          [folder],
          own.filter(({ manifests }) => folder.names.some((name) => manifests.test(name))),
        ) ?? [],
    );
    const isInTests = (check: Command): boolean =>
      tests.some(
        (test) => test.line === check.line || (isBeside(test, check) && runs(root, test, bare(check))),
      );
    const checks = [...declared, ...outer].filter((check) => !isForbidden(root, check) && !isInTests(check));
    return { tests, checks: byLine(checks), isOff: false };
  });

  return {
    of,
    allTests: () =>
      byLine([
        // A Makefile's folder is tested as any file in it would be, which may not be by make.
        ...['', ...manifestsOf(root)].flatMap((path) => of(path.replace(/(GNUm|m|M)akefile$/, '')).tests),
        ...byPath.flatMap(({ line }) => stated(line)),
      ]),
    describe(command) {
      const scripts = linesOf(root, command).slice(1, 3).map(oneLine).filter(Boolean).join('; ');
      return `${command.line} (from ${command.source}${scripts && `, which runs: ${clip(scripts, 200)}`})`;
    },
    areDefinedBy(path, tested) {
      const { tests, checks } = of(tested);
      const programs = programsIn([...tests, ...checks].flatMap((command) => linesOf(root, command)));
      return (
        hasRole(path, 'manifests', 'settings') ||
        /(^|\/)\.cargo\/config/.test(path) ||
        programs.some((program) => `/${path}`.endsWith(`/${program}`))
      );
    },
  };
}

function nearestTests(folders: readonly Folder[], ecosystems: readonly Ecosystem[]): Command[] | undefined {
  if (ecosystems.length === 0) return undefined;
  for (const folder of folders) {
    const allowed = choicesIn(folder, ecosystems).map((commands) =>
      commands.filter((command) => !isForbidden(folder.root, command)),
    );
    const best = allowed.find(({ length }) => length > 0);
    if (best) return byLine(best);
  }
  return undefined;
}

/** The ways to test a folder, best first. */
function choicesIn(folder: Folder, ecosystems: readonly Ecosystem[]): (readonly Command[])[] {
  const suites = ecosystems.flatMap((ecosystem) =>
    ecosystem === make ? [] : (ecosystem.suite(folder) ?? []),
  );
  const found = (basis: Suite['basis']): readonly Command[] =>
    // A project may have two builds, such as Maven's and Gradle's, and only one of them installed.
    suites.find((suite) => suite.basis === basis && suite.commands.length > 0)?.commands ?? [];
  const shown = shownIn(folder, [...ecosystems.map(({ runners }) => runners), make.runners, OTHER_RUNNERS]);
  const target = make.suite(folder)?.commands ?? [];
  return [
    found('declared'),
    target.filter(({ line }) => line.endsWith('test') && shown.some((command) => command.line === line)),
    found('usual'),
    ...shown.map((command) => [command]),
    target,
    found('guessed'),
  ];
}

/** The runners that a package's guides show. Their arguments are left out, since those may pick a few tests. */
function shownIn(folder: Folder, runners: readonly RegExp[]): Command[] {
  const runner = new RegExp(`^(${runners.map(({ source }) => source).join('|')})(?!\\S)`);
  const isPackage = folder.path === '' || folder.names.some((name) => hasRole(name, 'manifests'));
  return (isPackage ? GUIDES : []).flatMap((guide) =>
    mentionsIn(folder.text(guide))
      .filter(({ code, isForbidden }) => !isForbidden && !/watch|path\/to|</.test(code))
      .flatMap(({ code }) => runner.exec(code)?.[0] ?? [])
      .map((line) => folder.command(line, guide)),
  );
}

/** Whether a guide of the command's folder, or of one above, forbids it or a command that it runs. */
function isForbidden(root: Folder, command: Command): boolean {
  const mentions = root
    .of(command.source)
    .upwards.flatMap((folder) => GUIDES.flatMap((guide) => mentionsIn(folder.text(guide))));
  return mentions.some(({ code, isForbidden }) => isForbidden && runs(root, command, code));
}

/** Whether a command, or a script that it reaches, has these words. So `python3 -m pytest` runs `pytest`. */
function runs(root: Folder, command: Command, words: string): boolean {
  const plain = (line: string): string =>
    ` ${line
      .replace(/^[\s@]+/, '')
      .replace(/ run /, ' ')
      .trim()}`;
  const calls = linesOf(root, command).flatMap((line) => line.split(/[\n;&|]+/));
  // A single word may be the name of anything, such as a folder.
  const isCommand = words.includes(' ') || ECOSYSTEMS.some(({ runners }) => runners.test(words));
  return isCommand && calls.some((call) => `${plain(call)} `.includes(`${plain(words)} `));
}

function linesOf(root: Folder, { line, source }: Command): string[] {
  const folder = root.of(source);
  const makefiles = folder.names.filter((name) => make.manifests.test(name));
  return reachedBy(line, {
    scripts: ['package.json', 'composer.json'].flatMap((name) => scriptsIn(folder.text(name))),
    targets: makefiles.flatMap((name) => targetsIn(folder.text(name))),
  });
}

const bare = ({ line }: Command): string => line.split(' && ').at(-1) ?? line;
const isBeside = (a: Command, b: Command): boolean => posix.dirname(a.source) === posix.dirname(b.source);
