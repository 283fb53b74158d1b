// What a record keeps, and what it gives up when room is short. docs/record.md has the order.
import { lastReview, ofKind, type Event, type Head } from '../findings/events.js';
import { idsOf, isLive, isSerious, wasUpheld, type Candidate, type Finding } from '../findings/finding.js';
import { historiesOf } from '../findings/history.js';
import { stateOf } from '../findings/state.js';
import { canBlock } from '../findings/verdict.js';
import { count, someOf } from '../system/text.js';

/** Of each finding's events and of the reviews, so that a revert finds its old answers. */
const KEPT = { events: 10, reviews: 3 };

export interface Shortened {
  readonly events: Event[];
  /** Says what is missing, where that can change a verdict. */
  readonly loss?: string;
}

/** The record without what no later run needs. */
export function pruned(events: readonly Event[], head: Head, kept = KEPT): Event[] {
  const histories = new Map(historiesOf(events).map((history) => [history.id, history.events]));
  const newest = <T>(items: readonly T[], most: number): T[] => items.slice(Math.max(0, items.length - most));
  const owners = new Map<string, string>();
  for (const { id, basis } of stateOf(events, head).findings) {
    const recent = newest(histories.get(id) ?? [], kept.events).map((event) => event.id);
    for (const eventId of [...basis, ...recent]) owners.set(eventId, id);
  }
  const reviews = ofKind(events, 'reviewed');
  const keptReviews = [lastReview(events, head) ?? reviews.at(-1), ...newest(reviews, kept.reviews)];

  return events.flatMap((event): Event | [] => {
    if (event.kind === 'reviewed') return keptReviews.includes(event) ? event : [];
    if (!('fingerprint' in event)) return event;
    const findingId = owners.get(event.id);
    if (findingId === undefined) return [];
    if (event.kind === 'fix') {
      return { ...event, fix: { ...event.fix, suggestion: undefined, output: undefined } };
    }
    if (event.kind !== 'raised') return event;
    const script = event.candidate.reproduced ? event.candidate.script : undefined;
    return { ...event, findingId, candidate: { ...event.candidate, script } };
  });
}

/** The record in ever smaller forms. */
export function* shorterAndShorter(whole: readonly Event[], head: Head): Generator<Shortened> {
  yield { events: pruned(whole, head) };
  let events = pruned(whole, head, { events: 0, reviews: 0 });
  yield { events };

  const { findings } = stateOf(events, head);
  const matters = (finding: Finding): boolean => canBlock(finding) || finding.dismissedBy !== undefined;
  const only = (kept: readonly Finding[]): Event[] => {
    const fingerprints = fingerprintsOf(kept);
    return events.flatMap((event): Event | [] => {
      if (event.kind !== 'reviewed') {
        return 'fingerprint' in event && !fingerprints.has(event.fingerprint) ? [] : event;
      }
      const seen = event.snapshot.findings.filter(({ fingerprint }) => fingerprints.has(fingerprint));
      return { ...event, snapshot: { ...event.snapshot, findings: seen } };
    });
  };
  const withReviews = (change: (review: Event & { kind: 'reviewed' }) => Event): Event[] =>
    events.map((event) => (event.kind === 'reviewed' ? change(event) : event));

  events = only(findings.filter(wasUpheld));
  const blockers = findings.filter(canBlock);
  for (const length of [300, 80, 0]) {
    events = allAbridged(events, length, length > 80 ? findings : blockers);
    yield { events };
  }
  // A serious finding that was fixed stays: it reopens if its code comes back.
  events = only(findings.filter((one) => isLive(one) || matters(one) || (wasUpheld(one) && isSerious(one))));
  events = withReviews((review) => ({ ...review, details: undefined }));
  for (const files of fewerAndFewer(lastReview(events, head)?.coverage.files ?? [])) {
    events = withReviews((review) => ({ ...review, coverage: { ...review.coverage, files } }));
    yield { events };
  }

  const names = (some: readonly Finding[]): string => someOf(idsOf(some), 10);
  const probed = blockers.filter(({ script }) => script);
  let loss = '';
  for (const kept of fewerAndFewer(probed)) {
    const lost = probed.slice(kept.length);
    events = allAbridged(events, 0, kept);
    if (lost.length > 0) {
      loss = `The record has no room for the probes of ${names(lost)}. Where a finding has a thread, its probe is kept there. `;
    }
    yield { events, loss: loss.trim() || undefined };
  }

  // Without all that is open, the verdict cannot be reused.
  events = withReviews((review) => ({
    ...review,
    complete: false,
    coverage: { ...review.coverage, all: undefined },
  }));
  const ranked = findings
    .filter(wasUpheld)
    .toSorted((a, b) => +matters(b) - +matters(a) || +isLive(b) - +isLive(a));
  for (const kept of fewerAndFewer(ranked)) {
    const lost = ranked.slice(kept.length);
    yield {
      events: only(kept),
      loss: `${loss}The record has no room for ${count(lost.length, 'finding')} (${names(lost)}). Those without a thread are forgotten at the next run. Split the pull request.`,
    };
  }
}

function fingerprintsOf(findings: readonly Finding[]): Set<string> {
  return new Set(findings.flatMap(({ fingerprints }) => fingerprints));
}

function allAbridged(events: readonly Event[], length: number, withProbes: readonly Finding[]): Event[] {
  const kept = fingerprintsOf(withProbes);
  return events.map((event) =>
    abridged(event, length, 'fingerprint' in event && kept.has(event.fingerprint)),
  );
}

/** The list, then ever shorter starts of it, and last none. */
function* fewerAndFewer<T>(items: readonly T[]): Generator<T[]> {
  for (let n = items.length; n > 0; n = Math.floor(n * 0.8)) yield items.slice(0, n);
  yield [];
}

/** The event without the debate, and with its texts cut to about `length` characters. Its quote stays whole. */
export function abridged(event: Event, length: number, keepsProbe: boolean): Event {
  const start = (text: string, most: number): string => Array.from(text).slice(0, most).join('');
  const probe = (script: Candidate['script']): Candidate['script'] =>
    keepsProbe && script
      ? { ...script, head: { ...script.head, output: '' }, base: { ...script.base, output: '' } }
      : undefined;
  if (event.kind === 'checked') {
    return { ...event, reason: start(event.reason, length), script: probe(event.script) };
  }
  if (event.kind === 'dismissed') return { ...event, reason: start(event.reason, Math.max(100, length)) };
  if (event.kind === 'fix') return { ...event, fix: { ...event.fix, reason: '', patch: undefined } };
  if (event.kind !== 'raised') return event;
  const { title, description, script, reproduced } = event.candidate;
  const candidate = {
    ...event.candidate,
    title: start(title, Math.max(60, length)),
    description: start(description, length),
    script: reproduced ? probe(script) : undefined,
    reason: '',
    suggestions: [],
    claims: [],
    votes: [],
  };
  return { ...event, candidate };
}
