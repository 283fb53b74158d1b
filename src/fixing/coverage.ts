// Whether a fix that nothing showed to be wrong has also been tested.
import type { FixContext } from './context.js';
import { pathsOf, type Draft } from './drafting.js';
import type { Edit } from './edits.js';
import type { GateResult } from './gate.js';

export type Coverage =
  | { readonly kind: 'tested' }
  | {
      /**
       * `off`: the user wants no tests. `unreached`: no command failed, but none loaded the edit. `unusable`: a
       * command cannot start. `red`: a command fails with the fix, and without it too.
       */
      readonly kind: 'off' | 'unreached' | 'unusable' | 'red';
      readonly reason: string;
      /** What the user can do to have fixes tested. */
      readonly remedy?: string;
    };

/** `edits` are those of all the drafts that passed together. */
export async function coverageOf(
  context: FixContext,
  draft: Draft,
  result: GateResult,
  edits: readonly Edit[],
): Promise<Coverage> {
  const { commands, testRuns, commitWith } = context;
  if (result.kind === 'red-baseline') {
    const { command, run } = result;
    if (run.status === 'could-not-run') {
      const remedy = 'Install its dependencies in an earlier step.';
      return { kind: 'unusable', reason: `the test command \`${command}\` could not start`, remedy };
    }
    const how = run.status === 'failed' ? 'fails' : run.reason;
    return {
      kind: 'red',
      reason: `\`${command}\` already ${how} without the fix, so it cannot vouch for it`,
      remedy: 'If it passes in your own CI, `pr-debate doctor --run` shows what it lacks here.',
    };
  }

  const paths = pathsOf(draft);
  for (const path of paths.filter((each) => !commands.of(each).isOff)) {
    const { tests } = commands.of(path);
    const [first] = tests;
    if (!first) {
      return {
        kind: 'unreached',
        reason: `no test command was found for ${path}`,
        remedy: 'Set test-command.',
      };
    }
    // The gate has made this run already.
    const { notes, hints, isPartial } = await testRuns.run(first.line, await commitWith(edits));
    if (isPartial) {
      return { kind: 'unreached', reason: 'a submodule was missing from the tests', remedy: notes.join(' ') };
    }
    if (!(await testsReach(context, path, [])) && !(await testsReach(context, path, edits))) {
      const named = tests.map(({ line }) => `\`${line}\``).join(', ');
      return {
        kind: 'unreached',
        reason: `the tests (${named}) still pass when ${path} cannot be loaded, so they do not reach it`,
        remedy: [
          'Add a test that loads it, or set test-command to one that builds it first.',
          ...notes,
          ...hints,
        ].join(' '),
      };
    }
  }
  return paths.some((path) => commands.of(path).isOff)
    ? { kind: 'off', reason: 'test-command is none' }
    : { kind: 'tested' };
}

/** Whether a test command that passes with these edits stops passing when the file cannot be loaded. */
export async function testsReach(
  { commands, testRuns, commitWith }: FixContext,
  path: string,
  edits: readonly Edit[],
): Promise<boolean> {
  for (const { line: command } of commands.of(path).tests) {
    const passesOn = async (commit: string): Promise<boolean> =>
      (await testRuns.run(command, commit)).status === 'passed';
    if (!(await passesOn(await commitWith(edits)))) continue;
    if (!(await passesOn(await commitWith(edits, { path, command })))) return true;
  }
  return false;
}
