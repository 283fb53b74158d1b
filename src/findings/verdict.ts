import { isLive, isSerious, type Finding } from './finding.js';

export const VERDICTS = ['approve', 'comment', 'request_changes', 'incomplete', 'skipped'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const FAIL_ON = ['request_changes', 'comment', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export function isBlocker(finding: Finding): boolean {
  if (finding.outcome === 'escalated') return finding.severity === 'critical';
  return finding.outcome === 'open' && finding.stands && isSerious(finding);
}

export function verdictOf(findings: readonly Finding[], complete: boolean): Verdict {
  const blockers = findings.filter(isBlocker);
  if (blockers.length >= 2 || blockers[0]?.severity === 'critical') return 'request_changes';
  if (!complete) return 'incomplete';
  return findings.some(isLive) ? 'comment' : 'approve';
}

export function passes(verdict: Verdict, failOn: FailOn): boolean {
  if (failOn === 'never' || verdict === 'approve' || verdict === 'skipped') return true;
  return verdict === 'comment' && failOn !== 'comment';
}
