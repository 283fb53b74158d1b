import { halve, type Part } from '../change/parts.js';
import { withOutcome, type Finding } from '../findings/finding.js';
import { merge, toFinding } from '../findings/merge.js';
import { tally } from '../findings/tally.js';
import { judgedAt } from '../memory/follow.js';
import { applyPolicy } from '../memory/policy.js';
import type { Reservation } from '../models/budget.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { assignFiles } from '../reviewers/roster.js';
import type { Session } from './assessment.js';
import { review } from './blind-review.js';
import { examine, type Stop } from './examine.js';

const PARTS_AT_ONCE = 4;

/** Who reviews, and who then votes. Without `examiners`, the reviewers vote themselves. */
export interface Roles {
  readonly reviewers: readonly Reviewer[];
  readonly examiners?: readonly Reviewer[];
}

export interface PartReview {
  readonly part: Part;
  readonly findings: readonly Finding[];
  readonly unread: readonly (readonly [path: string, reason: string])[];
  readonly stop?: Stop;
}

/** Hears the parts in order, a few at a time, for as long as the budget covers a part's examination too. */
export async function reviewParts(
  session: Session,
  roles: Roles,
  parts: readonly Part[],
): Promise<PartReview[]> {
  const { gateway } = session.agent;
  const queue = [...parts];
  const partReviews: Promise<PartReview>[] = [];
  const running = new Set<Promise<unknown>>();

  for (let part = queue.shift(); part; part = queue.shift()) {
    if (running.size >= PARTS_AT_ONCE) await Promise.race(running);
    const hold = await afford(session, roles, part);
    if (hold && gateway.stopReason === undefined) {
      const partReview = reviewPart(session, roles, part);
      const ended: Promise<unknown> = Promise.allSettled([partReview]).then(() => {
        hold.release();
        running.delete(ended);
      });
      running.add(ended);
      partReviews.push(partReview);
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
    partReviews.push(
      ...[part, ...queue.splice(0)].map((left) => Promise.resolve(unreviewedPart(left, reason))),
    );
  }
  return Promise.all(partReviews);
}

function afford(
  { agent, settings }: Session,
  { reviewers, examiners }: Roles,
  part: Part,
): Promise<Reservation | undefined> {
  const seated = [...assignFiles(reviewers, part.files, part.change.files).keys()];
  const tasks = [...seated, ...(settings.maxRounds > 0 ? (examiners ?? seated) : [])];
  return agent.gateway.afford(
    agent.sharedPrompt(part),
    tasks.map(({ model }) => model),
  );
}

function unreviewedPart(part: Part, reason: string): PartReview {
  return { part, findings: [], unread: part.files.map(({ path }) => [path, reason]) };
}

/** review → ground → merge → examine → tally → threshold, for one part. */
async function reviewPart({ agent, settings }: Session, roles: Roles, part: Part): Promise<PartReview> {
  const shares = assignFiles(roles.reviewers, part.files, part.change.files);
  const reviews = await Promise.all(
    [...shares].map(async ([reviewer, files]) => ({
      reviewer,
      files,
      ...(await review(agent, reviewer, part, files)),
    })),
  );

  const examiners = roles.examiners ?? [...shares.keys()];
  const present = examiners.filter(({ id }) =>
    reviews.some(({ reviewer, finished }) => finished && (reviewer.side ?? reviewer.id) === id),
  );
  const merged = merge(reviews.flatMap(({ claims }) => claims));
  const { findings, stop, finished } = await examine(agent, part, merged, present, settings.maxRounds);
  const baseless = reviews
    .flatMap(({ misses }) => misses)
    .map((claim) => withOutcome(toFinding([claim]), 'dismissed', 'Its evidence does not occur in the file.'));

  const failed = reviews.filter((entry) => !entry.finished);
  return {
    part,
    findings: [
      ...findings.map((finding) => applyPolicy(tally(finding, examiners.length), settings)),
      ...baseless,
    ].map((finding) => judgedAt(part.change, finding)),
    unread: [
      ...(finished ? [] : unreviewedPart(part, 'its cross-examination did not finish').unread),
      ...failed.flatMap(
        ({ reviewer, files }) => unreviewedPart({ ...part, files }, `${reviewer.id} did not finish`).unread,
      ),
    ],
    stop: settings.maxRounds > 0 ? stop : undefined,
  };
}
