import { headline, VERDICT_NAMES } from '../../report/headline.js';
import { hasPassed, type Result } from '../../result.js';
import { shortSha } from '../../system/text.js';
import type { Status } from '../api/statuses.js';

function statusFor(result: Result, summary: string): Status {
  const { verdict, override, failOn } = result;
  if (override) return { state: 'success', description: `Overridden by ${override.by}: ${override.reason}` };
  return {
    state: hasPassed(result) ? 'success' : verdict === 'incomplete' ? 'error' : 'failure',
    description: failOn === 'never' ? `Shadow mode, never fails. ${summary}` : summary,
  };
}

/** The reviewed commit keeps its verdict from before any fix; a commit of ours gets the verdict after. */
export function statusesFor(result: Result): [sha: string, status: Status][] {
  const { reviewedSha, headSha, verdictBeforeFixes: before, reason, complete, verdict } = result;
  const why = !complete || verdict === 'skipped' ? `. ${reason}` : '';
  const final: [string, Status] = [headSha, statusFor(result, headline(result) + why)];
  if (before === undefined) return [final];
  const earlier = statusFor(
    { ...result, verdict: before },
    `${VERDICT_NAMES[before]}. Fixes follow in ${shortSha(headSha)}`,
  );
  return [[reviewedSha, earlier], final];
}

const BASE_IN_URL = '#base=';

/** A status belongs to a commit, and a verdict to a base too. So the status's link says which. */
export function statusUrl(url: string, baseRef: string): string {
  return url + BASE_IN_URL + encodeURIComponent(baseRef);
}

export function isForOtherBase({ url = '' }: Status, baseRef: string): boolean {
  return url.includes(BASE_IN_URL) && !url.endsWith(statusUrl('', baseRef));
}
