import { saidBefore } from '../../context/said-before.js';
import { isLive, type Finding } from '../../findings/finding.js';
import { blocking } from '../../findings/verdict.js';
import type { Result } from '../../result.js';
import type { Settings } from '../../settings/schema.js';
import { isNamed, toRemark, type ReviewComment } from '../api/comments.js';
import type { Pull } from '../api/pulls.js';
import { Markers } from './markers.js';
import type { Stored } from './stored.js';
import { threadsOf } from './threads.js';

/** Anyone can make such an account, the author too. */
const STRANGERS = ['NONE', 'FIRST_TIMER', 'FIRST_TIME_CONTRIBUTOR'];

/** Marks the new findings that somebody's review comment has already made. */
export function withSaidByOthers(
  result: Result,
  stored: Stored,
  pull: Pull,
  { otherBots }: Settings,
): Result {
  const counts = ({ user, line, body, author_association: association }: ReviewComment): boolean =>
    typeof line === 'number' &&
    user?.login !== pull.user?.login &&
    !Markers.of(body) &&
    // The comments of other-bots are classed in the review, which decides what becomes of them.
    !isNamed(user, otherBots, true) &&
    (user?.type === 'Bot' || !STRANGERS.includes(association ?? ''));
  const remarks = stored.reviewComments.filter(counts).map(toRemark);
  const marked = (finding: Finding): Finding => {
    if (threadsOf(finding, stored).length > 0) return { ...finding, alreadySaid: undefined };
    if (!isLive(finding) || !result.fresh.includes(finding.id)) return finding;
    return { ...finding, alreadySaid: saidBefore(finding, remarks) ?? finding.alreadySaid };
  };
  return { ...result, findings: result.findings.map(marked) };
}

/** What fails the check gets its thread whoever said it first: without the summary, only the thread remembers it. */
export function needsThreadAnyway(finding: Finding, result: Result): boolean {
  return blocking(result.findings).some(({ id }) => id === finding.id);
}
