// The record is a set of events. This is a stored format, described in docs/record.md: a change needs a migration.
import { z } from 'zod';
import {
  BLOCK_ON,
  candidateSchema,
  fixSchema,
  NO_FIX,
  quotedPlaceSchema,
  quoteSchema,
  SEVERITIES,
  type Finding,
} from './finding.js';
import { probeRunSchema } from './probe.js';

const digestsOfFiles = z.array(z.tuple([z.string(), z.string()]));

/** The code that an answer was about. */
const codeSchema = z
  .object({
    /** The id of the whole tree, or of its commit. */
    tree: z.string(),
    /** A digest of the patches that reviewers are shown. Skipped files and the base's progress play no part. */
    patch: z.string(),
    /** The paths and digests of the files that the answer rests on. */
    files: digestsOfFiles,
    /** A digest of the finding's quoted lines. Empty when they are gone. */
    lines: z.string(),
  })
  .partial();
export type Code = z.infer<typeof codeSchema>;

/** All that a finding's state needs to know of one commit and the settings. A command reads it here, and not from git. */
const snapshotSchema = z.object({
  commit: z.string(),
  tree: z.string(),
  patch: z.string(),
  files: digestsOfFiles,
  /** The digests of those quotes in dismissals that are no longer in the code. */
  lostQuotes: z.array(z.string()),
  findings: z.array(
    z.object({
      fingerprint: z.string(),
      /** Absent when its quote is gone. The evidence is left out where it is the one first raised. */
      place: quotedPlaceSchema.partial({ evidence: true }).optional(),
      blockOn: z.enum(BLOCK_ON).optional(),
      /** Why the settings exclude it. */
      excluded: z.string().optional(),
    }),
  ),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

/** `id` is the run's id and a number. `order` is past that of every event that the run had read. */
const header = z.object({ id: z.string(), order: z.number() });
const onFinding = header.extend({ fingerprint: z.string() });
/** A verdict holds for one commit, into one base branch. */
const onHead = header.extend({ commit: z.string(), base: z.string() });
const byPerson = { by: z.string(), reason: z.string() };

export const eventSchema = z.discriminatedUnion('kind', [
  onFinding.extend({
    kind: z.literal('raised'),
    findingId: z.string(),
    candidate: candidateSchema,
    commit: z.string(),
    on: codeSchema,
    /** The highest `order` that the run had read. It did not know of the findings after that. */
    knew: z.number().optional(),
    /** Up to 20 files that had the same quote already, and to which the fault has therefore not moved. */
    alsoIn: z.array(z.string()).optional(),
    /** Its file was no part of the change. */
    isOutside: z.boolean().optional(),
    /** Other fingerprints that its threads may have. */
    aliases: z.array(z.string()).optional(),
  }),
  onFinding.extend({
    kind: z.literal('checked'),
    by: z.enum(['case', 'reviewers']),
    /** `unsettled` keeps it open, though not everybody saw it there. */
    answer: z.enum(['gone', 'there', 'unsettled']),
    reason: z.string(),
    commit: z.string(),
    on: codeSchema,
    /** Where it is now, and a probe that shows it now, if the old ones no longer do. */
    place: quotedPlaceSchema.optional(),
    script: probeRunSchema.optional(),
  }),
  /** An attempt of ours. Only a committed fix has `on`. */
  onFinding.extend({ kind: z.literal('fix'), fix: fixSchema, on: codeSchema.optional() }),
  onFinding.extend({
    kind: z.literal('dismissed'),
    /** `review` is a fresh review that did not raise a lesser finding again. */
    how: z.enum(['command', 'reply', 'review']),
    ...byPerson,
    /** The finding as it was then. */
    severity: z.enum(SEVERITIES),
    reproduced: z.boolean().optional(),
    lines: z.string().optional(),
    path: z.string().optional(),
    within: z.string().optional(),
    /** The code with which the panel bore out a reply. */
    quotes: z.array(quoteSchema).optional(),
  }),
  onHead.extend({
    kind: z.literal('reviewed'),
    complete: z.boolean(),
    /** The change had no file for reviewers to read. */
    isEmpty: z.boolean().optional(),
    snapshot: snapshotSchema,
    coverage: z.object({
      /** A key for each file that was fully reviewed, and one for them all, which stays when room is short. */
      files: z.array(z.string()),
      all: z.string().optional(),
      ranCode: z.boolean(),
      lookedTwice: z.boolean(),
    }),
    /** The highest id under each prefix, so that none is used twice. */
    lastIds: z.array(z.string()),
    /** What the summary says besides the findings. No decision reads it. */
    details: z.unknown().optional(),
  }),
  onHead.extend({ kind: z.literal('overridden'), ...byPerson }),
  /** The commit's status blocked, and the record that said why is missing. */
  onHead.extend({ kind: z.literal('blocked') }),
  header.extend({
    kind: z.literal('spent'),
    /** In UTC. */
    day: z.string(),
    runs: z.number(),
    usd: z.number(),
    /** How many of the runs cost more than is known. */
    unpriced: z.number(),
  }),
]);

export type Event = z.infer<typeof eventSchema>;
export type EventOf<Kind extends Event['kind']> = Extract<Event, { kind: Kind }>;
export type Head = Pick<EventOf<'reviewed'>, 'commit' | 'base'>;
/** An event as a step returns it, before the run has numbered it. */
export type NewEvent = { [Kind in Event['kind']]: Omit<EventOf<Kind>, 'id' | 'order'> }[Event['kind']];

export function ofKind<Kind extends Event['kind']>(events: readonly Event[], kind: Kind): EventOf<Kind>[] {
  return events.filter((event): event is EventOf<Kind> => event.kind === kind);
}

export function isFor(a: Head, b: Head): boolean {
  return a.commit === b.commit && a.base === b.base;
}

export function newestReview(events: readonly Event[]): EventOf<'reviewed'> | undefined {
  return ofKind(events, 'reviewed').at(-1);
}

export function lastReview(events: readonly Event[], head: Head): EventOf<'reviewed'> | undefined {
  return ofKind(events, 'reviewed').findLast((event) => isFor(event, head));
}

/** The union of records, oldest first. Where an event was shortened to fit, its fullest copy stays. */
export function union(...records: readonly (readonly Event[])[]): Event[] {
  const byId = new Map<string, Event>();
  for (const event of records.flat()) {
    const other = byId.get(event.id);
    if (!other || (other !== event && isFuller(JSON.stringify(event), JSON.stringify(other)))) {
      byId.set(event.id, event);
    }
  }
  return [...byId.values()].sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
}

function isFuller(a: string, b: string): boolean {
  return a.length === b.length ? a > b : a.length > b.length;
}

export function lastOrder(events: readonly Event[]): number {
  return events.reduce((highest, { order }) => Math.max(highest, order), 0);
}

/** Adds a run's events after all that has been stored meanwhile, whose ids people may have seen. */
export function append(stored: readonly Event[], own: readonly Event[]): Event[] {
  const last = lastOrder(stored);
  const later = own.map((event, index) => ({ ...event, order: last + index + 1 }));
  return union(stored, later);
}

export function dismissalOf(
  { fingerprint, severity, reproduced, path, quoteAt }: Finding,
  said: Pick<EventOf<'dismissed'>, 'how' | 'by' | 'reason' | 'quotes'>,
): NewEvent {
  const place = { path, lines: quoteAt?.digest, within: quoteAt?.within };
  return { kind: 'dismissed', fingerprint, severity, reproduced, ...place, ...said };
}

export function skippedFix({ fingerprint }: Finding, reason: string): NewEvent {
  return { kind: 'fix', fingerprint, fix: { ...NO_FIX, status: 'skipped', reason } };
}
