import type { ChangedFile } from '../change/change.js';
import type { Part } from '../change/parts.js';
import type { ContextScope, ContextSource } from '../context/source.js';
import { CONTEXT_SOURCES } from '../context/sources.js';
import type { Gateway } from '../models/gateway.js';
import { ModelError } from '../models/model.js';
import { systemPrompt } from '../prompts/system.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { messageOf } from '../system/errors.js';
import { memoize } from '../system/memo.js';
import { unlessAborted, withDeadline, type Deadline } from '../system/signals.js';
import { paragraphs } from '../system/text.js';
import { ANSWER_TOOLS } from './answer-tools.js';
import { Fence } from './fence.js';
import { READ_TOOLS, runReadTool } from './read-tools.js';
import { sharedPrompt } from './shared-prompt.js';
import { runToolLoop, type Answer, type Expectation, type ModelChannel } from './tool-loop.js';

export type TaskName =
  'review' | 'examine' | 'fix' | 'check-fix' | 'prove' | 'recheck' | 'council' | 'bot-comments';

export interface Task<T> extends Expectation<T> {
  readonly name: TaskName;
  readonly text: string;
}

// One system prompt and one tool list serve every task, so that they share the prompt cache.
const SYSTEM = systemPrompt(CONTEXT_SOURCES.filter(({ trusted }) => trusted).map(({ name }) => name));
const TOOLS = [...READ_TOOLS, ...ANSWER_TOOLS].map(({ name, description, schema }) => ({
  name,
  description,
  schema,
}));

/** Puts tasks to reviewers, about one subject. It can read the repository, and write nothing. */
export class Agent {
  readonly fence: Fence;

  /** The same text for every task on a part, or the cache would miss. */
  readonly sharedPrompt = memoize(async (part: Part): Promise<string> =>
    sharedPrompt(part, await this.context(({ shared }) => shared, part.files), this.fence),
  );

  constructor(
    private readonly scope: ContextScope,
    private readonly gateway: Gateway,
    private readonly cancellation: AbortSignal,
  ) {
    this.fence = new Fence((text) => scope.logger.redact(text));
  }

  /** What the chosen sources say about the files, each in a block of its own. */
  async context(
    isChosen: (source: ContextSource) => boolean,
    files: readonly ChangedFile[],
  ): Promise<string> {
    const blocks = CONTEXT_SOURCES.filter(isChosen).map(async (source) => {
      const text = await source.read(this.scope, files);
      return text !== '' && this.fence.wrap(source.name, text);
    });
    return paragraphs(...(await Promise.all(blocks)));
  }

  /** Never throws: whatever goes wrong is the answer. */
  ask<T>(reviewer: Reviewer, part: Part, task: Task<T>): Promise<Answer<T>> {
    const { logger, settings } = this.scope;
    const seconds = settings.reviewerTimeout;
    const attempt = async (deadline: Deadline): Promise<Answer<T>> => {
      try {
        deadline.signal.throwIfAborted();
        return await runToolLoop(await this.channel(reviewer, part, task, deadline), task);
      } catch (error) {
        if (this.cancellation.aborted) return { status: 'failed', detail: 'the run was cancelled' };
        if (deadline.signal.aborted) {
          return { status: 'timeout', detail: `no answer in ${seconds} s; raise reviewer-timeout` };
        }
        const tooLong = error instanceof ModelError && error.fault === 'too-long';
        return { status: 'failed', detail: messageOf(error), tooLong };
      }
    };
    return this.gateway.slot(async () => {
      logger.progress(reviewer.id, `${task.name}…`);
      const answer = await withDeadline(seconds, this.cancellation, attempt);
      logger.progress(reviewer.id, `${task.name}: ${answer.status === 'ok' ? 'done' : answer.status}`, true);
      return answer;
    });
  }

  private async channel<T>(
    reviewer: Reviewer,
    part: Part,
    { name, text, tool }: Task<T>,
    deadline: Deadline,
  ): Promise<ModelChannel> {
    const request = {
      system: SYSTEM,
      tools: TOOLS,
      shared: await this.sharedPrompt(part),
      task: paragraphs(`Task: ${name}. Reviewer: ${reviewer.id}.`, reviewer.brief, text),
      answer: tool,
      deadline,
    };
    const tools = { change: part.change, deepen: this.scope.subject.deepen };
    return {
      deadline,
      send: (turns) => this.gateway.reply(reviewer.model, { ...request, turns }),
      read: async (call) => {
        this.scope.logger.progress(reviewer.id, `${name}: ${call.name}…`);
        const [result, isError] = await unlessAborted(runReadTool(call, tools), deadline.signal).then(
          (found) => [found, false] as const,
          (error: unknown) => [messageOf(error), true] as const,
        );
        return { id: call.id, text: this.fence.wrap('RESULT', result), isError };
      },
    };
  }
}
