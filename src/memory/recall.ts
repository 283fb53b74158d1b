import type { Change, ChangedFile } from '../change/change.js';
import type { Behaviour } from '../findings/behaviour.js';
import { signed } from '../change/hunks.js';
import { isLive, originalPath, type Finding, type Quote } from '../findings/finding.js';
import { occursIn, squeeze } from '../findings/ground.js';
import type { LastIds } from '../findings/identity.js';
import { after } from '../findings/lifecycle.js';
import { isBlocker } from '../findings/verdict.js';
import type { Settings } from '../settings/schema.js';
import { follow, hasLeftChange } from './follow.js';
import { whyExcluded, whyTooDoubtful, withRule } from './policy.js';
import type { Coverage } from './review-cache.js';
import { judgedOn, versionOf, wasJudgedOn, type EarlierChange } from './versions.js';

/** What one run hands to the next. */
export interface Memory {
  readonly findings: readonly Finding[];
  /** What the record lacks: the findings of a second summary, and of our threads. */
  readonly strays?: readonly Finding[];
  readonly coverage: Coverage;
  readonly lastIds: LastIds;
  /** What the last review's probes showed. */
  readonly behaviour?: Behaviour;
}

export interface RecallScope {
  readonly change: Change;
  readonly settings: Settings;
  readonly earlier?: EarlierChange;
}

/** Brings stored findings up to date with the change. It asks what the code does now, and no model. */
export async function recall(stored: readonly Finding[], scope: RecallScope): Promise<Finding[]> {
  const recalled: Finding[] = [];
  for (const finding of stored) recalled.push(underSettings(await inChange(finding, scope), scope.settings));
  return recalled;
}

/** What the panel set aside was reported once, and a new review of its file takes its place. */
export function withoutSuperseded(
  stored: readonly Finding[],
  change: Change,
  reviewedAgain: readonly ChangedFile[],
): Finding[] {
  const paths = new Set(reviewedAgain.map(({ path }) => path));
  return stored.filter(
    (finding) => hasBeenOpen(finding) || !(paths.has(finding.path) || hasLeftChange(finding, change)),
  );
}

export function hasBeenOpen(finding: Finding): boolean {
  return (
    isLive(finding) || finding.dismissedBy !== undefined || (finding.ended?.by ?? 'threshold') !== 'threshold'
  );
}

async function inChange(then: Finding, { change, earlier }: RecallScope): Promise<Finding> {
  const found = await follow(change, then, earlier);
  if (then.ended?.quotes && found && !(await allQuoted(then.ended.quotes, change))) {
    return after(found, { kind: 'quote-gone' });
  }
  if (then.dismissedBy !== undefined) {
    // A dismissal is of the lines as they were. Left at its old commit, it covers no new finding.
    return found && (!then.quoteAt || found.quoteAt?.digest === then.quoteAt.digest) ? found : then;
  }
  if (then.outcome === 'fixed') return whetherBack(then, found, change);
  if (found) {
    // With the earlier commit gone from the server, changed lines can be counted only from here on.
    const isBaselineLost =
      earlier && isBlocker(found) && !wasJudgedOn(found, change) && !(await earlier(found));
    return isBaselineLost
      ? {
          ...found,
          seen: { ...found.seen, confirmed: { head: change.head, base: change.base, path: found.path } },
        }
      : found;
  }

  const renamed = change.files.find(({ previousPath }) => previousPath === then.path);
  if (renamed) {
    return { ...then, path: renamed.path, seen: { ...then.seen, origin: originalPath(then) } };
  }
  // A resolved thread does not say why. If its code is gone, it was fixed.
  if (then.ended?.by === 'thread') return { ...then, outcome: 'fixed' };
  return hasLeftChange(then, change) ? after(then, { kind: 'code-left' }) : then;
}

async function whetherBack(then: Finding, found: Finding | undefined, change: Change): Promise<Finding> {
  if (!found) {
    if (wasJudgedOn(then, change) && !hasLeftChange(then, change)) return after(then, { kind: 'code-back' });
    return { ...then, ended: { by: then.ended?.by ?? 'recheck' } };
  }
  const back = after(found, { kind: 'code-back' });
  const stillFixed = {
    ...found,
    quoteAt: found.quoteAt && { ...found.quoteAt, copies: then.quoteAt?.copies ?? 1 },
  };
  const guards = then.ended?.guards;
  if (wasJudgedOn(then, change) || then.ended?.by === 'leaving') return back;
  if (guards === undefined) {
    // The file may have had the quote twice, and the other copy was never this finding.
    return (found.quoteAt?.copies ?? 1) >= (then.quoteAt?.copies ?? 1) ? judgedOn(change, back) : then;
  }
  if (guards.length > 0) return (await allStand(guards, change)) ? stillFixed : back;
  const isFileAsItWas = then.seen.file === change.file(found.path)?.digest;
  return isFileAsItWas && ![versionOf(change), change.digest].includes(then.seen.cleared ?? '')
    ? back
    : stillFixed;
}

/** Whether each quote is still at the head: in its file, or in one of the change that it has moved to. */
async function allQuoted(quotes: readonly Quote[], change: Change): Promise<boolean> {
  const added = squeezedLines(change, '+');
  for (const { path, evidence } of quotes) {
    const renamed = change.files.find(({ previousPath }) => previousPath === path);
    const { head } = await change.source(renamed?.path ?? path);
    if (!occursIn(evidence, { head, removed: [] }) && !added.includes(squeeze(evidence))) return false;
  }
  return true;
}

/** A guard is code that the author added, or that they put back, and so no longer remove. */
async function allStand(guards: readonly string[], change: Change): Promise<boolean> {
  const [shown, deleted] = [squeezedLines(change, '+ '), squeezedLines(change, '-')];
  for (const guard of guards.filter((text) => !shown.includes(squeeze(text)))) {
    if (deleted.includes(squeeze(guard))) return false;
    const line =
      guard
        .split('\n')
        .sort((a, b) => b.length - a.length)[0]
        ?.trim() ?? '';
    if (
      (await change.git.maybe(['grep', '--quiet', '--fixed-strings', '-e', line, change.base])) === undefined
    ) {
      return false;
    }
  }
  return true;
}

function squeezedLines({ files }: Change, signs: string): string {
  return squeeze(files.map(({ hunks }) => signed(hunks, signs).join('')).join('\0'));
}

function underSettings(finding: Finding, settings: Settings): Finding {
  const reason = whyExcluded(finding, settings) ?? whyTooDoubtful(finding, settings);
  return after(
    withRule(finding, settings),
    reason === undefined ? { kind: 'included' } : { kind: 'excluded', reason },
  );
}

/**
 * When an unchanged file is reviewed afresh, the new review replaces the old one's lesser findings. Whatever
 * could fail the check stays, or asking again would be a way past it.
 */
export function retire(
  { change, findings, fresh }: { change: Change; findings: readonly Finding[]; fresh: ReadonlySet<string> },
  reviewed: readonly ChangedFile[],
  known: readonly Finding[],
  settings: Settings,
): Finding[] {
  const redone = new Set(reviewed.map(({ path }) => path));
  const unchanged = known.filter(
    ({ path, seen }) => redone.has(path) && seen.file === change.file(path)?.digest,
  );
  const ids = new Set(settings.failOn === 'comment' ? [] : unchanged.map(({ id }) => id));
  return findings.map((finding) =>
    ids.has(finding.id) && !fresh.has(finding.id) ? after(finding, { kind: 'not-raised-again' }) : finding,
  );
}
