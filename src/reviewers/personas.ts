// The built-in reviewers, and which changed files each is given.
import type { ChangedFile } from '../change/change.js';
import { linesWithSign } from '../change/hunks.js';
import { kindOf, subjectOf } from '../change/kinds.js';
import { BRIEFS } from '../prompts/briefs.js';

/** Whether a file is a reviewer's business. */
export type Concern = (file: ChangedFile, all: readonly ChangedFile[]) => boolean;

export interface Persona {
  readonly id: string;
  /** The stance, and the method: what to trace and look up. */
  readonly brief: string;
  /** Without it, the reviewer gets every file. */
  readonly concerns?: Concern;
  /** The name of a context source that goes with its review task. */
  readonly context?: string;
}

const changesLineWith =
  (pattern: RegExp): Concern =>
  ({ hunks }) =>
    linesWithSign(hunks, '+-').some((line) => pattern.test(line));

const handlesErrors = changesLineWith(
  /\b(try|catch|except|rescue|finally|throws?|raise|recover|err|unwrap\w*|fallback|retry)\b|error|exception|\|\| *true/i,
);

const changesTypes = changesLineWith(
  /\b(type|interface|class|struct|enum|trait|record|protocol|typedef|union)\s+[A-Za-z_]|@dataclass|@typedef/,
);

const isCode = ({ path }: ChangedFile): boolean => kindOf(path) === 'code';
const isTest = ({ path }: ChangedFile): boolean => kindOf(path) === 'test';

const canRun: Concern = ({ path }) => ['code', 'test', 'sensitive'].includes(kindOf(path));

const testedSubjects = new WeakMap<readonly ChangedFile[], ReadonlySet<string>>();

const isTestOrLacksOne: Concern = (file, all) => {
  const subjects = testedSubjects.get(all) ?? new Set(all.filter(isTest).map(({ path }) => subjectOf(path)));
  testedSubjects.set(all, subjects);
  return isTest(file) || (isCode(file) && !subjects.has(subjectOf(file.path)));
};

function persona(id: keyof typeof BRIEFS, rest: Pick<Persona, 'concerns' | 'context'> = {}): Persona {
  return { id, brief: BRIEFS[id], ...rest };
}

export const PANELS: ReadonlyMap<string, readonly Persona[]> = new Map([
  ['debate', [persona('red'), persona('white'), persona('green')]],
  [
    'specialists',
    [
      persona('security', { concerns: canRun }),
      persona('performance', { concerns: isCode }),
      persona('maintainability', { concerns: isCode }),
      persona('tests', { concerns: isTestOrLacksOne }),
    ],
  ],
  [
    'pre-landing',
    [
      persona('conventions'),
      persona('checklist', { context: 'CHECKLIST' }),
      persona('history', { context: 'HISTORY' }),
      persona('past-reviews', { context: 'PAST_REVIEWS' }),
      persona('code-comments'),
      persona('silent-failures', { concerns: handlesErrors }),
      persona('type-design', { concerns: changesTypes }),
    ],
  ],
  ['fix-loop', [persona('bugs'), persona('silent-failures')]],
]);

/** Every reviewer that the settings can name. */
export const PERSONAS: ReadonlyMap<string, Persona> = new Map(
  [...[...PANELS.values()].flat(), persona('simplifier')].map((entry) => [entry.id, entry]),
);

/** The two sides of converse. */
export const ADVERSARY = persona('adversary');
export const SPOKESPERSON = persona('panel');
