// Which commands a fix must pass, and whether a fix that nothing showed to be wrong has also been tested.
import type { Edit } from '../agent/answer-tools.js';
import { failingOnLoad, isComplaintAbout, unloadable, unparsable } from '../project/ecosystems.js';
import type { Run } from '../runner/runner.js';
import { unique } from '../system/lists.js';
import { openFile } from './edits.js';
import type { FixContext } from './trials.js';

export interface TestCoverage {
  /**
   * `off`: the user wants no tests. `unreached`: no command failed, but none loaded the edit. `unusable`: a
   * command cannot start. `red`: a command fails with the fix, and without it too.
   */
  readonly kind: 'tested' | 'off' | 'unreached' | 'unusable' | 'red';
  /** Why it is untested. */
  readonly reason: string;
  /** What the user can do to have fixes tested. */
  readonly remedy?: string;
}

export function testsFor({ commands }: FixContext, paths: readonly string[]): string[] {
  return unique(paths.flatMap((path) => commands.of(path).tests.map(({ line }) => line)));
}

/** The files' checks, their tests, and their further tests. The first and last count only if they pass without any fix. */
export async function commandsFor(context: FixContext, paths: readonly string[]): Promise<string[]> {
  const { commands, trials, change, runner } = context;
  const [files, required] = [unique(paths).map(commands.of), testsFor(context, paths)];
  for (const phrase of files.flatMap(({ forbidden }) => forbidden)) {
    runner.notes.tests.add(`${phrase}, so it was not run.`);
  }
  const usable: string[] = [];
  for (const { line } of files.flatMap((file) => [...file.checks, ...file.tests, ...file.moreTests])) {
    const run = required.includes(line) ? undefined : await trials.test(change, line, []);
    if (!run || run.status === 'passed') usable.push(line);
    else runner.notes.tests.add(`\`${line}\` ${run.reason} without the fixes, so it did not count.`);
  }
  return unique(usable);
}

function untested(kind: TestCoverage['kind'], reason: string, ...remedies: string[]): TestCoverage {
  return { kind, reason, remedy: remedies.join(' ') };
}

/** For a command that passes neither with the fix nor without it. */
export function redCoverage(command: string, { status, reason, notes, hints }: Run): TestCoverage {
  if (status === 'could-not-run') {
    const why = `the test command \`${command}\` could not start`;
    return untested('unusable', why, 'Install its dependencies in an earlier step.', ...notes, ...hints);
  }
  const why = `\`${command}\` already ${status === 'failed' ? 'fails' : reason} without the fix`;
  const remedy = 'If it passes in your own CI, `pr-debate doctor --run` shows what it lacks here.';
  return untested('red', `${why}, so it cannot vouch for it`, remedy, ...notes, ...hints);
}

/** For a fix to these paths. `edits` are those of all the drafts that passed together. */
export async function coverageOf(context: FixContext, paths: string[], edits: Edit[]): Promise<TestCoverage> {
  const { commands, trials, change } = context;
  for (const path of paths.filter((each) => !commands.of(each).isOff)) {
    const { tests, moreTests, forbidden } = commands.of(path);
    const lines = (tests.length > 0 ? tests : moreTests).map(({ line }) => line);
    if (lines[0] === undefined) {
      const reason = [`no test command was found for ${path}`, ...forbidden].join(', and ');
      return untested('unreached', reason, 'Set test-command.');
    }
    const { notes, hints, isPartial } = await trials.test(change, lines[0], edits);
    if (isPartial) return untested('unreached', 'a submodule was missing from the tests', ...notes);
    if (!(await testsReach(context, path, [])) && !(await testsReach(context, path, edits))) {
      const reason = `no test (\`${lines.join('`, `')}\`) fails when ${path} cannot be loaded, so none is seen to reach it`;
      const remedy = 'Add a test that loads it, or set test-command to one that builds it first.';
      return untested('unreached', reason, remedy, ...notes, ...hints);
    }
  }
  const isOff = paths.some((path) => commands.of(path).isOff);
  return isOff ? { kind: 'off', reason: 'test-command is none' } : { kind: 'tested', reason: '' };
}

/** Whether a test command that passes with these edits stops passing when the file cannot be loaded. */
export async function testsReach(context: FixContext, path: string, edits: Edit[]): Promise<boolean> {
  const { change, commands, trials } = context;
  const { tests, moreTests } = commands.of(path);
  const canThrow = failingOnLoad(path, (await openFile(change, path)).after) !== undefined;
  for (const command of [...tests, ...moreTests]) {
    if ((await trials.test(change, command.line, edits)).status !== 'passed') continue;
    const mustThrow = canThrow && !commands.onlyReads(command);
    const rewrite = (source: string): string => (mustThrow ? unloadable(path, source) : unparsable(source));
    const { status, output } = await trials.test(change, command.line, edits, [path, rewrite]);
    if (status !== 'passed' && !(mustThrow && isComplaintAbout(path, output))) return true;
  }
  return false;
}
