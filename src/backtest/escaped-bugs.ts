import type { Git } from '../change/git.js';
import { kindOf, SKIPPED_KINDS } from '../change/kinds.js';
import { DAY_MS } from '../system/days.js';
import { UserError } from '../system/errors.js';
import { sum, unique, uniqueBy } from '../system/lists.js';
import { blameFix, fixLikelihood, isSource, onlyRewrites } from './fixes.js';
import { mergedChanges, type Merged } from './merged.js';

/** The longer a line has stood, the likelier that the world changed, and not that it was wrong from the start. */
const DAYS = { soon: 60, later: 365, most: 1095 };
const MOST = { fixFiles: 4, changeLines: 3000, missesInARow: 500 };
const AT_ONCE = { changes: 2000, fixes: 4 };
/** A team cares more for a recent bug, and today's settings fit today's code. */
const YEARS_PER_POINT = 3;
/** Once the list is full, at most this many more fixes are tried for each case in it, to better it. */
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
 * and stops when it has enough. No clock decides that, so a run that resumes gets the same cases.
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
  if (!change || others.length > 0 || onlyRewrites(change)) return [];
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
