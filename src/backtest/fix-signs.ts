// What a change's words and paths say about whether it fixes a bug.
import { isTestPath, kindOf } from '../change/kinds.js';
import { wordList } from '../system/text.js';
import type { Merged } from './merged.js';

const anyOf = (words: string): RegExp => new RegExp(`\\b(${wordList(words).join('|')})\\b`, 'i');

const SAYS_FIX =
  anyOf(String.raw`(bug|hot)?fix(e[sd]|ing)? bugs? regress\w* crash\w* broken? breaks incorrect(ly)?
  wrong(ly)? leak\w* hangs? deadlock race panic\w* overflow off-by-one repair\w* mend(s|ed)?`);
const HINTS_AT_FIX =
  anyOf(String.raw`handles? prevents? avoids? ensures? guards? correct(s|ed|ly)? properly restores?
  preserves? don'?t do\snot no\slonger never stops? missing fail(s|ed|ing|ure)? revert`);
const CLOSES_ISSUE = /\b(fix(e[sd])?|close[sd]?|resolve[sd]?):? +(#\d|https?:)/i;
const OTHER_TYPE = /^(feat(ure)?|docs?|style|refactor|perf|tests?|build|ci|chore|deps|release)(\(.*?\))?!?:/i;
const UPKEEP =
  anyOf(String.raw`typos? spelling \w*lint\w* prettier (re)?formatting reformat\w* whitespace indentation
  docs? docstrings? jsdoc documentation readme changelog wording bump(s|ed)? deprecat\w* refactor\w* clean\s?up
  mypy pyright flake8 ruff codespell typings? type\s?hints? dependenc(y|ies) improve\w* annotations? coverage flaky (fix\w*|broken|failing)\s(\w+\s)?tests? ci pre-commit`);
const NOT_SHIPPED =
  /(^|\/)(docs?|examples?|samples?|bench(marks?)?|fixtures?|vendor|third_party|dist|\.[^/]+)\/|\.d\.[cm]?ts$|\.pyi$/;

export function isSource(path: string): boolean {
  return kindOf(path) === 'code' && !NOT_SHIPPED.test(path);
}

/** From 0, for a change that is no fix, to 4, for one that says so and comes with a test. */
export function fixSigns({ title, description }: Merged, paths: readonly string[]): number {
  if (OTHER_TYPE.test(title) || UPKEEP.test(title)) return 0;
  const hasTest = paths.some(isTestPath);
  if (SAYS_FIX.test(title)) return hasTest ? 4 : 2;
  if (HINTS_AT_FIX.test(title)) return hasTest ? 3 : 1;
  if (/^(add|support|allow|implement|introduce|expose|rename|remove|drop|release)/i.test(title)) return 0;
  const saysSoBelow = SAYS_FIX.test(description) || CLOSES_ISSUE.test(description);
  return Number(hasTest) + Number(hasTest && saysSoBelow);
}

/** Such a change rewrites lines whose faults are older than it. */
export function onlyRewrites({ title }: Merged): boolean {
  return /^(style|revert|merge (remote-tracking )?branch)\b|\b(prettier|reformat\w*|formatting|\w*lint\w*|pyupgrade|gofmt|rustfmt)\b/i.test(
    title,
  );
}
