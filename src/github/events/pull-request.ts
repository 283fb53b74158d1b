import type { Subject } from '../../change/subject.js';
import { isBlocker } from '../../findings/verdict.js';
import { NO_COVERAGE } from '../../memory/review-cache.js';
import { MissingKey } from '../../models/credentials.js';
import { skippedResult, type Result } from '../../result.js';
import type { FixTarget } from '../../run-context.js';
import { runMode } from '../../run.js';
import { traitsOf } from '../../settings/modes.js';
import type { Settings } from '../../settings/schema.js';
import { messageOf } from '../../system/errors.js';
import { unlessAborted } from '../../system/signals.js';
import { isNamed } from '../api/comments.js';
import { authorOf, getPull, isFork, type Pull } from '../api/pulls.js';
import type { Job } from '../job.js';
import { CANCEL_GRACE_MS, conclude } from '../publish/conclusion.js';
import { Publisher } from '../publish/publisher.js';
import { overrideFor, unreviewed } from '../publish/stored-result.js';
import { isCurrent, NOTHING_STORED, storedFindings, type Stored } from '../publish/stored.js';
import { fixTargetFor, readPullSubject, type Base } from './base.js';
import type { MessageScope } from './conversation.js';
import type { ReviewRequest } from './message.js';
import type { PullTrigger } from './trigger.js';

const FORK_WITHOUT_KEY =
  "A fork's run has no key. A maintainer can comment `/pr-debate review` to review it.";

/** One event in the life of an open pull request. However it goes, the status ends up settled. */
export class PullReview {
  private readonly publisher: Publisher;
  private reviewed: Subject | undefined;

  /** `base` may have failed, as when the settings file is broken. An override must still work then. */
  constructor(
    private readonly job: Job,
    private readonly trigger: PullTrigger,
    private readonly pull: Pull,
    private readonly base: Promise<Base>,
    private readonly settings: Settings,
  ) {
    this.publisher = new Publisher(job, pull, settings);
  }

  async handle(): Promise<Result> {
    const { job, pull, settings, publisher } = this;
    const { message } = this.trigger;
    if (!traitsOf(settings).reviews) {
      if (message?.thread !== undefined) {
        return skippedResult(settings, 'Triage has no threads.', pull.head.sha);
      }
      await this.base;
      const { triagePull } = await import('./triage.js');
      return triagePull(job, pull, settings, () => this.subject());
    }
    if (!message) return (await this.skip()) ?? this.review({});

    const prepare = async (): ReturnType<MessageScope['prepare']> => ({
      subject: await this.subject(),
      fixTarget: await this.fixTarget(),
    });
    const scope = { job, pull, settings, publisher, prepare, stored: await publisher.read() };
    const { handleMessage } = await import('./message.js');
    return handleMessage(scope, message, (request, stored) => this.review(request, stored));
  }

  /** What nobody asked to have reviewed. */
  private async skip(): Promise<Result | undefined> {
    const { pull, settings, publisher } = this;
    const { sha } = pull.head;
    if (pull.draft && !settings.reviewDrafts) {
      await publisher.setStatus(sha, {
        state: 'pending',
        description: 'Draft: the review starts when it is ready',
      });
      return skippedResult(settings, 'The pull request is a draft.', sha);
    }
    // In any doubt, review.
    if (!(await this.isBySkippedAuthor().catch(() => false))) return undefined;
    return publisher.setStatuses(
      skippedResult(settings, `${pull.user?.login ?? ''} is one of skip-authors.`, sha),
    );
  }

  private async isBySkippedAuthor(): Promise<boolean> {
    const { job, pull, trigger } = this;
    const { skipAuthors } = (await this.base).settings;
    if (!isNamed(pull.user, skipAuthors)) return false;
    const pusher =
      trigger.push?.sha === pull.head.sha ? trigger.push.by : await authorOf(job.github, pull.head.sha);
    if (!isNamed({ login: pusher ?? '' }, skipAuthors)) return false;
    // A skip must not paint over a review that somebody had made.
    const stored = await this.publisher.read();
    return !isCurrent(stored.record, pull) && !storedFindings(stored).some(isBlocker);
  }

  private async review(request: ReviewRequest, alreadyRead?: Stored): Promise<Result> {
    const { job, pull, settings, publisher } = this;
    await publisher.setStatus(pull.head.sha, { state: 'pending', description: 'Reviewing' });
    let stored: Stored;
    try {
      stored = alreadyRead ?? (await unlessAborted(publisher.read(), job.signal));
    } catch (error) {
      // To write the summary unread would erase its record.
      return publisher.setStatuses(unreviewed(settings, messageOf(error), NOTHING_STORED, pull));
    }
    if (stored.summaries.length > 0 && !stored.record) {
      job.logger.warn(
        'The stored record is damaged, or from a newer version, so everything is reviewed again.',
      );
    }

    const result = await unlessAborted(this.assess(stored, request), job.signal, CANCEL_GRACE_MS).catch(
      (error: unknown) => {
        const isKeyless = error instanceof MissingKey && isFork(pull) && !this.trigger.message && !job.local;
        return unreviewed(settings, isKeyless ? FORK_WITHOUT_KEY : messageOf(error), stored, pull);
      },
    );
    const readSubject = async (now: Pull): Promise<Subject> => readPullSubject(job, await this.base, now);
    return conclude(
      { job, pull, settings, publisher, earlier: stored, subject: this.reviewed, readSubject },
      result,
    );
  }

  private async assess(stored: Stored, { full, fix, fixOnly }: ReviewRequest): Promise<Result> {
    const { record, strays } = stored;
    const { job, pull, settings, trigger } = this;
    const { fixesOnDispatch } = traitsOf(settings);
    const fixRequested =
      fix === true || (fixesOnDispatch && trigger.dispatched === true) || job.local !== undefined;
    const afresh =
      full === true || (fixesOnDispatch && fixRequested && !fixOnly && trigger.message?.thread === undefined);
    const memory = { ...record, strays, ...(afresh && { coverage: NO_COVERAGE }) };

    const [subject, fixTarget] = [await this.subject(), await this.fixTarget()];
    const result = await runMode({ settings, subject, fixTarget, memory, fixRequested, fixOnly }, job);
    return {
      ...result,
      // A reused verdict keeps what its reviewers said.
      reviewers: result.reviewers.length === 0 && record?.complete ? record.reviewers : result.reviewers,
      override: result.headSha === pull.head.sha ? overrideFor(stored, pull) : undefined,
    };
  }

  private async subject(): Promise<Subject> {
    this.reviewed = await readPullSubject(this.job, await this.base, this.pull);
    return this.reviewed;
  }

  private async fixTarget(): Promise<FixTarget> {
    const { job, pull, publisher } = this;
    if (isFork(pull)) return { obstacle: "a fork's code is never run" };
    const { deliver, ...place } = fixTargetFor(job, await this.base, pull.head.ref, pull.head.sha);
    // A release pull request may have the default branch as its head. That takes no commit from a model.
    if (!deliver || pull.head.ref === pull.base.repo?.default_branch) return place;
    return {
      ...place,
      deliver: async (commit) => {
        const [now] = await Promise.all([getPull(job.github, pull.number), publisher.readSpans()]);
        return now.state === 'open' ? deliver(commit) : 'the pull request was closed during the review';
      },
    };
  }
}
