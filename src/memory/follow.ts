import type { Change } from '../change/change.js';
import { signed } from '../change/hunks.js';
import type { Finding } from '../findings/finding.js';
import { ground, squeeze } from '../findings/ground.js';

const PATCHES_KEPT = 30;

/**
 * Finds a finding's quote again in another version of the change, in another file if its own is gone.
 * Undefined when the quoted code is no longer there.
 */
export async function follow(change: Change, finding: Finding): Promise<Finding | undefined> {
  const hasLeft = finding.seen.file !== undefined && !change.file(finding.path)?.after;
  const quote = squeeze(finding.evidence);
  const heirs = (hasLeft ? change.files : []).filter(
    (file) => file.previousPath === finding.path || squeeze(signed(file.hunks, '+').join('')).includes(quote),
  );
  for (const { path } of [...heirs, finding]) {
    const moved = ground({ ...finding, path }, await change.source(path));
    // A line that was at the head and is now among the removed ones has changed.
    if (moved && (finding.removed || !moved.removed)) {
      return { ...moved, seen: { ...finding.seen, commit: change.head } };
    }
  }
  return undefined;
}

/** Records that a finding was judged against this version of the change. */
export function judgedAt(change: Change, finding: Finding, commit = change.head): Finding {
  const patches = [...finding.seen.patches, change.digest].slice(-PATCHES_KEPT);
  return { ...finding, seen: { commit, patches, file: change.file(finding.path)?.digest } };
}
