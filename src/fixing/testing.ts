import type { Finding } from '../findings/finding.js';
import { traitsOf } from '../settings/modes.js';
import { messageOf } from '../system/errors.js';
import { failingPart } from '../system/failing-part.js';
import { unique } from '../system/lists.js';
import { oneLine, printable } from '../system/text.js';
import type { FixContext } from './context.js';
import { NO_TESTS, type TestPlan } from './discovery.js';
import { editsOf, type Draft, type FixFailure } from './drafting.js';
import { gate, type GateFailure, type GateResult, type GateRunner, type ScriptFailure } from './gate.js';
import type { Shortfall } from './missing-files.js';
import { SHOWN_OUTPUT } from './test-runner.js';

/** A draft that nothing showed to be wrong. */
export interface TestedFix {
  readonly draft: Draft;
  /** The whole suite passed with it. Otherwise `reason` says why not. */
  readonly tested: boolean;
  /** It has test commands, and they passed, even if they ran only part of the suite. */
  readonly passesCommands: boolean;
  readonly passesScript: boolean;
  readonly committable: boolean;
  readonly reason: string;
  /** What the user can do to have fixes tested. */
  readonly remedy?: string;
}

export interface TestResults {
  readonly kept: readonly TestedFix[];
  readonly failed: readonly FixFailure[];
}

type Coverage = Omit<TestedFix, 'draft' | 'passesCommands' | 'passesScript'>;

export function commandsFor(plan: TestPlan, paths: readonly string[]): string[] {
  return unique(paths.flatMap((path) => plan.commandFor(path) ?? [])).filter(
    (command) => command !== NO_TESTS,
  );
}

const pathsOf = ({ edits }: Draft): string[] => edits.map(({ path }) => path);

export function commandsOf({ plan, obstacle }: FixContext, draft: Draft): string[] {
  return obstacle === undefined ? commandsFor(plan, pathsOf(draft)) : [];
}

/** Puts drafts through their findings' scripts and the test gate, on top of the drafts that are accepted. */
export function testDrafts(
  context: FixContext,
  drafts: readonly Draft[],
  accepted: readonly Draft[] = [],
): Promise<TestResults> {
  return runChecks(context, drafts, accepted).catch((error: unknown) => {
    const reason = `the tests could not run: ${oneLine(messageOf(error))}`;
    const untested = {
      tested: false,
      passesCommands: false,
      passesScript: false,
      committable: false,
      reason,
    };
    return { kept: drafts.map((draft) => ({ draft, ...untested })), failed: [] };
  });
}

/** Tests exactly the drafts that will be committed: one may have passed only beside another that is left out. */
export async function testFinalSet(context: FixContext, drafts: readonly Draft[]): Promise<TestResults> {
  const { kept, failed } = await testDrafts(context, drafts);
  const committable = kept.filter((fix) => fix.committable).map(({ draft }) => draft);
  if (committable.length === kept.length) return { kept, failed };
  const rest = await testFinalSet(context, committable);
  return {
    kept: [...rest.kept, ...kept.filter((fix) => !fix.committable)],
    failed: [...failed, ...rest.failed],
  };
}

async function runChecks(
  context: FixContext,
  drafts: readonly Draft[],
  accepted: readonly Draft[],
): Promise<TestResults> {
  const { runner, commitWith, provedEarlier } = context;
  const gateRunner: GateRunner<Draft> = {
    commandsOf: (draft) => commandsOf(context, draft),
    run: async (command, group) => runner.run(command, await commitWith(editsOf(group))),
    failingScript: (group) =>
      failingScript(context, [...group.map(({ finding }) => finding), ...provedEarlier], group),
  };
  const results = await gate(drafts, gateRunner, accepted);

  const survivors = [...results].filter(([, result]) => !isFailure(result));
  const together = [...accepted, ...survivors.map(([draft]) => draft)];
  const kept: TestedFix[] = [];
  for (const [draft, result] of survivors) {
    const commit = await commitWith(editsOf(together));
    const script = await context.checkScript(draft.finding, commit);
    const coverage = await coverageOf(context, draft, result, commit);
    const passesCommands = result.kind === 'passed' && commandsOf(context, draft).length > 0;
    kept.push({ draft, passesCommands, passesScript: script?.passed ?? false, ...coverage });
  }
  const failed = [...results].flatMap(([draft, result]) =>
    isFailure(result) ? [withdraw(context, draft, result)] : [],
  );
  return { kept, failed };
}

