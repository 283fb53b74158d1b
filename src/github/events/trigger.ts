import { z } from 'zod';
import { UserError } from '../../system/errors.js';
import { userSchema } from '../api/pulls.js';
import { parseCommand, type Command } from './command-syntax.js';

export interface IssuedCommand {
  readonly command: Command;
  readonly by: string;
  readonly commentId: number;
}

export interface PullTrigger {
  readonly kind: 'pull';
  readonly number: number;
  /** Who pushed which commit, where the event says. */
  readonly push?: { readonly by: string; readonly sha: string };
  readonly issued?: IssuedCommand;
  readonly dispatched?: boolean;
}

/** What an event asks of us. */
export type Trigger =
  | PullTrigger
  | { readonly kind: 'branch'; readonly branch: string; readonly defaultBranch: string | undefined }
  | { readonly kind: 'queue'; readonly number: number; readonly sha: string }
  | { readonly kind: 'nothing'; readonly reason: string };

const payloadSchema = z.object({
  action: z.string().optional(),
  ref: z.string().optional(),
  sender: userSchema,
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  pull_request: z
    .object({ number: z.number(), head: z.object({ sha: z.string().optional() }).optional() })
    .optional(),
  issue: z.object({ number: z.number(), pull_request: z.unknown().optional() }).optional(),
  comment: z.object({ id: z.number(), body: z.string(), user: userSchema }).optional(),
  merge_group: z.object({ head_sha: z.string(), head_ref: z.string() }).optional(),
});
type Payload = z.infer<typeof payloadSchema>;

export function readEvent(name: string, raw: unknown, ref: string, givenNumber: number | undefined): Trigger {
  const payload = payloadSchema.parse(raw);
  const { action, sender, pull_request: pull, merge_group: group, repository } = payload;
  if (name === 'issue_comment') return readComment(payload);
  if (name === 'merge_group' && group) {
    const number = Number(/\/pr-(\d+)-[\da-f]+$/.exec(group.head_ref)?.[1]);
    if (Number.isNaN(number)) {
      throw new UserError(`The merge queue's branch ${group.head_ref} names no pull request.`);
    }
    return { kind: 'queue', number, sha: group.head_sha };
  }

  const dispatched = name === 'workflow_dispatch';
  const number = givenNumber ?? pull?.number;
  if (number !== undefined) {
    const sha = action === 'opened' || action === 'synchronize' ? pull?.head?.sha : undefined;
    return { kind: 'pull', number, dispatched, push: sender && sha ? { by: sender.login, sha } : undefined };
  }
  const branch = /^refs\/heads\/(.+)/.exec(payload.ref?.startsWith('refs/') ? payload.ref : ref)?.[1];
  if (dispatched && branch !== undefined) {
    return { kind: 'branch', branch, defaultBranch: repository?.default_branch };
  }
  throw new UserError(
    `This ${name || 'unnamed'} event has no pull request. Run on pull_request, or set pr-number.`,
  );
}

function readComment({ action, issue, comment }: Payload): Trigger {
  const nothing = (reason: string): Trigger => ({ kind: 'nothing', reason });
  if (!issue?.pull_request || !comment) return nothing('The comment is not on a pull request.');
  if (action !== 'created') return nothing('Only a new comment can be a command.');
  const { user, body, id } = comment;
  if (!user || user.type === 'Bot' || user.login.endsWith('[bot]')) {
    return nothing("A bot's comment is no command.");
  }
  const command = parseCommand(body);
  if (!command) return nothing('The comment is no command.');
  return { kind: 'pull', number: issue.number, issued: { command, by: user.login, commentId: id } };
}
