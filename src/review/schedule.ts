import { halve, type Part } from '../change/parts.js';
import type { Reservation } from '../models/budget.js';
import { assignFiles } from '../reviewers/reviewer.js';
import type { RunContext } from '../run/context.js';
import type { Roles } from './assessment.js';
import type { Examination } from './examine.js';
import { unreadGap } from './gaps.js';
import { secondLooker } from './second-look.js';

const PARTS_AT_ONCE = 4;

export type PartReview = Examination & { readonly part: Part };

/** Reviews the parts in order, a few at a time, for as long as the budget covers a part's examination too. */
export async function scheduleParts(
  run: RunContext,
  roles: Roles,
  parts: readonly Part[],
  review: (part: Part) => Promise<PartReview>,
): Promise<PartReview[]> {
  const { gateway } = run;
  const queue = [...parts];
  const reviews: Promise<PartReview>[] = [];
  const running = new Set<Promise<unknown>>();

  for (let part = queue.shift(); part; part = queue.shift()) {
    if (running.size >= PARTS_AT_ONCE) await Promise.race(running);
    const reservation = await reserve(run, roles, part);
    if (reservation && gateway.stopReason === undefined) {
      const started = review(part);
      const ended: Promise<unknown> = Promise.allSettled([started]).then(() => {
        reservation.release();
        running.delete(ended);
      });
      running.add(ended);
      reviews.push(started);
      continue;
    }
    reservation?.release();
    // The budget may still cover the riskier half of the part.
    const smaller = gateway.stopReason === undefined && part.files.length > 1 ? halve(part) : undefined;
    if (smaller) {
      queue.unshift(...smaller);
      continue;
    }
    const reason = gateway.stopReason ?? gateway.outOfBudget();
    for (const left of [part, ...queue.splice(0)]) {
      reviews.push(Promise.resolve({ part: left, findings: [], gaps: [unreadGap(left.files, reason)] }));
    }
  }
  return Promise.all(reviews);
}

async function reserve(run: RunContext, roles: Roles, part: Part): Promise<Reservation | undefined> {
  const assigned = [...assignFiles(roles.reviewers, part.files, part.change.files).keys()];
  const examiners = run.settings.maxRounds > 0 ? (roles.examiners ?? assigned) : [];
  const models = [...assigned, secondLooker(run, assigned), ...examiners].flatMap((one) => one?.model ?? []);
  return run.gateway.afford(await run.agent.sharedPrompt(part), models);
}
