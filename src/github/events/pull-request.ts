import type { Subject } from '../../change/subject.js';
import { lastReview, union, type Event } from '../../findings/events.js';
import { stateOf } from '../../findings/state.js';
import { canBlock } from '../../findings/verdict.js';
import { MissingKey } from '../../models/credentials.js';
import { numbered } from '../../record/log.js';
import type { FixTarget } from '../../run/context.js';
import { failedResult, hasPassed, skippedResult, withState, type Result } from '../../run/result.js';
import { runMode } from '../../run/run.js';
import { traitsOf } from '../../settings/modes.js';
import type { Settings } from '../../settings/schema.js';
import { messageOf } from '../../system/errors.js';
import { lazy } from '../../system/memo.js';
import { unlessAborted } from '../../system/signals.js';
import { explainFailure } from '../api/client.js';
import { isNamed } from '../api/comments.js';
import { authorOf, getPull, headOf, isFork, type Pull } from '../api/pulls.js';
import type { Job } from '../job.js';
import { COMMENTING, Publisher } from '../publish/publisher.js';
import { Settlement, type Review } from '../publish/settle.js';
import { hasLostBlockers, requestsChanges } from '../publish/status.js';
import type { Stored } from '../publish/stored.js';
import { fixTargetFor, readPullSubject, type Base } from './base.js';
import type { MessageScope } from './conversation.js';
import type { ReviewRequest } from './message.js';
import type { PullTrigger } from './trigger.js';

/** The runner allows 7.5 s after SIGINT: this long to end the tests, and again to post. */
const CANCEL_GRACE_MS = 3000;
/**
 * A push with `push-token` starts a run that cancels this one, the only one that knows what it fixed. So it posts for
 * as long as it can: the runner kills it 10 s after SIGINT.
 */
const GRACE_AFTER_PUSH_MS = 7000;
const FORK_WITHOUT_KEY =
  "A fork's run has no key. A maintainer can comment `/pr-debate review` to review it.";

/** One event in the life of an open pull request. However it goes, the status ends up settled. */
export class PullReview {
  private readonly publisher: Publisher;
  /** A push of ours comes just before publishing, so one reading serves both. */
  private readonly readBeforePush = lazy(async () => {
    const { job, pull, publisher } = this;
    const [stored, now] = await Promise.all([
      publisher.read(),
      getPull(job.github, pull.number),
      publisher.readSpans(),
    ]);
    return { stored, pull: now };
  });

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

