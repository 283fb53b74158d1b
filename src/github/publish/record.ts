// The record as a line of text. docs/record.md has the format.
import { z } from 'zod';
import { digest } from '../../findings/digest.js';
import { eventSchema, type Event, type Head } from '../../findings/events.js';
import { migrateAnswer, migrateRecord } from '../../findings/migrate.js';
import { shorterAndShorter, type Shortened } from '../../record/shorten.js';
import type { Comment } from '../api/comments.js';
import { pack, unpack, type Markers } from './markers.js';

const VERSION = 'v3';
export const eventsSchema = z.array(eventSchema);

/** Undefined for a record that is damaged, or of a version that we do not know. `day` is when it was written. */
export function decodeRecord(text: string, day: string): Event[] | undefined {
  const [version = '', checksum, payload = ''] = text.split(' ');
  const stored = checksum === digest(payload) ? unpack(payload) : undefined;
  return version === VERSION ? eventsSchema.safeParse(stored).data : migrateRecord(version, stored, day);
}

/** The fullest form of the record that fits in `room` characters. */
export function encodeRecord(
  events: readonly Event[],
  head: Head,
  room: number,
): Shortened & { text: string } {
  for (const shortened of shorterAndShorter(events, head)) {
    const payload = pack(shortened.events);
    const text = `${VERSION} ${digest(payload)} ${payload}`;
    if (text.length <= room) return { ...shortened, text };
  }
  throw new Error('The record does not fit in a comment. Open a new pull request from this branch.');
}

// Each of our answers starts with a hidden line that holds its events. A summary can be overwritten by a run at the
// same moment, but a new comment cannot, so the answer is written first.

/** The finding that an answer decides on, in enough words to tell a later pull request's reviewers. */
export const aboutSchema = z.object({
  fingerprint: z.string(),
  path: z.string(),
  title: z.string(),
  description: z.string(),
});

const tagSchema = z.object({
  /** The id of the comment that it answers. */
  to: z.number(),
  /** A digest of what was asked. The same request is answered once on each head. */
  key: z.string(),
  head: z.string(),
  events: eventsSchema.default([]),
  about: aboutSchema.optional(),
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
  const payload = markers.read('answer', body);
  if (payload === undefined) return undefined;
  return tagSchema.safeParse(migrateAnswer(unpack(payload), id, known)).data;
}
