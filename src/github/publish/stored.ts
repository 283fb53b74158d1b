// Reads the record from where it is kept: the summary, the first comments of our threads, and our answers.
import { ofKind, union, type Event } from '../../findings/events.js';
import { historiesOf } from '../../findings/history.js';
import { migrateThread } from '../../findings/migrate.js';
import type { GitHub } from '../api/client.js';
import { ACTIONS_BOT, isNamed, listComments, listReviewComments, whoAmI } from '../api/comments.js';
import type { Comment, ReviewComment } from '../api/comments.js';
import { unpack, type Markers } from './markers.js';
import { eventsSchema, readAnswerTag, type PostedAnswer } from './record.js';
import { asSummary, type Summary } from './summary.js';

/** One of our inline comments, and the events that raised its finding. */
export interface Thread {
  readonly comment: ReviewComment;
  readonly fingerprint: string;
  readonly events: readonly Event[];
  readonly hasReplies: boolean;
}

/** All that this instance has written to a pull request. */
export interface Stored {
  readonly events: readonly Event[];
  /** Oldest first. There are several after two runs have both found none, or after a change of token. */
  readonly summaries: readonly Summary[];
  readonly threads: readonly Thread[];
  readonly answers: readonly PostedAnswer[];
  /** Everybody's comments, in the conversation and in threads. */
  readonly comments: readonly Comment[];
  readonly reviewComments: readonly ReviewComment[];
}

/**
 * Our own identity is trusted, and so is the workflow's token, which we may have used before. Another App may be one
 * that we used before, or may repeat what anyone tells it. So of its events only those count that can block: unless
 * `trusted` is given, when only those further authors count at all.
 */
export async function readStored(
  github: GitHub,
  number: number,
  markers: Markers,
  trusted?: readonly string[],
): Promise<Stored> {
  const [comments, reviewComments, me] = await Promise.all([
    listComments(github, number),
    listReviewComments(github, number),
    whoAmI(github),
  ]);
  const isOurs = ({ user }: Comment): boolean =>
    user?.login === me || user?.login === ACTIONS_BOT || isNamed(user, trusted ?? []);
  const mayBeOurs = (comment: Comment): boolean =>
    isOurs(comment) || (!trusted && comment.user?.type === 'Bot');

  const summaries = comments.filter(mayBeOurs).flatMap((comment) => asSummary(comment, markers) ?? []);
  const recorded = union(
    ...summaries.map(({ comment, events = [] }) => (isOurs(comment) ? events : ofKind(events, 'raised'))),
  );
  const known = new Set(historiesOf(recorded).flatMap(({ fingerprints }) => fingerprints));

  const repliedTo = new Set(reviewComments.map((comment) => comment.in_reply_to_id));
  const threads = reviewComments.filter(mayBeOurs).flatMap((comment) => {
    const payload = comment.in_reply_to_id ? undefined : markers.read('finding', comment.body);
    const tag = payload && unpack(payload);
    const current = eventsSchema.safeParse(tag).data;
    const commit = comment.original_commit_id ?? '';
    const raised = ofKind(current ?? migrateThread(tag, { ...comment, commit }), 'raised');
    const fingerprint = raised[0]?.fingerprint;
    if (fingerprint === undefined) return [];
    // A migrated thread has no event's id, so beside the record it would count as a second raising.
    const events = current || !known.has(fingerprint) ? raised : [];
    return { comment, fingerprint, events, hasReplies: repliedTo.has(comment.id) };
  });

  const raisings = union(recorded, ...threads.map(({ events }) => events));
  const answersIn = (list: readonly Comment[], inThread: boolean): PostedAnswer[] =>
    list.filter(isOurs).flatMap((comment) => {
      const tag = readAnswerTag(comment, markers, raisings);
      return tag ? { ...tag, id: comment.id, inThread } : [];
    });
  const answers = [...answersIn(comments, false), ...answersIn(reviewComments, true)];
  const events = union(raisings, ...answers.map((answer) => answer.events));
  return { events, summaries, threads, answers, comments, reviewComments };
}
