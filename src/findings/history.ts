import { ofKind, type Event, type EventOf } from './events.js';
import { bySeverity, probeFieldsOf, isSerious, strengthOfProbe, wasUpheld } from './finding.js';
import type { Candidate } from './finding.js';
import { nextId, sameFault } from './identity.js';

type FindingEvent = Extract<Event, { fingerprint: string }>;

/** All the events about one finding, oldest first. */
export interface History {
  readonly id: string;
  readonly first: EventOf<'raised'>;
  readonly fingerprints: string[];
  readonly events: FindingEvent[];
}

/**
 * Sorts a record's events by finding. Runs that overlap cannot know of each other, so they may raise one fault twice,
 * or give two faults one id. The earlier event keeps its id.
 */
export function historiesOf(events: readonly Event[]): History[] {
  const histories: History[] = [];
  const byFingerprint = new Map<string, History>();
  for (const event of events) {
    if (event.kind !== 'raised') continue;
    let history = byFingerprint.get(event.fingerprint) ?? histories.find((one) => isRaisedTwice(one, event));
    if (!history) {
      const taken = histories.map(({ id }) => id);
      const id = taken.includes(event.findingId) ? nextId(event.candidate.category, taken) : event.findingId;
      history = { id, first: event, fingerprints: [], events: [] };
      histories.push(history);
    }
    for (const fingerprint of [event.fingerprint, ...(event.aliases ?? [])]) {
      if (!byFingerprint.has(fingerprint)) history.fingerprints.push(fingerprint);
      byFingerprint.set(fingerprint, byFingerprint.get(fingerprint) ?? history);
    }
  }
  for (const event of events) {
    if ('fingerprint' in event) byFingerprint.get(event.fingerprint)?.events.push(event);
  }
  return histories;
}

function isRaisedTwice({ first }: History, later: EventOf<'raised'>): boolean {
  const runOf = ({ id }: Event): string => id.split('.')[0] ?? '';
  const wasUnknown = later.knew !== undefined && first.order > later.knew && runOf(first) !== runOf(later);
  if (!wasUnknown || first.commit !== later.commit) return false;
  return sameFault(first.candidate, later.candidate, { known: 'open' }) > 0;
}

/**
 * What the reviews that raised a finding say of it together, and the events that this comes from. A second opinion may
 * make it graver or better shown, but never milder, or running again until a review is lenient would clear a blocker.
 */
export function strongestOpinion({ first, events }: History): { candidate: Candidate; sources: Event[] } {
  const raisings = ofKind(events, 'raised');
  const upheld = raisings.filter(({ candidate }) => wasUpheld(candidate));
  const most = (compare: (a: Candidate, b: Candidate) => number): EventOf<'raised'> =>
    upheld.toSorted((a, b) => compare(a.candidate, b.candidate)).at(-1) ?? raisings.at(-1) ?? first;
  const gravest = most(byGravity);
  const bestShown = most((a, b) => strengthOfProbe(a) - strengthOfProbe(b));
  const newProbe = ofKind(events, 'checked').findLast(
    ({ script, order }) => script && order > bestShown.order,
  );
  const unrunnable = upheld.find(({ candidate }) => !candidate.runnable);
  const candidate = {
    ...gravest.candidate,
    ...probeFieldsOf(bestShown.candidate),
    ...(newProbe && { script: newProbe.script }),
    runnable: unrunnable ? undefined : gravest.candidate.runnable,
  };
  return {
    candidate,
    sources: [gravest, bestShown, newProbe, unrunnable].filter((one) => one !== undefined),
  };
}

function byGravity(a: Candidate, b: Candidate): number {
  const couldBlock = (one: Candidate): number =>
    Number(one.ruling === 'disputed' ? one.severity === 'critical' : one.stands && isSerious(one));
  return couldBlock(a) - couldBlock(b) || bySeverity(b.severity, a.severity) || +a.stands - +b.stands;
}
