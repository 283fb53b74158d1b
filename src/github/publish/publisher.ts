import type { Change } from '../../change/change.js';
import { isLive, worstFirst, type Finding } from '../../findings/finding.js';
import { blocking } from '../../findings/verdict.js';
import { endingAnswer } from '../../report/answers.js';
import type { Result } from '../../result.js';
import { traitsOf } from '../../settings/modes.js';
import type { Settings } from '../../settings/schema.js';
import { lazy } from '../../system/memo.js';
import { explainFailure } from '../api/client.js';
import { deleteComment, postComment, postInThread, whoAmI, type Comment } from '../api/comments.js';
import { listSpans, type Pull } from '../api/pulls.js';
import { setStatus, type Status } from '../api/statuses.js';
import { setThreads } from '../api/threads.js';
import type { Job } from '../job.js';
import { answerTag, type AnswerTag } from './answer-tag.js';
import { rewritten } from './inline.js';
import { Markers } from './markers.js';
import { inlineComments, postReview } from './review.js';
import { needsThreadAnyway } from './said-by-others.js';
import { byDay, spendingOf } from './spending.js';
import { statusesFor, statusUrl } from './status.js';
import { readStored, type Stored } from './stored.js';
import { summaryBody, writeSummary } from './summary.js';
import {
  duplicateThreads,
  threadsOf,
  understatedThreads,
  unexplainedThreads,
  wantedStates,
} from './threads.js';

export const COMMENTING = 'pull-requests: write';

/** Every write to a pull request goes through here. One that fails is a warning, and the rest go on. */
export class Publisher {
  readonly me = lazy(() => whoAmI(this.job.github));
  /** GitHub lists only the newest head's files, so they must be read before a push of ours. */
  readonly readSpans = lazy(() => listSpans(this.job.github, this.pull.number).catch(() => undefined));
  private readonly markers: Markers;
  /** A run may write the summary twice, and pays once. */
  private isCharged = false;

  constructor(
    private readonly job: Job,
    private readonly pull: Pull,
    private readonly settings: Settings,
  ) {
    this.markers = new Markers(settings.statusName);
  }

  read(): Promise<Stored> {
    return readStored(this.job.github, this.pull, this.markers, this.me());
  }

  async setStatus(sha: string, status: Status): Promise<void> {
    const { github, runUrl = `${github.url}/pull/${this.pull.number}`, logger } = this.job;
    const url = statusUrl(runUrl, this.pull.base.ref);
    await this.write('set the commit status', 'statuses: write', () =>
      setStatus(github, this.settings.statusName, sha, { ...logger.redact(status), url }),
    );
  }

  /** Sets the statuses, and leaves the comments alone. */
  async setStatuses(result: Result): Promise<Result> {
    for (const [sha, status] of statusesFor(result)) await this.setStatus(sha, status);
    return result;
  }

  async acknowledge({ id, thread }: { id: number; thread?: number }): Promise<void> {
    const { octokit, repo } = this.job.github;
    const { createForIssueComment, createForPullRequestReviewComment } = octokit.rest.reactions;
    const react = thread === undefined ? createForIssueComment : createForPullRequestReviewComment;
    await this.write('react to the command', COMMENTING, () =>
      react({ ...repo, comment_id: id, content: 'eyes' }),
    );
  }

  /** Posts in the thread that starts with that comment, or else in the conversation. */
  async answer(tag: AnswerTag, text: string, thread: number | undefined): Promise<void> {
    const { logger } = this.job;
    await this.post(answerTag(logger.redact(tag), this.markers), text, thread);
  }

  async removeSurplus({ answers }: Stored): Promise<void> {
    await this.write('remove an answer that was posted twice', COMMENTING, async () => {
      for (const { id, inThread } of answers.surplus) {
        await deleteComment(this.job.github, inThread ? 'review' : 'issue', id);
      }
    });
  }

