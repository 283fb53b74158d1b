import type { Answer } from '../../agent/tool-loop.js';
import { dismissalOf, type Event } from '../../findings/events.js';
import { isLive, type Finding } from '../../findings/finding.js';
import { codeBlock, codeSpan, inline, prose } from '../../report/escape.js';
import { endingAnswer } from '../../report/finding-text.js';
import { checkAgain } from '../../review/recheck.js';
import { answerQuestion, reconsider, type Reconsideration } from '../../review/reconsider.js';
import type { RunContext } from '../../run/context.js';
import { clip, count, oneLine, paragraphs } from '../../system/text.js';
import type { Conversation } from './conversation.js';

const LONGEST_REASON = 500;
const MOST_RECONSIDERATIONS = 2;
const OVERRULE = 'To overrule the panel, reply `/pr-debate dismiss` with a reason.';

const WHY_IT_STANDS = {
  upheld: '',
  unquoted: 'Most reviewers side with you, but they quoted no code that shows it.',
  'script-fails': 'Most reviewers side with you, but its probe still shows it on this commit.',
  'script-not-run':
    'Most reviewers side with you, but a probe has reproduced it, and cannot be run again here.',
};

/** Puts a reply in an open finding's thread to the panel, and answers it. */
export async function hearReply(conversation: Conversation): Promise<void> {
  const { finding, message, scope } = conversation;
  const topic = ['reply', message.thread, normalised(message.body)];
  if (!finding || !isLive(finding)) return;
  if (conversation.isAnswered(topic) || conversation.earlierAnswers.length > 0) return;

  const weighed = scope.stored.answers.filter(
    ({ about, isReconsidered }) => isReconsidered && finding.fingerprints.includes(about?.fingerprint ?? ''),
  );
  const refusal = `**${finding.id} stands.** It has been reconsidered twice, which is the limit. ${OVERRULE}`;
  if (weighed.length >= MOST_RECONSIDERATIONS) return conversation.say(refusal);

  const thread = await conversation.transcript();
  const heard = await conversation.consult(topic, (run) => checkAndReconsider(run, finding, thread));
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
  if (answer.status !== 'ok') return answer;
  return { status: 'ok', value: { now, decided: answer.value, events: log.added } };
}

function reconsideredAnswer({ id }: Finding, decided: Reconsideration, by: string): string {
  const { outcome, quotes, asked } = decided;
  const reason = inline(clip(decided.reason, 600));
  if (outcome !== 'refuted') {
    return paragraphs(`**${id} stands.** ${WHY_IT_STANDS[outcome] || reason}`, `<sub>${OVERRULE}</sub>`);
  }
  const [quote] = quotes;
  return paragraphs(
    `**${id} is dismissed.** ${quotes.length} of ${count(asked, 'reviewer')} checked ${inline(by)}'s reply, and the code bears it out. ${reason}`,
    quote && `In ${codeSpan(quote.path)}:`,
    quote && codeBlock(clip(quote.evidence, 1000)),
  );
}

export async function hearQuestion(conversation: Conversation, question: string): Promise<void> {
  const { finding, message } = conversation;
  const topic = ['ask', message.thread, normalised(question)];
  if (conversation.isAnswered(topic)) return;
  const about =
    message.thread === undefined ? undefined : { finding, thread: await conversation.transcript() };
  const answer = await conversation.consult(topic, (run) => answerQuestion(run, question, about));
  // In the conversation, an answer may come far below its question, and so repeats it.
  const quoted = !about && `> ${inline(clip(question, 300))}`;
  if (answer) await conversation.say(paragraphs(quoted, prose(clip(answer.text, 6000))), { topic });
}

function normalised(text: string): string {
  return oneLine(text).toLowerCase();
}
