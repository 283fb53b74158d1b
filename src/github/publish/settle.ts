// Brings a pull request in line with its record. Comments cannot be locked, so a run reads again after it writes,
// until nothing has changed meanwhile. The last to write has then seen every event.
import type { Change } from '../../change/change.js';
import { append, isFor, lastReview, union, type Event } from '../../findings/events.js';
import { idsOf, isLive } from '../../findings/finding.js';
import { stateOf } from '../../findings/state.js';
import { storedResult, withState, type Result } from '../../run/result.js';
import { getPull, headOf, type Pull } from '../api/pulls.js';
import { Publisher, type Reading, type Reviewed } from './publisher.js';
import type { Stored } from './stored.js';
import { withSaidByOthers } from './threads.js';

/** A run writes again only because another run wrote. That one reads again too, so stopping here loses nothing. */
const MOST_WRITES = 8;
const BASE_CHANGED = 'The base branch changed during the review. Comment `/pr-debate review`.';

export interface Review {
  readonly result: Result;
  /** What was reviewed, if the run got so far. */
  readonly change?: Change;
}

/** Runs the review once more, on this head and with these events. It reads no file twice. */
type ReviewAgain = (pull: Pull, events: readonly Event[]) => Promise<Review>;

export class Settlement {
  private events: readonly Event[];
  private stored: Stored;
  /** The events that our last summary holds. */
  private written: readonly Event[] = [];

  /** `result` is kept up to date, for a caller that cannot wait for the end. */
  constructor(
    private readonly publisher: Publisher,
    earlier: Stored,
    public result: Result,
  ) {
    [this.stored, this.events] = [earlier, earlier.events];
  }

  /** Publishes the review whose result this is. */
  async publishReview(change: Change | undefined, first: Reading, again: ReviewAgain): Promise<void> {
    const { publisher, result: given } = this;
    const { job, settings } = publisher;
    const own = { ...publisher.pull, head: { ...publisher.pull.head, sha: given.headSha } };

    for await (const [pull, news] of this.readings(first, given.events)) {
      const newer = new Publisher(job, pull, settings);
      // GitHub may be slow to show a push of ours.
      const isNewest = [own, publisher.pull].some((ours) => isFor(headOf(ours), headOf(pull)));
      // A newer run that had nothing to review leaves a status, and no summary.
      const isOvertaken =
        !isNewest &&
        (lastReview(this.events, headOf(pull)) ?? (await newer.readStatus())?.state === 'success');
      const hasNewFindings = news.some(({ kind }) => ['raised', 'checked', 'fix'].includes(kind));
      if (!isOvertaken && given.complete && hasNewFindings) await this.catchUp(own, again);

      const state = stateOf(this.events, headOf(own));
      this.result =
        pull.base.ref === own.base.ref
          ? withState(given, state)
          : withState({ ...given, complete: false, reason: BASE_CHANGED }, { ...state, override: undefined });
      if (!isOvertaken) {
        this.result = await this.writeComments(publisher, this.result, change && { change, isNewest });
        await publisher.setVerdict(this.result);
        continue;
      }

      job.logger.info(
        'A newer run has reported on this pull request, so only findings that it lacks are added.',
      );
      if (pull.head.sha !== own.head.sha) await publisher.setVerdict(this.result);
      if (pull.state !== 'open' || !given.findings.some(isLive)) return;
      await this.addToNewer(newer, again);
    }
  }

  /** Checks our findings on the newer head, and publishes where that head then stands. */
  private async addToNewer(newer: Publisher, again: ReviewAgain): Promise<void> {
    const change = await this.catchUp(newer.pull, again);
    const result = storedResult(newer.settings, this.events, headOf(newer.pull));
    await newer.setVerdict(await this.writeComments(newer, result, change && { change, isNewest: true }));
  }

  /** Publishes what our answers to a comment have decided. They hold these events already. */
  async publishAnswers(own: readonly Event[]): Promise<Result> {
    const { job, settings } = this.publisher;
    const has = (...kinds: Event['kind'][]): boolean => own.some(({ kind }) => kinds.includes(kind));
    this.events = union(this.events, own);

    for await (const [pull] of this.readings(await this.publisher.readAgain(), [])) {
      const current = new Publisher(job, pull, settings);
      this.result = storedResult(settings, this.events, headOf(pull));
      await current.removeRepeatedAnswers(this.stored);
      // The review of a new commit reads the answers when it ends.
      const isLeftToReview =
        !lastReview(this.events, headOf(pull)) &&
        !has('overridden') &&
        (!has('dismissed') || (!pull.draft && (await current.readStatus())?.state === 'pending'));
      if (isLeftToReview || own.length === 0) continue;
      this.result = await this.writeComments(current, this.result);
      if (has('dismissed', 'overridden', 'checked')) await current.setVerdict(this.result);
    }
    return this.result;
  }

  /** Merges each reading into the record, and gives the pull request and the events of others, until none is new. */
  private async *readings(first: Reading, own: readonly Event[]): AsyncGenerator<[Pull, news: Event[]]> {
    let { pull } = first;
    this.stored = first.stored ?? this.stored;
    for (let writes = 1; ; writes++) {
      const news = lacking(this.stored.events, this.events);
      this.events = append(union(this.events, this.stored.events), writes === 1 ? own : []);
      this.written = [];
      yield [pull, news];

      if (!this.publisher.writes || writes === MOST_WRITES) return;
      this.stored = await this.publisher.read();
      const { events } = this.stored;
      if (lacking(events, this.events).length + lacking(this.written, events).length === 0) return;
      pull = await getPull(this.publisher.job.github, pull.number);
    }
  }

  /** Has the findings that were raised on other code checked on this head. If that fails, they stay open. */
  private async catchUp(pull: Pull, again: ReviewAgain): Promise<Change | undefined> {
    const review = await again(pull, this.events).catch(() => undefined);
    this.events = append(this.events, review?.result.events ?? []);
    return review?.change;
  }

  private async writeComments(publisher: Publisher, given: Result, reviewed?: Reviewed): Promise<Result> {
    const findings = withSaidByOthers(given.findings, this.stored, publisher.pull, publisher.settings);
    const result = { ...given, findings };
    this.written = await publisher.writeComments(result, this.events, this.stored, reviewed);
    return result;
  }
}

function lacking(some: readonly Event[], from: readonly Event[]): Event[] {
  const ids = new Set(idsOf(from));
  return some.filter(({ id }) => !ids.has(id));
}
