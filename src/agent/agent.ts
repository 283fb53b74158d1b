import type { Part } from '../change/parts.js';
import { ContextReader, type ContextScope, type ContextSource } from '../context/source.js';
import { CONTEXT_SOURCES } from '../context/sources.js';
import { ModelError } from '../models/faults.js';
import type { Gateway } from '../models/gateway.js';
import type { Request, ToolCall } from '../models/model.js';
import type { Commands } from '../project/commands.js';
import { RUNNING_CODE, scriptsUsedUp } from '../prompts/run-code.js';
import { systemPrompt } from '../prompts/system.js';
import { voiceOf, type Reviewer } from '../reviewers/reviewer.js';
import { messageOf } from '../system/errors.js';
import { lazy, memoize } from '../system/memo.js';
import { unlessAborted, withDeadline, type Deadline } from '../system/signals.js';
import { paragraphs } from '../system/text.js';
import { ANSWER_TOOLS } from './answer-tools.js';
import { Fence } from './fence.js';
import { runCodeTool, type Probes } from './probes.js';
import { READ_TOOLS, runReadTool } from './read-tools.js';
import { sharedPrompt, testHints } from './shared-prompt.js';
import { runToolLoop, type Answer, type Expectation, type ModelChannel } from './tool-loop.js';

export interface Task<T> extends Expectation<T> {
  /** Such as `review` or `examine`. The prompt and the log give it, and an answer tool's description names it. */
  readonly name: string;
  readonly text: string;
}

const SCRIPTS_PER_TASK = 10;
const TRUSTED_BLOCKS = CONTEXT_SOURCES.filter(({ trusted }) => trusted).map(({ name }) => name);

/** Puts tasks to reviewers, about one subject. They can read the repository and run scripts, and write nothing. */
export class Agent {
  readonly fence = new Fence((text) => this.scope.logger.redact(text));
  readonly reader: ContextReader;

  /** The same text for every task on a part, or the cache would miss. */
  readonly sharedPrompt = memoize(async (part: Part): Promise<string> => {
    const [context, hints] = await Promise.all([
      this.context(({ shared }) => shared, part.files),
      this.probes.isAvailable().then(async (canRun) => canRun && testHints(part, await this.commands())),
    ]);
    return sharedPrompt(part, paragraphs(context, hints && this.fence.wrap('TESTS', hints)), this.fence);
  });

  /** One system prompt and one tool list serve every task, so that they share the prompt cache. */
  private readonly preamble = lazy(async (): Promise<Pick<Request, 'system' | 'tools'>> => {
    const canRun = await this.probes.isAvailable();
    const tools = [...READ_TOOLS, ...(canRun ? [runCodeTool] : []), ...ANSWER_TOOLS];
    return {
      system: paragraphs(systemPrompt(TRUSTED_BLOCKS), canRun && RUNNING_CODE),
      tools: tools.map(({ name, description, schema }) => ({ name, description, schema })),
    };
  });

  constructor(
    private readonly scope: ContextScope,
    private readonly gateway: Gateway,
    private readonly probes: Probes,
    private readonly commands: () => Promise<Commands>,
    private readonly cancellation: AbortSignal,
  ) {
    this.reader = new ContextReader(scope);
  }

  /** What the chosen sources say about the files, each in a block of its own. */
  async context(isChosen: (source: ContextSource) => boolean, files: Part['files']): Promise<string> {
    const blocks = CONTEXT_SOURCES.filter(isChosen).map(async (source) => {
      const text = await this.reader.read(source, files);
      return text !== '' && paragraphs(source.introduction, this.fence.wrap(source.name, text));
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
        const fault = error instanceof ModelError ? error.fault : undefined;
        return { status: 'failed', detail: messageOf(error), fault };
      }
    };
    return this.gateway.slot(async () => {
      logger.progress(reviewer.id, `${task.name}…`);
      const answer = await withDeadline(seconds, this.cancellation, attempt);
      logger.progress(reviewer.id, `${task.name}: ${answer.status === 'ok' ? 'done' : answer.status}`);
      return answer;
    });
  }

  private async channel<T>(
    reviewer: Reviewer,
    part: Part,
    task: Task<T>,
    deadline: Deadline,
  ): Promise<ModelChannel> {
    const request = {
      ...(await this.preamble()),
      shared: await this.sharedPrompt(part),
      task: paragraphs(`Task: ${task.name}. Reviewer: ${reviewer.id}.`, reviewer.brief, task.text),
      answer: task.tool,
      deadline,
    };
    const tools = { change: part.change, deepen: this.scope.subject.deepen };
    const failure = (error: unknown): string => this.fence.wrap('RESULT', messageOf(error));
    let scripts = 0;
    const use = async (call: ToolCall): Promise<string> => {
      this.scope.logger.progress(reviewer.id, `${task.name}: ${call.name}…`);
      if (call.name !== runCodeTool.name) return this.fence.wrap('RESULT', await runReadTool(call, tools));
      if (++scripts > SCRIPTS_PER_TASK) throw new Error(scriptsUsedUp(SCRIPTS_PER_TASK));
      // A script has a time limit of its own, and may have to wait for others.
      const running = this.probes.run(call.input, voiceOf(reviewer), part.change, deadline.signal);
      const run = await deadline.pause(running);
      return `Run ${run.number}.\n${this.fence.wrap('RESULT', run.text)}`;
    };
    return {
      deadline,
      send: (turns) => this.gateway.reply(reviewer.model, { ...request, turns }),
      read: (call) =>
        unlessAborted(use(call), deadline.signal).then(
          (text) => ({ id: call.id, text, isError: false }),
          (error: unknown) => ({ id: call.id, text: failure(error), isError: true }),
        ),
    };
  }
}
