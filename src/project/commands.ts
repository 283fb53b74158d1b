// Which commands a file must pass.
import type { Git } from '../change/git.js';
import { matches } from '../change/globs.js';
import type { Settings } from '../settings/schema.js';
import { unique, uniqueBy } from '../system/lists.js';
import { lazy, memoize } from '../system/memo.js';
import { clip } from '../system/text.js';
import type { Ecosystem } from './ecosystem.js';
import { ANY_RUNNER, ECOSYSTEMS, ecosystemsOf, hasRole } from './ecosystems.js';
import { make } from './ecosystems/make.js';
import type { Command, Folder } from './folder.js';
import { GUIDES, mentionsIn } from './guides.js';
import { callsIn, CHECK_NAME, starts, type Call } from './programs.js';
import { dependentsOf, packagesIn, projectAt } from './project.js';

export interface FileCommands {
  readonly tests: readonly Command[];
  /** Other tests that the project declares for it. Like a check, each counts only if it passes without the fixes. */
  readonly moreTests: readonly Command[];
  /** Of format, style and types. */
  readonly checks: readonly Command[];
  /** A phrase for each command that a guide keeps from running. */
  readonly forbidden: readonly string[];
  /** Its `test-command` is `none`. */
  readonly isOff: boolean;
}

/** Runners that a guide may name, of languages that have no ecosystem here. */
const OTHER_RUNNERS = /(mix|swift|dart|flutter|deno|zig build) test/;
/** Arguments that pick no tests by name or by file. */
const ONLY_OPTIONS = /^( +(--?[\w=,-]*|\.\/\.\.\.|(-tags|--features) [\w,-]+))*$/;
const ONLY_READS =
  /^\W*(tsc|mypy|pyright|grep|\w*lint|ruff)\b| (--check|build|vet)\b|^(py_compile|compileall)\b/;
const RUNS_TESTS = /test|spec|jest|mocha/;

const isNone = (line: string | undefined): boolean => line?.toLowerCase() === 'none';
const stated = (line: string): Command[] => (isNone(line) ? [] : [{ line, source: 'test-command' }]);
const byLine = (commands: readonly Command[]): Command[] => uniqueBy(commands, ({ line }) => line);
const withoutCd = ({ line }: Command): string => line.split(' && ').at(-1) ?? line;

/** The commands of the base branch, and those of the packages that `head` adds. */
export async function commandsAt(git: Git, base: string, settings: Settings, head = base): Promise<Commands> {
  return new Commands(await projectAt(git, base, head), settings);
}

export class Commands {
  private readonly callsAt = memoize((folder: Folder) => memoize((line: string) => callsIn(line, folder)));
  private readonly packages = lazy(() => packagesIn(this.root));

  constructor(
    private readonly root: Folder,
    private readonly settings: Pick<Settings, 'testCommand' | 'pathInstructions'>,
  ) {}

  readonly of = memoize((path: string): FileCommands => {
    const { testCommand, pathInstructions } = this.settings;
    const entry = pathInstructions.findLast((each) => each.testCommand && matches(each.path, path));
    const line = entry?.testCommand ?? testCommand;
    if (isNone(line)) return { tests: [], moreTests: [], checks: [], forbidden: [], isOff: true };

    const forbidden = new Set<string>();
    const isAllowed = (command: Command): boolean => {
      const guide = this.guideThatForbids(command);
      if (guide) forbidden.add(`${guide} forbids \`${command.line}\``);
      return !guide;
    };
    const bestIn = (folders: readonly Folder[], ecosystems: readonly Ecosystem[]): Command[] | undefined => {
      const choices = ecosystems.length > 0 ? folders.flatMap((each) => choicesIn(each, ecosystems)) : [];
      return choices.find((commands) => commands.some(isAllowed))?.filter(isAllowed);
    };
    const { upwards } = this.root.of(path);
    const own = ecosystemsOf(path, 'sources', 'manifests');
    const tests = line ? stated(line) : byLine(bestIn(upwards, own) ?? bestIn(upwards, ECOSYSTEMS) ?? []);

    const relevant = own.length > 0 ? [...own, make] : ECOSYSTEMS;
    const declared = upwards.flatMap((folder) => relevant.flatMap((each) => each.checks?.(folder) ?? []));
    const checks = declared.filter((command) => !isNamedAsTests(command));
    // A package further out may use this one without naming it.
    const otherTests = (line ? [] : [...upwards, ...dependentsOf(upwards, this.packages())]).flatMap(
      (folder) => {
        const here = relevant.filter(({ manifests }) => folder.names.some((name) => manifests.test(name)));
        const shown = shownIn(folder, relevant).filter(({ args }) => ONLY_OPTIONS.test(args));
        return [
          ...(bestIn(
            [folder],
            here.filter((each) => each !== make),
          ) ?? []),
          ...(make.suite(folder)?.commands ?? []),
          ...shown.map(({ runner, args, guide }) => folder.command(runner + args, guide)),
        ];
      },
    );
    const others = [...checks, ...otherTests, ...(line ? [] : declared)].filter(isAllowed);
    const needed = this.withoutRepeats(tests, others);
    return {
      tests,
      moreTests: needed.filter((command) => !checks.includes(command)),
      checks: needed.filter((command) => checks.includes(command)),
      forbidden: [...forbidden],
      isOff: false,
    };
  });

