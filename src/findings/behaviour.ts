// What the probes of one review show that a change does, whether or not anything is wrong.
import { z } from 'zod';
import { differs, EXIT_CASE, EXITS_WELL, type ComparedCase } from './probe.js';

const MOST_LISTED = 200;

export const behaviourSchema = z.object({
  compared: z.number().describe('The stable cases that probes printed, on either side.'),
  changed: z
    .array(z.object({ case: z.string(), base: z.string().nullable(), head: z.string().nullable() }))
    .describe(`Up to ${MOST_LISTED} of the cases that differ. Null is a side that did not print it.`),
  same: z.number(),
  unstable: z.number().describe('Cases whose value moved between two runs of the same code.'),
  baseName: z.string(),
  commit: z.string().describe('The head that was run, which is before any fix.'),
  idle: z
    .array(z.object({ kind: z.enum(['failed', 'passed', 'unreached']), detail: z.string() }))
    .describe(
      'Probes that compared nothing: they printed no case and failed or passed, or loaded no changed file.',
    ),
});
export type Behaviour = z.infer<typeof behaviourSchema>;

export interface ProbeResult {
  readonly cases: readonly ComparedCase[];
  /** It gives the same values when the changed files cannot be loaded. */
  readonly isUnreached: boolean;
  /** Why it failed at the head, in one line. */
  readonly failure: string;
}

export function behaviourOf(
  probes: readonly ProbeResult[],
  sides: Pick<Behaviour, 'baseName' | 'commit'>,
  mostListed = MOST_LISTED,
): Behaviour {
  const idle: Behaviour['idle'] = [];
  // Reviewers run a probe again with more cases, and two may think of the same one.
  const found = new Map<string, ComparedCase>();
  for (const { cases, isUnreached, failure } of probes) {
    // The exit code is news only where the change is what makes the probe fail.
    const shown = cases.filter(
      ({ name, base, head }) => name !== EXIT_CASE || (base === EXITS_WELL && head !== base),
    );
    if (isUnreached) idle.push({ kind: 'unreached', detail: shown[0]?.head ?? '' });
    else if (shown.length === 0) idle.push({ kind: failure === '' ? 'passed' : 'failed', detail: failure });
    else {
      for (const one of shown) {
        found.set(JSON.stringify([one.name, ...(one.isUnstable ? [] : [one.base, one.head])]), one);
      }
    }
  }

  const stable = [...found.values()].filter(({ isUnstable }) => !isUnstable);
  const isOnBothSides = ({ base, head }: ComparedCase): number =>
    Number(base !== undefined && head !== undefined);
  const changed = stable.filter(differs).sort((a, b) => isOnBothSides(b) - isOnBothSides(a));
  return {
    compared: stable.length,
    changed: changed
      .slice(0, mostListed)
      .map(({ name, base = null, head = null }) => ({ case: name || "a probe's exit code", base, head })),
    same: stable.length - changed.length,
    unstable: found.size - stable.length,
    ...sides,
    idle,
  };
}
