import { digest } from '../../src/findings/digest.js';
import type { NewEvent } from '../../src/findings/events.js';
import type { Candidate, Claim, Finding, Vote } from '../../src/findings/finding.js';
import { toCandidate } from '../../src/findings/merge.js';
import { stateOf } from '../../src/findings/state.js';
import { tally } from '../../src/findings/tally.js';
import { numbered } from '../../src/record/log.js';

export const HEAD = { commit: 'abc', base: 'main' };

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
  tally({ ...toCandidate(claims), votes }, 3);

export const candidate = (rest: Partial<Candidate> = {}) => ({ ...tallied([claim('red')]), ...rest });

/** The event that raises a finding. Its fingerprint follows from its id. */
export const raised = (findingId: string, rest: Partial<Candidate> = {}, more = {}): NewEvent => ({
  kind: 'raised',
  fingerprint: digest(findingId),
  findingId,
  candidate: candidate(rest),
  commit: HEAD.commit,
  on: { tree: HEAD.commit },
  ...more,
});

/** A finished review of `HEAD`, whose snapshot has these findings with their quotes gone. */
export const reviewed = (ids: string[], more = {}): NewEvent => ({
  kind: 'reviewed',
  ...HEAD,
  complete: true,
  snapshot: {
    commit: HEAD.commit,
    tree: 't',
    patch: 'p',
    files: [],
    lostQuotes: [digest('a.js', 'gone()')],
    findings: ids.map((id) => ({ fingerprint: digest(id) })),
  },
  coverage: { files: [], ranCode: true, lookedTwice: true },
  lastIds: [],
  ...more,
});

export const dismissed = (id: string, more = {}): NewEvent => ({
  kind: 'dismissed',
  fingerprint: digest(id),
  how: 'command',
  by: 'maria',
  reason: 'Intended.',
  severity: 'major',
  ...more,
});

export const stateAfter = (...events: NewEvent[]) => stateOf(numbered([], events), HEAD);

export const open = (rest: Partial<Finding> = {}): Finding => ({
  ...stateAfter(raised('BUG-001')).findings[0]!,
  ...rest,
});
