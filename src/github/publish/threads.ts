// What each of our threads needs, for it to match its finding.
import { saidBefore } from '../../context/said-before.js';
import { ofKind, type Head } from '../../findings/events.js';
import { isLive, type Finding } from '../../findings/finding.js';
import { stateOf } from '../../findings/state.js';
import { blocking, canBlock } from '../../findings/verdict.js';
import { urgency } from '../../report/finding-text.js';
import type { Settings } from '../../settings/schema.js';
import { firstLine } from '../../system/text.js';
import { isNamed, toRemark, type ReviewComment } from '../api/comments.js';
import type { Pull } from '../api/pulls.js';
import { Markers } from './markers.js';
import type { Stored, Thread } from './stored.js';

/** Anyone can make such an account, the author too. */
const STRANGERS = ['NONE', 'FIRST_TIMER', 'FIRST_TIME_CONTRIBUTOR'];

export function threadsOf({ fingerprints }: Finding, { threads }: Stored): Thread[] {
  return threads.filter(({ fingerprint }) => fingerprints.includes(fingerprint));
}

/** Whether each thread should now be resolved, by its marker. One that a person resolved stays so, unless its finding comes back. */
export function wantedStates(findings: readonly Finding[], stored: Stored, head: Head): Map<string, boolean> {
  const before = stateOf(stored.events, head).findings;
  const hadEnded = ({ fingerprint }: Finding): boolean =>
    before.some((then) => then.fingerprint === fingerprint && !isLive(then));
  const turned = findings.filter((one) => !isLive(one) || one.isReopened === true || hadEnded(one));
  return new Map(
    turned.flatMap((finding) =>
      threadsOf(finding, stored).map(({ comment }) => [firstLine(comment.body), !isLive(finding)] as const),
    ),
  );
}

/** Whether a thread says less of its finding than is now known, or the wrong thing about whether it blocks. */
export function isOutdated({ comment, events }: Thread, finding: Finding, blocks: boolean): boolean {
  const { severity, stands, reproduced, regression } = finding;
  const posted = ofKind(events, 'raised').map(({ candidate }) => candidate);
  const isAsPosted =
    posted.length === 0 ||
    (posted.some((then) => then.severity === severity && then.stands === stands) &&
      posted.some((then) => then.reproduced === reproduced && then.regression === regression));
  // A major finding starts to block when a second is found, and stops when that is fixed.
  return canBlock(finding) && (!isAsPosted || comment.body.includes(`, ${urgency(!blocks)} · `));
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

/** The open findings that lack a thread. What blocks gets one whoever said it first, since the thread remembers it. */
export function unposted(findings: readonly Finding[], stored: Stored): Finding[] {
  const blockers = blocking(findings);
  return findings.filter(
    (finding) =>
      isLive(finding) &&
      threadsOf(finding, stored).length === 0 &&
      (!finding.alreadySaid || blockers.includes(finding)),
  );
}

/** Marks the findings without a thread that somebody's review comment has already made. */
export function withSaidByOthers(
  findings: readonly Finding[],
  stored: Stored,
  pull: Pull,
  { otherBots }: Settings,
): Finding[] {
  const counts = ({ user, line, body, author_association: association }: ReviewComment): boolean =>
    typeof line === 'number' &&
    user?.login !== pull.user?.login &&
    !Markers.of(body) &&
    // The comments of other-bots are classed in the review, which decides what becomes of them.
    !isNamed(user, otherBots, true) &&
    (user?.type === 'Bot' || !STRANGERS.includes(association ?? ''));
  const remarks = stored.reviewComments.filter(counts).map(toRemark);
  return findings.map((finding) =>
    isLive(finding) && threadsOf(finding, stored).length === 0
      ? { ...finding, alreadySaid: saidBefore(finding, remarks) ?? finding.alreadySaid }
      : finding,
  );
}
