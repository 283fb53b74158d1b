import type { Claim, Finding, Vote } from '../../src/findings/finding.js';
import { after } from '../../src/findings/lifecycle.js';
import { toFinding } from '../../src/findings/merge.js';
import { tally } from '../../src/findings/tally.js';

export const claim = (reviewer: string, rest: Partial<Claim> = {}): Claim => ({
  reviewer,
  voice: reviewer,
  path: 'a.js',
  startLine: 10,
  endLine: 10,
  removed: false,
  severity: 'major',
  category: 'logic-error',
  confidence: 0.8,
  title: 'The retry counter never resets',
  description: 'After one timeout every later request fails.',
  evidence: 'attempts += 1',
  suggestion: 'Reset it.',
  acceptable: false,
  ...rest,
});

export const vote = (reviewer: string, choice: Vote['choice'], rest: Partial<Vote> = {}): Vote => ({
  reviewer,
  round: 1,
  choice,
  confidence: 0.8,
  severity: 'major',
  evidence: '',
  reason: '',
  ...rest,
});

export const tallied = (claims: [Claim, ...Claim[]], votes: Vote[] = []) =>
  tally({ ...toFinding(claims), votes }, 3);

export const open = (rest: Partial<Finding> = {}): Finding => ({ ...tallied([claim('red')]), ...rest });

export const dismiss = (finding: Finding, by: string, reason: string) =>
  after(finding, { kind: 'dismissed', by, reason });
