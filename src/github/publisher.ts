import { randomUUID } from 'node:crypto';
import type { Spans } from '../change/anchors.js';
import type { Change } from '../change/change.js';
import { spanOf } from '../change/hunks.js';
import { isLive, worstFirst } from '../findings/finding.js';
import { headline } from '../report/headline.js';
import type { Result } from '../result.js';
import type { Settings } from '../settings/schema.js';
import { lazy } from '../system/memo.js';
import { count } from '../system/text.js';
import { mergeDecisions } from './amend.js';
import { explainFailure } from './api.js';
import { listComments, listReviewComments, postComment, whoAmI } from './comments.js';
import { findPosted, toInline, type InlineComment } from './inline.js';
import type { Job } from './job.js';
import { Markers } from './markers.js';
import { getPull, listSpans, type Pull } from './pulls.js';
import { setStatus, type Status } from './status.js';
import { findSummary, summaryBody, writeSummary, type Summary } from './summary-comment.js';
import { resolveThreads } from './threads.js';

const COMMENTING = 'pull-requests: write';

/** Every write to a pull request goes through here. One that fails is a warning, and the rest go on. */
export class Publisher {
  readonly markers: Markers;
  readonly me = lazy(() => whoAmI(this.job.github));
  /** GitHub lists only the newest head's files, so they must be read before a push of ours. */
  readonly readSpans = lazy(() => listSpans(this.job.github, this.pull.number).catch(() => undefined));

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
    const { github, runUrl, journal } = this.job;
    await this.write('set the commit status', 'statuses: write', () =>
      setStatus(github, this.settings.statusName, sha, journal.redact(status), runUrl),
    );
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

  /** Posts the review and the summary. Returns the result with any dismissal that was made meanwhile. */
  async publish(given: Result, earlier: Summary | undefined, change: Change | undefined): Promise<Result> {
    const { github, journal } = this.job;
    let result = given;
    await this.write('post the summary', COMMENTING, async () => {
      const [latest, now] = await Promise.all([this.readSummary(), getPull(github, this.pull.number)]);
      const isOurs = (sha: string | undefined): boolean => sha === given.reviewedSha || sha === given.headSha;
      const rewritten = latest?.comment.body !== earlier?.comment.body;
      const summarised = latest?.record?.headSha;
      const isBehind =
        !isOurs(now.head.sha) && !isOurs(summarised) && (rewritten || summarised === now.head.sha);
      if (isBehind || (rewritten && now.base.ref !== this.pull.base.ref)) {
        journal.info('A newer run has reported on this pull request, so its comments are left as they are.');
        return;
      }
      if (rewritten && latest?.record) result = mergeDecisions(given, latest.record);
      if (result.verdict === 'skipped' && !latest) return;

      if (change)
        await this.write('post the review', COMMENTING, () =>
          this.review(result, change, isOurs(now.head.sha)),
        );
      const told = journal.redact({ ...result, warnings: journal.warnings });
      const body = summaryBody(told, this.markers, this.pull.base.ref, github.url);
      await writeSummary(github, this.pull, body, latest, await this.me());
    });
    return result;
  }

  private async review(result: Result, change: Change, isCurrent: boolean): Promise<void> {
    const { github, journal } = this.job;
    const findings = journal.redact(result.findings).toSorted(worstFirst);
    const news = findings.filter((finding) => isLive(finding) && result.fresh.includes(finding.id));
    const fixed = findings.filter(({ outcome }) => outcome === 'fixed');
    if (news.length + fixed.length === 0) return;

    const me = await this.me();
    const ours = (await listReviewComments(github, this.pull.number)).filter(
      ({ user }) => user?.login === me,
    );
    const posted = await findPosted(findings, ours, change, this.markers);
    await this.write('resolve the threads of fixed findings', 'contents: write', () =>
      resolveThreads(
        github,
        this.pull.number,
        fixed.flatMap(({ id }) => posted.get(id) ?? []),
      ),
    );

    const unposted = news.filter(({ id }) => !posted.has(id));
    const listed = isCurrent && unposted.length > 0 ? await this.readSpans() : undefined;
    const local: Spans = (path, removed) =>
      change.file(path)?.hunks.map((hunk) => spanOf(hunk, removed)) ?? [];
    const anchored = await Promise.all(
      unposted.map((finding) => toInline(finding, change, listed ?? local, this.markers)),
    );
    const comments = anchored.filter((comment) => comment !== undefined).slice(0, this.settings.maxComments);
    if (comments.length > 0) await this.postReview(result, comments);
  }

  private async postReview(result: Result, comments: InlineComment[]): Promise<void> {
    const { github } = this.job;
    const target = { ...github.repo, pull_number: this.pull.number };
    const marker = this.markers.line('review', randomUUID());
    const body = `${marker}\n\n**${headline(result)}.** ${count(comments.length, 'new comment')} here; the summary has everything.`;
    await github.create(
      (once) =>
        github.octokit.rest.pulls.createReview({
          ...target,
          commit_id: result.reviewedSha,
          event: 'COMMENT',
          body,
          comments,
          ...once,
        }),
      async () => {
        const reviews = await github.octokit.paginate(github.octokit.rest.pulls.listReviews, {
          ...target,
          per_page: 100,
        });
        return reviews.some((review) => review.body.startsWith(marker));
      },
    );
  }

  private async write(what: string, permission: string, action: () => Promise<unknown>): Promise<void> {
    if (this.settings.dryRun || this.settings.mode === 'triage') return;
    await action().catch((error: unknown) => {
      this.job.journal.warn(explainFailure(what, permission, error));
    });
  }
}
