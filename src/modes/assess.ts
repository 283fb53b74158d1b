import type { Change } from '../change/change.js';
import { byPart, partition, type Part } from '../change/parts.js';
import { updated, type Finding, type Place } from '../findings/finding.js';
import { reconcile } from '../findings/identity.js';
import { STOPS } from '../panel/examine.js';
import { needsRecheck, recheck } from '../panel/recheck.js';
import { groupBy } from '../system/lists.js';
import { hearAll, type Seating } from './hearing.js';
import type { Assessment, Session } from './session.js';

/** Reviews what no stored review covers, rechecks what was known, and makes one list of the two. */
export async function assess(
  session: Session,
  seating: Seating = { reviewers: session.reviewers },
): Promise<Assessment> {
  const { change, known, panel } = session;
  const reviewed = session.pending(change);
  const due = known.filter((finding) => needsRecheck(change, finding));
  if (reviewed.length + due.length > 0) {
    await panel.gateway.require([...seating.reviewers, ...(seating.jurors ?? [])].map(({ model }) => model));
  }

  const hearings = await hearAll(session, seating, partition(change, reviewed));
  const parts = hearings.map(({ part }) => part);
  let findings = updated(known, await recheckAll(session, seating, docket(change, parts, due)));
  const fresh = new Set<string>();
  for (const hearing of hearings) {
    const reconciled = reconcile(findings, hearing.findings, session.lastIds);
    findings = reconciled.findings;
    for (const id of reconciled.raised) fresh.add(id);
  }

  const unread = new Map(hearings.flatMap((hearing) => hearing.unread));
  for (const { path, omitted } of change.files) {
    if (omitted?.status === 'unread') unread.set(path, omitted.reason);
  }
  const complete = unread.size === 0 && panel.roll.failures.length === 0;
  const stop = STOPS.findLast((reason) => hearings.some((hearing) => hearing.stop === reason));
  return { change, parts, findings, fresh, reviewed, unread, complete, stop };
}

async function recheckAll(
  session: Session,
  { reviewers }: Seating,
  due: Map<Part, Finding[]>,
): Promise<Finding[]> {
  const firstRaiser = ({ raisedBy }: Finding): Seating['reviewers'][number] =>
    reviewers.find(({ id }) => id === raisedBy[0]) ?? session.reviewers[0];
  const rechecks = [...due].flatMap(([part, findings]) =>
    [...groupBy(findings, firstRaiser)].map(([reviewer, own]) => recheck(session.panel, reviewer, part, own)),
  );
  return (await Promise.all(rechecks)).flat();
}

/** Sorts findings by the part to show with them: one that is cached already where possible, else a new one. */
export function docket<T extends Place>(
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
