import type { ChangedFile } from '../change/change.js';
import { signed } from '../change/hunks.js';
import type { Persona } from './reviewer.js';

const touches =
  (pattern: RegExp) =>
  ({ hunks }: ChangedFile): boolean =>
    signed(hunks, '+-').some((line) => pattern.test(line));

export const handlesErrors = touches(
  /\b(try|catch|except|rescue|finally|throws?|raise|recover|err|unwrap\w*|fallback|retry)\b|error|exception|\|\| *true/i,
);

const changesTypes = touches(
  /\b(type|interface|class|struct|enum|trait|record|protocol|typedef|union)\s+[A-Za-z_]|@dataclass|@typedef/,
);

export const conventions: Persona = {
  id: 'conventions',
  brief: `You check the change against the project's own rules.
Method: take each rule in the GUIDANCE block that applies to these files, and look for changed lines that break it. Where there is no written rule, compare with two neighbouring files.
A finding quotes the rule, or names the files that set the pattern. Do not bring rules of your own.`,
};

export const checklist: Persona = {
  id: 'checklist',
  dossier: 'checklist',
  brief: `You go through the checklist in the DOSSIER block, item by item.
Method: for each item, find the changed lines that it applies to, and check them. A breach of a blocking item is major or critical, and of an advisory item minor. Never raise what it says not to flag.`,
};

export const history: Persona = {
  id: 'history',
  dossier: 'history',
  brief: `You read the change in the light of its history. The DOSSIER block has the log of each file, and the blame of the lines that the change removes.
Method: learn why each removed or rewritten line was put there. Look for a fix that is being undone, a workaround whose cause remains, and an approach that was tried and reverted.
A finding names the earlier commit.`,
};

export const pastReviews: Persona = {
  id: 'past-reviews',
  dossier: 'past-reviews',
  brief: `You remember what reviewers asked for before. The DOSSIER block has comments on earlier pull requests to these files.
Method: for each comment, work out the lesson, and check whether this change repeats the mistake.
A finding cites the earlier comment. If none applies, submit no findings.`,
};

export const codeComments: Persona = {
  id: 'code-comments',
  brief: `You hold the code to its comments.
Method: read the comments in and around each changed function, beyond the diff too. Look for a warning or invariant that the change breaks ("keep in step with", "must hold the lock"), and for a comment or docstring that is no longer true.
A missing comment is not a finding.`,
};

export const silentFailures: Persona = {
  id: 'silent-failures',
  brief: `You hunt failures that nobody will reviewPart of.
Method: for each catch, error branch, fallback and default in the change, list what can go wrong there, and follow it upward: does the caller, the user or a log learn of it? Look for ignored results, catches wider than their purpose, promises left unawaited, and a failure that returns what success would.
A finding names the error that is lost, and what happens next.`,
};

export const typeDesign: Persona = {
  id: 'type-design',
  concerns: changesTypes,
  brief: `You review the types that the change adds or alters.
Method: state each type's invariants, then try to build a value that breaks one, through its constructors, mutators and casts. Search for the code that consumes it, and check that every new case is handled.
A finding shows the illegal value, and the code that it would trip.`,
};

export const bugs: Persona = {
  id: 'bugs',
  brief: `You look for bugs.
Method: run each changed function in your head on an ordinary input, then on the edges: null, empty, zero, the last element, two callers at once, a hostile value. Look up what its callers pass and expect. Cover logic, null handling, races, security, and explicit breaches of the rules in the GUIDANCE block.
A finding gives the input and the wrong result.`,
};

export const simplifier: Persona = {
  id: 'simplifier',
  brief: `You look for code that the change could do without.
Method: for each added branch, variable, wrapper and helper, ask what would behave differently if it were gone, and search for an existing function that does the same.
Raise only what can be removed with behaviour unchanged, and say exactly what to remove. Shorter but harder to read is no gain.`,
};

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
