// Which drafts pass their files' commands and their findings' probes.
import type { Finding } from '../findings/finding.js';
import type { Run } from '../runner/runner.js';
import { traitsOf } from '../settings/modes.js';
import { halves } from '../system/lists.js';
import { commandsFor, coverageOf, redCoverage, type TestCoverage } from './test-coverage.js';
import { editsOf, pathsOf, withdraw, type Draft, type FixFailure } from './drafting.js';
import type { FixContext } from './trials.js';

/** A draft that nothing showed to be wrong. */
export interface TestedFix extends Draft {
  readonly coverage: TestCoverage;
  readonly isProvedByProbe: boolean;
  readonly committable: boolean;
}

export type Sorted<Kept = TestedFix, Failed = FixFailure> = Readonly<{ kept: Kept[]; failed: Failed[] }>;

/**
 * Tests the fixes together, on top of those that were accepted before, and splits them only on failure.
 * The last test that passes has all the fixes that are kept.
 */
export async function bisect<T, F>(
  fixes: T[],
  accepted: T[],
  failureOf: (last: T, together: T[]) => Promise<F | undefined>,
): Promise<Sorted<T, F>> {
  const last = fixes.at(-1);
  const failure = last && (await failureOf(last, [...accepted, ...fixes]));
  if (!failure) return { kept: fixes, failed: [] };
  if (fixes.length === 1) return { kept: [], failed: [failure] };
  const [firstHalf, secondHalf] = halves(fixes);
  const first = await bisect(firstHalf, accepted, failureOf);
  const second = await bisect(secondHalf, [...accepted, ...first.kept], failureOf);
  return { kept: [...first.kept, ...second.kept], failed: [...first.failed, ...second.failed] };
}

/** Tests the drafts on top of those that are accepted. Throws where the tests cannot be run at all. */
export async function gate(context: FixContext, drafts: Draft[], accepted: Draft[]): Promise<Sorted> {
  const { trials, change, commands, provedEarlier, settings } = context;
  const red = await redCommands(context, accepted, [...accepted, ...drafts]);
  const { kept, failed } = await bisect(drafts, accepted, async (draft, together) => {
    for (const command of await commandsFor(context, together.flatMap(pathsOf))) {
      const run = red.has(command) ? undefined : await trials.test(change, command, editsOf(together));
      if (!run || run.status === 'passed') continue;
      const isCheck = pathsOf(draft).some((path) =>
        commands.of(path).checks.some(({ line }) => line === command),
      );
      const how = run.status === 'stopped' ? run.reason : 'failed';
      const reason = `the ${isCheck ? 'check' : 'tests'} (\`${command}\`) ${how} with it`;
      return withdraw(draft, reason, 'tests', run.output);
    }
    const findings = [...together.map(({ finding }) => finding), ...provedEarlier];
    return failedProbe(context, draft, together, findings);
  });

  const edits = editsOf([...accepted, ...kept]);
  const { commitsUntested } = traitsOf(settings);
  const tested: TestedFix[] = [];
  for (const draft of kept) {
    const isProvedByProbe = (await trials.probe(change, draft.finding, edits)).kind === 'proved';
    const own = await commandsFor(context, pathsOf(draft));
    const ownRed = [...red].filter(([command]) => own.includes(command));
    const worst = ownRed.find(([, run]) => run.status !== 'could-not-run') ?? ownRed[0];
    const coverage = worst ? redCoverage(...worst) : await coverageOf(context, pathsOf(draft), edits);
    const unreached = isProvedByProbe || draft.proof !== undefined || commitsUntested;
    const mayCommit = { tested: true, off: true, unreached, unusable: commitsUntested, red: false };
    tested.push({ ...draft, coverage, isProvedByProbe, committable: mayCommit[coverage.kind] });
  }
  return { kept: tested, failed };
}

/** The commands that pass neither without the new drafts nor with them, and so say nothing about any one of them. */
async function redCommands(context: FixContext, accepted: Draft[], all: Draft[]): Promise<Map<string, Run>> {
  const { trials, change } = context;
  const red = new Map<string, Run>();
  for (const command of await commandsFor(context, all.flatMap(pathsOf))) {
    const without = await trials.test(change, command, editsOf(accepted));
    if (without.status === 'passed') continue;
    const withAll = await trials.test(change, command, editsOf(all));
    // A command that starts on either side lacks nothing.
    if (withAll.status !== 'passed') red.set(command, without.status === 'could-not-run' ? withAll : without);
  }
  return red;
}

/** The draft's failure, if the probe of one of the findings fails with these drafts applied. */
export async function failedProbe(
  { trials, change }: FixContext,
  draft: Draft,
  applied: Draft[],
  findings: Finding[],
): Promise<FixFailure | undefined> {
  for (const finding of findings) {
    const check = await trials.probe(change, finding, editsOf(applied));
    if (check.kind !== 'failed') continue;
    const isOwn = finding === draft.finding;
    const what = isOwn ? "the finding's probe still fails" : `the probe of ${finding.id} fails again`;
    return withdraw(draft, `${what} with it`, 'probe', check.why);
  }
  return undefined;
}
