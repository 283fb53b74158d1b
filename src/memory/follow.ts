import type { Change } from '../change/change.js';
import { signed } from '../change/hunks.js';
import { kindOf } from '../change/kinds.js';
import { originalPath, type Finding } from '../findings/finding.js';
import { ground, squeeze } from '../findings/ground.js';
import { unique } from '../system/lists.js';
import type { EarlierChange } from './versions.js';

/** Skipped files have no diff to search, so each one is read whole. */
const MOST_SKIPPED_FILES = 300;

/** Finds a finding's quote in another version of the change, also after a move. Undefined when it is gone. */
export async function follow(
  change: Change,
  finding: Finding,
  earlier?: EarlierChange,
): Promise<Finding | undefined> {
  const inPlace = await findIn(change, finding, finding.path);
  const hasLeft = hasLeftChange(finding, change);
  if (inPlace && !hasLeft) return inPlace;

  for (const path of destinations(change, finding)) {
    const moved = await findIn(change, finding, path);
    if (!moved) continue;
    // Once a finding is fixed, only its very lines bring it back. A short quote turns up in new code by chance.
    const digests = [moved, finding].map(({ quoteAt }) => quoteAt?.digest);
    if (finding.outcome === 'fixed' && finding.quoteAt && digests[0] !== digests[1]) continue;
    // A file that had the same code all along is not where this code went.
    const { confirmed, origin } = finding.seen;
    const isOwn = path === (confirmed?.path ?? origin) || change.file(path)?.previousPath === finding.path;
    const before = isOwn ? undefined : await earlier?.(finding);
    if (before?.file(path) && (await findIn(before, finding, path))) continue;
    return { ...moved, seen: { ...moved.seen, origin: originalPath(finding) } };
  }
  return hasLeft ? undefined : inPlace;
}

/** Whether the finding's file, or all that could have caused it, is no longer part of the change. */
export function hasLeftChange({ path, seen, removed }: Finding, change: Change): boolean {
  const file = change.file(path);
  if (file) return !file.after && !removed;
  return (
    seen.file !== undefined || change.files.every((other) => other.omitted && kindOf(other.path) === 'prose')
  );
}

async function findIn(change: Change, finding: Finding, path: string): Promise<Finding | undefined> {
  const source = await change.source(path);
  const moved = ground({ ...finding, path }, source);
  // A deleted line that is back has changed, and so has a line that is now deleted.
  return moved?.removed === finding.removed
    ? { ...moved, seen: { ...finding.seen, commit: change.head } }
    : undefined;
}

/** The files that the quoted code may have moved to, a rename first. */
function destinations(change: Change, finding: Finding): string[] {
  const others = change.files.filter(({ path, after }) => path !== finding.path && after);
  const renamed = others.filter(({ previousPath }) => previousPath === finding.path);
  const fileIsGone = !change.file(finding.path)?.after;
  if (finding.removed) return renamed.map(({ path }) => path);

  const quote = squeeze(finding.evidence);
  const reviewed = others.filter(({ hunks, isWhole }) =>
    squeeze(signed(hunks, isWhole ? '+ ' : '+').join('')).includes(quote),
  );
  // A changelog may quote the code that a push has fixed.
  const kinds = fileIsGone && finding.outcome !== 'fixed' ? ['binary'] : ['binary', 'prose'];
  const skipped = others
    .filter(({ path, omitted }) => omitted && !kinds.includes(kindOf(path)))
    .slice(0, MOST_SKIPPED_FILES);
  return unique([...renamed, ...reviewed, ...skipped].map(({ path }) => path));
}
