import { DEFAULT_BLOCK_ON, isLive, isSerious, type BlockOn, type Finding } from './finding.js';

export const VERDICTS = ['approve', 'comment', 'request_changes', 'incomplete', 'skipped'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const FAIL_ON = ['request_changes', 'comment', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

/** Whether some value of `block-on` would count it. All of these are guarded alike, since the setting can change. */
export function canBlock(finding: Finding): boolean {
  if (finding.outcome === 'escalated') return finding.severity === 'critical';
  return finding.outcome === 'open' && finding.stands && isSerious(finding);
}

/** A finding that nobody could try to reproduce falls under the default rule, on later runs too. */
function ruleFor({ blockOn = DEFAULT_BLOCK_ON, runnable, reproduced }: Finding): BlockOn {
  return blockOn === 'reproduced' && !runnable && !reproduced ? DEFAULT_BLOCK_ON : blockOn;
}

/** Whether a finding fails the check by itself, only with a second such finding, or not at all. */
export function weightOf(finding: Finding): 'alone' | 'paired' | 'none' {
  if (!canBlock(finding)) return 'none';
  const rule = ruleFor(finding);
  if (rule === 'reproduced') return finding.reproduced ? 'alone' : 'none';
  if (rule === 'major' || finding.severity === 'critical') return 'alone';
  if (rule === 'two-major-or-regression' && finding.regression) return 'alone';
  return rule === 'critical' ? 'none' : 'paired';
}

/** The findings that stand between the pull request and a pass. Only these are called blockers. */
export function blocking(findings: readonly Finding[]): Finding[] {
  const paired = findings.filter((finding) => weightOf(finding) === 'paired');
  return findings.filter(
    (finding) => weightOf(finding) === 'alone' || (paired.length > 1 && paired.includes(finding)),
  );
}

export function verdictOf(findings: readonly Finding[], complete: boolean): Verdict {
  if (blocking(findings).length > 0) return 'request_changes';
  if (!complete) return 'incomplete';
  return findings.some(isLive) ? 'comment' : 'approve';
}

export function passes(verdict: Verdict, failOn: FailOn): boolean {
  if (failOn === 'never' || verdict === 'approve' || verdict === 'skipped') return true;
  return verdict === 'comment' && failOn !== 'comment';
}
