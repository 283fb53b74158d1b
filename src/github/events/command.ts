import { dismissalOf } from '../../findings/events.js';
import { isLive, type Finding } from '../../findings/finding.js';
import { stateOf } from '../../findings/state.js';
import { codeSpan, inline } from '../../report/escape.js';
import type { Settings } from '../../settings/schema.js';
import { paragraphs, shortSha, someOf } from '../../system/text.js';
import { accessOf, headOf } from '../api/pulls.js';
import { Markers } from '../publish/markers.js';
import { asSummary } from '../publish/summary.js';
import { threadsOf } from '../publish/threads.js';
import { HELP, NEEDS_ID_AND_REASON, type Command, type Target } from './command-syntax.js';
import type { Conversation } from './conversation.js';
import { hearQuestion } from './reply.js';

/** Carries out a command, unless it is one that needs a review. */
export async function runCommand(conversation: Conversation, command: Command): Promise<void> {
  const { message, scope } = conversation;
  if (command.name === 'help') return conversation.say([command.complaint, HELP].filter(Boolean).join(' '));
  if (command.name === 'ask') return hearQuestion(conversation, command.question);
  if (command.name !== 'dismiss' && command.name !== 'override') return;

  const refusal = await whyNotAllowed(conversation);
  if (refusal !== undefined) return conversation.say(refusal);
  const said = { by: message.by, reason: command.reason };
  const [by, why] = [inline(said.by), inline(said.reason)];
  if (command.name === 'override') {
    const events = [{ kind: 'overridden', ...said, ...headOf(scope.pull) }] as const;
    const text = `**Overridden** by ${by}, for ${shortSha(scope.pull.head.sha)} only: ${why}`;
    // The topic is not the text: on a retried run, the head may no longer be the commit that the person meant.
    return conversation.say(text, { topic: ['override', said], events });
  }

  if (command.targets.length === 0 && !conversation.finding) return conversation.say(NEEDS_ID_AND_REASON);
  for (const finding of await namedFindings(conversation, command)) {
    const { id, fingerprint, severity, quoteAt } = finding;
    if (conversation.earlierAnswers.some(({ about }) => about?.fingerprint === fingerprint)) continue;
    await conversation.say(`**${id} is dismissed** by ${by}: ${why}`, {
      topic: ['dismiss', fingerprint, severity, quoteAt?.digest, quoteAt?.within],
      thread: finding === conversation.finding ? undefined : threadsOf(finding, scope.stored)[0]?.comment.id,
      events: [dismissalOf(finding, { how: 'command', ...said })],
      about: finding,
    });
  }
}

async function whyNotAllowed({ message: { by }, scope }: Conversation): Promise<string | undefined> {
  const { job, pull, settings } = scope;
  const refusal = (who: string): string =>
    `Nothing was changed for ${codeSpan(by)}: \`dismiss-by\` is \`${settings.dismissBy}\`, so ask ${who} to dismiss or override. Or reply in a finding's thread, and the panel will check your argument.`;
  if (settings.dismissBy === 'others' && by === pull.user?.login) {
    return refusal('someone other than the author');
  }
  if (settings.dismissBy !== 'maintain' || (await accessOf(job.github, by)) === 'maintain') return undefined;
  return refusal('a maintainer or an admin');
}

/** The open findings that a command means: those it names, or else its thread's. A wrong id is answered. */
export async function namedFindings(
  conversation: Conversation,
  { name, targets }: Extract<Command, { targets: unknown }>,
): Promise<Finding[]> {
  const { finding: own, findings, scope } = conversation;
  const open = findings.filter(isLive).map(({ id }) => id);
  const choices = open.length > 0 ? `These are: ${someOf(open, 20)}.` : 'None is open.';
  const wanted: readonly Target[] = targets.length === 0 && own ? [{ id: own.id }] : targets;
  const [named, complaints]: [Finding[], string[]] = [[], []];
  for (const { id, instance } of wanted.filter((target) => isForUs(target, scope.settings))) {
    const finding = findings.find((candidate) => candidate.id === id);
    const isDone = name === 'fix' ? finding?.outcome === 'fixed' : finding?.dismissedBy !== undefined;
    if (instance === undefined && !own && instancesWith(id, conversation) > 1) {
      const exact = `/pr-debate ${name} ${typedName(scope.settings)}/${id}${name === 'fix' ? '' : ' reason'}`;
      complaints.push(`More than one review has a ${id}. For this one's, comment \`${exact}\`.`);
    } else if (finding && isLive(finding)) named.push(finding);
    else if (!isDone) complaints.push(`${id} is not an open finding. ${choices}`);
  }
  const topic = ['ids', conversation.message.thread, name, wanted];
  if (complaints.length > 0) await conversation.say(paragraphs(...complaints), { topic });
  return named;
}

/** How many instances of ours have an open finding with this id. Each numbers its own from one. */
function instancesWith(id: string, { scope: { stored, pull } }: Conversation): number {
  const authors = stored.summaries.map(({ comment }) => comment.user?.login);
  return stored.comments.filter((comment) => {
    const markers = authors.includes(comment.user?.login) ? Markers.of(comment.body) : undefined;
    const events = (markers && asSummary(comment, markers)?.events) ?? [];
    return stateOf(events, headOf(pull)).findings.some((found) => found.id === id && isLive(found));
  }).length;
}

/** The comment's commands for this instance: not in another's thread, and naming no finding or one that may be ours. */
export function ownCommands({ message, finding, scope: { settings, stored } }: Conversation): Command[] {
  const first = stored.reviewComments.find(({ id }) => id === message.thread);
  if (!finding && Markers.of(first?.body ?? '')) return [];
  return message.commands.filter((command) => {
    const targets = 'targets' in command ? command.targets : [];
    return targets.length === 0 || targets.some((target) => isForUs(target, settings));
  });
}

function isForUs({ instance }: Target, settings: Settings): boolean {
  return (instance ?? typedName(settings)) === typedName(settings);
}

/** A status's name as one word. */
function typedName({ statusName }: Settings): string {
  return statusName.replace(/\s+/g, '-');
}
