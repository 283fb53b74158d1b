import { skippedResult, type Result } from '../../result.js';
import { fixesAllowed, type Settings } from '../../settings/schema.js';
import { listComments } from '../api/comments.js';
import type { Pull } from '../api/pulls.js';
import type { Job } from '../job.js';
import { conclude } from '../publish/conclusion.js';
import type { Publisher } from '../publish/publisher.js';
import { storedResult, withDismissal } from '../publish/stored-result.js';
import { instancesWith } from '../publish/summary.js';
import { HELP, type Command } from './command-syntax.js';
import type { IssuedCommand } from './trigger.js';

export interface CommandContext {
  readonly job: Job;
  readonly pull: Pull;
  readonly settings: Settings;
  readonly publisher: Publisher;
}

/** Carries out a command that needs no review. Undefined for one that does. */
export async function runCommand(
  context: CommandContext,
  { command, by, commentId }: IssuedCommand,
): Promise<Result | undefined> {
  const { pull, settings, publisher } = context;
  const answer = async (text: string): Promise<Result> => {
    await publisher.reply(commentId, text);
    return skippedResult(settings, 'The command was answered with a comment.', pull.head.sha);
  };
  if (command.name === 'dismiss' && (command.instance ?? typedName(settings)) !== typedName(settings)) {
    return skippedResult(settings, 'The command is for another instance.', pull.head.sha);
  }

  await publisher.acknowledge(commentId);
  const objection = await objectionTo(command, context);
  if (objection !== undefined) return answer(objection);
  if (command.name !== 'dismiss' && command.name !== 'override') return undefined;

  const earlier = await publisher.read();
  const current = storedResult(settings, earlier, pull);
  const amended =
    command.name === 'dismiss'
      ? withDismissal(current, command.id, by, command.reason)
      : { ...current, override: { by, reason: command.reason } };
  return typeof amended === 'string' ? answer(amended) : conclude({ ...context, earlier }, amended);
}

/** What to reply in place of doing anything. */
async function objectionTo(
  command: Command,
  { job, pull, settings, publisher }: CommandContext,
): Promise<string | undefined> {
  if (command.name === 'help') return [command.complaint, HELP].filter(Boolean).join(' ');
  if (command.name === 'fix' && !fixesAllowed(settings)) {
    return 'Nothing was fixed: that needs `mode` to be `debate` or `loop`, and `fix` not to be `off`.';
  }
  if (command.name !== 'dismiss' || command.instance !== undefined) return undefined;
  if (instancesWith(command.id, await listComments(job.github, pull.number), await publisher.me()) < 2) {
    return undefined;
  }
  return `More than one review has a ${command.id}. For this one's, comment \`/pr-debate dismiss ${typedName(settings)}/${command.id} reason\`.`;
}

/** A status's name as one word. */
function typedName({ statusName }: Settings): string {
  return statusName.replace(/\s+/g, '-');
}
