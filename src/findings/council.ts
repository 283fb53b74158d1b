import { z } from 'zod';

export const LENSES = {
  cost: ['FIX_CHEAP', 'FIX_EXPENSIVE', 'SKIP'],
  correctness: ['DEFECT', 'PREFERENCE', 'FALSE_POSITIVE'],
  risk: ['NONE', 'DOC_DRIFT', 'FUTURE_BUG', 'SECURITY'],
} as const;
export type Lens = keyof typeof LENSES;
export type LensChoice = (typeof LENSES)[Lens][number];

export const BINS = ['to_fix', 'to_skip', 'false_positives', 'human_required'] as const;
export type Bin = (typeof BINS)[number];

export const decisionSchema = z.object({
  id: z.string(),
  trigger: z.enum(['SECURITY', 'DISAGREEMENT']).nullable(),
  votes: z.array(z.object({ reviewer: z.string(), choice: z.string(), reason: z.string() })),
});
export type CouncilDecision = z.infer<typeof decisionSchema> & { readonly bin: Bin };

/** Sorts a finding by the three lenses' choices. The first rule that matches wins. */
export function binFor(choices: readonly LensChoice[]): Pick<CouncilDecision, 'bin' | 'trigger'> {
  const has = (choice: LensChoice): boolean => choices.includes(choice);
  if (has('SECURITY')) return { bin: 'human_required', trigger: 'SECURITY' };
  if ((has('FALSE_POSITIVE') && has('FUTURE_BUG')) || (has('DEFECT') && has('SKIP'))) {
    return { bin: 'human_required', trigger: 'DISAGREEMENT' };
  }
  if (has('FALSE_POSITIVE')) return { bin: 'false_positives', trigger: null };
  const reasonsToFix = (['DEFECT', 'FIX_CHEAP', 'FUTURE_BUG'] as const).filter(has);
  return { bin: reasonsToFix.length >= 2 ? 'to_fix' : 'to_skip', trigger: null };
}