    const scope = { job, pull, settings, publisher, prepare: this.prepare, stored: await publisher.read() };
    const { handleMessage } = await import('./message.js');
    return handleMessage(scope, message, (request, stored) => this.review(request, stored));
  }

  /** The result for a draft or a skipped author, which get no review unless somebody asks. */
  private async skip(): Promise<Result | undefined> {
    const { pull, settings, publisher } = this;
    const { sha } = pull.head;
    if (pull.draft && !settings.reviewDrafts) {
      const description = 'Draft: the review starts when it is ready';
      await publisher.setStatus(sha, { state: 'pending', description });
      return skippedResult(settings, 'The pull request is a draft.', sha);
    }
    // In any doubt, review.
    if (!(await this.isBySkippedAuthor().catch(() => false))) return undefined;
    const reason = `${pull.user?.login ?? ''} is one of skip-authors.`;
    return publisher.setVerdict(skippedResult(settings, reason, sha));
  }

  private async isBySkippedAuthor(): Promise<boolean> {
    const { job, pull, trigger } = this;
    const { skipAuthors } = (await this.base).settings;
    if (!isNamed(pull.user, skipAuthors)) return false;
    const pusher =
      trigger.push?.sha === pull.head.sha ? trigger.push.by : await authorOf(job.github, pull.head.sha);
    if (!isNamed({ login: pusher ?? '' }, skipAuthors)) return false;
    // A skip must not replace the verdict of a review that somebody asked for.
    const { events } = await this.publisher.read();
    return !lastReview(events, headOf(pull)) && !stateOf(events, headOf(pull)).findings.some(canBlock);
  }

  private async review(request: ReviewRequest, alreadyRead?: Stored): Promise<Result> {
    const { job, pull, settings, publisher } = this;
    const head = headOf(pull);
    // A status that blocks may be all that is left of an earlier review, so it is not set to pending.
    const status = publisher.writes ? await publisher.readStatus() : undefined;
    const isBlocked = status !== undefined && requestsChanges(status, head.base);
    if (!isBlocked) await publisher.setStatus(head.commit, { state: 'pending', description: 'Reviewing' });
    const failed = (reason: string, events: readonly Event[]): Result =>
      withState(failedResult(settings, reason, head.commit), stateOf(events, head));

    let stored: Stored;
    try {
      stored = alreadyRead ?? (await unlessAborted(publisher.read(), job.signal));
    } catch (error) {
      // To write the summary unread would erase its record.
      const result = failed(messageOf(error), []);
      return isBlocked ? result : publisher.setVerdict(result);
    }
    if (stored.summaries.some(({ events }) => !events)) {
      job.logger.warn(
        'The stored record is damaged, or from a newer version, so everything is reviewed again.',
      );
    }
    const isLost = isBlocked && hasLostBlockers(status, stored.events, head);
    const blocked = numbered(stored.events, isLost ? [{ kind: 'blocked', ...head }] : []);
    const events = union(stored.events, blocked);

    const review = await unlessAborted(this.runReview(events, request), job.signal, CANCEL_GRACE_MS).catch(
      (error: unknown): Review => {
        const isKeyless = error instanceof MissingKey && isFork(pull) && !this.trigger.message && !job.local;
        return { result: failed(isKeyless ? FORK_WITHOUT_KEY : messageOf(error), events) };
      },
    );
    return this.publish({ ...stored, events }, review);
  }

  private async runReview(events: readonly Event[], { full, fix, fixOnly }: ReviewRequest): Promise<Review> {
    const { job, settings, trigger } = this;
    const { fixesOnDispatch } = traitsOf(settings);
    const fixRequested =
      fix === true || (fixesOnDispatch && trigger.dispatched === true) || job.local !== undefined;
    const afresh =
      full === true || (fixesOnDispatch && fixRequested && !fixOnly && trigger.message?.thread === undefined);
    const readEvents = async (): Promise<readonly Event[]> => (await this.readBeforePush()).stored.events;

    const { subject, fixTarget } = await this.prepare();
    const request = { settings, subject, fixTarget, events, readEvents, afresh, fixRequested, fixOnly };
    return { result: await runMode(request, job), change: subject.change };
  }

  /** Comments first and then the statuses; but once cancelled, there is time to be sure of the statuses only. */
  private async publish(earlier: Stored, { result, change }: Review): Promise<Result> {
    const { job, settings, publisher } = this;
    const hasPushed = result.verdictBeforeFixes !== undefined;
    if (job.signal.aborted && !hasPushed) {
      await publisher.setVerdict(result);
      if (!result.findings.some(canBlock)) return result;
    }
    if (!publisher.writes) return result;

    const again = async (pull: Pull, events: readonly Event[]): Promise<Review> => {
      const subject = await readPullSubject(job, await this.base, pull);
      const fixTarget = { obstacle: (await this.fixTarget()).obstacle };
      const request = { settings: { ...settings, fix: 'off' }, subject, fixTarget, events } as const;
      return { result: await runMode(request, job), change: subject.change };
    };
    const settlement = new Settlement(publisher, earlier, result);
    const reading = hasPushed ? this.readBeforePush() : publisher.readAgain(hasPassed(result));
    const settling = reading.then((first) => settlement.publishReview(change, first, again));
    await unlessAborted(settling, job.signal, hasPushed ? GRACE_AFTER_PUSH_MS : CANCEL_GRACE_MS).catch(
      async (error: unknown) => {
        if (!job.signal.aborted) {
          job.logger.warn(explainFailure('bring the comments up to date', COMMENTING, error));
        }
        if (!publisher.hasSetVerdict) await publisher.setVerdict(settlement.result);
      },
    );
    return settlement.result;
  }

  private readonly prepare: MessageScope['prepare'] = async () => ({
    subject: await this.subject(),
    fixTarget: await this.fixTarget(),
  });

  private async subject(): Promise<Subject> {
    return readPullSubject(this.job, await this.base, this.pull);
  }

  private async fixTarget(): Promise<FixTarget> {
    const { job, pull } = this;
    if (isFork(pull)) return { obstacle: "a fork's code is never run" };
    const { deliver, ...place } = fixTargetFor(job, await this.base, pull.head.ref, pull.head.sha);
    // A release pull request may have the default branch as its head. That takes no commit from a model.
    if (!deliver || pull.head.ref === pull.base.repo?.default_branch) return place;
    return {
      ...place,
      deliver: async (commit) => {
        const { pull: now } = await this.readBeforePush();
        return now.state === 'open' ? deliver(commit) : 'the pull request was closed during the review';
      },
    };
  }
}
