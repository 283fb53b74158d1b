import { randomBytes } from 'node:crypto';
import type { Change } from '../change/change.js';
import { lastOrder, ofKind, union, type Event, type NewEvent, type Snapshot } from '../findings/events.js';
import { candidateSchema, idsOf, wasUpheld, worstFirst } from '../findings/finding.js';
import type { Candidate, Finding } from '../findings/finding.js';
import { historiesOf } from '../findings/history.js';
import { isMilder, newFingerprint, nextId, recognise } from '../findings/identity.js';
import { stateOf } from '../findings/state.js';
import type { Settings } from '../settings/schema.js';
import { uniqueBy } from '../system/lists.js';
import { codeOf, COMMON_QUOTE, filesAdding, readSnapshot } from './snapshot.js';

/** Gives events their ids, and their order after those that are known. */
export function numbered(known: readonly Event[], events: readonly NewEvent[], run = newRunId()): Event[] {
  const last = lastOrder(known);
  return events.map((event, i) => ({ ...event, id: `${run}.${last + i + 1}`, order: last + i + 1 }));
}

function newRunId(): string {
  return randomBytes(6).toString('base64url');
}

/** The record during one run: the events that were stored, and those that the run adds. */
export class EventLog {
  added: readonly Event[] = [];
  private readonly run = newRunId();

  constructor(
    private stored: readonly Event[],
    private readonly settings: Settings,
    private readonly isPartOfBranch = false,
  ) {}

  get events(): Event[] {
    return union(this.stored, this.added);
  }

  add(events: readonly NewEvent[]): void {
    this.added = [...this.added, ...numbered(this.events, events, this.run)];
  }

  /** Takes in what others have stored since the run began. */
  merge(events: readonly Event[]): void {
    this.stored = union(this.stored, events);
  }

  snapshotOf(change: Change): Promise<Snapshot> {
    return readSnapshot(change, this.events, this.settings, this.isPartOfBranch);
  }

  async findingsAt(change: Change): Promise<readonly Finding[]> {
    return stateOf(this.events, { commit: change.head, base: '' }, await this.snapshotOf(change)).findings;
  }

  /** Every id that has been given out, or the highest of its prefix. */
  get takenIds(): string[] {
    const { events } = this;
    return [...ofKind(events, 'reviewed').flatMap(({ lastIds }) => lastIds), ...idsOf(historiesOf(events))];
  }

  /** The highest id under each prefix. */
  get lastIds(): string[] {
    const highestFirst = this.takenIds.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
    return uniqueBy(highestFirst, (id) => id.split('-')[0]);
  }

  /** Records a review's findings. One that repeats a known finding keeps its id. Gives the ids of those not dismissed. */
  async raise(change: Change, found: readonly Candidate[]): Promise<string[]> {
    if (found.length === 0) return [];
    const repeats = recognise(found, await this.findingsAt(change));
    const fingerprints = new Set(historiesOf(this.events).flatMap((history) => history.fingerprints));
    const [ids, knew] = [this.takenIds, lastOrder(this.stored)];
    const raised: string[] = [];
    for (const candidate of found.toSorted((a, b) => +wasUpheld(b) - +wasUpheld(a) || worstFirst(a, b))) {
      const known = repeats.get(candidate);
      const findingId = known?.id ?? nextId(candidate.category, ids);
      const fingerprint = known?.fingerprint ?? newFingerprint(candidate, fingerprints);
      ids.push(findingId);
      fingerprints.add(fingerprint);
      if (wasUpheld(candidate) || candidate.ruling === 'noted') raised.push(findingId);
      if (known && wasUpheld(known) && !confirms(candidate, known)) continue;

      const { path, evidence } = candidate;
      const isOutside = !change.file(path);
      const { files, ...code } = await codeOf(change, [path]);
      const alsoIn = filesAdding(change, evidence).filter((other) => other !== path);
      this.add([
        {
          kind: 'raised',
          fingerprint,
          findingId,
          candidate: candidateSchema.parse(candidate),
          commit: change.head,
          // In a file outside the change, any push may have removed the cause.
          on: { ...code, ...(!isOutside && { files }), lines: (known?.quoteAt ?? candidate.quoteAt)?.digest },
          knew,
          ...(alsoIn.length > 0 && { alsoIn: alsoIn.slice(0, COMMON_QUOTE) }),
          ...(isOutside && { isOutside }),
        },
      ]);
    }
    return raised;
  }
}

/** Whether a repeat shows that the known finding is still there. A milder one may be what is left of it after a fix. */
export function confirms(repeat: Candidate, known: Finding): boolean {
  return wasUpheld(repeat) && (!isMilder(repeat, known) || repeat.reproduced === true);
}
