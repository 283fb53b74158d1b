import type { Answer } from '../../agent/tool-loop.js';
import { digest } from '../../findings/digest.js';
import { union, type Event, type NewEvent } from '../../findings/events.js';
import type { Finding } from '../../findings/finding.js';
import { stateOf } from '../../findings/state.js';
import type { BillLine } from '../../models/bill.js';
import { MissingKey } from '../../models/credentials.js';
import { numbered } from '../../record/log.js';
import { inline } from '../../report/escape.js';
import { openRun, type RunContext, type RunRequest } from '../../run/context.js';
import { failedResult, skippedResult, spentOn, type Result } from '../../run/result.js';
import type { Settings } from '../../settings/schema.js';
import { messageOf } from '../../system/errors.js';
import { clip, oneLine } from '../../system/text.js';
import { whoAmI } from '../api/comments.js';
import { headOf, isFork, type Pull } from '../api/pulls.js';
import type { Job } from '../job.js';
import type { Publisher } from '../publish/publisher.js';
import { aboutSchema, type AnswerTag, type PostedAnswer } from '../publish/record.js';
import { Settlement } from '../publish/settle.js';
import type { Stored } from '../publish/stored.js';
import type { Message } from './trigger.js';

const THREAD = { comments: 10, characters: 3000 };
const isDecision = ({ kind }: Event): boolean => kind !== 'spent';

export interface MessageScope {
  readonly job: Job;
  readonly pull: Pull;
  readonly settings: Settings;
  readonly publisher: Publisher;
  readonly stored: Stored;
  /** Reads the change, which only a task for a model needs. */
  readonly prepare: () => Promise<Pick<RunRequest, 'subject' | 'fixTarget'>>;
}

/** What makes two requests the same one. */
export type Topic = readonly unknown[];

interface AnswerOptions extends Pick<AnswerTag, 'failed' | 'isReconsidered'> {
  readonly topic?: Topic;
  readonly thread?: number;
  /** What the answer decides, and of which finding. */
  readonly events?: readonly NewEvent[];
  readonly about?: Finding;
}

/** One person's comment, and our answers to it. Nothing is said twice, however often it is asked or run. */
export class Conversation {
  /** The finding in whose thread the comment is. */
  readonly finding: Finding | undefined;
  readonly findings: readonly Finding[];
  private readonly said: AnswerTag[] = [];
  private readonly bill: BillLine[] = [];
  private charged = 0;
  private hasDecided = false;
  private failure: string | undefined;

  constructor(
    readonly scope: MessageScope,
    readonly message: Message,
  ) {
    const thread = scope.stored.threads.find(({ comment }) => comment.id === message.thread);
    this.findings = stateOf(scope.stored.events, headOf(scope.pull)).findings;
    this.finding =
      thread && this.findings.find(({ fingerprints }) => fingerprints.includes(thread.fingerprint));
  }

  /** Whether this very comment has had its answer, or another that asked the same of the same commit. */
  isAnswered(topic: Topic): boolean {
    return this.earlier(topic).some(({ failed }) => !failed);
  }

  /** What an earlier attempt of this run has said to the comment. */
  get earlierAnswers(): PostedAnswer[] {
    return this.scope.stored.answers.filter(({ to, failed }) => to === this.message.id && !failed);
  }

  /** Answers where the comment was made, unless `thread` names another place. */
  async say(text: string, options: AnswerOptions = {}): Promise<void> {
    const { pull, publisher } = this.scope;
    const { topic = [this.message.thread, text], about, failed, isReconsidered } = options;
    const isSaid = this.earlier(topic).some((answer) => !answer.failed || failed);
    const events = [...(options.events ?? []), ...spentOn(this.bill.slice(this.charged))];
    const tag = {
      to: this.message.id,
      key: digest(topic),
      head: pull.head.sha,
      events: numbered(union(this.scope.stored.events, this.events), isSaid ? [] : events),
      about: about && aboutSchema.parse({ ...about, description: clip(about.description, 500) }),
      isReconsidered,
      failed,
    };
    this.charged = this.bill.length;
    this.said.push(tag);
    this.hasDecided ||= options.events !== undefined;
    if (!isSaid) await publisher.answer(tag, text, options.thread ?? this.message.thread);
  }

