export const REVIEW_TASK = `Review the change by your method. Other reviewers read it separately, and every finding may then be cross-examined. End by calling submit_review once. If you find nothing, submit an empty list.`;

export const SECOND_LOOK_TASK = `The first reviews are in, and the findings below are all that they raised. Reviewers tend to see the same things, so what is left is what is easy to miss. Find it.
1. Go first through the changed lines that no finding touches.
2. For each new function, piece of state, loop and outside call, name what it assumes, and look for a real input or caller that breaks the assumption.
3. Ask what the old code did that the new code no longer does.
4. Ask where else the same change was needed, and was not made.
Raise only what is new: a fault that would still be there once all of those below are fixed. Where you can run code, try each suspicion, and cite the case. End by calling submit_review once; an empty list is a good answer.`;

export const ONLY_THESE_FILES = 'Only these files are yours; the rest is context.';

export const misquoted = (list: string): string =>
  `The evidence of these findings does not occur in the file that they name:\n${list}\nCopy the code exactly, or drop the finding.`;

/** Added to each reviewer's brief in the loop, which fixes only what is major or worse. */
export const LOOP_SEVERITY_RULE = `In this run, a breach of a written project rule, a swallowed error and a comment that is false are each at least major.`;
