// Takes our commits to the branch, or else turns them into suggestions.
import type { Change } from '../change/change.js';
import { ofKind, type Event } from '../findings/events.js';
import { verdictOf, type Verdict } from '../findings/verdict.js';
import { codeOf, findIn } from '../record/snapshot.js';
import type { Assessment } from '../review/assessment.js';
import type { RunContext } from '../run/context.js';
import { messageOf } from '../system/errors.js';
import { oneLine } from '../system/text.js';

/** The change with our commits, and the verdict that the author's own commit keeps. */
export interface Delivered {
  readonly change: Change;
  readonly verdictBefore: Verdict;
}

/** Makes the head of `fixed` the branch's head. Undefined if that did not happen. */
export async function deliver(
  run: RunContext,
  before: Assessment,
  fixed: Change,
  isChecked: boolean,
): Promise<Delivered | undefined> {
  const push = async (): Promise<string | undefined> => {
    if (run.signal.aborted) return 'the run was cancelled';
    if (!isChecked) return 'a later review was incomplete';
    return (await dismissedMeanwhile(run)) ?? run.fixTarget.deliver?.(fixed.head);
  };
  const refusal = await push().catch((error: unknown) => oneLine(messageOf(error)));
  if (refusal === undefined) return { change: fixed, verdictBefore: verdictOf(before.findings, true) };
  run.logger.warn(`The fixes were not committed: ${refusal}`);
  await keepAsSuggestions(run, refusal);
  return undefined;
}

/** Rewrites this run's events, so that none is about a commit that the branch lacks. */
async function keepAsSuggestions({ log, subject }: RunContext, refusal: string): Promise<void> {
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
