import { isLive } from '../../findings/finding.js';
import { markdown } from '../../report/style.js';
import { summarise } from '../../report/summary.js';
import type { Result } from '../../result.js';
import { firstLine } from '../../system/text.js';
import { statusOf, type GitHub } from '../api/client.js';
import { deleteComment, postComment, type Comment } from '../api/comments.js';
import type { Pull } from '../api/pulls.js';
import { LONGEST_COMMENT, Markers } from './markers.js';
import { decodeRecord, encodeRecord, type History, type StoredRecord } from './record.js';

/** What the text keeps, however large the record is. */
const ROOM_FOR_TEXT = 28_000;
/** Past this many findings, links would crowd the findings themselves out. */
const MOST_LINKED = 50;

export interface Summary {
  readonly comment: Comment;
  /** Undefined when it cannot be read. */
  readonly record: StoredRecord | undefined;
}

export function asSummary(comment: Comment, markers: Markers): Summary | undefined {
  const lines = comment.body.trim().split('\n');
  if (markers.read('summary', lines[0]) === undefined) return undefined;
  const stored = lines.map((line) => markers.read('record', line)).findLast((value) => value !== undefined);
  return { comment, record: decodeRecord(stored ?? '') };
}

/** How many instances of ours have an open finding with this id. Each numbers its own from one. */
export function instancesWith(id: string, comments: readonly Comment[], me: string): number {
  return comments.filter((comment) => {
    const markers = comment.user?.login === me ? Markers.of(comment.body) : undefined;
    return (
      markers &&
      asSummary(comment, markers)?.record?.findings.some((found) => found.id === id && isLive(found))
    );
  }).length;
}

export function summaryBody(
  result: Result & { history?: History },
  markers: Markers,
  baseRef: string,
  repositoryUrl: string,
): string {
  const style = markdown(result.findings.length > MOST_LINKED ? undefined : repositoryUrl);
  const wanted = Math.min(summarise(result, style).length, ROOM_FOR_TEXT);
  const record = markers.line('record', encodeRecord(result, baseRef, LONGEST_COMMENT - wanted));
  return [markers.line('summary'), summarise(result, style, LONGEST_COMMENT - record.length), record].join(
    '\n\n',
  );
}

/** Rewrites the first summary, and deletes any others, whose findings the body has taken in. */
export async function writeSummary(
  github: GitHub,
  pull: Pull,
  body: string,
  [first, ...others]: readonly Summary[],
  me: string,
): Promise<void> {
  const isUpdated = async ({ comment }: Summary): Promise<boolean> =>
    github.octokit.rest.issues.updateComment({ ...github.repo, comment_id: comment.id, body }).then(
      () => true,
      (error: unknown) => {
        // Somebody has just deleted it.
        if (statusOf(error) === 404) return false;
        throw error;
      },
    );
  if (first && (await isUpdated(first))) {
    for (const { comment } of others) await deleteComment(github, 'issue', comment.id);
    return;
  }
  const marker = firstLine(body);
  await postComment(
    github,
    pull.number,
    body,
    (comment) => comment.user?.login === me && comment.body.startsWith(marker),
  );
}
