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

export const BUILT_IN_CHECKLIST = `Blocking
- Outside data reaches a query, shell, path, template or deserialiser without being escaped or bound.
- A new entry point lacks the authentication or ownership check that its neighbours have.
- A secret is committed or logged, or personal data is logged.
- A read-then-write on shared state has no lock, transaction or constraint.
- A migration loses data, or cannot run while the previous version is still serving.
- A public interface or stored format changes with no path for its existing users.
- A new enum value or state is not handled everywhere that the others are.
- Output of a model or a third party is stored or acted on without validation.

Advisory
- A network call has no time limit, or a retry has no bound.
- A file, connection, timer or listener is not released on the failure path.
- A query or request is made once per item.
- New behaviour has no test, or its failure path has none.
- Debugging code or a temporary switch is left in.

Do not flag
- Formatting, naming and import order.
- A redundant check that makes the code easier to read.
- A tuned constant, for lacking an explanation.
- Anything that the same change already deals with.`;

const RENDERINGS: Readonly<Record<string, string>> = {
  notebook: "a notebook: only its cells' source is shown, so line numbers jump",
  'start-only': 'a large file, so only its start is shown',
};

/** Said beside a file's name, where the diff does not show its bytes as they are. Any other rendering is an encoding. */
export const describeRendering = (rendering: string): string =>
  RENDERINGS[rendering] ??
  'not UTF-8, so shown as Windows-1252: a garbled character, or a backslash right after one, is no fault of the code';
