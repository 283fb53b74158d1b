import type { Answer } from '../../agent/tool-loop.js';
import { fingerprintsOf, isLive } from '../../findings/finding.js';
import { MissingKey } from '../../models/credentials.js';
import { limitAnswer, questionAnswer, reconsideredAnswer } from '../../report/answers.js';
import { answerQuestion, reconsider } from '../../review/reconsider.js';
import type { RunContext } from '../../run-context.js';
import { messageOf } from '../../system/errors.js';
import { clip, oneLine } from '../../system/text.js';
import { isFork } from '../api/pulls.js';
import { forRuling, type Ruling } from '../publish/answer-tag.js';
import { MOST_RECONSIDERATIONS } from '../publish/rulings.js';
import type { Conversation, Topic } from './conversation.js';

const LONGEST_REASON = 500;

/** Puts a reply in an open finding's thread to the panel, and answers it. */
export async function hearReply(conversation: Conversation): Promise<void> {
  const { finding, message, scope } = conversation;
  const topic = ['reply', message.thread, plain(message.body)];
  if (
    !finding ||
    !isLive(finding) ||
    conversation.isAnswered(topic) ||
    conversation.earlierAnswers.length > 0
  ) {
    return;
  }

  const times = scope.stored.history.reconsidered.filter((key) =>
    fingerprintsOf(finding).includes(key),
  ).length;
  if (times >= MOST_RECONSIDERATIONS) return conversation.say(limitAnswer(finding));

  const thread = await conversation.transcript();
  const decided = await consult(conversation, topic, (run) =>
    reconsider(run, run.known[0] ?? finding, thread),
  );
  if (!decided) return;
  const [about, reason] = [forRuling(finding), clip(oneLine(message.body), LONGEST_REASON)];
  const ruling: Ruling =
    decided.outcome === 'refuted'
      ? { kind: 'refuted', finding: about, by: message.by, reason, quotes: [...decided.quotes] }
      : { kind: 'upheld', finding: about };
  await conversation.say(reconsideredAnswer(finding, decided, message.by), { topic, ruling });
}

export async function hearQuestion(conversation: Conversation, question: string): Promise<void> {
  const { finding, message } = conversation;
  const topic = ['ask', message.thread, plain(question)];
  if (conversation.isAnswered(topic)) return;
  const about =
    message.thread === undefined ? undefined : { finding, thread: await conversation.transcript() };
  const answer = await consult(conversation, topic, (run) => answerQuestion(run, question, about));
  if (answer) await conversation.say(questionAnswer(about ? undefined : question, answer.text), { topic });
}

/** Undefined when no answer could be had, which the person is then told. */
async function consult<T>(
  conversation: Conversation,
  topic: Topic,
  task: (run: RunContext) => Promise<Answer<T>>,
): Promise<T | undefined> {
  const { pull, job } = conversation.scope;
  try {
    const answer = await conversation.withPanel(task);
    if (answer.status === 'ok') return answer.value;
    await conversation.fail(topic, answer.detail);
  } catch (error) {
    // A comment in a fork's thread starts a run with no key, whose token cannot answer either.
    const isForkThread =
      error instanceof MissingKey && isFork(pull) && conversation.message.thread !== undefined;
    if (isForkThread) job.logger.warn("A fork's threads get no key. Send commands in the conversation.");
    else await conversation.fail(topic, messageOf(error));
  }
  return undefined;
}

function plain(text: string): string {
  return oneLine(text).toLowerCase();
}
