import type { Subject } from '../../change/subject.js';
import { ofKind } from '../../findings/events.js';
import { isLive } from '../../findings/finding.js';
import { stateOf } from '../../findings/state.js';
import { canBlock } from '../../findings/verdict.js';
import { failedResult, readDetails, skippedResult, type Result } from '../../run/result.js';
import { runMode } from '../../run/run.js';
import type { Settings } from '../../settings/schema.js';
import { UserError } from '../../system/errors.js';
import { clip, count, shortSha } from '../../system/text.js';
import { ACTIONS_BOT, isNamed, listComments, whoAmI, type Comment } from '../api/comments.js';
import type { Pull } from '../api/pulls.js';
import type { Job } from '../job.js';
import { Markers } from '../publish/markers.js';
import { asSummary } from '../publish/summary.js';
import { parseConsensusReview, type EarlierReview } from './consensus-review.js';

/** Has the council sort the newest trusted review of the current head. It only reads. */
export async function triagePull(
  job: Job,
  pull: Pull,
  settings: Settings,
  subject: () => Promise<Subject>,
): Promise<Result> {
  const { github, logger } = job;
  const head = pull.head.sha;
  const [comments, me] = await Promise.all([listComments(github, pull.number), whoAmI(github)]);
  // From a terminal, "ourselves" includes the workflow.
  const trusted = [me, ...(job.local ? [ACTIONS_BOT] : []), ...settings.trustedAuthors];
  const review = comments
    .filter(({ user }) => isNamed(user, trusted))
    .sort((a, b) => a.updated_at.localeCompare(b.updated_at))
    .flatMap((comment) => {
      const read = ownReview(comment, settings, head) ?? parseConsensusReview(comment.body, head);
      return read ? { ...read, url: comment.html_url } : [];
    })
    .at(-1);
  if (!review) {
    return skippedResult(settings, `There is no review of ${shortSha(head)} by a trusted author.`, head);
  }

  const { verdict, findings, hasBlockers, gap, unreadable = [], url } = review;
  const [example] = unreadable.map((line) => clip(line, 200));
  const source = { pullNumber: pull.number, url };
  const claimsFindings = verdict === 'request_changes' || (verdict !== 'skipped' && example !== undefined);
  if (claimsFindings && findings.length === 0) {
    const form = '`- [severity] file:line — issue — fix`';
    throw new UserError(
      `The review at ${url} claims findings, but none could be read. Each must be a bullet ${form}.`,
    );
  }
  const blocker = unreadable.find((line) => /^[^\]]*blocker/i.test(line));
  if (blocker)
    throw new UserError(`A blocker in the review at ${url} could not be read: ${clip(blocker, 200)}`);
  if (example) logger.warn(`${count(unreadable.length, 'bullet')} could not be read, such as: ${example}`);
  const incomplete = gap !== undefined && `The review at ${url} is incomplete. ${gap} Run it again first.`;
  if (incomplete && !hasBlockers) return { ...failedResult(settings, incomplete, head), source };
  const isUnblocked = (verdict === 'approve' || verdict === 'comment') && !hasBlockers;
  if (verdict === 'skipped' || isUnblocked || findings.length === 0) {
    const reason = `The review ${verdict === 'skipped' ? 'was skipped' : 'has no blockers'}, so there is nothing to sort.`;
    return { ...skippedResult(settings, reason, head), verdict, source };
  }
  const result = await runMode({ settings, subject: await subject(), fixTarget: {}, toSort: findings }, job);
  if (incomplete) return { ...result, verdict: 'incomplete', complete: false, reason: incomplete, source };
  return result.complete ? { ...result, verdict, reason: '', source } : { ...result, verdict: 'incomplete' };
}

function ownReview(comment: Comment, { statusName }: Settings, head: string): EarlierReview | undefined {
  const events = asSummary(comment, new Markers(statusName))?.events ?? [];
  const review = ofKind(events, 'reviewed').findLast(({ commit }) => commit === head);
  if (!review) return undefined;
  const { verdict, complete, findings: all } = stateOf(events, review);
  const findings = all.filter(isLive);
  const gap = complete ? undefined : (readDetails(review)?.reason ?? '');
  return { verdict, findings, hasBlockers: findings.some(canBlock), gap };
}
