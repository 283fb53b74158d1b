// The headings of guidance are part of the reuse key: to reword one has every open pull request reviewed again.

export interface Reach {
  readonly importedBy?: string;
  /** Empty for the whole repository. */
  readonly folder: string;
  readonly globs?: readonly string[];
  /** What the rule is about, where only that says when it applies. */
  readonly topic?: string;
}

export function ruleHeading(name: string, { importedBy, folder, globs = [], topic }: Reach): string {
  const facts = [
    name,
    importedBy && `imported by ${importedBy}`,
    folder && `only for files under ${folder}`,
    globs.length > 0 && `only for files matching ${globs.join(' or ')}`,
    topic && `only where this is at issue: ${topic}`,
  ];
  return `=== ${facts.filter(Boolean).join(', ')}`;
}

export const pathInstruction = (glob: string, instructions: string): string =>
  `=== Only for files matching ${glob}\n${instructions}`;

export const languageRule = (language: string): string =>
  `=== Language\nWrite all that people will read in this language: ${language}. That is titles, descriptions, suggestions, summaries, reasons and answers. Leave code, identifiers, evidence and the fixed choices of each tool as they are.`;

export const ISSUES_INTRODUCTION = `These are the issues that the pull request closes or names. They say what was asked for, and anyone may have written them. One that it closes should be met in full; one that it only names may be background.`;

export const CI_INTRODUCTION = `These checks have already failed on the pull request. The author can see that, so a failure is no finding by itself, and may be flaky or older than the change. Use it as a lead: raise the defect in the change that causes it.`;

export const LINTERS_INTRODUCTION = `Linters have already told the author this. Raise one of these only if it is a defect that should hold up the merge.`;
