// The record as a line of text. docs/record.md has the format.
import { z } from 'zod';
import { digest } from '../../findings/digest.js';
import { eventSchema, type Event, type Head } from '../../findings/events.js';
import { migrateRecord } from '../../findings/migrate.js';
import { shorterAndShorter, type Shortened } from '../../record/shorten.js';
import { pack, unpack } from './markers.js';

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
