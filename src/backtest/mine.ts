import type { Git } from '../change/git.js';
import { kindOf, SKIPPED_KINDS } from '../change/kinds.js';
import { DAY_MS } from '../system/days.js';
import { UserError } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { fixSigns, isSource, onlyRewrites } from './fix-signs.js';
import { originOf, sizeOf } from './fixed-lines.js';
import { mergedChanges, type Merged } from './merged.js';

/** The longer a line has stood, the likelier that the world changed, and not that it was wrong from the start. */
const DAYS = { soon: 60, later: 365, most: 1095 };
const MOST = { fixFiles: 4, changeLines: 3000, searchMs: 40_000 };
/** A team cares more for a recent bug, and today's settings fit today's code. */
const YEARS_PER_POINT = 3;
const FIXES_AT_ONCE = 4;

/** A change that got past review with a bug, and the later change that fixed it. */
export interface EscapedBug {
  readonly change: Merged;
  readonly fix: Merged;
}

export interface Mined {
  readonly bugs: readonly EscapedBug[];
  /** Changes to source code that are no part of those cases, newest first. */
  readonly ordinary: readonly Merged[];
  /** The time ran out before every likely fix was traced. */
  readonly isCutShort: boolean;
}

type Rated<T> = T & { readonly points: number };

/** Finds the `wanted` best cases: a clear fix, soon after the change, and recent. Weaker ones fill the list where there are too few. */
export async function mine(git: Git, tip: string, wanted: number, signal: AbortSignal): Promise<Mined> {
  const giveUpAt = performance.now() + MOST.searchMs;
  if ((await git.text(['rev-parse', '--is-shallow-repository'])) === 'true') {
    throw new UserError(
      'This is a shallow clone, and --escaped needs the history. Run `git fetch --unshallow`; in a workflow, give actions/checkout `fetch-depth: 0`.',
    );
  }
  const changes = await mergedChanges(git, tip);
  const pathsOf = await changedPaths(git, changes);
  const owners = new Map(changes.flatMap((change) => change.commits.map((id) => [id, change] as const)));
  const yearsOld = ({ time }: Merged): number => ((changes[0]?.time ?? time) - time) / (365 * DAY_MS);
  const candidates = changes
    .map((fix) => ({ fix, sources: pathsOf(fix).filter(isSource), signs: fixSigns(fix, pathsOf(fix)) }))
    .filter(({ sources, signs }) => signs > 0 && sources.length > 0 && sources.length <= MOST.fixFiles)
    .map(({ fix, sources, signs }) => ({ fix, sources, points: signs - yearsOld(fix) / YEARS_PER_POINT }))
    .sort(byPoints);

  const trace = async ({
    fix,
    sources,
    points,
  }: (typeof candidates)[number]): Promise<Rated<EscapedBug>[]> => {
    const origin = await originOf(git, fix, sources, fix.time - DAYS.most * DAY_MS);
    const [change, ...others] = unique(origin?.commits.map((id) => owners.get(id)) ?? []);
    if (!change || others.length > 0 || onlyRewrites(change)) return [];
    if ((await sizeOf(git, change, (path) => !SKIPPED_KINDS[kindOf(path)])) > MOST.changeLines) return [];
    const days = (fix.time - change.time) / DAY_MS;
    const doubts = Number(days > DAYS.soon) + 2 * Number(days > DAYS.later) + Number(origin?.isIndirect);
    return [{ change, fix, points: points - doubts }];
  };

  let best: Rated<EscapedBug>[] = [];
  // Tracing only takes points away, so a full list can stop at the first fix that starts with no more than its last.
  const isWorthTracing = (): boolean =>
    (candidates[0]?.points ?? -Infinity) > (best[wanted - 1]?.points ?? -Infinity);
  while (isWorthTracing() && performance.now() < giveUpAt) {
    signal.throwIfAborted();
    const found = await Promise.all(candidates.splice(0, FIXES_AT_ONCE).map(trace));
    best = [...best, ...found.flat()]
      .sort(byPoints)
      .filter((bug, index, all) => all.findIndex(({ change }) => change === bug.change) === index);
  }

  const bugs = best.slice(0, wanted).map(({ change, fix }) => ({ change, fix }));
  const used = new Set(bugs.flatMap(({ change, fix }) => [change, fix]));
  const ordinary = changes.filter((change) => !used.has(change) && pathsOf(change).some(isSource));
  return { bugs, ordinary, isCutShort: isWorthTracing() };
}

function byPoints(a: Rated<object>, b: Rated<object>): number {
  return b.points - a.points;
}

/** One process for the whole history, which compares trees and reads no file. */
async function changedPaths(git: Git, changes: readonly Merged[]): Promise<(change: Merged) => string[]> {
  const input = changes.map(({ head, base }) => `${head} ${base}\n`).join('');
  const fields = await git.fields(['diff-tree', '--stdin', '-r', '-z'], { input });
  const byHead = new Map<string, string[]>();
  let paths: string[] = [];
  for (let i = 0; i < fields.length; i++) {
    const field = fields[i] ?? '';
    if (field.startsWith(':')) paths.push(fields[++i] ?? '');
    else byHead.set(field, (paths = []));
  }
  return ({ head }) => byHead.get(head) ?? [];
}