  /**
   * Brings the threads and the summary in line with the result. With `reviewed`, new findings get inline comments
   * too; `isNewest` says whether that change is still the pull request's.
   */
  async comment(
    result: Result,
    stored: Stored,
    reviewed?: { change: Change; isNewest: boolean },
  ): Promise<void> {
    const { github, logger } = this.job;
    const { pull } = this;
    if (result.verdict === 'skipped' && stored.summaries.length + stored.threads.length === 0) return;

    await this.write('remove a comment that was posted twice', COMMENTING, async () => {
      for (const { comment } of duplicateThreads(result.findings, stored)) {
        await deleteComment(github, 'review', comment.id);
      }
    });
    for (const [{ comment }, finding] of unexplainedThreads(result.findings, stored)) {
      const marker = this.markers.line('ending', result.reviewedSha + String(comment.id));
      if (stored.reviewComments.some(({ body }) => body.startsWith(marker))) continue;
      await this.post(marker, endingAnswer(finding), comment.id);
    }
    await this.write('resolve or reopen threads', 'contents: write', () =>
      setThreads(github, pull.number, wantedStates(result.findings, stored)),
    );
    for (const [{ comment }, finding] of understatedThreads(result.findings, stored)) {
      const body = rewritten(
        comment.body,
        logger.redact(finding),
        blocking(result.findings).includes(finding),
        this.markers,
      );
      await this.write('update a comment', COMMENTING, async () => {
        await github.pace();
        await github.octokit.rest.pulls.updateReviewComment({ ...github.repo, comment_id: comment.id, body });
      });
    }
    if (reviewed) {
      await this.write('post the review', COMMENTING, () =>
        this.review(result, stored, reviewed.change, reviewed.isNewest),
      );
    }
    await this.write('post the summary', COMMENTING, async () => {
      const told = logger.redact({ ...result, warnings: logger.warnings });
      const spending = byDay([...stored.history.spending, ...spendingOf(this.isCharged ? [] : result.bill)]);
      const body = summaryBody(
        { ...told, history: { ...stored.history, spending } },
        this.markers,
        pull.base.ref,
        github.url,
      );
      await writeSummary(github, pull, body, stored.summaries, await this.me());
      this.isCharged = true;
    });
    await this.removeSurplus(stored);
  }

  get writes(): boolean {
    return !this.settings.dryRun && traitsOf(this.settings).reviews;
  }

  async write(what: string, permission: string, action: () => Promise<unknown>): Promise<void> {
    if (!this.writes) return;
    await action().catch((error: unknown) => {
      this.job.logger.warn(explainFailure(what, permission, error));
    });
  }

  private async post(marker: string, text: string, thread: number | undefined): Promise<void> {
    const { github, logger } = this.job;
    const body = `${marker}\n\n${logger.redact(text)}`;
    const isIt = (comment: Comment): boolean => comment.body.startsWith(marker);
    await this.write('answer the comment', COMMENTING, async () => {
      await github.pace();
      if (thread === undefined) await postComment(github, this.pull.number, body, isIt);
      else await postInThread(github, this.pull.number, thread, body, isIt);
    });
  }

  private async review(result: Result, stored: Stored, change: Change, isNewest: boolean): Promise<void> {
    const isDue = (finding: Finding): boolean =>
      finding.alreadySaid
        ? needsThreadAnyway(finding, result)
        : result.fresh.includes(finding.id) || finding.fixTakenOut === true;
    const unposted = this.job.logger
      .redact(result.findings)
      .filter((finding) => isLive(finding) && isDue(finding) && threadsOf(finding, stored).length === 0)
      .sort(worstFirst);
    const spans = isNewest && unposted.length > 0 ? await this.readSpans() : undefined;
    const comments = (
      await inlineComments(unposted, blocking(result.findings), change, spans, this.markers)
    ).slice(0, this.settings.maxComments);
    if (comments.length > 0) {
      await postReview(this.job.github, this.pull.number, result, comments, this.markers);
    }
  }
}
