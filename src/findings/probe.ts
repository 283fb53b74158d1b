// A probe is a reviewer's script. It prints cases, and runs at the base and at the head. Code compares the two.
import { z } from 'zod';

const observationSchema = z.object({
  code: z.number().nullable(),
  output: z.string(),
  stopped: z.string().optional().describe('The limit at which it was stopped.'),
  notes: z.array(z.string()).optional().describe('What the copy lacked, and whose its dependencies were.'),
});
type Observation = z.infer<typeof observationSchema>;

const citedCaseSchema = z.object({
  name: z.string().describe('Empty for the exit code.'),
  expected: z.string(),
  base: z.string().optional().describe('Absent where the base did not print it.'),
  head: z.string(),
});
type CitedCase = z.infer<typeof citedCaseSchema>;

/** A run of a probe, as a finding keeps it. */
export const probeRunSchema = z.object({
  number: z.number(),
  author: z.string(),
  command: z.string(),
  files: z.array(z.object({ path: z.string(), content: z.string() })),
  head: observationSchema,
  base: observationSchema,
  baseName: z.string(),
  checkedBy: z.array(z.string()).describe('The examiners who have been shown it.'),
  case: citedCaseSchema
    .optional()
    .describe('The case that shows the fault. Without it, that is the exit code.'),
});
export type ProbeRun = z.infer<typeof probeRunSchema>;

/** The name of the case that every run has. A probe cannot print it. */
export const EXIT_CASE = '';
export const EXITS_WELL = 'exit code 0';

export function describeExit({ code, stopped }: Pick<Observation, 'code' | 'stopped'>): string {
  return stopped === undefined ? `exit code ${code ?? 'none'}` : `stopped at the limit on ${stopped}`;
}

export function caseOf({ case: cited, base, head }: ProbeRun): CitedCase {
  return (
    cited ?? { name: EXIT_CASE, expected: EXITS_WELL, base: describeExit(base), head: describeExit(head) }
  );
}

export function showsFault(run: ProbeRun): boolean {
  const { head, expected } = caseOf(run);
  return head !== expected;
}

export function wasRightAtBase(run: ProbeRun): boolean {
  const { base, expected } = caseOf(run);
  return base === expected;
}

/** One run's value for each case, the exit code among them. */
export type Values = ReadonlyMap<string, string>;

export interface ComparedCase {
  readonly name: string;
  /** Undefined on a side that did not print it. */
  readonly base?: string;
  readonly head?: string;
  /** A second run at the head gave another value, so it shows nothing. */
  readonly isUnstable: boolean;
}

export function differs({ base, head }: Pick<ComparedCase, 'base' | 'head'>): boolean {
  return base !== head;
}

/** `again` is a second run at the head, which is made where any case differs. */
export function compareCases(base: Values, head: Values, again = head): ComparedCase[] {
  return [...new Set([...head.keys(), ...base.keys()])].map((name) => ({
    name,
    base: base.get(name),
    head: head.get(name),
    isUnstable: again.get(name) !== head.get(name),
  }));
}

/**
 * The case that a finding or a vote cites, if it can be evidence. It must be stable, and printed at the head. An exit
 * code counts only where the base exits with 0, since a broken probe fails on both sides.
 */
export function citeCase(
  cases: readonly ComparedCase[],
  name: string,
  expected: string,
): CitedCase | undefined {
  const { base, head, isUnstable } = cases.find((found) => found.name === name) ?? {};
  if (head === undefined || isUnstable) return undefined;
  if (name === EXIT_CASE) return base === EXITS_WELL ? { name, expected: EXITS_WELL, base, head } : undefined;
  return { name, expected, base, head };
}

/** What a probe says of a fix. `unclear` neither proves it nor fails it. */
export type FixCheck =
  { readonly kind: 'proved' | 'unclear' } | { readonly kind: 'failed'; readonly why: string };

/** `before` is the probe's comparison without the fix, and `fixed` its values with it. */
export function checkFix(cited: CitedCase, before: readonly ComparedCase[], fixed: Values): FixCheck {
  const failure = (name: string, wanted: string | undefined): FixCheck => ({
    kind: 'failed',
    why: `${name || 'The probe'} gives ${fixed.get(name) ?? 'nothing'}, and should give ${wanted ?? 'nothing'}.`,
  });
  // A probe that no longer shows the fault, as when a service is down, cannot judge its fix.
  if (
    !before.some(({ name, head }) => name === cited.name && (head === cited.head || head === cited.expected))
  ) {
    return { kind: 'unclear' };
  }
  if (fixed.get(cited.name) !== cited.expected) return failure(cited.name, cited.expected);

  const moved = before.filter(
    ({ name, base, head, isUnstable }) =>
      name !== cited.name &&
      !isUnstable &&
      head !== undefined &&
      fixed.get(name) !== head &&
      fixed.get(name) !== (base ?? head),
  );
  // A case that the change itself altered, or that was wrong all along, may be a symptom that the fix rightly changes.
  const isBroken = ({ name, base, head }: ComparedCase): boolean =>
    name === EXIT_CASE
      ? head === EXITS_WELL
      : !fixed.has(name) || (cited.base === cited.expected && base === head);
  const broken = moved.find(isBroken);
  if (broken) return failure(broken.name, broken.head);
  return { kind: moved.some(({ name }) => name !== EXIT_CASE) ? 'unclear' : 'proved' };
}

/** Whether a probe's cases tell inputs or commits apart. One that fails to connect prints the same error for all. */
export function discriminates(cases: readonly ComparedCase[]): boolean {
  const printed = cases.filter(({ name }) => name !== EXIT_CASE);
  const stable = printed.filter(({ isUnstable }) => !isUnstable);
  return printed.length === 0 || stable.some(differs) || new Set(stable.map(({ head }) => head)).size > 1;
}
