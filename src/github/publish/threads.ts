import { bySeverity, fingerprintsOf, isLive, type Finding } from '../../findings/finding.js';
import { blocking, isBlocker } from '../../findings/verdict.js';
import { urgency } from '../../report/finding-text.js';
import { firstLine } from '../../system/text.js';
import { isRulingOn } from './rulings.js';
import { storedFindings, type Stored, type Thread } from './stored.js';

export function threadsOf(finding: Finding, { threads }: Stored): Thread[] {
  const fingerprints = fingerprintsOf(finding);
  return threads.filter((thread) => fingerprints.includes(thread.finding.fingerprint));
}

/** Whether each thread should now be resolved, by its marker. A thread that a person resolved is left alone. */
export function wantedStates(findings: readonly Finding[], stored: Stored): Map<string, boolean> {
  const hadEnded = new Set(
    storedFindings(stored).flatMap((finding) => (isLive(finding) ? [] : fingerprintsOf(finding))),
  );
  const isNewlyDismissed = (finding: Finding): boolean =>
    finding.outcome === 'dismissed' &&
    (!hadEnded.has(finding.fingerprint) ||
      stored.answers.pending.some(({ ruling }) => isRulingOn(finding, ruling)));
  const turned = findings.filter((finding) =>
    isLive(finding)
      ? hadEnded.has(finding.fingerprint)
      : finding.outcome === 'fixed' || isNewlyDismissed(finding),
  );
  return new Map(
    turned.flatMap((finding) =>
      threadsOf(finding, stored).map(({ comment }) => [firstLine(comment.body), !isLive(finding)] as const),
    ),
  );
}

/** The threads of findings that this run's settings or review have dismissed. Nothing there says why yet. */
export function unexplainedThreads(findings: readonly Finding[], stored: Stored): [Thread, Finding][] {
  const wasOpen = new Set(storedFindings(stored).filter(isLive).flatMap(fingerprintsOf));
  return findings
    .filter((f) => f.outcome === 'dismissed' && f.dismissedBy === undefined && wasOpen.has(f.fingerprint))
    .flatMap((finding) => threadsOf(finding, stored).map((thread): [Thread, Finding] => [thread, finding]));
}

/** Threads whose finding has become graver since it was posted. Restored from them, it might no longer block. */
export function understatedThreads(findings: readonly Finding[], stored: Stored): [Thread, Finding][] {
  const removed = duplicateThreads(findings, stored);
  const understates = (posted: Finding, now: Finding): boolean =>
    !isBlocker(posted) ||
    bySeverity(now.severity, posted.severity) < 0 ||
    (now.reproduced === true && !posted.reproduced) ||
    (now.regression === true && !posted.regression);
  const blockers = blocking(findings);
  // A major finding starts to block when a second is found, and stops when that is fixed.
  const misleads = ({ comment }: Thread, now: Finding): boolean =>
    comment.body.includes(`, ${urgency(!blockers.includes(now))} · `);
  return findings.filter(isBlocker).flatMap((finding) =>
    threadsOf(finding, stored)
      .filter(
        (thread) =>
          !removed.includes(thread) && (understates(thread.finding, finding) || misleads(thread, finding)),
      )
      .map((thread): [Thread, Finding] => [thread, finding]),
  );
}

/** Where overlapping runs have both posted a finding, the copies that can go. One with a reply is kept. */
export function duplicateThreads(findings: readonly Finding[], stored: Stored): Thread[] {
  return findings.flatMap((finding) =>
    threadsOf(finding, stored)
      .sort((a, b) => +b.hasReplies - +a.hasReplies || a.comment.id - b.comment.id)
      .slice(1)
      .filter(({ hasReplies }) => !hasReplies),
  );
}
