import { z } from 'zod';
import { UserError } from '../../system/errors.js';
import { userSchema } from '../api/pulls.js';
import { Markers } from '../publish/markers.js';
import { parseCommands, type Command } from './command-syntax.js';
import { isSmallTalk } from './small-talk.js';

/** A person's comment: commands, or with none a reply in a thread. */
export interface Message {
  readonly id: number;
  readonly by: string;
  readonly body: string;
  readonly commands: readonly Command[];
  /** The id of its thread's first comment. Undefined in the conversation. */
  readonly thread?: number;
}

export interface PullTrigger {
  readonly kind: 'pull';
  readonly number: number;
  /** Who pushed which commit, where the event says. */
  readonly push?: { readonly by: string; readonly sha: string };
  readonly message?: Message;
  readonly dispatched?: boolean;
}

export type BranchTrigger = Readonly<{ kind: 'branch'; branch: string; defaultBranch: string | undefined }>;

/** What an event asks of us. */
export type Trigger =
  | PullTrigger
  | BranchTrigger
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
  comment: z
    .object({ id: z.number(), body: z.string(), user: userSchema, in_reply_to_id: z.number().nullish() })
    .optional(),
  merge_group: z.object({ head_sha: z.string(), head_ref: z.string() }).optional(),
});
type Payload = z.infer<typeof payloadSchema>;

export function readEvent(name: string, raw: unknown, ref: string, givenNumber: number | undefined): Trigger {
  const payload = payloadSchema.parse(raw);
  const { action, sender, pull_request: pull, merge_group: group, repository, issue, comment } = payload;
  if (name === 'issue_comment') return readComment(payload, issue?.pull_request ? issue.number : undefined);
  if (name === 'pull_request_review_comment') {
    return readComment(payload, pull?.number, comment?.in_reply_to_id ?? comment?.id);
  }
  if (name === 'merge_group' && group) {
    const number = Number(/\/pr-(\d+)-[\da-f]+$/.exec(group.head_ref)?.[1]);
    if (!number) throw new UserError(`The merge queue's branch ${group.head_ref} names no pull request.`);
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

function readComment({ action, comment }: Payload, number: number | undefined, thread?: number): Trigger {
  const nothing = (reason: string): Trigger => ({ kind: 'nothing', reason });
  if (number === undefined || !comment) return nothing('The comment is not on a pull request.');
  if (action !== 'created') return nothing('Only a new comment can be a command.');
  const message = toMessage(comment, thread);
  if (!message) return nothing("A bot's comment is no command.");
  if (message.commands.length === 0) {
    if (!comment.in_reply_to_id) return nothing('The comment is no command.');
    if (isSmallTalk(comment.body)) return nothing('The reply needs no answer.');
  }
  return { kind: 'pull', number, message };
}

/** Undefined unless a person wrote the comment. */
export function toMessage(comment: NonNullable<Payload['comment']>, thread?: number): Message | undefined {
  const { id, body, user } = comment;
  if (!user || user.type === 'Bot' || user.login.endsWith('[bot]')) return undefined;
  // With a personal token, our own comments come from a person's account, and start runs.
  if (Markers.of(body)) return undefined;
  return { id, by: user.login, body, commands: parseCommands(body), thread };
}
