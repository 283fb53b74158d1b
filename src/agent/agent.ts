import type { Part } from '../change/parts.js';
import type { Subject } from '../change/subject.js';
import type { Guidance } from '../context/rules.js';
import type { Gateway } from '../models/gateway.js';
import { ModelError } from '../models/model.js';
import { SYSTEM_PROMPT } from '../prompts/system.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { messageOf } from '../system/errors.js';
import type { Logger } from '../system/logger.js';
import { memoize } from '../system/memo.js';
import { unlessAborted, withDeadline, type Deadline } from '../system/signals.js';
import { paragraphs } from '../system/text.js';
import { ANSWER_TOOLS } from './answer-tools.js';
import { Fence } from './fence.js';
import { READ_TOOLS, runReadTool } from './read-tools.js';
import { sharedPrompt } from './shared-prompt.js';
import { ReviewerStatuses } from './statuses.js';
import { runToolLoop, type Answer, type Expectation, type ModelChannel } from './tool-loop.js';

export type TaskName =
  'review' | 'examine' | 'fix' | 'check-fix' | 'prove' | 'recheck' | 'council' | 'bot-comments';

export interface Task<T> extends Expectation<T> {
  readonly name: TaskName;
  readonly text: string;
}

const TOOLS = [...READ_TOOLS, ...ANSWER_TOOLS].map(({ name, description, schema }) => ({
  name,
  description,
  schema,
}));

/** Puts tasks to reviewers, about one subject. It can read the repository, and write nothing. */
export class Agent {
  readonly fence: Fence;
  readonly statuses = new ReviewerStatuses();
  /** The same text for every task on a part, or the cache would miss. */
  readonly sharedPrompt = memoize((part: Part): string =>
    sharedPrompt(part, this.subject, this.guidance, this.fence),
  );

  constructor(
    readonly subject: Subject,
    readonly guidance: Guidance,
    readonly gateway: Gateway,
    readonly logger: Logger,
    private readonly limits: { readonly seconds: number; readonly signal: AbortSignal },
  ) {
    this.fence = new Fence((text) => logger.redact(text));
  }

  /** Never throws: whatever goes wrong is the answer. */
  ask<T>(reviewer: Reviewer, part: Part, task: Task<T>): Promise<Answer<T>> {
    const { seconds, signal: cancellation } = this.limits;
    const attempt = async (deadline: Deadline): Promise<Answer<T>> => {
      const { signal } = deadline;
      try {
        signal.throwIfAborted();
        return await runToolLoop(this.channel(reviewer, part, task, deadline), task);
      } catch (error) {
        if (cancellation.aborted) return { status: 'failed', detail: 'the run was cancelled' };
        if (signal.aborted) {
          return { status: 'timeout', detail: `no answer in ${seconds} s; raise reviewer-timeout` };
        }
        const tooLong = error instanceof ModelError && error.fault === 'too-long';
        return { status: 'failed', detail: messageOf(error), tooLong };
      }
    };
    return this.gateway.slot(async () => {
      this.logger.progress(reviewer.id, `${task.name}…`);
      const answer = await withDeadline(seconds, cancellation, attempt);
      this.logger.progress(
        reviewer.id,
        `${task.name}: ${answer.status === 'ok' ? 'done' : answer.status}`,
        true,
      );
      return answer;
    });
  }

  private channel<T>(
    reviewer: Reviewer,
    part: Part,
    { name, text, tool }: Task<T>,
    deadline: Deadline,
  ): ModelChannel {
    const task = paragraphs(`Task: ${name}. Reviewer: ${reviewer.id}.`, reviewer.brief, text);
    const request = {
      system: SYSTEM_PROMPT,
      tools: TOOLS,
      shared: this.sharedPrompt(part),
      task,
      answer: tool,
      deadline,
    };
    const tools = { change: part.change, deepen: this.subject.deepen };
    return {
      send: (turns) => this.gateway.reply(reviewer.model, { ...request, turns }),
      read: async (call) => {
        this.logger.progress(reviewer.id, `${name}: ${call.name}…`);
        const [result, isError] = await unlessAborted(runReadTool(call, tools), deadline.signal).then(
          (found) => [found, false] as const,
          (error: unknown) => [messageOf(error), true] as const,
        );
        return { id: call.id, text: this.fence.wrap('RESULT', result), isError };
      },
    };
  }
}
