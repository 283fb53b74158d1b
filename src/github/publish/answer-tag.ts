// Each of our answers starts with a hidden line that holds its events. A summary can be overwritten by a run at the
// same moment, but a new comment cannot, so the answer is written first.
import { z } from 'zod';
import type { Event } from '../../findings/events.js';
import { migrateAnswer } from '../../findings/migrate.js';
import { firstLine } from '../../system/text.js';
import type { Comment } from '../api/comments.js';
import { unpack, type Markers } from './markers.js';
import { eventsSchema } from './record.js';

const tagSchema = z.object({
  /** The id of the comment that it answers. */
  to: z.number(),
  /** A digest of what was asked. The same request is answered once on each head. */
  key: z.string(),
  head: z.string(),
  events: eventsSchema.default([]),
  /** The finding that it decides on, in enough words to tell a later pull request's reviewers. */
  about: z
    .object({ fingerprint: z.string(), path: z.string(), title: z.string(), description: z.string() })
    .optional(),
  /** The panel weighed a reply. */
  isReconsidered: z.boolean().optional(),
  /** It only reports an outage, so the request may be made again. */
  failed: z.boolean().optional(),
});
export type AnswerTag = z.infer<typeof tagSchema>;

export interface PostedAnswer extends AnswerTag {
  readonly id: number;
  readonly inThread: boolean;
}

export function readAnswerTag(
  { id, body }: Comment,
  markers: Markers,
  known: readonly Event[] = [],
): AnswerTag | undefined {
  const payload = markers.read('answer', firstLine(body));
  return payload === undefined
    ? undefined
    : tagSchema.safeParse(migrateAnswer(unpack(payload), id, known)).data;
}
