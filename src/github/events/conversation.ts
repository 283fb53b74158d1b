import { digest } from '../../findings/digest.js';
import { fingerprintsOf, type Finding } from '../../findings/finding.js';
import type { BillLine } from '../../models/bill.js';
import { outageAnswer } from '../../report/answers.js';
import { failedResult, skippedResult, type Result } from '../../result.js';
import { openRun, type RunContext, type RunRequest } from '../../run-context.js';
import type { Settings } from '../../settings/schema.js';
import { clip, oneLine } from '../../system/text.js';
import type { Pull } from '../api/pulls.js';
import type { Job } from '../job.js';
import type { AnswerTag, PostedAnswer } from '../publish/answer-tag.js';
import type { Publisher } from '../publish/publisher.js';
import { settle } from '../publish/settle.js';
import { spendingOf } from '../publish/spending.js';
import { storedFindings, type Stored } from '../publish/stored.js';
import type { Message } from './trigger.js';

const THREAD = { comments: 10, characters: 3000 };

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

/** One person's comment, and our answers to it. Nothing is said twice, however often it is asked or run. */
export class Conversation {
  /** The finding in whose thread the comment is. */
  readonly finding: Finding | undefined;
  readonly findings: readonly Finding[];
  private readonly said: AnswerTag[] = [];
  private readonly bill: BillLine[] = [];
  private charged = 0;
  private failure: string | undefined;

  constructor(
    readonly scope: MessageScope,
    readonly message: Message,
  ) {
    const thread = scope.stored.threads.find(({ comment }) => comment.id === message.thread);
    this.findings = storedFindings(scope.stored);
    this.finding =
      thread && this.findings.find((f) => fingerprintsOf(f).includes(thread.finding.fingerprint));
  }

  /** Whether this very comment has had its answer, or another that asked the same of the same commit. */
  isAnswered(topic: Topic): boolean {
    return this.earlier(topic).some(({ failed }) => !failed);
  }

  /** What an earlier attempt of this run has said to the comment. */
  get earlierAnswers(): PostedAnswer[] {
    return this.scope.stored.answers.all.filter(({ to, failed }) => to === this.message.id && !failed);
  }

  /** Answers where the comment was made, unless `thread` names another place. */
  async say(
    text: string,
    {
      topic = [this.message.thread, text],
      thread = this.message.thread,
      ...decided
    }: Pick<AnswerTag, 'ruling' | 'failed'> & { topic?: Topic; thread?: number } = {},
  ): Promise<void> {
    const { pull, publisher } = this.scope;
    const isSaid = this.earlier(topic).some(({ failed }) => !failed || decided.failed);
    const spent = spendingOf(this.bill.slice(this.charged));
    const spending = spent.length > 0 ? spent : undefined;
    const tag = { to: this.message.id, key: digest(topic), head: pull.head.sha, spending, ...decided };
    this.charged = this.bill.length;
    this.said.push(tag);
    if (!isSaid) await publisher.answer(tag, text, thread);
  }

  /** Says that no model answered. The job fails, and can be run again. */
  async fail(topic: Topic, detail: string): Promise<void> {
    this.failure = `No answer could be had: ${detail}`;
    await this.say(outageAnswer(detail), { topic, failed: true });
  }

  /** Lends the reviewers to `work`, and notes what they cost. */
  async withPanel<T>(work: (run: RunContext) => Promise<T>): Promise<T> {
    const { job, settings, stored, prepare } = this.scope;
    const memory = { ...stored.record, findings: this.finding ? [this.finding] : [] };
    const run = await openRun({ ...(await prepare()), settings, memory }, job);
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
    const { pull, stored, publisher } = this.scope;
    const heard = [by, pull.user?.login, await publisher.me()];
    const before = stored.reviewComments
      .filter((c) => c.in_reply_to_id === thread && c.id < id && heard.includes(c.user?.login ?? ''))
      .map((comment) => [comment.user?.login ?? '', comment.body.replace(/^<!--.*-->/, '')] as const);
    return [...before.slice(-THREAD.comments), [by, body] as const]
      .map(([login, text]) => `${login}: ${clip(oneLine(text), THREAD.characters)}`)
      .join('\n\n');
  }

  /** Writes what was decided to the record and the status, also where an earlier attempt ended before it could. */
  async finish(): Promise<Result> {
    const { job, pull, settings } = this.scope;
    const own = [...this.earlierAnswers, ...this.said];
    if (own.length === 0) return skippedResult(settings, 'The comment needs no answer.', pull.head.sha);
    const settled = await settle(job, settings, pull.number, own);
    const result =
      this.failure !== undefined
        ? failedResult(settings, this.failure, pull.head.sha)
        : own.some(({ ruling }) => ruling)
          ? settled
          : skippedResult(settings, 'The command was answered with a comment.', pull.head.sha);
    return { ...result, bill: this.bill };
  }

  private earlier(topic: Topic): AnswerTag[] {
    const { stored, pull } = this.scope;
    return [...stored.answers.all, ...this.said].filter(
      ({ key, to, head }) => key === digest(topic) && (to === this.message.id || head === pull.head.sha),
    );
  }
}