  /** Puts a task to the reviewers. If no answer can be had, it says so, and the job fails and can be run again. */
  async consult<T>(topic: Topic, task: (run: RunContext) => Promise<Answer<T>>): Promise<T | undefined> {
    const { job, pull } = this.scope;
    const answer = await this.withPanel(task).catch((error: unknown) => {
      // A comment in a fork's thread starts a run with no key, whose token cannot answer either.
      const isForkThread = error instanceof MissingKey && isFork(pull) && this.message.thread !== undefined;
      if (isForkThread) job.logger.warn("A fork's threads get no key. Send commands in the conversation.");
      return isForkThread ? undefined : ({ status: 'failed', detail: messageOf(error) } as const);
    });
    if (!answer || answer.status === 'ok') return answer?.value;
    this.failure = `No answer could be had: ${answer.detail}`;
    const text = `The reviewers could not answer, so nothing has changed: ${inline(clip(answer.detail, 400))}`;
    await this.say(`${text}\n\nRun the job again, or repeat your comment.`, { topic, failed: true });
    return undefined;
  }

  /** Opens a run for `work`, and notes what it costs. */
  private async withPanel<T>(work: (run: RunContext) => Promise<T>): Promise<T> {
    const { job, settings, stored, prepare } = this.scope;
    const run = await openRun({ ...(await prepare()), settings, events: stored.events }, job);
    try {
      return await work(run);
    } finally {
      this.bill.push(...run.gateway.bill.lines);
      await run.runner.close();
    }
  }

  /** The thread up to the comment, as a model reads it. Strangers have no say. */
  async transcript(): Promise<string> {
    const { id, by, body, thread } = this.message;
    const { pull, stored, job } = this.scope;
    const heard = [by, pull.user?.login, await whoAmI(job.github)];
    const before = stored.reviewComments
      .filter((c) => c.in_reply_to_id === thread && c.id < id && heard.includes(c.user?.login ?? ''))
      .map((comment) => [comment.user?.login ?? '', comment.body.replace(/^<!--.*-->/, '')] as const);
    return [...before.slice(-THREAD.comments), [by, body] as const]
      .map(([login, text]) => `${login}: ${clip(oneLine(text), THREAD.characters)}`)
      .join('\n\n');
  }

  /** Writes what was decided to the record and the status, also where an earlier attempt ended before it could. */
  async finish(): Promise<Result> {
    const { pull, settings, publisher, stored } = this.scope;
    if (this.earlierAnswers.length + this.said.length === 0) {
      return skippedResult(settings, 'The comment needs no answer.', pull.head.sha);
    }
    const settlement = new Settlement(publisher, stored, skippedResult(settings, ''));
    const settled = await settlement.publishAnswers(this.events);
    const { bill, failure } = this;
    if (failure !== undefined) return { ...failedResult(settings, failure, pull.head.sha), bill };
    const hadDecided = this.earlierAnswers.some(({ about, events }) => about ?? events.some(isDecision));
    if (this.hasDecided || hadDecided) return { ...settled, bill };
    return { ...skippedResult(settings, 'The command was answered with a comment.', pull.head.sha), bill };
  }

  /** Of this attempt's answers, and of those to the same request before. */
  private get events(): Event[] {
    const isSaidAgain = ({ key, head }: AnswerTag): boolean =>
      this.said.some((tag) => tag.key === key && tag.head === head);
    const answers = [...this.earlierAnswers, ...this.scope.stored.answers.filter(isSaidAgain), ...this.said];
    return union(...answers.map(({ events }) => events));
  }

  private earlier(topic: Topic): AnswerTag[] {
    const { stored, pull } = this.scope;
    return [...stored.answers, ...this.said].filter(
      ({ key, to, head }) => key === digest(topic) && (to === this.message.id || head === pull.head.sha),
    );
  }
}
