import { halves, unique } from '../system/lists.js';
import type { TestRun } from './test-runner.js';

export type GateResult =
  | { readonly kind: 'passed' }
  /** There is no command that can start. That is never a failing test. */
  | { readonly kind: 'untested' }
  /** The suite was red before the fixes, and is red with them. */
  | { readonly kind: 'red-baseline'; readonly command: string }
  | { readonly kind: 'failed'; readonly command: string; readonly run: TestRun };

export interface GateRunner<T> {
  /** The commands that a fix must pass. */
  commandsOf(fix: T): readonly string[];
  /** Runs a command with these fixes applied. With none, that is the baseline. */
  run(command: string, fixes: readonly T[]): Promise<TestRun>;
}

/** Tests the fixes together, and splits them only on failure. The last green run has all that are kept. */
export async function gate<T>(fixes: readonly T[], runner: GateRunner<T>): Promise<Map<T, GateResult>> {
  const baselines = new Map<string, TestRun['status']>();
  for (const command of unique(fixes.flatMap((fix) => runner.commandsOf(fix)))) {
    baselines.set(command, (await runner.run(command, [])).status);
  }
  const usable = (fix: T): string[] =>
    runner.commandsOf(fix).filter((c) => baselines.get(c) !== 'unstartable');
  const redCommand = (fix: T): string | undefined => usable(fix).find((c) => baselines.get(c) !== 'passed');

  const results = new Map<T, GateResult>();
  const decide = (group: readonly T[], result: (fix: T) => GateResult): void => {
    for (const fix of group) results.set(fix, result(fix));
  };
  const isKept = (fix: T): boolean => ['passed', 'untested'].includes(results.get(fix)?.kind ?? '');

  async function failureWith(group: readonly T[]): Promise<GateResult | undefined> {
    const together = fixes.filter((fix) => isKept(fix) || group.includes(fix));
    for (const command of unique(together.flatMap(usable))) {
      const run = await runner.run(command, together);
      if (run.status !== 'passed') return { kind: 'failed', command, run };
    }
    return undefined;
  }

  async function admit(group: readonly T[]): Promise<void> {
    if (group.length === 0) return;
    const failure = await failureWith(group);
    if (!failure || group.length === 1) decide(group, () => failure ?? { kind: 'passed' });
    else for (const half of halves(group)) await admit(half);
  }

  decide(
    fixes.filter((fix) => usable(fix).length === 0),
    () => ({ kind: 'untested' }),
  );
  await admit(fixes.filter((fix) => !results.has(fix) && redCommand(fix) === undefined));

  // On a red suite a failure says nothing about any one fix, so there is nothing to split.
  const onRed = fixes.filter((fix) => !results.has(fix));
  const staysRed = onRed.length > 0 && (await failureWith(onRed)) !== undefined;
  decide(onRed, (fix) =>
    staysRed ? { kind: 'red-baseline', command: redCommand(fix) ?? '' } : { kind: 'passed' },
  );
  return results;
}
