// Brings a pull request in line with its record. Comments cannot be locked, so a run reads again after it writes,
// until nothing has changed meanwhile. The last to write has then seen every event.
import type { Change } from '../../change/change.js';
import { append, isFor, lastReview, union, type Event, type Head } from '../../findings/events.js';
import { isLive } from '../../findings/finding.js';
import { stateOf } from '../../findings/state.js';
import { storedResult, withState, type Result } from '../../run/result.js';
import { getPull, headOf, type Pull } from '../api/pulls.js';
import { Publisher } from './publisher.js';
import type { Stored } from './stored.js';

/** Each further write is owed to another run's, and that run writes too. */
const MOST_WRITES = 8;
const BASE_CHANGED = 'The base branch changed during the review. Comment `/pr-debate review`.';

/** One turn's reading. */
interface Reading {
  readonly stored: Stored;
  readonly pull: Pull;
  /** With this run's own. */
  readonly events: readonly Event[];
  /** Those that other runs have stored since the last turn. */
  readonly news: readonly Event[];
}

/** One turn's writing: the whole record as it then is, and the events that the summary was written with. */
type Turn = (reading: Reading) => Promise<{ events: readonly Event[]; written?: readonly Event[] }>;

async function untilSettled(
  publisher: Publisher,
  {
    earlier,
    first,
    own,
  }: { earlier: Stored; first: ReturnType<Publisher['readAgain']>; own: readonly Event[] },
  turn: Turn,
): Promise<void> {
  let { stored, pull } = await first;
  let known = earlier.events;
  for (let writes = 1; ; writes++) {
    const ids = new Set(known.map(({ id }) => id));
    const news = stored?.events.filter(({ id }) => !ids.has(id)) ?? [];
    const merged = append(union(known, stored?.events ?? []), writes === 1 ? own : []);
    const { events, written = [] } = await turn({ stored: stored ?? earlier, pull, events: merged, news });
    if (!publisher.writes || writes === MOST_WRITES) return;

    known = events;
    stored = await publisher.read();
    const [ours, theirs] = [events, stored.events].map((some) => new Set(some.map(({ id }) => id)));
    if (stored.events.every(({ id }) => ours?.has(id)) && written.every(({ id }) => theirs?.has(id))) return;
    pull = await getPull(publisher.job.github, pull.number);
  }
}

export interface Review {
  readonly result: Result;
  /** What was reviewed, if the run got so far. */
  readonly change?: Change;
}

/**
 * Publishes a review, starting from the reading `first`. `again` runs it once more on a head, with more events: it reads no file twice, and checks the
 * findings that another run has added. `onResult` hears each newer result for the reviewed commit.
 */
export async function settleReview(
  publisher: Publisher,
  earlier: Stored,
  review: Review,
  {
    first,
    again,
    onResult,
  }: {
    first: ReturnType<Publisher['readAgain']>;
    again: (pull: Pull, events: readonly Event[]) => Promise<Review>;
    onResult: (result: Result) => void;
  },
): Promise<void> {
  const { job, settings, pull: reviewed } = publisher;
  const { result: given, change } = review;
  const own: Head = { commit: given.headSha, base: reviewed.base.ref };
  const isAboutFindings = (event: Event): boolean => ['raised', 'checked', 'fix'].includes(event.kind);

  await untilSettled(
    publisher,
    { earlier, first, own: given.events },
    async ({ stored, pull, news, events: merged }) => {
      let events = merged;
      const catchUp = async (on: Pull): Promise<Review> => {
        const next = await again(on, events);
        events = append(events, next.result.events);
        return next;
      };
      // GitHub may be slow to show a push of ours.
      const isNewest = isFor(headOf(pull), own) || isFor(headOf(pull), { ...own, commit: given.reviewedSha });
      const newer = new Publisher(job, pull, settings);
      // A newer run that had nothing to review leaves a status, and no summary.
      const isOvertaken =
        !isNewest &&
        (lastReview(events, headOf(pull)) !== undefined || (await newer.status())?.state === 'success');

      if (!isOvertaken && given.complete && news.some(isAboutFindings)) {
        await catchUp({ ...reviewed, head: { ...reviewed.head, sha: own.commit } });
      }
      const isRetargeted = pull.base.ref !== own.base;
      const told = isRetargeted ? { ...given, complete: false, reason: BASE_CHANGED } : given;
      const state = stateOf(events, own);
      const result = publisher.withSaidByOthers(
        withState(told, isRetargeted ? { ...state, override: undefined } : state),
        stored,
      );
      onResult(result);
      if (!isOvertaken) {
        const written = await publisher.comment(
          result,
          { events, head: own },
          stored,
          change && { change, isNewest },
        );
        await publisher.setStatuses(result);
        return { events, written };
      }

      job.logger.info(
        'A newer run has reported on this pull request, so only findings that it lacks are added.',
      );
      if (pull.head.sha !== own.commit) await publisher.setStatuses(result);
      if (pull.state !== 'open' || !given.findings.some(isLive)) return { events };
      const { change: newChange } = await catchUp(pull);
      const latest = newer.withSaidByOthers(storedResult(settings, events, headOf(pull)), stored);
      const written = await newer.comment(
        latest,
        { events, head: headOf(pull) },
        stored,
        newChange && { change: newChange, isNewest: true },
      );
      await newer.setStatuses(latest);
      return { events, written };
    },
  );
}

/** Publishes what our answers to a comment have decided. */
export async function settleAnswers(
  publisher: Publisher,
  earlier: Stored,
  own: readonly Event[],
): Promise<Result> {
  const { job, settings } = publisher;
  const has = (...kinds: Event['kind'][]): boolean => own.some(({ kind }) => kinds.includes(kind));
  // The answers hold these events as they are, so they are not given a later place.
  const known = { ...earlier, events: union(earlier.events, own) };
  let result = storedResult(settings, known.events, headOf(publisher.pull));

  await untilSettled(
    publisher,
    { earlier: known, first: publisher.readAgain(false), own: [] },
    async ({ stored, pull, events }) => {
      const [head, current] = [headOf(pull), new Publisher(job, pull, settings)];
      result = current.withSaidByOthers(storedResult(settings, events, head), stored);
      await current.removeRepeatedAnswers(stored);
      // The review of a new commit reads the answers when it ends.
      const isLeftToReview =
        !lastReview(events, head) &&
        !has('overridden') &&
        (!has('dismissed') || (!pull.draft && (await current.status())?.state === 'pending'));
      if (isLeftToReview || own.length === 0) return { events };
      const written = await current.comment(result, { events, head }, stored);
      if (has('dismissed', 'overridden', 'checked')) await current.setStatuses(result);
      return { events, written };
    },
  );
  return result;
}
