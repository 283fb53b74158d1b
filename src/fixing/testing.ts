import type { Finding } from '../findings/finding.js';
import { traitsOf } from '../settings/modes.js';
import { messageOf } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { oneLine } from '../system/text.js';
import type { FixContext } from './context.js';
import { coverageOf, type Coverage } from './coverage.js';
import { editsOf, pathsOf, type Draft, type FixFailure } from './drafting.js';
import { applyEdits } from './edits.js';
import { gate, type GateFailure, type GateResult, type GateRunner, type ProbeFailure } from './gate.js';

type Drafts = readonly Draft[];
export type Attempt = Draft | FixFailure;

/** A draft that nothing showed to be wrong. */
export interface TestedFix {
  readonly draft: Draft;
  readonly coverage: Coverage;
  readonly isProvedByProbe: boolean;
  readonly committable: boolean;
}

export interface TestResults {
  readonly kept: readonly TestedFix[];
  readonly failed: readonly FixFailure[];
}

export function testsFor({ commands }: FixContext, paths: readonly string[]): string[] {
  return unique(paths.flatMap((path) => commands.of(path).tests.map(({ line }) => line)));
}

/** The files' checks, their tests, and their further tests. The first and last count only if they pass without any fix. */
export async function commandsFor(context: FixContext, paths: readonly string[]): Promise<string[]> {
  const { commands, testRuns, change } = context;
  const [files, required] = [paths.map(commands.of), testsFor(context, paths)];
  for (const phrase of files.flatMap(({ forbidden }) => forbidden)) {
    testRuns.notes.add(`${phrase}, so it was not run.`);
  }
  const usable: string[] = [];
  for (const { line } of files.flatMap((file) => [...file.checks, ...file.tests, ...file.moreTests])) {
    const run = required.includes(line) ? undefined : await testRuns.run(line, change.head);
    if (!run || run.status === 'passed') usable.push(line);
    else testRuns.notes.add(`\`${line}\` ${run.reason} without the fixes, so it did not count.`);
  }
  return unique(usable);
}

/** Sets aside the drafts that fail a cheap check, and gives the rest to the test gate. */
export async function testAll(context: FixContext, all: Attempt[], accepted: Drafts): Promise<TestResults> {
  const drafts: Draft[] = [];
  const failures = all.filter((attempt) => 'status' in attempt);
  for (const attempt of all.filter((each) => 'edits' in each)) {
    const { finding, patch } = attempt;
    if ('problem' in (await applyEdits(context.change, editsOf([...accepted, ...drafts, attempt])))) {
      failures.push({ finding, status: 'withdrawn', reason: 'it overlaps another fix', patch });
      continue;
    }
    // Without help from the other new drafts. It costs no run of the suite.
    const failure = await failingProbe(context, [finding], [...accepted, attempt]);
    if (failure) failures.push(withdraw(context, attempt, failure));
    else drafts.push(attempt);
  }
  const { kept, failed } = await testDrafts(context, drafts, accepted);
  return { kept, failed: [...failures, ...failed] };
}

/** Puts drafts through their findings' probes and the test gate, on top of the drafts that are accepted. */
async function testDrafts(context: FixContext, drafts: Drafts, accepted: Drafts): Promise<TestResults> {
  const notRun = (reason: string, remedy?: string): TestResults => {
    const fix = { coverage: { kind: 'unusable', reason, remedy }, isProvedByProbe: false } as const;
    return { kept: drafts.map((draft) => ({ ...fix, draft, committable: false })), failed: [] };
  };
  const { obstacle } = context.fixTarget;
  if (obstacle !== undefined) return notRun(obstacle);
  return runChecks(context, drafts, accepted).catch((error: unknown) =>
    notRun('the tests could not run', oneLine(messageOf(error))),
  );
}

/** Tests exactly the drafts that will be committed: one may have passed only beside another that is left out. */
export async function testFinalSet(context: FixContext, drafts: Drafts): Promise<TestResults> {
  const { kept, failed } = await testDrafts(context, drafts, []);
  const committable = kept.filter((fix) => fix.committable).map(({ draft }) => draft);
  if (committable.length === kept.length) return { kept, failed };
  const rest = await testFinalSet(context, committable);
  const suggested = kept.filter((fix) => !fix.committable);
  return { kept: [...rest.kept, ...suggested], failed: [...failed, ...rest.failed] };
}

async function runChecks(context: FixContext, drafts: Drafts, accepted: Drafts): Promise<TestResults> {
  const { testRuns, commitWith, provedEarlier } = context;
  const commands = new Map<Draft, string[]>();
  for (const each of [...accepted, ...drafts]) commands.set(each, await commandsFor(context, pathsOf(each)));
  const gateRunner: GateRunner<Draft> = {
    commandsOf: (draft) => commands.get(draft) ?? [],
    run: async (command, group) => testRuns.run(command, await commitWith(editsOf(group))),
    failingProbe: (group) =>
      failingProbe(context, [...group.map(({ finding }) => finding), ...provedEarlier], group),
  };
  const results = await gate(drafts, gateRunner, accepted);

  const survivors = [...results].filter(([, result]) => !isFailure(result));
  const together = editsOf([...accepted, ...survivors.map(([draft]) => draft)]);
  const { commitsUntested } = traitsOf(context.settings);
  const kept: TestedFix[] = [];
  for (const [draft, result] of survivors) {
    const check = await context.checkFix(draft.finding, await commitWith(together));
    const isProvedByProbe = check.kind === 'proved';
    const coverage = await coverageOf(context, draft, result, together);
    const unreached = isProvedByProbe || draft.proof !== undefined || commitsUntested;
    const mayCommit = { tested: true, off: true, unreached, unusable: commitsUntested, red: false };
    kept.push({ draft, coverage, isProvedByProbe, committable: mayCommit[coverage.kind] });
  }
  const failed = [...results].flatMap(([draft, result]) =>
    isFailure(result) ? withdraw(context, draft, result) : [],
  );
  return { kept, failed };
}

async function failingProbe(
  { checkFix, commitWith }: FixContext,
  findings: readonly Finding[],
  applied: Drafts,
): Promise<ProbeFailure | undefined> {
  for (const finding of findings) {
    const check = await checkFix(finding, await commitWith(editsOf(applied)));
    if (check.kind === 'failed') return { kind: 'probe-failed', finding, output: check.why };
  }
  return undefined;
}

function isFailure(result: GateResult): result is GateFailure {
  return result.kind === 'tests-failed' || result.kind === 'probe-failed';
}

function withdraw(context: FixContext, draft: Draft, failure: GateFailure): FixFailure {
  const withdrawn = { finding: draft.finding, status: 'withdrawn', patch: draft.patch } as const;
  if (failure.kind === 'probe-failed') {
    const reason =
      failure.finding === draft.finding
        ? "the finding's probe still fails with it"
        : `the probe of ${failure.finding.id} fails again with it`;
    return { ...withdrawn, failedCheck: 'probe', reason, output: failure.output };
  }
  const { command, run } = failure;
  const checks = pathsOf(draft).flatMap((path) => context.commands.of(path).checks);
  const isCheck = checks.some(({ line }) => line === command);
  const how = run.status === 'stopped' ? run.reason : 'failed';
  const reason = `the ${isCheck ? 'check' : 'tests'} (\`${command}\`) ${how} with it`;
  return { ...withdrawn, failedCheck: 'tests', reason, output: run.output };
}
