// Whether a change fixes a bug, and which commits wrote the code that it fixes.
import type { Git } from '../change/git.js';
import { diffLines, parseHunks, type DiffLine } from '../change/hunks.js';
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
const REWRITE =
  /^(style|revert|merge (remote-tracking )?branch)\b|\b(prettier|reformat\w*|formatting|\w*lint\w*|pyupgrade|gofmt|rustfmt)\b/i;
const NOT_SHIPPED =
  /(^|\/)(docs?|examples?|samples?|bench(marks?)?|fixtures?|vendor|third_party|dist|\.[^/]+)\/|\.d\.[cm]?ts$|\.pyi$/;
/** Blank lines, comments, lone brackets and imports say nothing about who wrote a bug. */
const NOT_CODE =
  /^\s*($|\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|"""|[\s()[\]{};,]+$|(import|from\s+\S+\s+import)\s)/;
const MOST_FIX_LINES = 40;

export const isSource = (path: string): boolean => kindOf(path) === 'code' && !NOT_SHIPPED.test(path);

/** From 0, for a change that is no fix, to 4, for one that says so and comes with a test. */
export function fixLikelihood({ title, description }: Merged, paths: readonly string[]): number {
  if (OTHER_TYPE.test(title) || UPKEEP.test(title)) return 0;
  const hasTest = paths.some(isTestPath);
  if (SAYS_FIX.test(title)) return hasTest ? 4 : 2;
  if (HINTS_AT_FIX.test(title)) return hasTest ? 3 : 1;
  if (/^(add|support|allow|implement|introduce|expose|rename|remove|drop|release)/i.test(title)) return 0;
  const saysSoBelow = SAYS_FIX.test(description) || CLOSES_ISSUE.test(description);
  return Number(hasTest) + Number(hasTest && saysSoBelow);
}

/** Such a change rewrites lines whose faults are older than it. */
export const onlyRewrites = ({ title }: Merged): boolean => REWRITE.test(title);

/**
 * The commits that wrote the code that a fix removes, or, if it only adds code, the lines around that.
 * Undefined when the fix is large, or some of that code predates `since`.
 */
export async function blameFix(
  git: Git,
  { base, head }: Merged,
  paths: readonly string[],
  since: number,
): Promise<{ commits: string[]; onlyAdds: boolean } | undefined> {
  const isCode = ({ sign, text }: DiffLine): boolean => sign !== '\\' && !NOT_CODE.test(text);
  const files: { path: string; hunks: DiffLine[][] }[] = [];
  for (const path of paths) {
    const patch = await git.text(['diff-tree', '-p', '-w', base, head, '--', path]);
    files.push({ path, hunks: parseHunks(patch).map((hunk) => diffLines(hunk).filter(isCode)) });
  }
  const edited = files.flatMap(({ hunks }) => hunks.flat()).filter(({ sign }) => sign !== ' ');
  if (edited.length === 0 || edited.length > MOST_FIX_LINES) return undefined;

  const onlyAdds = edited.every(({ sign }) => sign === '+');
  const commits: string[] = [];
  const isBlamed = ({ sign }: DiffLine, i: number, hunk: DiffLine[]): boolean =>
    onlyAdds ? sign === ' ' && [hunk[i - 1]?.sign, hunk[i + 1]?.sign].includes('+') : sign === '-';
  for (const { path, hunks } of files) {
    const blamed = hunks.flatMap((hunk) => hunk.filter(isBlamed));
    if (blamed.length === 0) continue;
    const answer = await git.maybe([
      // -w, -M and -C look past a change that only indented or moved the lines, even short ones.
      ...['blame', '--porcelain', '-w', '-M8', '-C8', '--no-textconv', '--no-ignore-revs-file'],
      `--since=${new Date(since).toISOString()}`,
      ...blamed.map(({ oldNumber }) => `-L${oldNumber},${oldNumber}`),
      ...[base, '--', path],
    ]);
    if (answer === undefined || /^boundary$/m.test(answer)) return undefined;
    commits.push(...(answer.match(/^[\da-f]{40,}(?= )/gm) ?? []));
  }
  return { commits, onlyAdds };
}
