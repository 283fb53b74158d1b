import { digest } from '../../findings/digest.js';
import { fingerprintsOf, isLive, withOutcome, type Finding } from '../../findings/finding.js';
import { pool } from '../../memory/pool.js';
import { hasBeenOpen } from '../../memory/recall.js';
import { firstLine } from '../../system/text.js';
import type { GitHub } from '../api/client.js';
import { listComments, listReviewComments, type Comment, type ReviewComment } from '../api/comments.js';
import type { Pull } from '../api/pulls.js';
import { listThreadStates } from '../api/threads.js';
import { answersAmong } from './answer-tag.js';
import { readFindingTag } from './finding-tag.js';
import type { Markers } from './markers.js';
import type { History, StoredRecord } from './record.js';
import { historyIn, takeIn, withRuling, type Answers } from './rulings.js';
import { asSummary, type Summary } from './summary.js';

/** One of our inline comments, and the finding that it carries. */
export interface Thread {
  readonly comment: ReviewComment;
  readonly finding: Finding;
  readonly hasReplies: boolean;
}

/** All that this instance has written to a pull request. */
export interface Stored {
  /** Oldest first. There are several only after two runs have both found none. */
  readonly summaries: readonly Summary[];
  /** The latest record that can be read, with the rulings of the pending answers. */
  readonly record: StoredRecord | undefined;
  readonly threads: readonly Thread[];
  /** The findings of the other summaries and of the threads, which the record lacks. */
  readonly strays: readonly Finding[];
  readonly answers: Answers;
  /** With every answer taken in. */
  readonly history: History;
  /** Everybody's comments, in the conversation and in threads. */
  readonly comments: readonly Comment[];
  readonly reviewComments: readonly ReviewComment[];
}

export const NOTHING_STORED: Stored = {
  summaries: [],
  record: undefined,
  threads: [],
  strays: [],
  ...takeIn([], historyIn([])),
  comments: [],
  reviewComments: [],
};

export async function readStored(
  github: GitHub,
  { number, head }: Pull,
  markers: Markers,
  me: Promise<string>,
): Promise<Stored> {
  const [comments, reviewComments, login] = await Promise.all([
    listComments(github, number),
    listReviewComments(github, number),
    me,
  ]);
  const summaries = comments.flatMap(
    (comment) => (comment.user?.login === login && asSummary(comment, markers)) || [],
  );
  const [record, ...others] = summaries
    .toSorted((a, b) => b.comment.updated_at.localeCompare(a.comment.updated_at))
    .flatMap((summary) => summary.record ?? []);

  const repliedTo = new Set(reviewComments.map((comment) => comment.in_reply_to_id));
  const threads = reviewComments.flatMap((comment) => {
    const finding =
      comment.user?.login === login && !comment.in_reply_to_id && readFindingTag(comment, markers);
    return finding ? { comment, finding, hasReplies: repliedTo.has(comment.id) } : [];
  });

  const fromOthers = others.flatMap(({ findings }) => findings.filter(hasBeenOpen));
  const recorded = new Set([...(record?.findings ?? []), ...fromOthers].flatMap(fingerprintsOf));
  const unrecorded = threads.filter(({ finding }) => !recorded.has(finding.fingerprint));
  const strays = [...fromOthers, ...(await restore(github, number, unrecorded))];

  const isOurs = ({ user }: Comment): boolean => user?.login === login;
  const posted = [
    ...answersAmong(comments.filter(isOurs), false, markers),
    ...answersAmong(reviewComments.filter(isOurs), true, markers),
  ];
  const { answers, history } = takeIn(posted, historyIn(summaries));
  // With the record lost, every answer is pending again. A thread that is open may have been reopened since.
  const ruled = (finding: Finding): Finding =>
    answers.pending
      .filter((answer) => record !== undefined || !isLive(finding) || answer.head === head.sha)
      .reduce((now, { ruling }) => withRuling(now, ruling), finding);
  return {
    summaries,
    record: record && { ...record, findings: record.findings.map(ruled) },
    threads,
    strays: strays.map(ruled),
    answers,
    history,
    comments,
    reviewComments,
  };
}

async function restore(github: GitHub, number: number, threads: readonly Thread[]): Promise<Finding[]> {
  if (threads.length === 0) return [];
  const states = await listThreadStates(github, number);
  const open = new Set(states.flatMap(({ marker, isResolved }) => (isResolved ? [] : marker)));
  const resolved = new Set(states.flatMap(({ marker }) => (open.has(marker) ? [] : marker)));
  return threads.map(({ comment, finding }): Finding =>
    resolved.has(firstLine(comment.body))
      ? { ...withOutcome(finding, 'dismissed', 'Its thread is resolved.'), ended: { by: 'thread' } }
      : finding,
  );
}

/** Whether anything has been written between the two readings. */
export function isRewritten(earlier: Stored, latest: Stored): boolean {
  const contents = ({ summaries, threads, answers }: Stored): string =>
    digest(
      summaries.map(({ comment }) => comment.body),
      threads.map(({ comment }) => comment.id),
      answers.pending.map(({ id }) => id),
    );
  return contents(earlier) !== contents(latest);
}

/** Every stored finding, as it was stored. */
export function storedFindings({ record, strays }: Stored): Finding[] {
  return pool(record?.findings ?? [], strays, undefined, record?.lastIds);
}

/** A verdict and an override hold for one head, into one base. */
export function isCurrent(record: StoredRecord | undefined, { head, base }: Pull): record is StoredRecord {
  return record?.headSha === head.sha && record.baseRef === base.ref;
}
