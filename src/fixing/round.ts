// A round of fixes, what it adds to the record, and the delivery of its commits.
import type { Change } from '../change/change.js';
import { groupByPart } from '../change/parts.js';
import { ofKind, type Event, type NewEvent } from '../findings/events.js';
import { NO_FIX, type Finding } from '../findings/finding.js';
import { codeOf, findIn } from '../record/snapshot.js';
import type { Assessment } from '../review/assessment.js';
import { askCouncil, type CouncilDecision } from '../review/council.js';
import type { RunContext } from '../run/context.js';
import type { Attempt, Fixer } from './fixer.js';

/** Unless a person asks, only what this run has raised is fixed, and a fix that was taken out is not made again. */
export function mayFix({ id, isFixTakenOut }: Finding, fresh: ReadonlySet<string>, run: RunContext): boolean {
  return run.fixRequested === true || (fresh.has(id) && !isFixTakenOut);
}

export function skipped({ fingerprint }: Finding, reason: string): NewEvent {
  return { kind: 'fix', fingerprint, fix: { ...NO_FIX, status: 'skipped', reason } };
}

/**
 * Attempts the chosen findings, after the council where it is asked for. The bins never change a verdict.
 * Gives the change with the commits that were made, which are not yet delivered.
 */
export async function fixFindings(
  run: RunContext,
  fixer: Fixer,
  { change, parts, findings }: Assessment,
  chosen: readonly Finding[],
  commits: 'one' | 'each',
): Promise<{ change: Change; decisions: readonly CouncilDecision[] }> {
  const { settings, logger, log } = run;
  const { decisions, gaps } = await askCouncil(
    run,
    groupByPart(change, parts, settings.council ? chosen : []),
  );
  const failure = gaps[0]?.failure;
  if (failure) {
    logger.warn(
      `Nothing was fixed, because the ${failure.reviewer} lens gave no valid votes: ${failure.detail}`,
    );
  }
  const binOf = ({ id }: Finding): string | undefined =>
    settings.council ? decisions.find((decision) => decision.id === id)?.bin : 'to_fix';
  const approved = chosen.filter((finding) => binOf(finding) === 'to_fix');
  const passedOver = chosen.filter((finding) => !approved.includes(finding));
  log.add(
    passedOver.map((finding) => skipped(finding, `the council's ruling is ${binOf(finding) ?? 'missing'}`)),
  );

  const { attempts, head } = await fixer.attempt(change, groupByPart(change, parts, approved), commits);
  const fixed = head === change.head ? change : await change.at(head);
  // The fixes of earlier passes have been tested and proved again with these, so they hold for the new code too.
  const earlier = ofKind(log.added, 'fix').flatMap(({ fingerprint, fix, on }): Attempt | [] => {
    const finding = findings.find((one) => one.fingerprint === fingerprint && one.endedBy === 'fix');
    return finding && on && fixed !== change ? { finding, fix, paths: on.files?.map(([path]) => path) } : [];
  });
  const { findings: places } = await log.snapshotOf(fixed);
  const events = [...earlier, ...attempts].map(async ({ finding: { fingerprint, path }, fix, paths }) => {
    const lines = places.find((one) => one.fingerprint === fingerprint)?.place?.quoteAt?.digest ?? '';
    const on = paths && { ...(await codeOf(fixed, [path, ...paths])), lines };
    return { kind: 'fix', fingerprint, fix, on } as const;
  });
  log.add(await Promise.all(events));
  return { change: fixed, decisions };
}

/** Makes our commits the branch's head, and says whether that worked. If not, the record keeps them as suggestions. */
export async function deliver(
  run: RunContext,
  fixer: Fixer,
  fixed: Change,
  isComplete: boolean,
): Promise<boolean> {
  const refusal = await fixer.deliver(fixed.head, async () =>
    isComplete ? dismissedMeanwhile(run) : 'a later review was incomplete',
  );
  if (refusal === undefined) return true;

  const { log, subject } = run;
  const kept = log.added.map(async (event): Promise<Event[]> => {
    if (event.kind === 'fix' && event.on) {
      const reason = `not committed, because ${refusal}`;
      return [{ ...event, on: undefined, fix: { ...event.fix, status: 'offered', commit: null, reason } }];
    }
    if (!('commit' in event) || event.commit === subject.change.head) return [event];
    // A later pass reviewed our commits. What it found in the author's code is found in the author's commit.
    if (event.kind !== 'raised') return [];
    const place = await findIn(subject.change, event.candidate);
    const now = place ?? ({ ruling: 'rejected', reason: 'It is in a fix that was not committed.' } as const);
    const on = await codeOf(subject.change, [event.candidate.path]);
    return [{ ...event, commit: subject.change.head, candidate: { ...event.candidate, ...now }, on }];
  });
  log.added = (await Promise.all(kept)).flat();
  return false;
}

async function dismissedMeanwhile({ log, subject, readEvents }: RunContext): Promise<string | undefined> {
  log.merge((await readEvents?.()) ?? []);
  const fixed = ofKind(log.added, 'fix').flatMap(({ fingerprint, on }) => (on ? fingerprint : []));
  const dismissed = (await log.findingsAt(subject.change)).find(
    ({ dismissedBy, fingerprints }) =>
      dismissedBy !== undefined && fingerprints.some((one) => fixed.includes(one)),
  );
  return dismissed && `${dismissed.id} was dismissed during the review`;
}
