import type { Change } from '../change/change.js';
import { NO_FIX, type Fix } from '../findings/finding.js';
import type { Settings } from '../settings/schema.js';
import { unique } from '../system/lists.js';
import type { Logger } from '../system/logger.js';
import { commitFiles } from './commits.js';
import { NO_TESTS, type TestPlan } from './discovery.js';
import { draftProof, type Draft, type FixContext } from './drafting.js';
import { applyEdits, type Edit } from './edits.js';
import { gate, type GateResult } from './gate.js';
import { editsOf, prove } from './proof.js';
import type { TestRun, TestRunner } from './test-runner.js';

/** A draft after the tests. `fit` ones may be committed. */
export interface TestedFix {
  readonly draft: Draft;
  readonly fit: boolean;
  readonly fix: Fix;
}

export interface TestContext {
  readonly change: Change;
  readonly plan: TestPlan;
  readonly runner: TestRunner;
  readonly context: FixContext;
  readonly settings: Settings;
  readonly logger: Logger;
}

export function commandsFor(plan: TestPlan, paths: readonly string[]): string[] {
  return unique(paths.flatMap((path) => plan.commandFor(path) ?? [])).filter(
    (command) => command !== NO_TESTS,
  );
}

export function untested(draft: Draft, reason: string): TestedFix {
  return { draft, fit: false, fix: { ...NO_FIX, status: 'offered', reason, patch: draft.patch } };
}

/** Puts drafts through the test gate, and then through proof where that is asked for. */
export async function testFixes(drafts: readonly Draft[], testing: TestContext): Promise<TestedFix[]> {
  const { change, plan, runner, context, settings } = testing;
  const commandsOf = ({ edits }: Draft): string[] =>
    commandsFor(
      plan,
      edits.map(({ path }) => path),
    );

  async function run(command: string, edits: readonly Edit[]): Promise<TestRun> {
    if (edits.length === 0) return runner.run(command, change.head);
    const edited = await applyEdits(change, edits);
    if ('problem' in edited) return { status: 'failed', output: edited.problem };
    return runner.run(command, await commitFiles(change.git, change.head, edited.files, 'Under test'));
  }

  async function suite(concerned: readonly Draft[], edits: readonly Edit[]): Promise<TestRun['status']> {
    for (const command of unique(concerned.flatMap(commandsOf))) {
      const { status } = await run(command, edits);
      if (status !== 'passed') return status;
    }
    return 'passed';
  }

  const results = await gate(drafts, { commandsOf, run: (command, group) => run(command, editsOf(group)) });
  const passed = drafts.filter((draft) => results.get(draft)?.kind === 'passed');
  const proofs = await prove(settings.prove ? passed : [], {
    write: (draft) => draftProof(context, draft),
    suite,
  });
  return drafts.map((draft) =>
    judge(draft, results.get(draft) ?? { kind: 'untested' }, proofs.get(draft), testing),
  );
}

function judge(
  draft: Draft,
  result: GateResult,
  proof: Edit | string | undefined,
  testing: TestContext,
): TestedFix {
  const offered: Fix = { ...NO_FIX, status: 'offered', patch: draft.patch };
  switch (result.kind) {
    case 'passed': {
      if (typeof proof === 'object') {
        return { draft: { ...draft, proof }, fit: true, fix: { ...offered, tested: true, proved: true } };
      }
      return {
        draft,
        fit: true,
        fix: { ...offered, tested: true, reason: proof ? `no proof: ${proof}` : '' },
      };
    }
    case 'untested':
      return { draft, fit: true, fix: { ...offered, reason: whyUntested(draft, testing) } };
    case 'red-baseline':
      return untested(
        draft,
        `\`${result.command}\` already fails without the fix, so it cannot vouch for it`,
      );
    case 'failed': {
      const { command, run } = result;
      const how = run.status === 'timeout' ? `timed out after ${testing.settings.testTimeout} s` : 'failed';
      const reason = `the tests (\`${command}\`) ${how} with it`;
      return { draft, fit: false, fix: { ...offered, status: 'withdrawn', reason, output: run.output } };
    }
  }
}

function whyUntested({ edits }: Draft, { plan, logger }: TestContext): string {
  const command = plan.commandFor(edits[0]?.path ?? '');
  if (command === NO_TESTS) return 'test-command is none';
  const [reason, remedy] =
    command === undefined
      ? ['no test command was found', 'Set test-command']
      : [`the test command \`${command}\` could not start`, 'Install its dependencies in an earlier step'];
  logger.warn(`Fixes are untested: ${reason}. ${remedy}.`);
  return reason;
}
