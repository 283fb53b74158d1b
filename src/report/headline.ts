import { isLive } from '../findings/finding.js';
import { blocking, type Verdict } from '../findings/verdict.js';
import type { Result } from '../run/result.js';
import { traitsOf } from '../settings/modes.js';
import { count } from '../system/text.js';

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  approve: 'Approved',
  comment: 'Comments',
  request_changes: 'Changes requested',
  incomplete: 'Incomplete',
  skipped: 'Skipped',
};

export const INCOMPLETE = 'review incomplete';

/** The verdict and its counts. It holds no text from outside. */
export function headline({ mode, verdict, complete, findings }: Result): string {
  if (!traitsOf({ mode }).reviews) return complete ? 'Triage' : 'Triage failed';
  const blockers = blocking(findings).length;
  const dismissed = findings.filter(({ dismissedBy }) => dismissedBy !== undefined).length;
  const others = findings.filter(isLive).length - blockers;
  const fixed = findings.filter(({ outcome }) => outcome === 'fixed');
  const untested = fixed.filter(({ fix }) => fix.status === 'committed' && !fix.tested).length;
  const counts = [
    blockers > 0 && count(blockers, 'blocker'),
    others > 0 && count(others, blockers > 0 ? 'other finding' : 'finding'),
    fixed.length > 0 && `${fixed.length} fixed${untested > 0 ? ` (${untested} untested)` : ''}`,
    dismissed > 0 && `${dismissed} dismissed`,
    !complete && verdict !== 'incomplete' && INCOMPLETE,
  ].filter(Boolean);
  return VERDICT_NAMES[verdict] + (counts.length > 0 ? `: ${counts.join(', ')}` : '');
}
