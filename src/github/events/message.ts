import { lastReview } from '../../findings/events.js';
import { fixAnswer } from '../../report/finding-text.js';
import { skippedResult, type Result } from '../../run/result.js';
import { fixesAllowed } from '../../settings/schema.js';
import { paragraphs } from '../../system/text.js';
import { accessOf, headOf } from '../api/pulls.js';
import type { Stored } from '../publish/stored.js';
import { namedFindings, ownCommands, runCommand } from './command.js';
import type { Command } from './command-syntax.js';
import { Conversation, type MessageScope, type Topic } from './conversation.js';
import { hearReply } from './reply.js';
import { toMessage, type Message } from './trigger.js';

/** What a person wants of a review, beyond the usual. */
export interface ReviewRequest {
  readonly full?: boolean;
  readonly fix?: boolean;
  /** The ids of the only findings to fix. */
  readonly fixOnly?: readonly string[];
}

/** A job waits for one review at most, and the workflow gives that an hour. */
const LONGEST_WAIT_MS = 3600 * 1000;

const IN_THREAD = 'A comment in a thread starts no review. Comment `/pr-debate review` in the conversation.';
const CANNOT_FIX =
  'Nothing was fixed: that needs `mode` to be `debate` or `loop`, and `fix` not to be `off`.';

/** Answers a reply, or carries out a comment's commands. Those that need a review share one, after the others. */
export async function handleMessage(
  scope: MessageScope,
  message: Message,
  review: (request: ReviewRequest, stored?: Stored) => Promise<Result>,
): Promise<Result> {
  const { pull, settings, publisher } = scope;
  const conversation = new Conversation(scope, message);
  if (message.commands.length === 0) {
    await hearReply(conversation);
    return conversation.finish();
  }
  const commands = ownCommands(conversation);
  if (commands.length === 0) {
    return skippedResult(settings, 'The command is for another instance.', pull.head.sha);
  }

  await publisher.acknowledge(message);
  for (const command of commands) await runCommand(conversation, command);
  const requests = new Map([[conversation, await requestsIn(conversation)]]);
  for (const other of commands.some(needsReview) ? await displaced(scope, message) : []) {
    await publisher.acknowledge(other.message);
    requests.set(other, await requestsIn(other));
  }
  const answered = await conversation.finish();
  const all = [...requests.values()].flat();
  if (all.length === 0) return answered;

  const fixes = all.filter(({ fix }) => fix);
  const isNamed = fixes.length > 0 && fixes.every(({ fixOnly }) => fixOnly);
  const request = {
    full: all.some(({ full }) => full),
    fix: fixes.length > 0,
    fixOnly: isNamed ? fixes.flatMap(({ fixOnly = [] }) => fixOnly) : undefined,
  };
  // What has been read still holds, unless another command has written since.
  const result = await review(request, commands.every(needsReview) ? scope.stored : undefined);
  for (const [asker, own] of requests) await reportFixes(asker, own, result);
  return result;
}

function needsReview({ name }: Command): boolean {
  return ['review', 'full', 'fix'].includes(name);
}

async function requestsIn(conversation: Conversation): Promise<ReviewRequest[]> {
  const requests: ReviewRequest[] = [];
  for (const command of ownCommands(conversation).filter(needsReview)) {
    const objection = objectionTo(command, conversation);
    if (objection !== undefined) await conversation.say(objection);
    else if (command.name !== 'fix') requests.push({ full: command.name === 'full' });
    else if (command.targets.length === 0 && !conversation.finding) requests.push({ fix: true });
    else if (!conversation.isAnswered(fixTopic(conversation))) {
      const fixOnly = (await namedFindings(conversation, command)).map(({ id }) => id);
      if (fixOnly.length > 0) requests.push({ fix: true, fixOnly });
    }
  }
  return requests;
}

function objectionTo(command: Command, { message, finding, scope }: Conversation): string | undefined {
  const { settings, stored, pull } = scope;
  if (command.name === 'fix' && !fixesAllowed(settings)) return CANNOT_FIX;
  if (message.thread === undefined) return undefined;
  if (command.name !== 'fix') return IN_THREAD;
  if (!finding && command.targets.length === 0) {
    return "This is no finding's thread. Name the finding to fix.";
  }
  const isReviewed = lastReview(stored.events, headOf(pull))?.complete;
  return isReviewed ? undefined : `This commit has no finished review to fix from. ${IN_THREAD}`;
}

/** The summary tells of every fix, but whoever asks in a thread looks there. */
async function reportFixes(asker: Conversation, asked: ReviewRequest[], result: Result): Promise<void> {
  const ids = asked.flatMap(({ fixOnly = [] }) => fixOnly);
  if (asker.message.thread === undefined || ids.length === 0) return;
  const text = paragraphs(...result.findings.filter(({ id }) => ids.includes(id)).map(fixAnswer));
  await asker.say(text, { topic: fixTopic(asker), failed: !result.complete || undefined });
}

function fixTopic({ message }: Conversation): Topic {
  return ['fix', message.thread, message.commands];
}

/**
 * GitHub lets one job wait in a concurrency group, and drops it for the next. So a command that needs a review takes
 * along the earlier ones that no run has acknowledged. An edited comment may no longer be its author's words.
 */
async function displaced(scope: MessageScope, message: Message): Promise<Conversation[]> {
  const { comments, reviewComments } = scope.stored;
  const everywhere = [
    ...comments.map((comment) => [comment, undefined] as const),
    ...reviewComments.map((comment) => [comment, comment.in_reply_to_id ?? comment.id] as const),
  ];
  const waiting: Conversation[] = [];
  for (const [comment, thread] of everywhere) {
    const { id, reactions, created_at: created, updated_at: updated } = comment;
    const isUnseen =
      reactions?.eyes === 0 && created === updated && Date.now() - Date.parse(created) < LONGEST_WAIT_MS;
    const other = isUnseen && id !== message.id ? toMessage(comment, thread) : undefined;
    if (other?.commands.some(needsReview) && (await accessOf(scope.job.github, other.by)) !== 'read') {
      waiting.push(new Conversation(scope, other));
    }
  }
  return waiting;
}
