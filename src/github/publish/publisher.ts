import type { Change } from '../../change/change.js';
import type { Event, Head } from '../../findings/events.js';
import { blocking } from '../../findings/verdict.js';
import { endingAnswer } from '../../report/finding-text.js';
import type { Result } from '../../run/result.js';
import { traitsOf } from '../../settings/modes.js';
import type { Settings } from '../../settings/schema.js';
import { groupBy } from '../../system/lists.js';
import { lazy } from '../../system/memo.js';
import { explainFailure } from '../api/client.js';
import { deleteComment, postComment, setThreads, type Comment } from '../api/comments.js';
import { getPull, listOpenPulls, listSpans, type Pull } from '../api/pulls.js';
import { readStatus, setStatus, type Status } from '../api/statuses.js';
import type { Job } from '../job.js';
import { inlineComments, postReview, rewritten, type InlineScope } from './inline.js';
import { Markers, pack } from './markers.js';
import type { AnswerTag } from './record.js';
import { statusesFor, statusUrl, worseVerdict } from './status.js';
import { readStored, type Stored } from './stored.js';
import { summaryBody, writeSummary } from './summary.js';
import { duplicateThreads, isOutdated, threadsOf, unposted, wantedStates } from './threads.js';

export const COMMENTING = 'pull-requests: write';

/** `stored` is absent if the comments could not be read. */
export interface Reading {
  readonly stored?: Stored;
  readonly pull: Pull;
}

/** `isNewest` says whether the change is still the pull request's. */
export type Reviewed = Readonly<{ change: Change; isNewest: boolean }>;

/** Every write to a pull request goes through here. One that fails is a warning, and the rest go on. */
export class Publisher {
  /** GitHub lists only the newest head's files, so they must be read before a push of ours. */
  readonly readSpans = lazy(() => listSpans(this.job.github, this.pull.number).catch(() => undefined));
  private readonly openPulls = lazy(() => listOpenPulls(this.job.github));
  hasSetVerdict = false;
  private readonly markers: Markers;

  constructor(
    readonly job: Job,
    readonly pull: Pull,
    readonly settings: Settings,
  ) {
    this.markers = new Markers(settings.statusName);
  }

  get writes(): boolean {
    return !this.settings.dryRun && traitsOf(this.settings).reviews;
  }

  read(): Promise<Stored> {
    return readStored(this.job.github, this.pull.number, this.markers);
  }

  /**
   * The comments and the pull request as they are now. If GitHub cannot be read, a write may still get through.
   * Before a pass the other open pull requests are needed too, and their list has this one.
   */
  async readAgain(isPassing = false): Promise<Reading> {
    const { number } = this.pull;
    const readPull = async (): Promise<Pull> =>
      (isPassing ? await this.openPulls() : []).find((pull) => pull.number === number) ??
      getPull(this.job.github, number);
    const [stored, pull] = await Promise.all([
      this.read().catch(() => undefined),
      readPull().catch(() => this.pull),
    ]);
    return { stored, pull };
  }

  /** Our status on the head, if it has one and it can be read. */
  readStatus(): Promise<Status | undefined> {
    return readStatus(this.job.github, this.settings.statusName, this.pull.head.sha).catch(() => undefined);
  }

  async setStatus(sha: string, given: Status): Promise<void> {
    const { github, runUrl = `${github.url}/pull/${this.pull.number}`, logger } = this.job;
    const others = async (): Promise<Pull[]> =>
      (await this.openPulls()).filter(({ number, head }) => head.sha === sha && number !== this.pull.number);
    await this.write('set the commit status', 'statuses: write', async () => {
      const other = given.state === 'success' ? await worseVerdict(github, this.settings, others) : undefined;
      const url = statusUrl(runUrl, other?.base ?? this.pull.base.ref);
      await setStatus(github, this.settings.statusName, sha, { ...logger.redact(other ?? given), url });
    });
  }

  /** Sets the status of the result's commits, and leaves the comments alone. */
  async setVerdict(result: Result): Promise<Result> {
    for (const [sha, status] of statusesFor(result)) await this.setStatus(sha, status);
    this.hasSetVerdict = true;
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
    await this.post(this.markers.line('answer', pack(this.job.logger.redact(tag))), text, thread);
  }