  /** The test commands of all the repository's packages and paths, and those that the guides forbid. */
  all(): { tests: Command[]; forbidden: string[] } {
    // A Makefile's folder is tested as any file in it would be, which may not be by make.
    const paths = this.packages().map(({ folder, name }) => folder.path + name.replace(make.manifests, ''));
    const found = ['', ...paths].map(this.of);
    const byPath = this.settings.pathInstructions.flatMap(({ testCommand: line }) =>
      line ? stated(line) : [],
    );
    return {
      tests: byLine([...found.flatMap(({ tests }) => tests), ...byPath]),
      forbidden: unique(found.flatMap(({ forbidden }) => forbidden)),
    };
  }

  /** A command, where it was found, and the script that it runs. */
  describe(command: Command): string {
    const calls = this.callsOf(command).filter(({ text }) => !command.line.includes(text));
    const script = clip(calls.map(({ text }) => text).join('; '), 200);
    return `${command.line} (from ${command.source}${script && `, which runs: ${script}`})`;
  }

  /** Whether the user has chosen as `test-command` something that runs no code, such as a type check. */
  onlyReads(command: Command): boolean {
    const calls = this.callsOf(command);
    return command.source === 'test-command' && calls.every(({ work }) => !work || ONLY_READS.test(work));
  }

  /** Whether a file says what the commands do, so that a fix for this finding could make them pass by editing it. */
  areDefinedBy(path: string, findingPath: string): boolean {
    if (hasRole(path, 'manifests', 'settings') || /(^|\/)\.cargo\/config/.test(path)) return true;
    const commands = [path, findingPath].map(this.of).flatMap((of) => [of.tests, of.moreTests, of.checks]);
    const runsTests = ({ work }: Call): boolean => RUNS_TESTS.test(work);
    return commands.flat().some((command) => {
      const calls = this.callsOf(command);
      // A program that only runs beside the tests, such as the project's own CLI, may have its own fault fixed.
      const mayBeFixed = path === findingPath && calls.some(runsTests);
      return calls.some((call) => starts(call, path) && (!mayBeFixed || runsTests(call)));
    });
  }

  private callsOf({ line, source }: Command): Call[] {
    return this.callsAt(this.root.of(source))(line);
  }

  /** The commands that do some work which neither the tests nor a shorter command does. */
  private withoutRepeats(tests: readonly Command[], others: readonly Command[]): Command[] {
    const workOf = (command: Command): string[] => {
      const works = this.callsOf(command).flatMap(({ work }) => work || []);
      const { path } = this.root.of(command.source);
      return works.length > 0 ? works.map((work) => `${path} ${work}`) : [command.line];
    };
    const done = new Set(tests.flatMap(workOf));
    const shortestFirst = others.toSorted((a, b) => workOf(a).length - workOf(b).length);
    return shortestFirst.filter((command) => {
      const { size } = done;
      for (const work of workOf(command)) done.add(work);
      return done.size > size;
    });
  }

  /** The guide, of the command's folder or one above, that forbids it or a command that it runs. */
  private guideThatForbids(command: Command): string | undefined {
    const { source } = command;
    const runs = (line: string, code: string): boolean =>
      this.callsOf({ line, source }).some(({ text }) => spaced(text).includes(spaced(code)));
    const guides = this.root.of(source).upwards.flatMap(({ path }) => GUIDES.map((name) => path + name));
    return guides.find((guide) => {
      const mentions = mentionsIn(this.root.text(guide));
      return mentions.some(({ code, forbidden }) => {
        // A single word may be the name of anything, such as a folder.
        if (!forbidden || !(code.includes(' ') || new RegExp(ANY_RUNNER).test(code))) return false;
        const is = (line: string): boolean => spaced(line).startsWith(spaced(code));
        // "Use `uv run pytest`, not `pytest`" says how to start the tests, and has nothing against running them.
        const hasOtherWay = (): boolean =>
          forbidden === 'directly' ||
          mentions.some((other) => !other.forbidden && !is(other.code) && runs(other.code, code));
        return is(withoutCd(command)) || (runs(command.line, code) && !hasOtherWay());
      });
    });
  }
}

/** For comparing whole words. `npm run test` is `npm test`. */
const spaced = (line: string): string => ` ${line.replace(/ run /, ' ').trim()} `;

function isNamedAsTests(command: Command): boolean {
  return / tests?[:_-]/.test(withoutCd(command)) && !CHECK_NAME.test(withoutCd(command));
}

/** The ways to test a folder, best first. */
function choicesIn(folder: Folder, ecosystems: readonly Ecosystem[]): (readonly Command[])[] {
  const suites = ecosystems.flatMap((each) => (each === make ? [] : (each.suite(folder) ?? [])));
  const found = (basis: string): readonly Command[] =>
    // A project may have two builds, such as Maven's and Gradle's, and only one of them installed.
    suites.find((suite) => suite.basis === basis && suite.commands.length > 0)?.commands ?? [];
  // Without their arguments, since those may pick a few tests.
  const shown = shownIn(folder, ecosystems).map(({ runner, guide }) => folder.command(runner, guide));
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

/** The test commands that a package's guides show. */
function shownIn(
  folder: Folder,
  ecosystems: readonly Ecosystem[],
): Record<'runner' | 'args' | 'guide', string>[] {
  const runners = [...ecosystems.map((each) => each.runners), make.runners, OTHER_RUNNERS];
  const pattern = new RegExp(`^(${runners.map(({ source }) => source).join('|')})(?!\\S)`);
  const isPackage = folder.path === '' || folder.names.some((name) => hasRole(name, 'manifests'));
  return (isPackage ? GUIDES : []).flatMap((guide) =>
    mentionsIn(folder.text(guide)).flatMap(({ code, forbidden }) => {
      const runner = forbidden || /watch|path\/to|</.test(code) ? undefined : pattern.exec(code)?.[0];
      return runner ? { runner, args: code.slice(runner.length), guide } : [];
    }),
  );
}
