import type { Change, ChangedFile } from '../change/change.js';
import { isLive, isSerious, withOutcome, type Finding } from '../findings/finding.js';
import { reopen, type LastIds } from '../findings/identity.js';
import { isBlocker } from '../findings/verdict.js';
import type { Settings } from '../settings/schema.js';
import { follow } from './follow.js';
import { applyPolicy } from './policy.js';
import type { Coverage } from './review-cache.js';

/** What one run hands to the next. */
export interface Memory {
  readonly findings: readonly Finding[];
  readonly coverage: Coverage;
  readonly lastIds: LastIds;
}

/** Brings stored findings up to date with the change, as far as that can be done without a model. */
export async function recall(
  stored: readonly Finding[],
  change: Change,
  pending: readonly ChangedFile[],
  settings: Settings,
): Promise<Finding[]> {
  const reviewedAgain = new Set(pending.map(({ path }) => path));
  const recalled: Finding[] = [];
  for (const then of stored) {
    // What the panel set aside was reported then, and a new review of the file supersedes it.
    const wasSetAside = !isLive(then) && then.outcome !== 'fixed' && then.dismissedBy === undefined;
    if (wasSetAside && (reviewedAgain.has(then.path) || hasLeft(then, change))) continue;

    const moved = await follow(change, then);
    recalled.push(applyPolicy(update(moved ?? then, moved !== undefined, change), settings));
  }
  return recalled;
}

function hasLeft({ path, seen }: Finding, change: Change): boolean {
  // A finding in a file that was never in the diff lasts as long as there is anything to review.
  return change.isEmpty || (seen.file !== undefined && !change.file(path));
}

/**
 * Whether a fixed finding may be in the code again. Either the whole change is a version in which it was seen,
 * or its file is back as it was, and the fix (our commit, or a guard elsewhere) may have been dropped.
 */
function mayBeBack(finding: Finding, change: Change): boolean {
  const { path, seen, fix } = finding;
  if (seen.patches.includes(change.digest)) return true;
  const fileIsAsItWas = seen.file !== undefined && seen.file === change.file(path)?.digest && !change.isEmpty;
  return (
    fileIsAsItWas && seen.cleared !== change.digest && (isSerious(finding) || fix.status === 'committed')
  );
}

function update(finding: Finding, quoteStands: boolean, change: Change): Finding {
  const { path, outcome, dismissedBy } = finding;
  if (dismissedBy !== undefined) return quoteStands ? finding : { ...finding, dismissedBy: undefined };
  if (outcome === 'fixed' && mayBeBack(finding, change)) {
    return reopen(finding, 'The code is back as it was.');
  }
  if (!isLive(finding)) return finding;

  const renamed = change.files.find(({ previousPath }) => previousPath === path);
  if (renamed) return { ...finding, path: renamed.path };
  const file = change.file(path);
  if (hasLeft(finding, change)) {
    return withOutcome(finding, file ? 'dismissed' : 'fixed', 'Its file is no longer under review.');
  }
  return finding;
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
    ids.has(finding.id) && !fresh.has(finding.id) && isLive(finding) && !isBlocker(finding)
      ? withOutcome(finding, 'dismissed', 'A fresh review of the file did not raise it again.')
      : finding,
  );
}