  /** Runs at the same moment may both have answered. An answer outlasts the report of an outage. */
  async removeRepeatedAnswers({ answers }: Stored): Promise<void> {
    const repeated = [...groupBy(answers, ({ key, head }) => key + head).values()].flatMap((same) =>
      same.toSorted((a, b) => Number(a.failed ?? false) - Number(b.failed ?? false) || a.id - b.id).slice(1),
    );
    await this.write('remove an answer that was posted twice', COMMENTING, async () => {
      for (const { id, inThread } of repeated) {
        await deleteComment(this.job.github, inThread ? 'review' : 'issue', id);
      }
    });
  }

  /**
   * Brings the threads and the summary in line with the result, and gives the events that the summary then holds.
   * With `reviewed`, findings that lack a thread get one.
   */
  async writeComments(
    result: Result,
    events: readonly Event[],
    stored: Stored,
    reviewed?: Reviewed,
  ): Promise<readonly Event[]> {
    const { github, logger } = this.job;
    const { markers, pull } = this;
    if (result.verdict === 'skipped' && stored.summaries.length + stored.threads.length === 0) return [];
    const head = { commit: result.headSha, base: pull.base.ref };
    const scope = { markers, ...logger.redact({ events, result }) };

    await this.write('post the review', COMMENTING, async () => {
      if (!reviewed) return;
      const posted = stored.threads.filter((one) => one.comment.original_commit_id === result.reviewedSha);
      const room = this.settings.maxComments - posted.length;
      const due = room > 0 ? unposted(scope.result.findings, stored) : [];
      const spans = reviewed.isNewest && due.length > 0 ? await this.readSpans() : undefined;
      const comments = (await inlineComments(due, scope, reviewed.change, spans)).slice(0, room);
      if (comments.length > 0) await postReview(github, pull.number, scope, comments);
    });
    await this.updateThreads(scope, head, stored);

    let written: readonly Event[] = [];
    await this.write('post the summary', COMMENTING, async () => {
      const summary = summaryBody(result, { events, head }, { markers, logger, repositoryUrl: github.url });
      await writeSummary(github, pull.number, summary.body, stored.summaries);
      written = summary.events;
    });
    return written;
  }

  private async updateThreads(scope: InlineScope, head: Head, stored: Stored): Promise<void> {
    const { github } = this.job;
    const { findings } = scope.result;
    const duplicates = duplicateThreads(findings, stored);
    await this.write('remove a comment that was posted twice', COMMENTING, async () => {
      for (const { comment } of duplicates) await deleteComment(github, 'review', comment.id);
    });
    await this.write('resolve or reopen threads', 'contents: write', () =>
      setThreads(github, this.pull.number, wantedStates(findings, stored, head)),
    );

    const blockers = blocking(findings);
    for (const finding of findings) {
      for (const thread of threadsOf(finding, stored).filter((one) => !duplicates.includes(one))) {
        const { id, body } = thread.comment;
        const replies = stored.reviewComments.filter(({ in_reply_to_id: to }) => to === id);
        // Nothing else in the thread says why the settings or a review have dismissed it.
        const isUnexplained =
          finding.outcome === 'dismissed' &&
          finding.dismissedBy === undefined &&
          !replies.some((reply) => this.markers.read('ending', reply.body) !== undefined);
        if (isUnexplained) {
          await this.post(this.markers.line('ending', String(id)), endingAnswer(finding), id);
        }
        if (!isOutdated(thread, finding, blockers.includes(finding))) continue;
        await this.write('update a comment', COMMENTING, async () => {
          await github.pace();
          const update = { ...github.repo, comment_id: id, body: rewritten(body, finding, scope) };
          await github.octokit.rest.pulls.updateReviewComment(update);
        });
      }
    }
  }

  private async write(what: string, permission: string, action: () => Promise<unknown>): Promise<void> {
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
      await postComment(github, this.pull.number, body, isIt, thread);
    });
  }
}
