// Which changed files a reviewer is given.
import type { ChangedFile } from '../change/change.js';
import { signed } from '../change/hunks.js';
import { kindOf, subjectOf } from '../change/kinds.js';

export type Concern = (file: ChangedFile, all: readonly ChangedFile[]) => boolean;

const changesLineWith =
  (pattern: RegExp): Concern =>
  ({ hunks }) =>
    signed(hunks, '+-').some((line) => pattern.test(line));

export const handlesErrors = changesLineWith(
  /\b(try|catch|except|rescue|finally|throws?|raise|recover|err|unwrap\w*|fallback|retry)\b|error|exception|\|\| *true/i,
);

export const changesTypes = changesLineWith(
  /\b(type|interface|class|struct|enum|trait|record|protocol|typedef|union)\s+[A-Za-z_]|@dataclass|@typedef/,
);

export const isCode = ({ path }: ChangedFile): boolean => kindOf(path) === 'code';
const isTest = ({ path }: ChangedFile): boolean => kindOf(path) === 'test';

export const canRun: Concern = ({ path }) => ['code', 'test', 'sensitive'].includes(kindOf(path));

const testedSubjects = new WeakMap<readonly ChangedFile[], ReadonlySet<string>>();

export const isTestOrLacksOne: Concern = (file, all) => {
  const subjects = testedSubjects.get(all) ?? new Set(all.filter(isTest).map(({ path }) => subjectOf(path)));
  testedSubjects.set(all, subjects);
  return isTest(file) || (isCode(file) && !subjects.has(subjectOf(file.path)));
};
