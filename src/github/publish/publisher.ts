import type { Change } from '../../change/change.js';
import { isLive, worstFirst } from '../../findings/finding.js';
import { isBlocker } from '../../findings/verdict.js';
import { failedResult, type Result } from '../../result.js';
import { traitsOf } from '../../settings/modes.js';
import type { Settings } from '../../settings/schema.js';
import { lazy } from '../../system/memo.js';
import { unlessAborted } from '../../system/signals.js';
import { explainFailure } from '../api/client.js';
import { listComments, listReviewComments, postComment, whoAmI } from '../api/comments.js';
import { getPull, listSpans, type Pull } from '../api/pulls.js';
import { setStatus, type Status } from '../api/statuses.js';
import { setThreads } from '../api/threads.js';
import type { Job } from '../job.js';
import { findPosted } from './inline.js';
import { Markers } from './markers.js';
import { inlineComments, postReview } from './review.js';
import { statusesFor } from './status.js';
import { mergeDecisions } from './stored-result.js';
import { findSummary, summaryBody, writeSummary, type Summary } from './summary.js';

/** The runner allows 7.5 s after SIGINT: this long to end the tests and restore the checkout, and again to post. */
export const CANCEL_GRACE_MS = 3000;
const COMMENTING = 'pull-requests: write';

/** The result as it stands after publishing, and whether the status is still this run's to set. */
interface Published {
  readonly result: Result;
  readonly superseded?: boolean;
}

/** Every write to a pull request goes through here. One that fails is a warning, and the rest go on. */
export class Publisher {
  readonly me = lazy(() => whoAmI(this.job.github));
  /** GitHub lists only the newest head's files, so they must be read before a push of ours. */
  readonly readSpans = lazy(() => listSpans(this.job.github, this.pull.number).catch(() => undefined));
  private readonly markers: Markers;

  constructor(
    private readonly job: Job,
    private readonly pull: Pull,
    private readonly settings: Settings,
  ) {
    this.markers = new Markers(settings.statusName);
  }

  async readSummary(): Promise<Summary | undefined> {
    const [comments, me] = await Promise.all([listComments(this.job.github, this.pull.number), this.me()]);
    return findSummary(comments, this.markers, me);
  }

  async setStatus(sha: string, status: Status): Promise<void> {
    const { github, runUrl, logger } = this.job;
    await this.write('set the commit status', 'statuses: write', () =>
      setStatus(github, this.settings.statusName, sha, logger.redact(status), runUrl),
    );
  }

  /** Sets the statuses, and leaves the comments alone. */
  async setStatuses(result: Result): Promise<Result> {
    for (const [sha, status] of statusesFor(result)) await this.setStatus(sha, status);
    return result;
  }

  /** Comments first and then the statuses; but once cancelled, there is time to be sure of the statuses only. */
  async conclude(given: Result, earlier: Summary | undefined, change?: Change): Promise<Result> {
    const { signal } = this.job;
    const wasCancelled = signal.aborted;
    if (wasCancelled) await this.setStatuses(given);
    if (wasCancelled && !given.findings.some(isBlocker)) return given;
    const publishing = unlessAborted(this.publish(given, earlier, change), signal, CANCEL_GRACE_MS);
    const { result, superseded } = await publishing.catch((): Published => ({ result: given }));
    return wasCancelled || superseded ? result : this.setStatuses(result);
  }

  async acknowledge(commentId: number): Promise<void> {
    const { octokit, repo } = this.job.github;
    await this.write('react to the command', COMMENTING, () =>
      octokit.rest.reactions.createForIssueComment({ ...repo, comment_id: commentId, content: 'eyes' }),
    );
  }

  async reply(commentId: number, text: string): Promise<void> {
    const marker = this.markers.line('reply', String(commentId));
    await this.write('answer the command', COMMENTING, () =>
      postComment(this.job.github, this.pull.number, `${marker}\n\n${text}`, ({ body }) =>
        body.startsWith(marker),
      ),
    );
  }

  /** Posts the review and the summary, after a look at what has happened since `earlier` was read. */
  private async publish(
    given: Result,
    earlier: Summary | undefined,
    change: Change | undefined,
  ): Promise<Published> {
    const { job, pull } = this;
    let published: Published = { result: given };
    await this.write('post the summary', COMMENTING, async () => {
      const [latest, now] = await Promise.all([this.readSummary(), getPull(job.github, pull.number)]);
      const rewritten = latest?.comment.body !== earlier?.comment.body;
      if (now.base.ref !== pull.base.ref) {
        // The head is the same, so a status of ours would pass for the new base's.
        const reason = 'The base branch changed during the review. Comment `/pr-debate review`.';
        const result = {
          ...failedResult(given, reason, given.reviewedSha),
          findings: given.findings,
          bill: given.bill,
        };
        published = { result, superseded: latest?.record?.baseRef === now.base.ref };
        return;
      }

      const isOurs = (sha: string | undefined): boolean => sha === given.reviewedSha || sha === given.headSha;
      const summarised = latest?.record?.headSha;
      if (!isOurs(now.head.sha) && !isOurs(summarised) && (rewritten || summarised === now.head.sha)) {
        job.logger.info(
          'A newer run has reported on this pull request, so its comments are left as they are.',
        );
        return;
      }
      const result = rewritten && latest?.record ? mergeDecisions(given, latest.record) : given;
      published = { result };
      if (result.verdict === 'skipped' && !latest) return;

      if (change) {
        await this.write('post the review', COMMENTING, () =>
          this.review(result, latest, change, isOurs(now.head.sha)),
        );
      }
      const told = job.logger.redact({ ...result, warnings: job.logger.warnings });
      const body = summaryBody(told, this.markers, pull.base.ref, job.github.url);
      await writeSummary(job.github, pull, body, latest, await this.me());
    });
    return published;
  }

  private async review(
    result: Result,
    latest: Summary | undefined,
    change: Change,
    isCurrent: boolean,
  ): Promise<void> {
    const { github, logger } = this.job;
    const { number } = this.pull;
    const findings = logger.redact(result.findings).toSorted(worstFirst);
    const wereFixed =
      latest?.record?.findings.flatMap(({ id, outcome }) => (outcome === 'fixed' ? id : [])) ?? [];
    const news = findings.filter((finding) => isLive(finding) && result.fresh.includes(finding.id));
    const turned = findings.filter((f) => f.outcome === 'fixed' || (isLive(f) && wereFixed.includes(f.id)));
    if (news.length + turned.length === 0) return;

    const me = await this.me();
    const ours = (await listReviewComments(github, number)).filter(({ user }) => user?.login === me);
    const posted = await findPosted(findings, ours, change, this.markers);
    const threads = turned.flatMap(({ id, outcome }) => {
      const marker = posted.get(id);
      return marker === undefined ? [] : [[marker, outcome === 'fixed'] as const];
    });
    await this.write('resolve or reopen threads', 'contents: write', () =>
      setThreads(github, number, new Map(threads)),
    );

    const unposted = news.filter(({ id }) => !posted.has(id));
    const spans = isCurrent && unposted.length > 0 ? await this.readSpans() : undefined;
    const comments = (await inlineComments(unposted, change, spans, this.markers)).slice(
      0,
      this.settings.maxComments,
    );
    if (comments.length > 0) await postReview(github, number, result, comments, this.markers);
  }

  private async write(what: string, permission: string, action: () => Promise<unknown>): Promise<void> {
    if (this.settings.dryRun || !traitsOf(this.settings).reviews) return;
    await action().catch((error: unknown) => {
      this.job.logger.warn(explainFailure(what, permission, error));
    });
  }
}
