import { lastReview, type Event, type Head } from '../../findings/events.js';
import { idsOf, type Finding } from '../../findings/finding.js';
import { stateOf, undismissed } from '../../findings/state.js';
import { canBlock, verdictOf } from '../../findings/verdict.js';
import { whatWasChecked } from '../../report/probe-text.js';
import { headline, INCOMPLETE, VERDICT_NAMES } from '../../report/summary.js';
import { hasPassed, storedResult, type Result } from '../../run/result.js';
import { traitsOf } from '../../settings/modes.js';
import type { Settings } from '../../settings/schema.js';
import { messageOf } from '../../system/errors.js';
import { groupBy } from '../../system/lists.js';
import { shortSha, someOf } from '../../system/text.js';
import type { GitHub } from '../api/client.js';
import { headOf, type Pull } from '../api/pulls.js';
import type { Status } from '../api/statuses.js';
import { Markers } from './markers.js';
import { readStored } from './stored.js';

type CommitStatus = [sha: string, status: Status];

function statusFor(result: Result, summary: string): Status {
  const { verdict, override, failOn } = result;
  if (override) return { state: 'success', description: `Overridden by ${override.by}: ${override.reason}` };
  return {
    state: hasPassed(result) ? 'success' : verdict === 'incomplete' ? 'error' : 'failure',
    description: failOn === 'never' ? `Shadow mode, never fails. ${summary}` : summary,
  };
}

/** Says who dismissed what, if the check would fail without that. */
function passOnDismissal(result: Result): string | undefined {
  const dismissed = result.findings.filter(({ dismissedBy }) => dismissedBy !== undefined);
  const without = result.findings.map((f) => (dismissed.includes(f) ? undismissed(f) : f));
  const verdict = verdictOf(without, result.complete);
  if (dismissed.length === 0 || !hasPassed(result) || hasPassed({ ...result, verdict })) return undefined;
  const how = ({ endedBy, dismissedBy = '' }: Finding): string =>
    endedBy === 'reply' ? `after a reply from ${dismissedBy}` : `by ${dismissedBy}`;
  const groups = [...groupBy(dismissed, how)].map(
    ([words, all]) => `${someOf(idsOf(all), 3)} dismissed ${words}`,
  );
  return `Passes with ${groups.join('; ')}`;
}

/** The reviewed commit keeps its verdict from before any fix; a commit of ours gets the verdict after. */
export function statusesFor(result: Result): [CommitStatus, ...CommitStatus[]] {
  const { reviewedSha, headSha, verdictBeforeFixes: before, reason, complete, verdict } = result;
  const isGreen = hasPassed(result) && traitsOf(result).reviews;
  const why = !complete || verdict === 'skipped' ? reason : isGreen && whatWasChecked(result);
  const summary = [passOnDismissal(result) ?? headline(result), why].filter(Boolean).join('. ');
  const final: CommitStatus = [headSha, statusFor(result, summary)];
  if (before === undefined) return [final];
  const follows = `${VERDICT_NAMES[before]}. Fixes follow in ${shortSha(headSha)}`;
  return [[reviewedSha, statusFor({ ...result, verdict: before }, follows)], final];
}

/** A status belongs to a commit, which may head other open pull requests too. Gives the status of one that does not pass. */
export async function worseVerdict(
  github: GitHub,
  settings: Settings,
  others: () => Promise<Pull[]>,
): Promise<(Status & { base?: string }) | undefined> {
  try {
    for (const other of await others()) {
      const { events } = await readStored(github, other.number, new Markers(settings.statusName));
      const result = storedResult(settings, events, headOf(other));
      // One that nobody reviews would hold the others up for ever.
      const hasVerdict = lastReview(events, headOf(other)) ?? result.verdict === 'request_changes';
      const [[, { state, description }]] = statusesFor(result);
      if (hasVerdict && state !== 'success') {
        return { state, description: `In #${other.number}: ${description}`, base: other.base.ref };
      }
    }
    return undefined;
  } catch (error) {
    const description = `Could not check this commit's other pull requests: ${messageOf(error)}`;
    return { state: 'error', description };
  }
}

const BASE_IN_URL = '#base=';

/** A status belongs to a commit, and a verdict to a base too. So the status's link says which. */
export function statusUrl(url: string, baseRef: string): string {
  return url + BASE_IN_URL + encodeURIComponent(baseRef);
}

export function isForOtherBase({ url = '' }: Status, baseRef: string): boolean {
  return url.includes(BASE_IN_URL) && !url.endsWith(statusUrl('', baseRef));
}

export function requestsChanges(status: Status, baseRef: string): boolean {
  return status.description.startsWith(VERDICT_NAMES.request_changes) && !isForOtherBase(status, baseRef);
}

/** Whether such a status counts more blockers than the record has. An incomplete run may only have repeated older ones. */
export function hasLostBlockers({ description }: Status, events: readonly Event[], head: Head): boolean {
  const counted = Number(/(\d+) blocker/.exec(description)?.[1] ?? 1);
  const known = stateOf(events, head).findings.filter(
    (finding) =>
      canBlock(finding) && (finding.confirmedAt === head.commit || description.includes(INCOMPLETE)),
  );
  return !lastReview(events, head) && known.length < counted;
}
