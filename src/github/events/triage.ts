import type { Subject } from '../../change/subject.js';
import { ofKind } from '../../findings/events.js';
import { isLive, type Finding } from '../../findings/finding.js';
import { stateOf } from '../../findings/state.js';
import { canBlock, type Verdict } from '../../findings/verdict.js';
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
import { parseConsensusReview } from './consensus-review.js';

interface EarlierReview {
  readonly url: string;
  readonly verdict: Verdict;
  readonly findings: readonly Finding[];
  readonly hasBlockers: boolean;
  /** Why it did not finish, if it did not. */
  readonly gap?: string;
  readonly unreadable: readonly string[];
}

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
    .flatMap((comment) => readReview(comment, new Markers(settings.statusName), head) ?? [])
    .at(-1);
  if (!review) {
    return skippedResult(settings, `There is no review of ${shortSha(head)} by a trusted author.`, head);
  }

  const { verdict, findings, unreadable, url } = review;
  const [example] = unreadable.map((line) => clip(line, 200));
  const source = { pullNumber: pull.number, url };
  if (
    verdict !== 'skipped' &&
    findings.length === 0 &&
    (verdict === 'request_changes' || example !== undefined)
  ) {
    const form = '`- [severity] file:line — issue — fix`';
    throw new UserError(
      `The review at ${url} claims findings, but none could be read. Each must be a bullet ${form}.`,
    );
  }
  const blocker = unreadable.find((line) => /^[^\]]*blocker/i.test(line));
  if (blocker !== undefined) {
    throw new UserError(`A blocker in the review at ${url} could not be read: ${clip(blocker, 200)}`);
  }
  if (example !== undefined) {
    logger.warn(`${count(unreadable.length, 'bullet')} could not be read, such as: ${example}`);
  }
  const incomplete =
    review.gap === undefined
      ? undefined
      : `The review at ${url} is incomplete. ${review.gap} Run it again first.`;
  if (incomplete !== undefined && !review.hasBlockers) {
    return { ...failedResult(settings, incomplete, head), source };
  }
  const isUnblocked = (verdict === 'approve' || verdict === 'comment') && !review.hasBlockers;
  if (verdict === 'skipped' || isUnblocked || findings.length === 0) {
    const reason = `The review ${verdict === 'skipped' ? 'was skipped' : 'has no blockers'}, so there is nothing to sort.`;
    return { ...skippedResult(settings, reason, head), verdict, source };
  }
  const result = await runMode({ settings, subject: await subject(), fixTarget: {}, toSort: findings }, job);
  if (incomplete !== undefined) {
    return { ...result, verdict: 'incomplete', complete: false, reason: incomplete, source };
  }
  return result.complete ? { ...result, verdict, reason: '', source } : { ...result, verdict: 'incomplete' };
}

function readReview(comment: Comment, markers: Markers, head: string): EarlierReview | undefined {
  const url = comment.html_url;
  const events = asSummary(comment, markers)?.events ?? [];
  const review = ofKind(events, 'reviewed').findLast(({ commit }) => commit === head);
  if (review) {
    const state = stateOf(events, review);
    const findings = state.findings.filter(isLive);
    return {
      url,
      verdict: state.verdict,
      findings,
      hasBlockers: findings.some(canBlock),
      unreadable: [],
      gap: state.complete ? undefined : (readDetails(review)?.reason ?? ''),
    };
  }
  const foreign = parseConsensusReview(comment.body);
  if (!foreign || !head.startsWith(foreign.sha)) return undefined;
  return { ...foreign, url, hasBlockers: foreign.findings.some(({ severity }) => severity === 'critical') };
}
