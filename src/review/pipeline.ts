import type { Change } from '../change/change.js';
import { groupByPart, partition } from '../change/parts.js';
import { updated, type Finding } from '../findings/finding.js';
import { reconcile } from '../findings/identity.js';
import { merge } from '../findings/merge.js';
import { tally } from '../findings/tally.js';
import { applyPolicy } from '../memory/policy.js';
import { confirmedOn, wasJudgedOn } from '../memory/versions.js';
import type { RunContext } from '../run-context.js';
import type { Assessment, Roles } from './assessment.js';
import { reviewBlind } from './blind-review.js';
import { examine, STOPS } from './examine.js';
import { unreadGap, type Gap } from './gaps.js';
import { dueForRecheck, recheck } from './recheck.js';
import { scheduleParts } from './schedule.js';

export interface ReviewOptions {
  readonly change?: Change;
  readonly known?: readonly Finding[];
  readonly roles?: Roles;
}

/** The pipeline. It reviews what no stored review covers, rechecks what was known, and joins the two. */
export async function reviewChange(
  run: RunContext,
  {
    change = run.subject.change,
    known = run.known,
    roles = { reviewers: run.reviewers },
  }: ReviewOptions = {},
): Promise<Assessment> {
  const reviewed = run.cache.pending(change);
  const due = await dueForRecheck(run, change, known);
  if (reviewed.length + due.length > 0) await run.gateway.require(modelsOf(roles));

  const partReviews = await scheduleParts(run, roles, partition(change, reviewed), async (part) => {
    // Each reviewer reads the part alone, and every quote is looked up in the code.
    const reviews = await reviewBlind(run, roles.reviewers, part);
    const merged = merge(reviews.claims);
    const examiners = roles.examiners ?? reviews.assigned;
    const examined = await examine(
      run,
      part,
      merged,
      examiners.filter(({ id }) => reviews.finished.has(id)),
    );
    const tallied = examined.findings.map((finding) =>
      applyPolicy(tally(finding, examiners.length), run.settings),
    );
    return {
      part,
      findings: [...tallied, ...reviews.misquoted].map((finding) => confirmedOn(change, finding)),
      gaps: [...examined.gaps, ...reviews.gaps],
      stop: examined.stop,
    };
  });

  // A finding that repeats a known one keeps its id.
  let findings = known;
  const fresh = new Set<string>();
  for (const partReview of partReviews) {
    const reconciled = reconcile(findings, partReview.findings, run.lastIds);
    findings = reconciled.findings;
    for (const id of reconciled.raised) fresh.add(id);
  }

  // What the review has just raised again needs no recheck.
  const parts = partReviews.map(({ part }) => part);
  const unseen = due.filter(({ id }) =>
    findings.some((found) => found.id === id && !wasJudgedOn(found, change)),
  );
  const rechecked = await recheck(
    run,
    roles.examiners ?? roles.reviewers,
    groupByPart(change, parts, unseen),
  );
  findings = updated(findings, rechecked.findings);

  const gaps = [...partReviews.flatMap((review) => review.gaps), ...rechecked.gaps, ...oversized(change)];
  const stop = STOPS.findLast((reason) => partReviews.some((review) => review.stop === reason));
  return { change, parts, findings, fresh, reviewed, gaps, stop };
}

function modelsOf({ reviewers, examiners = [] }: Roles): string[] {
  return [...reviewers, ...examiners].map(({ model }) => model);
}

function oversized({ files }: Change): Gap[] {
  return files.flatMap((file) =>
    file.omitted?.status === 'unread' ? unreadGap([file], file.omitted.reason) : [],
  );
}
