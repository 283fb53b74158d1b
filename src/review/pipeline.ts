import type { Change } from '../change/change.js';
import { byPart, partition, type Part } from '../change/parts.js';
import { updated, type Finding, type Place } from '../findings/finding.js';
import { reconcile } from '../findings/identity.js';
import { groupBy } from '../system/lists.js';
import type { Assessment, Session } from './assessment.js';
import { STOPS } from './examine.js';
import { needsRecheck, recheck } from './recheck.js';
import { reviewParts, type Roles } from './schedule.js';

/** Reviews what no stored review covers, rechecks what was known, and makes one list of the two. */
export async function assess(
  session: Session,
  roles: Roles = { reviewers: session.reviewers },
): Promise<Assessment> {
  const { change, known, agent } = session;
  const reviewed = session.pending(change);
  const due = known.filter((finding) => needsRecheck(change, finding));
  if (reviewed.length + due.length > 0) {
    await agent.gateway.require([...roles.reviewers, ...(roles.examiners ?? [])].map(({ model }) => model));
  }

  const partReviews = await reviewParts(session, roles, partition(change, reviewed));
  const parts = partReviews.map(({ part }) => part);
  let findings = updated(known, await recheckAll(session, roles, groupByPart(change, parts, due)));
  const fresh = new Set<string>();
  for (const partReview of partReviews) {
    const reconciled = reconcile(findings, partReview.findings, session.lastIds);
    findings = reconciled.findings;
    for (const id of reconciled.raised) fresh.add(id);
  }

  const unread = new Map(partReviews.flatMap((partReview) => partReview.unread));
  for (const { path, omitted } of change.files) {
    if (omitted?.status === 'unread') unread.set(path, omitted.reason);
  }
  const complete = unread.size === 0 && agent.statuses.failures.length === 0;
  const stop = STOPS.findLast((reason) => partReviews.some((partReview) => partReview.stop === reason));
  return { change, parts, findings, fresh, reviewed, unread, complete, stop };
}

async function recheckAll(
  session: Session,
  { reviewers }: Roles,
  due: Map<Part, Finding[]>,
): Promise<Finding[]> {
  const firstRaiser = ({ raisedBy }: Finding): Roles['reviewers'][number] =>
    reviewers.find(({ id }) => id === raisedBy[0]) ?? session.reviewers[0];
  const rechecks = [...due].flatMap(([part, findings]) =>
    [...groupBy(findings, firstRaiser)].map(([reviewer, own]) => recheck(session.agent, reviewer, part, own)),
  );
  return (await Promise.all(rechecks)).flat();
}

/** Sorts findings by the part to show with them: one that is cached already where possible, else a new one. */
export function groupByPart<T extends Place>(
  change: Change,
  cached: readonly Part[],
  places: readonly T[],
): Map<Part, T[]> {
  const shown = new Set(cached.flatMap(({ files }) => files.map(({ path }) => path)));
  const wanted = new Set(places.map(({ path }) => path));
  const missing = change.files.filter(
    ({ path, omitted }) => !omitted && wanted.has(path) && !shown.has(path),
  );
  const [first = { change, files: [] }, ...rest] = [...cached, ...partition(change, missing)];
  return byPart([first, ...rest], places);
}
