import type { Answer } from '../../agent/tool-loop.js';
import { dismissalOf, type Event } from '../../findings/events.js';
import { isLive, type Finding } from '../../findings/finding.js';
import { MissingKey } from '../../models/credentials.js';
import { endingAnswer, limitAnswer, questionAnswer, reconsideredAnswer } from '../../report/answers.js';
import { checkAgain } from '../../review/recheck.js';
import { answerQuestion, reconsider, type Reconsideration } from '../../review/reconsider.js';
import type { RunContext } from '../../run/context.js';
import { messageOf } from '../../system/errors.js';
import { clip, oneLine } from '../../system/text.js';
import { isFork } from '../api/pulls.js';
import type { Conversation, Topic } from './conversation.js';

const LONGEST_REASON = 500;
const MOST_RECONSIDERATIONS = 2;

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

  const weighed = scope.stored.answers.filter(
    ({ about, isReconsidered }) => isReconsidered && finding.fingerprints.includes(about?.fingerprint ?? ''),
  );
  if (weighed.length >= MOST_RECONSIDERATIONS) return conversation.say(limitAnswer(finding));

  const thread = await conversation.transcript();
  const heard = await consult(conversation, topic, (run) => checkAndReconsider(run, finding, thread));
  if (!heard) return;
  const { now, decided, events } = heard;
  if (!decided) return conversation.say(endingAnswer(now), { topic, events });
  const reason = clip(oneLine(message.body), LONGEST_REASON);
  const dismissal = dismissalOf(now, { how: 'reply', by: message.by, reason, quotes: [...decided.quotes] });
  await conversation.say(reconsideredAnswer(now, decided, message.by), {
    topic,
    events: decided.outcome === 'refuted' ? [...events, dismissal] : events,
    about: now,
    isReconsidered: true,
  });
}

/** A push that is still under review may have fixed the finding, and a reply that says so is no dismissal. */
async function checkAndReconsider(
  run: RunContext,
  finding: Finding,
  thread: string,
): Promise<Answer<{ now: Finding; decided?: Reconsideration; events: readonly Event[] }>> {
  const { log, subject } = run;
  const isIt = ({ fingerprint }: Finding): boolean => fingerprint === finding.fingerprint;
  const [gap] = await checkAgain(run, subject.change, isIt);
  if (gap) return { status: 'failed', detail: gap.failure?.detail ?? gap.reason };
  const now = (await log.findingsAt(subject.change)).find(isIt) ?? finding;
  if (!isLive(now)) return { status: 'ok', value: { now, events: log.added } };
  const answer = await reconsider(run, now, thread);
  return answer.status === 'ok'
    ? { status: 'ok', value: { now, decided: answer.value, events: log.added } }
    : answer;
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
