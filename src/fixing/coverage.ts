// Whether a fix that nothing showed to be wrong has also been tested.
import { failingOnLoad, isComplaintAbout, unloadable, unparsable } from '../project/ecosystems.js';
import type { FixContext } from './context.js';
import { pathsOf, type Draft } from './drafting.js';
import { openFile, type Edit } from './edits.js';
import type { GateResult } from './gate.js';

export interface Coverage {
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

function untested(kind: Coverage['kind'], reason: string, ...remedies: string[]): Coverage {
  return { kind, reason, remedy: remedies.join(' ') };
}

/** `edits` are those of all the drafts that passed together. */
export async function coverageOf(
  context: FixContext,
  draft: Draft,
  result: GateResult,
  edits: Edit[],
): Promise<Coverage> {
  const { commands, testRuns, commitWith } = context;
  if (result.kind === 'red-baseline') {
    const { status, reason, notes = [], hints = [] } = result.run;
    const [command, causes] = [`\`${result.command}\``, [...notes, ...hints]];
    if (status === 'could-not-run') {
      const remedy = 'Install its dependencies in an earlier step.';
      return untested('unusable', `the test command ${command} could not start`, remedy, ...causes);
    }
    const why = `${command} already ${status === 'failed' ? 'fails' : reason} without the fix`;
    const remedy = 'If it passes in your own CI, `pr-debate doctor --run` shows what it lacks here.';
    return untested('red', `${why}, so it cannot vouch for it`, remedy, ...causes);
  }

  const paths = pathsOf(draft);
  for (const path of paths.filter((each) => !commands.of(each).isOff)) {
    const { tests, moreTests, forbidden } = commands.of(path);
    const lines = (tests.length > 0 ? tests : moreTests).map(({ line }) => line);
    if (lines[0] === undefined) {
      const reason = [`no test command was found for ${path}`, ...forbidden].join(', and ');
      return untested('unreached', reason, 'Set test-command.');
    }
    const { notes, hints, isPartial } = await testRuns.run(lines[0], await commitWith(edits));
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
  const { change, commands, testRuns, commitWith } = context;
  const { tests, moreTests } = commands.of(path);
  const canThrow = failingOnLoad(path, (await openFile(change, path)).after) !== undefined;
  for (const command of [...tests, ...moreTests]) {
    if ((await testRuns.run(command.line, await commitWith(edits))).status !== 'passed') continue;
    const mustThrow = canThrow && !commands.onlyReads(command);
    const rewrite = (source: string): string => (mustThrow ? unloadable(path, source) : unparsable(source));
    const { status, output } = await testRuns.run(command.line, await commitWith(edits, { path, rewrite }));
    if (status !== 'passed' && !(mustThrow && isComplaintAbout(path, output))) return true;
  }
  return false;
}
