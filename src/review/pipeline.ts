import type { Change } from '../change/change.js';
import { groupByPart, partition } from '../change/parts.js';
import { readPrecedents } from '../context/dismissals.js';
import { updated, type Finding } from '../findings/finding.js';
import { reconcile } from '../findings/identity.js';
import { citing } from '../findings/precedent.js';
import { tally } from '../findings/tally.js';
import { applyPolicy } from '../memory/policy.js';
import { confirmedOn, wasJudgedOn } from '../memory/versions.js';
import type { RunContext } from '../run-context.js';
import type { Assessment, Roles } from './assessment.js';
import { reviewBlind } from './blind-review.js';
import { examine, STOPS, type Stop } from './examine.js';
import { unreadGap, type Gap } from './gaps.js';
import { dueForRecheck, recheck, rerunProbes } from './recheck.js';
import { scheduleParts } from './schedule.js';
import { takeSecondLook } from './second-look.js';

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
  // A reproduced finding whose case is as wrong as before needs no opinion.
  const stillFailing = await rerunProbes(run, change, known);
  const due = await dueForRecheck(run, change, updated(known, stillFailing));
  if (reviewed.length + due.length > 0) {
    await Promise.all([run.gateway.require(modelsOf(roles)), run.agent.getReady()]);
  }

  const partReviews = await scheduleParts(run, roles, partition(change, reviewed), async (part) => {
    // Each reviewer reads the part alone. Every quote is looked up in the code, and like claims are merged.
    const blind = await reviewBlind(run, roles.reviewers, part);
    const panel = roles.examiners ?? blind.assigned;
    const examiners = panel.filter(({ id }) => blind.finished.has(id));

    // The second look runs beside the examination, and what it adds is examined in turn.
    const secondLook = takeSecondLook(run, part, blind, known);
    const examinations = await Promise.all([
      examine(run, part, blind.findings, examiners, known),
      secondLook.then(({ findings }) => examine(run, part, findings, examiners, known)),
    ]);
    const reviews = [blind, await secondLook];

    const examined = examinations.flatMap(({ findings }) => findings);
    const precedents = await readPrecedents(run);
    const tallied = await Promise.all(
      examined.map(async (finding) => {
        const runnable = (await run.probes.couldShow(finding)) || undefined;
        return applyPolicy({ ...citing(tally(finding, panel.length), precedents), runnable }, run.settings);
      }),
    );
    return {
      part,
      findings: [...tallied, ...reviews.flatMap(({ misquoted }) => misquoted)].map((finding) =>
        confirmedOn(change, finding),
      ),
      gaps: [...examinations, ...reviews].flatMap(({ gaps }) => gaps),
      stop: worstStop(examinations),
    };
  });

  // A finding that repeats a known one keeps its id.
  let findings = updated(known, stillFailing);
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
  return { change, parts, findings, fresh, reviewed, gaps, stop: worstStop(partReviews) };
}

function worstStop(steps: readonly { stop?: Stop }[]): Stop | undefined {
  return STOPS.findLast((reason) => steps.some(({ stop }) => stop === reason));
}

function modelsOf({ reviewers, examiners = [] }: Roles): string[] {
  return [...reviewers, ...examiners].map(({ model }) => model);
}

function oversized({ files }: Change): Gap[] {
  return files.flatMap((file) =>
    file.omitted?.status === 'unread' ? unreadGap([file], file.omitted.reason) : [],
  );
}
