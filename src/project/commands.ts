// Which commands a file must pass.
import type { Git } from '../change/git.js';
import { matches } from '../change/globs.js';
import type { Settings } from '../settings/schema.js';
import { unique, uniqueBy } from '../system/lists.js';
import { memoizeBy } from '../system/memo.js';
import { clip } from '../system/text.js';
import type { Ecosystem } from './ecosystem.js';
import { ECOSYSTEMS, ecosystemsOf, hasRole } from './ecosystems.js';
import { make } from './ecosystems/make.js';
import { folderOf, withoutCd, type Command, type Folder } from './folder.js';
import { guideThatForbids, shownIn } from './guides.js';
import { callsIn, CHECK_NAME, starts, type Call } from './programs.js';
import { dependentsOf, manifestsIn, projectAt } from './project.js';

interface FileCommands {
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

const ONLY_READS =
  /^\W*(tsc|mypy|pyright|grep|\w*lint|ruff)\b| (--check|build|vet)\b|^(py_compile|compileall)\b/;
const RUNS_TESTS = /test|spec|jest|mocha/;

const isNone = (line: string | undefined): boolean => line?.toLowerCase() === 'none';
const stated = (line?: string): Command[] =>
  !line || isNone(line) ? [] : [{ line, source: 'test-command' }];
const byLine = (commands: readonly Command[]): Command[] => uniqueBy(commands, ({ line }) => line);
const isNamedAsTests = (line: string): boolean => / tests?[:_-]/.test(line) && !CHECK_NAME.test(line);
const isPackage = ({ path, names }: Folder): boolean =>
  !path || names.some((name) => hasRole(name, 'manifests'));

/** The commands of the base branch, and those of the packages that `head` adds. */
export async function commandsAt(git: Git, base: string, settings: Settings, head = base): Promise<Commands> {
  return new Commands(await projectAt(git, base, head), settings);
}

export class Commands {
  constructor(
    private readonly root: Folder,
    private readonly settings: Pick<Settings, 'testCommand' | 'pathInstructions'>,
  ) {}

  readonly of = (path: string): FileCommands => {
    const { testCommand, pathInstructions } = this.settings;
    const entry = pathInstructions.findLast((each) => each.testCommand && matches(each.path, path));
    const line = entry?.testCommand ?? testCommand;
    if (isNone(line)) return { tests: [], moreTests: [], checks: [], forbidden: [], isOff: true };
    return this.findOnce(this.root.of(path), ecosystemsOf(path, 'sources', 'manifests'), line);
  };

  private readonly findOnce = memoizeBy(this.find.bind(this), ({ path }, own, line) =>
    JSON.stringify([path, own.map(({ name }) => name), line]),
  );

  /** For a file of these ecosystems, whose `test-command` is `line`. */
  private find(home: Folder, own: Ecosystem[], line: string | undefined): FileCommands {
    const { upwards } = home;
    const forbidden = new Set<string>();
    const isAllowed = (command: Command): boolean => {
      const guide = guideThatForbids(this.root.of(command.source), command);
      if (guide) forbidden.add(`${guide} forbids \`${command.line}\``);
      return !guide;
    };
    const best = (choices: Command[][]): Command[] =>
      byLine(choices.find((commands) => commands.some(isAllowed)) ?? []).filter(isAllowed);
    const relevant = own.length > 0 ? [...own, make] : ECOSYSTEMS;
    const nearestFirst = (among: Ecosystem[]): Command[][] =>
      upwards.flatMap((folder) => choicesIn(folder, among));
    const tests = line ? stated(line) : best([relevant, ECOSYSTEMS].flatMap(nearestFirst));

    const declared = upwards.flatMap((folder) => relevant.flatMap((each) => each.checks?.(folder) ?? []));
    const checks = declared.filter((command) => !isNamedAsTests(withoutCd(command)));
    // A package further out may use this one without naming it.
    const users = line ? [] : [...upwards, ...dependentsOf(home)].filter(isPackage);
    const ecosystemsIn = ({ names }: Folder): Ecosystem[] =>
      relevant.filter(({ manifests }) => names.some((name) => manifests.test(name)));
    const otherTests = users.flatMap((folder) => [
      ...best(choicesIn(folder, ecosystemsIn(folder))),
      ...make.tests(folder),
      ...shownIn(folder, relevant).flatMap(({ whole }) => whole),
    ]);
    const others = [...checks, ...otherTests, ...(line ? [] : declared)].filter(isAllowed);
    const needed = this.withoutRepeats(tests, others);
    return {
      tests,
      moreTests: needed.filter((command) => !checks.includes(command)),
      checks: needed.filter((command) => checks.includes(command)),
      forbidden: [...forbidden],
      isOff: false,
    };
  }

  /** The test commands of all the repository's packages and paths, and those that the guides forbid. */
  all(): { tests: Command[]; forbidden: string[] } {
    // A Makefile's folder is tested as any file in it would be, which may not be by make.
    const paths = manifestsIn(this.root).map((path) => path.replace(/\b(GNUm|m|M)akefile$/, ''));
    const found = ['', ...paths].map(this.of);
    const byPath = this.settings.pathInstructions.flatMap(({ testCommand }) => stated(testCommand));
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
      const calls = path.startsWith(folderOf(command.source)) ? this.callsOf(command) : [];
      // A program that only runs beside the tests, such as the project's own CLI, may have its own fault fixed.
      const mayBeFixed = path === findingPath && calls.some(runsTests);
      return calls.some((call) => starts(call, path) && (!mayBeFixed || runsTests(call)));
    });
  }

  private callsOf({ line, source }: Command): Call[] {
    return callsIn(line, this.root.of(source));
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
      const added = workOf(command).filter((work) => !done.has(work));
      for (const work of added) done.add(work);
      return added.length > 0;
    });
  }
}

/** The ways to test a folder, best first. */
function choicesIn(folder: Folder, ecosystems: Ecosystem[]): Command[][] {
  const suites = ecosystems.map((each) => (each === make ? [] : each.tests(folder)));
  // A project may have two builds, such as Maven's and Gradle's, and only one of them installed.
  const found = (basis: Command['basis']): Command[] =>
    suites.find(([one]) => one && one.basis === basis) ?? [];
  const shown = isPackage(folder) ? shownIn(folder, ecosystems).map(({ runner }) => runner) : [];
  const target = make.tests(folder);
  return [
    found('declared'),
    target.filter(({ line }) => line.endsWith('test') && shown.some((command) => command.line === line)),
    found(undefined),
    ...shown.map((command) => [command]),
    target,
    found('guessed'),
  ];
}
