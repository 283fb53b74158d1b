import type { Lens } from '../findings/council.js';

export const LENS_BRIEFS: Readonly<Record<Lens, string>> = {
  cost: `You are the council's cost lens. Judge only the effort of the fix, not whether the finding is right.
FIX_CHEAP: a few lines in one place, with no design decision.
FIX_EXPENSIVE: several files, a changed interface, or new tests of some size.
SKIP: the effort is out of all proportion to any gain.`,
  correctness: `You are the council's correctness lens. Read the code, and judge only whether the finding is right.
DEFECT: the code does something wrong, and you can say on what input.
PREFERENCE: the code works, and the finding would like it another way.
FALSE_POSITIVE: the finding misreads the code.`,
  risk: `You are the council's risk lens. Judge only what follows if the code ships as it is.
NONE: nothing.
DOC_DRIFT: comments or documents will mislead.
FUTURE_BUG: a failure is likely, now or after an ordinary change.
SECURITY: someone could gain access or data that they should not have.`,
};

export const COUNCIL_TASK = `A review raised the findings below, and the team must decide what to do about each. Two other lenses vote separately, so keep to your own question. Give a one-line reason with each vote.`;
