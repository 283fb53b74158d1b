import { judgedAt } from '../change/follow.js';
import { halve, type Part } from '../change/parts.js';
import { settle, type Finding } from '../findings/finding.js';
import { merge, toFinding } from '../findings/merge.js';
import { tally } from '../findings/tally.js';
import type { Hold } from '../models/budget.js';
import { examine, type Stop } from '../panel/examine.js';
import { review } from '../panel/review.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { dispatch } from '../reviewers/roster.js';
import { applyPolicy } from './policy.js';
import type { Session } from './session.js';

const PARTS_AT_ONCE = 4;

/** Who reviews, and who then votes. Without `jurors`, the reviewers vote themselves. */
export interface Seating {
  readonly reviewers: readonly Reviewer[];
  readonly jurors?: readonly Reviewer[];
}

export interface Hearing {
  readonly part: Part;
  readonly findings: readonly Finding[];
  readonly unread: readonly (readonly [path: string, reason: string])[];
  readonly stop?: Stop;
}

/** Hears the parts in order, a few at a time, for as long as the budget covers a part's examination too. */
export async function hearAll(
  session: Session,
  seating: Seating,
  parts: readonly Part[],
): Promise<Hearing[]> {
  const { gateway } = session.panel;
  const queue = [...parts];
  const hearings: Promise<Hearing>[] = [];
  const running = new Set<Promise<unknown>>();

  for (let part = queue.shift(); part; part = queue.shift()) {
    if (running.size >= PARTS_AT_ONCE) await Promise.race(running);
    const hold = await afford(session, seating, part);
    if (hold && gateway.stopReason === undefined) {
      const hearing = hear(session, seating, part);
      const ended: Promise<unknown> = Promise.allSettled([hearing]).then(() => {
        hold.release();
        running.delete(ended);
      });
      running.add(ended);
      hearings.push(hearing);
      continue;
    }
    hold?.release();
    // The riskier half of a part may still be within reach.
    const smaller = gateway.stopReason === undefined && part.files.length > 1 ? halve(part) : undefined;
    if (smaller) {
      queue.unshift(...smaller);
      continue;
    }
    const reason = gateway.stopReason ?? gateway.outOfBudget();
    hearings.push(...[part, ...queue.splice(0)].map((left) => Promise.resolve(unheard(left, reason))));
  }
  return Promise.all(hearings);
}

function afford(
  { panel, settings }: Session,
  { reviewers, jurors }: Seating,
  part: Part,
): Promise<Hold | undefined> {
  const seated = [...dispatch(reviewers, part.files, part.change.files).keys()];
  const tasks = [...seated, ...(settings.maxRounds > 0 ? (jurors ?? seated) : [])];
  return panel.gateway.afford(
    panel.scene(part),
    tasks.map(({ model }) => model),
  );
}

function unheard(part: Part, reason: string): Hearing {
  return { part, findings: [], unread: part.files.map(({ path }) => [path, reason]) };
}

/** review → ground → merge → examine → tally → threshold, for one part. */
async function hear({ panel, settings }: Session, seating: Seating, part: Part): Promise<Hearing> {
  const shares = dispatch(seating.reviewers, part.files, part.change.files);
  const reviews = await Promise.all(
    [...shares].map(async ([reviewer, files]) => ({
      reviewer,
      files,
      ...(await review(panel, reviewer, part, files)),
    })),
  );

  const jurors = seating.jurors ?? [...shares.keys()];
  const present = jurors.filter(({ id }) =>
    reviews.some(({ reviewer, finished }) => finished && (reviewer.side ?? reviewer.id) === id),
  );
  const merged = merge(reviews.flatMap(({ claims }) => claims));
  const { findings, stop, finished } = await examine(panel, part, merged, present, settings.maxRounds);
  const baseless = reviews
    .flatMap(({ misses }) => misses)
    .map((claim) => settle(toFinding([claim]), 'dismissed', 'Its evidence does not occur in the file.'));

  const failed = reviews.filter((entry) => !entry.finished);
  return {
    part,
    findings: [
      ...findings.map((finding) => applyPolicy(tally(finding, jurors.length), settings)),
      ...baseless,
    ].map((finding) => judgedAt(part.change, finding)),
    unread: [
      ...(finished ? [] : unheard(part, 'its cross-examination did not finish').unread),
      ...failed.flatMap(
        ({ reviewer, files }) => unheard({ ...part, files }, `${reviewer.id} did not finish`).unread,
      ),
    ],
    stop: settings.maxRounds > 0 ? stop : undefined,
  };
}
