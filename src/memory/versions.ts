import pLimit from 'p-limit';
import { Change } from '../change/change.js';
import type { Subject } from '../change/subject.js';
import { digest } from '../findings/digest.js';
import type { Finding } from '../findings/finding.js';
import { unique } from '../system/lists.js';
import { memoize } from '../system/memo.js';

const VERSIONS_KEPT = 30;

/** Identifies what reviewers read of a change. Skipped files, and where the base has got to, play no part. */
export function versionOf({ files }: Change): string {
  return digest(files.flatMap((file) => (file.omitted?.status === 'skipped' ? [] : file.digest)));
}

export function wasJudgedOn({ seen }: Finding, change: Change): boolean {
  // A version 1 record has digests of the whole change.
  return seen.patches.includes(versionOf(change)) || seen.patches.includes(change.digest);
}

/** Notes that a finding stays open on this version of the change, so that nobody is asked about it again. */
export function judgedOn(change: Change, finding: Finding): Finding {
  const patches = unique([...finding.seen.patches, versionOf(change)]).slice(-VERSIONS_KEPT);
  return { ...finding, seen: { ...finding.seen, patches } };
}

/** Notes that a reviewer has seen the fault in this version of the change. */
export function confirmedOn(change: Change, finding: Finding): Finding {
  const { seen } = judgedOn(change, finding);
  const confirmed = { head: change.head, base: change.base, path: finding.path };
  return {
    ...finding,
    seen: { ...seen, commit: seen.commit || change.head, file: change.file(finding.path)?.digest, confirmed },
  };
}

/** The change as it was when a finding was last confirmed. Undefined if its commits cannot be had any more. */
export type EarlierChange = (finding: Finding) => Promise<Change | undefined>;

export function earlierChanges({ change, fetch }: Subject): EarlierChange {
  // Fetches into one shallow clone must take turns.
  const inTurn = pLimit(1);
  const read = memoize((range: string) =>
    inTurn(async () => {
      const [base = '', head = ''] = range.split('..');
      if (base === change.base && head === change.head) return change;
      await fetch?.(unique([base, head]));
      return Change.read(change.git, base, head, change.selection);
    }).catch(() => undefined),
  );
  return ({ seen: { confirmed } }) =>
    confirmed ? read(`${confirmed.base ?? change.base}..${confirmed.head}`) : Promise.resolve(undefined);
}
