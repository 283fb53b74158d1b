// Finds the fixes in a history, and the changes that brought in their bugs.
import type { Git } from '../change/git.js';
import { diffLines, parseHunks, type DiffLine } from '../change/hunks.js';
import { isTestPath, kindOf, SKIPPED_KINDS } from '../change/kinds.js';
import { DAY_MS } from '../system/days.js';
import { UserError } from '../system/errors.js';
import { sum, unique, uniqueBy } from '../system/lists.js';
import { wordList } from '../system/text.js';
import { mergedChanges, type Merged } from './merged.js';

/** The later a fix comes, the likelier that the requirements changed, and the line was right when it was written. */
const DAYS = { soon: 60, later: 365, most: 1095 };
const MOST = { fixFiles: 4, changeLines: 3000, missesInARow: 500 };
const AT_ONCE = { changes: 2000, fixes: 4 };
/** A team cares more for a recent bug, and today's settings fit today's code. */
const YEARS_PER_POINT = 3;
/** Once the list is full, at most this many more fixes are tried for each case in it, to find clearer ones. */
const EXTRA_TRIES = 20;
const SHALLOW =
  'This is a shallow clone, and --escaped needs the history. Run `git fetch --unshallow`; in a workflow, give actions/checkout `fetch-depth: 0`.';

/** A change that got past review with a bug, and the later change that fixed it. */
export interface EscapedBug {
  readonly change: Merged;
  readonly fix: Merged;
  /** Higher for a clearer case. */
  readonly points: number;
}
type LikelyFix = Omit<EscapedBug, 'change'> & { readonly sources: readonly string[] };
const byPoints = (a: { points: number }, b: { points: number }): number => b.points - a.points;

/**
 * Finds `wanted.bugs` cases, and the newest other changes to source code. It reads the history from its newest end,
 * and stops when it has enough. It has no time limit, so a run that resumes gets the same cases.
 */
export async function findEscapedBugs(
  git: Git,
  tip: string,
  wanted: { readonly bugs: number; readonly ordinary: number },
  signal: AbortSignal,
): Promise<{ bugs: EscapedBug[]; ordinary: Merged[] }> {
  if ((await git.text(['rev-parse', '--is-shallow-repository'])) === 'true') throw new UserError(SHALLOW);
  const changes = await mergedChanges(git, tip);
  const owners = new Map(changes.flatMap((change) => change.commits.map((id) => [id, change] as const)));
  let bugs: EscapedBug[] = [];
  let ordinary: Merged[] = [];
  let misses = 0;

  const needsBugs = (): boolean => bugs.length < wanted.bugs && misses < MOST.missesInARow;
  const traceNext = async (fixes: LikelyFix[]): Promise<void> => {
    const traced = await Promise.all(fixes.splice(0, AT_ONCE.fixes).map((fix) => trace(git, fix, owners)));
    signal.throwIfAborted();
    const best = uniqueBy([...bugs, ...traced.flat()].sort(byPoints), ({ change }) => change);
    misses = best.length > bugs.length ? 0 : misses + traced.length;
    bugs = best.slice(0, wanted.bugs);
  };

  for (let from = 0; from < changes.length; from += AT_ONCE.changes) {
    const paths = await changedPaths(git, changes.slice(from, from + AT_ONCE.changes));
    const fixes = needsBugs() ? likelyFixes(paths, changes[0]?.time ?? 0) : [];
    while (fixes.length > 0 && needsBugs()) await traceNext(fixes);
    fixes.splice(EXTRA_TRIES * wanted.bugs);
    // Tracing only takes points away, so a fix that starts below the last case cannot take its place.
    while ((fixes[0]?.points ?? -Infinity) > (bugs[wanted.bugs - 1]?.points ?? Infinity)) {
      await traceNext(fixes);
    }

    const used = new Set(bugs.flatMap(({ change, fix }) => [change, fix]));
    const withSource = [...paths].flatMap(([change, own]) => (own.some(isSource) ? change : []));
    ordinary = [...ordinary, ...withSource].filter((change) => !used.has(change));
    if (!needsBugs() && ordinary.length >= wanted.ordinary) break;
  }
  return { bugs, ordinary: ordinary.slice(0, wanted.ordinary) };
}

/** Likeliest first. */
function likelyFixes(paths: ReadonlyMap<Merged, string[]>, now: number): LikelyFix[] {
  const fixes = [...paths].flatMap(([fix, own]) => {
    const [sources, likelihood] = [own.filter(isSource), fixLikelihood(fix, own)];
    if (likelihood === 0 || sources.length === 0 || sources.length > MOST.fixFiles) return [];
    return { fix, sources, points: likelihood - (now - fix.time) / (365 * DAY_MS) / YEARS_PER_POINT };
  });
  return fixes.sort(byPoints);
}

/** The case that a fix makes, if all the code that it fixes comes from one change. */
async function trace(
  git: Git,
  { fix, sources, points }: LikelyFix,
  owners: ReadonlyMap<string, Merged>,
): Promise<EscapedBug[]> {
  const blame = await blameFix(git, fix, sources, fix.time - DAYS.most * DAY_MS);
  const [change, ...others] = unique(blame?.commits.map((id) => owners.get(id)) ?? []);
  if (!change || others.length > 0 || REWRITE.test(change.title)) return [];
  if ((await linesToReview(git, change)) > MOST.changeLines) return [];
  const days = (fix.time - change.time) / DAY_MS;
  const doubts = Number(days > DAYS.soon) + 2 * Number(days > DAYS.later) + Number(blame?.onlyAdds);
  return [{ change, fix, points: points - doubts }];
}

async function linesToReview(git: Git, { base, head }: Merged): Promise<number> {
  const rows = await git.fields(['diff-tree', '-r', '-z', '--numstat', base, head]);
  const linesIn = ([added, removed, path = '']: string[]): number =>
    SKIPPED_KINDS[kindOf(path)] ? 0 : Number(added) + Number(removed) || 0;
  return sum(rows.map((row) => linesIn(row.split('\t'))));
}

/** One process for many changes, which compares trees and reads no file. */
async function changedPaths(git: Git, changes: readonly Merged[]): Promise<Map<Merged, string[]>> {
  const input = changes.map(({ head, base }) => `${head} ${base}\n`).join('');
  const fields = await git.fields(['diff-tree', '--stdin', '-r', '-z'], { input });
  const byHead = new Map<string, string[]>();
  let paths: string[] = [];
  for (let i = 0; i < fields.length; i++) {
    const field = fields[i] ?? '';
    if (field.startsWith(':')) paths.push(fields[++i] ?? '');
    else byHead.set(field, (paths = []));
  }
  return new Map(changes.map((change) => [change, byHead.get(change.head) ?? []]));
}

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
/** Such a change rewrites lines whose faults are older than it. */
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

/**
 * The commits that wrote the code that a fix removes, or, if it only adds code, the lines around that.
 * Undefined when the fix is large, or some of that code predates `since`.
 */
async function blameFix(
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
