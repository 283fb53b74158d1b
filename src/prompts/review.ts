export const REVIEW_TASK = `Review the change by your method. Other reviewers read it separately, and every finding may then be cross-examined. End by calling submit_review once. If you find nothing, submit an empty list.`;

export const ONLY_THESE_FILES = 'Only these files are yours; the rest is context.';

export const misquoted = (list: string): string =>
  `The evidence of these findings does not occur in the file that they name:\n${list}\nCopy the code exactly, or drop the finding.`;

/** Added to each reviewer's brief in the loop, which fixes only what is major or worse. */
export const LOOP_SEVERITY_RULE = `In this run, a breach of a written project rule, a swallowed error and a comment that is false are each at least major.`;
