import type { Event, Head } from '../../findings/events.js';
import { markdown } from '../../report/style.js';
import { summarise } from '../../report/summary.js';
import type { Result } from '../../run/result.js';
import type { Logger } from '../../system/logger.js';
import { firstLine, paragraphs } from '../../system/text.js';
import { statusOf, type GitHub } from '../api/client.js';
import { deleteComment, postComment, whoAmI, type Comment } from '../api/comments.js';
import { LONGEST_COMMENT, type Markers } from './markers.js';
import { decodeRecord, encodeRecord } from './record.js';

/** What the text keeps, however large the record is. */
const ROOM_FOR_TEXT = 16_000;
/** Past this many findings, links would crowd the findings themselves out. */
const MOST_LINKED = 50;

export interface Summary {
  readonly comment: Comment;
  /** Undefined when its record cannot be read. */
  readonly events: readonly Event[] | undefined;
}

export function asSummary(comment: Comment, markers: Markers): Summary | undefined {
  const lines = comment.body.trim().split('\n');
  if (markers.read('summary', lines[0]) === undefined) return undefined;
  const stored = lines.map((line) => markers.read('record', line)).findLast((value) => value !== undefined);
  return { comment, events: decodeRecord(stored ?? '', comment.updated_at.slice(0, 10)) };
}

/** The comment, and the events that its record holds. */
export function summaryBody(
  result: Result,
  record: { events: readonly Event[]; head: Head },
  { markers, logger, repositoryUrl }: { markers: Markers; logger: Logger; repositoryUrl: string },
): { body: string; events: readonly Event[] } {
  const style = markdown(result.findings.length > MOST_LINKED ? undefined : repositoryUrl);
  const wanted = Math.min(summarise(result, style).length + 1000, ROOM_FOR_TEXT);
  const room = LONGEST_COMMENT - wanted;
  const { text, events, loss } = encodeRecord(logger.redact(record.events), record.head, room);
  if (loss !== undefined) logger.warn(loss);
  const told = logger.redact({ ...result, warnings: logger.warnings });
  const line = markers.line('record', text);
  const body = paragraphs(
    markers.line('summary'),
    summarise(told, style, LONGEST_COMMENT - line.length),
    line,
  );
  return { body, events };
}

/** Rewrites our first summary, or else posts one. It then deletes the others, whose events the body holds. */
export async function writeSummary(
  github: GitHub,
  number: number,
  body: string,
  summaries: readonly Summary[],
): Promise<void> {
  const me = await whoAmI(github);
  const own = summaries.find(({ comment }) => comment.user?.login === me)?.comment;
  // Somebody may just have deleted it. And if it cannot be edited, a second summary is better than a lost record.
  const isUpdated =
    own !== undefined &&
    (await github.octokit.rest.issues.updateComment({ ...github.repo, comment_id: own.id, body }).then(
      () => true,
      (error: unknown) => {
        if (statusOf(error) === 403) throw error;
        return false;
      },
    ));
  if (!isUpdated) {
    const isIt = (comment: Comment): boolean =>
      comment.user?.login === me && comment.id !== own?.id && comment.body.startsWith(firstLine(body));
    await postComment(github, number, body, isIt);
  }
  for (const { comment } of summaries) {
    if (!isUpdated || comment !== own) await deleteComment(github, 'issue', comment.id);
  }
}
