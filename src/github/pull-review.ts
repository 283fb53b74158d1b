import type { Change } from '../change/change.js';
import type { Workplace } from '../fixing/workshop.js';
import { MissingKey } from '../models/backends.js';
import type { Subject } from '../panel/subject.js';
import { skippedResult, type Result } from '../result.js';
import { run } from '../run.js';
import type { Settings } from '../settings/schema.js';
import { messageOf } from '../system/errors.js';
import { unlessAborted } from '../system/signals.js';
import { overrideFor, standing, unreviewed, withDismissal } from './amend.js';
import { readSubject, workplaceFor, type Base } from './base.js';
import { HELP } from './commands.js';
import { isNamed } from './comments.js';
import type { Instruction, PullTrigger } from './events.js';
import type { Job } from './job.js';
import { Publisher } from './publisher.js';
import { authorOf, isFork, type Pull } from './pulls.js';
import type { StoredRecord } from './record.js';
import { statusesFor } from './status.js';
import type { Summary } from './summary-comment.js';
import { triagePull } from './triage.js';

/** The runner allows 7.5 s after SIGINT. This much of it goes to ending tests and restoring the checkout. */
const CANCEL_GRACE_MS = 3000;

/** One event in the life of an open pull request. However it goes, the status ends up settled. */
export class PullReview {
  private readonly publisher: Publisher;
  private change: Change | undefined;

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
    const { instruction } = this.trigger;
    if (settings.mode === 'triage') {
      await this.base;
      return triagePull(job, pull, settings, () => this.subject());
    }
    if (!instruction) return (await this.skipUnasked()) ?? this.review();

    await publisher.acknowledge(instruction.commentId);
    const answer = await this.obey(instruction);
    if (typeof answer !== 'string') return answer;
    await publisher.reply(instruction.commentId, answer);
    return skippedResult(settings, 'The command was answered with a comment.', pull.head.sha);
  }

  /** Returns the text to reply with, where that is all there is to do. */
  private async obey({ command, by }: Instruction): Promise<Result | string> {
    const { settings, pull } = this;
    if (command.name === 'help') return [command.complaint, HELP].filter(Boolean).join(' ');
    if (command.name === 'fix' && (settings.fix === 'off' || !['debate', 'loop'].includes(settings.mode))) {
      return 'Nothing was fixed: that needs `mode` to be `debate` or `loop`, and `fix` not to be `off`.';
    }
    if (command.name !== 'dismiss' && command.name !== 'override') return this.review();

    const summary = await this.publisher.readSummary();
    const current = standing(settings, summary?.record, pull);
    const amended =
      command.name === 'dismiss'
        ? withDismissal(current, command.id, by, command.reason)
        : { ...current, override: { by, reason: command.reason } };
    return typeof amended === 'string' ? amended : this.conclude(amended, { summary });
  }

  private async skipUnasked(): Promise<Result | undefined> {
    const { job, pull, settings, trigger } = this;
    const { sha } = pull.head;
    if (pull.draft && !settings.reviewDrafts) {
      await this.publisher.setStatus(sha, {
        state: 'pending',
        description: 'Draft: the review starts when it is ready',
      });
      return skippedResult(settings, 'The pull request is a draft.', sha);
    }
    if (!isNamed(pull.user, settings.skipAuthors) || !(await this.base.catch(() => undefined)))
      return undefined;
    const pusher = trigger.push?.sha === sha ? trigger.push.by : await authorOf(job.github, sha);
    if (!isNamed({ login: pusher ?? '' }, settings.skipAuthors)) return undefined;
    return this.conclude(skippedResult(settings, `${pull.user?.login ?? ''} is one of skip-authors.`, sha));
  }

  private async review(): Promise<Result> {
    const { job, pull, settings, publisher } = this;
    let read: { summary: Summary | undefined } | undefined;
    const work = async (): Promise<Result> => {
      read = { summary: await publisher.readSummary() };
      if (read.summary && !read.summary.record) {
        job.journal.warn(
          'The stored record is damaged, or from a newer version, so everything is reviewed again.',
        );
      }
      return this.assess(read.summary?.record);
    };

    await publisher.setStatus(pull.head.sha, { state: 'pending', description: 'Reviewing' });
    const result = await unlessAborted(work(), job.signal, CANCEL_GRACE_MS).catch((error: unknown) => {
      const forkAdvice =
        "A fork's run has no key. A maintainer can comment `/pr-debate review` to review it.";
      const isKeyless =
        error instanceof MissingKey && isFork(pull) && !this.trigger.instruction && !job.local;
      return unreviewed(settings, isKeyless ? forkAdvice : messageOf(error), read?.summary?.record, pull);
    });
    return this.conclude(result, read);
  }

  private async assess(record: StoredRecord | undefined): Promise<Result> {
    const { job, pull, settings, trigger } = this;
    const command = trigger.instruction?.command.name;
    const isLoop = settings.mode === 'loop';
    const fixRequested =
      command === 'fix' || (isLoop && trigger.dispatched === true) || job.local !== undefined;
    const afresh = command === 'full' || (isLoop && fixRequested);
    const coverage = afresh ? undefined : record?.coverage;

    const [subject, workplace] = [await this.subject(), await this.workplace()];
    const result = await run(
      { settings, subject, workplace, findings: record?.findings, coverage, fixRequested },
      job,
    );
    return {
      ...result,
      // A reused verdict keeps what its reviewers said.
      reviewers: result.reviewers.length === 0 && record?.complete ? record.reviewers : result.reviewers,
      override: result.headSha === pull.head.sha ? overrideFor(record, pull) : undefined,
    };
  }

  private async subject(): Promise<Subject> {
    const { number, title, body, head } = this.pull;
    const proposal = { head: head.sha, title, description: body ?? '', pullNumber: number };
    const subject = await readSubject(this.job, await this.base, proposal);
    this.change = subject.change;
    return subject;
  }

  private async workplace(): Promise<Workplace> {
    const { job, pull, publisher } = this;
    if (isFork(pull)) return { obstacle: "a fork's code is never run" };
    const { deliver, ...place } = workplaceFor(job, await this.base, pull.head.ref, pull.head.sha);
    return { ...place, deliver: deliver && ((commit) => publisher.readSpans().then(() => deliver(commit))) };
  }

  /** Without `read`, the summary is left alone: writing it unread would erase its record. */
  private async conclude(result: Result, read?: { summary: Summary | undefined }): Promise<Result> {
    const { job, publisher } = this;
    const publishing =
      read && !job.signal.aborted ? publisher.publish(result, read.summary, this.change) : undefined;
    const final = publishing
      ? await unlessAborted(publishing, job.signal, CANCEL_GRACE_MS).catch(() => result)
      : result;
    for (const [sha, status] of statusesFor(final)) await publisher.setStatus(sha, status);
    return final;
  }
}