/** Why the draft fails its own script, without help from the other new drafts. It costs no run of the suite. */
export async function scriptFailureOf(
  context: FixContext,
  draft: Draft,
  accepted: readonly Draft[],
): Promise<FixFailure | undefined> {
  const failure = await failingScript(context, [draft.finding], [...accepted, draft]);
  return failure && withdraw(context, draft, failure);
}

async function failingScript(
  { checkScript, commitWith, logger }: FixContext,
  findings: readonly Finding[],
  applied: readonly Draft[],
): Promise<ScriptFailure | undefined> {
  for (const finding of findings) {
    const run = await checkScript(finding, await commitWith(editsOf(applied)));
    if (run?.passed === false) {
      const output = failingPart(printable(logger.redact(run.output)), SHOWN_OUTPUT);
      return { kind: 'script-failed', finding, output };
    }
  }
  return undefined;
}

function isFailure(result: GateResult): result is GateFailure {
  return result.kind === 'tests-failed' || result.kind === 'script-failed';
}

function withdraw({ settings }: FixContext, draft: Draft, failure: GateFailure): FixFailure {
  const withdrawn = { finding: draft.finding, status: 'withdrawn', patch: draft.patch } as const;
  if (failure.kind === 'script-failed') {
    const reason =
      failure.finding === draft.finding
        ? "the finding's script still fails with it"
        : `the script of ${failure.finding.id} fails again with it`;
    return { ...withdrawn, failedCheck: 'script', reason, output: failure.output };
  }
  const { command, run } = failure;
  const how = run.status === 'timeout' ? `timed out after ${settings.testTimeout} s` : 'failed';
  const reason = `the tests (\`${command}\`) ${how} with it`;
  return { ...withdrawn, failedCheck: 'tests', reason, output: run.output };
}

/** Whether the whole suite passed with the draft in `commit`, and if not, whether it may be committed anyway. */
async function coverageOf(
  context: FixContext,
  draft: Draft,
  result: GateResult,
  commit: string,
): Promise<Coverage> {
  const { plan, runner, settings, obstacle } = context;
  const partial = (shortfall: Shortfall): Coverage => ({
    tested: false,
    committable: traitsOf(settings).commitsUntested,
    ...shortfall,
  });
  if (obstacle !== undefined) return { tested: false, committable: false, reason: obstacle };
  if (result.kind === 'red-baseline') {
    const reason = `\`${result.command}\` already fails without the fix, so it cannot vouch for it`;
    return result.run.shortfall
      ? partial(result.run.shortfall)
      : { tested: false, committable: false, reason };
  }
  for (const command of commandsOf(context, draft)) {
    // The gate has made this run, so the runner answers from its cache.
    const { shortfall } = await runner.run(command, commit);
    if (shortfall) return partial(shortfall);
  }

  const remedy = 'Set test-command';
  const uncovered = pathsOf(draft).find((path) => plan.commandFor(path) === undefined);
  if (uncovered !== undefined) {
    return plan.hasCommand
      ? partial({ reason: `no test command covers ${uncovered}`, remedy })
      : { tested: false, committable: true, reason: 'no test command was found', remedy };
  }
  const isOff = pathsOf(draft).some((path) => plan.commandFor(path) === NO_TESTS);
  return { tested: !isOff, committable: true, reason: isOff ? 'test-command is none' : '' };
}
