import type { Finding } from '../findings/finding.js';
import type { Run } from '../runner/runner.js';
import { halves, unique } from '../system/lists.js';

type TestRun = Pick<Run, 'status' | 'reason' | 'output'> & Partial<Pick<Run, 'notes' | 'hints'>>;
type CommandRun = Readonly<{ command: string; run: TestRun }>;

export interface ProbeFailure {
  readonly kind: 'probe-failed';
  readonly finding: Finding;
  readonly output: string;
}

export type GateFailure = ProbeFailure | (CommandRun & { readonly kind: 'tests-failed' });
/** The command passes neither without the fixes nor with them, so it says nothing about any one of them. */
type RedBaseline = CommandRun & { readonly kind: 'red-baseline' };
export type GateResult = { readonly kind: 'passed' } | RedBaseline | GateFailure;

export interface GateRunner<T> {
  /** The commands that a fix must pass. */
  readonly commandsOf: (fix: T) => readonly string[];
  /** Runs a command with these fixes applied. */
  run(command: string, fixes: readonly T[]): Promise<TestRun>;
  /** The first of these fixes' probes that fails when they are all applied. */
  failingProbe?(fixes: readonly T[]): Promise<ProbeFailure | undefined>;
}

/**
 * Tests the fixes together, on top of those that were accepted before, and splits them only on failure.
 * The last green run has all the fixes that did not fail.
 */
export async function gate<T>(
  fixes: readonly T[],
  runner: GateRunner<T>,
  accepted: readonly T[] = [],
): Promise<Map<T, GateResult>> {
  const results = new Map<T, GateResult>();
  if (fixes.length === 0) return results;
  const commandsOf = (group: readonly T[]): string[] => unique(group.flatMap(runner.commandsOf));

  const all = [...accepted, ...fixes];
  const red = new Map<string, RedBaseline>();
  for (const command of commandsOf(all)) {
    const without = await runner.run(command, accepted);
    if (without.status === 'passed') continue;
    const withFixes = await runner.run(command, all);
    // A command that starts on either side lacks nothing. It is red.
    const run = without.status === 'could-not-run' ? withFixes : without;
    if (withFixes.status !== 'passed') red.set(command, { kind: 'red-baseline', command, run });
  }

  async function failureOf(together: readonly T[]): Promise<GateFailure | undefined> {
    for (const command of commandsOf(together).filter((found) => !red.has(found))) {
      const run = await runner.run(command, together);
      if (run.status !== 'passed') return { kind: 'tests-failed', command, run };
    }
    return runner.failingProbe?.(together);
  }

  const kept = [...accepted];
  async function test(group: readonly T[]): Promise<void> {
    const failure = await failureOf([...kept, ...group]);
    if (failure && group.length > 1) {
      for (const half of halves(group)) await test(half);
      return;
    }
    if (!failure) kept.push(...group);
    for (const fix of group) {
      const onRed = runner.commandsOf(fix).flatMap((command) => red.get(command) ?? []);
      const worst = onRed.find(({ run }) => run.status !== 'could-not-run') ?? onRed[0];
      results.set(fix, failure ?? worst ?? { kind: 'passed' });
    }
  }

  await test(fixes);
  return results;
}
