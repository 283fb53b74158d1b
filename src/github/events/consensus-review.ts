// Reads an "Agent Consensus Review" comment, the one foreign format that triage takes.
import { digest } from '../../findings/digest.js';
import type { NewEvent } from '../../findings/events.js';
import {
  worstFirst,
  type Category,
  type Claim,
  type Finding,
  type Severity,
} from '../../findings/finding.js';
import { nextId } from '../../findings/identity.js';
import { toCandidate } from '../../findings/merge.js';
import { stateOf } from '../../findings/state.js';
import { tally } from '../../findings/tally.js';
import type { Verdict } from '../../findings/verdict.js';
import { numbered } from '../../record/log.js';
import { clip } from '../../system/text.js';

/** A review for triage to sort: our own summary, or a comment in this format. */
export interface EarlierReview {
  readonly verdict: Verdict;
  readonly findings: readonly Finding[];
  readonly hasBlockers: boolean;
  /** Why it did not finish, if it did not. */
  readonly gap?: string;
  /** Bullets that look like findings, but do not parse. */
  readonly unreadable?: readonly string[];
}

const HEADING = '## 🤖 Agent Consensus Review';
const BULLET =
  /^[-*] \**\[(?:severity: *)?(blocker|major|minor|nit)\]\** +`?(.+?)(?::(\d+)(?:[-–](\d+))?)?`? +(?:—|–|--?) +(.+?)(?: +(?:—|–|--) +(.+))?$/i;
const SEVERITY: Readonly<Record<string, Severity>> = {
  blocker: 'critical',
  major: 'major',
  minor: 'minor',
  nit: 'suggestion',
};
const VERDICT: readonly (readonly [RegExp, Verdict])[] = [
  [/^APPROVED WITH NOTES\b/, 'comment'],
  [/^APPROVED(?! ?\w)/, 'approve'],
  [/^SKIPPED\b/, 'skipped'],
];
const CATEGORY: readonly (readonly [RegExp, Category])[] = [
  [/secur/i, 'security'],
  [/perf/i, 'performance'],
  [/test/i, 'test-coverage'],
  [/archi|design/i, 'architecture'],
  [/quality|style|maintain/i, 'code-quality'],
];

/** Undefined unless the comment is such a review, of the commit `head`. */
export function parseConsensusReview(body: string, head: string): EarlierReview | undefined {
  const sha = /\*\*SHA reviewed:\*\* *`([\da-f]{7,64})`/i.exec(body)?.[1]?.toLowerCase();
  const stated = /\*\*Verdict:\*\*[^\p{L}\n]*(.*)/u.exec(body)?.[1]?.toUpperCase().replaceAll('_', ' ');
  const isOfHead = sha !== undefined && head.startsWith(sha);
  if (!body.trimStart().startsWith(HEADING) || !isOfHead || stated === undefined) return undefined;

  const [claims, unreadable]: [Claim[], string[]] = [[], []];
  let lens = 'review';
  for (const line of body.split('\n').map((text) => text.trim())) {
    lens = /<summary>(.+?)(?: +[—–-] .*)?<\/summary>/.exec(line)?.[1]?.replace(/<[^>]*>|\*/g, '') ?? lens;
    const claim = toClaim(line, lens);
    if (claim) claims.push(claim);
    else if (/^[-*] \**\[[^\]]{2,}\](?!\()/.test(line)) unreadable.push(line);
  }
  const ids: string[] = [];
  const raisings = claims.toSorted(worstFirst).map((claim): NewEvent => {
    const id = nextId(claim.category, ids);
    ids.push(id);
    // The other review has done its own weighing: all that it lists is open.
    const candidate = { ...tally(toCandidate([claim]), 1), ruling: 'upheld' } as const;
    return { kind: 'raised', fingerprint: digest(claim, id), findingId: id, candidate, commit: '', on: {} };
  });
  const { findings } = stateOf(numbered([], raisings), { commit: sha, base: '' });
  const verdict = VERDICT.find(([pattern]) => pattern.test(stated))?.[1] ?? 'request_changes';
  return { verdict, findings, unreadable, hasBlockers: findings.some((f) => f.severity === 'critical') };
}

function toClaim(line: string, lens: string): Claim | undefined {
  const [, label = '', path, start = '1', end = start, issue, fix = ''] = BULLET.exec(line) ?? [];
  const severity = SEVERITY[label.toLowerCase()];
  if (!severity || path === undefined || issue === undefined) return undefined;
  return {
    reviewer: lens,
    voice: lens,
    path,
    startLine: Number(start),
    endLine: Number(end),
    removed: false,
    severity,
    category: CATEGORY.find(([pattern]) => pattern.test(lens))?.[1] ?? 'logic-error',
    confidence: 1,
    title: clip(issue, 200),
    description: issue,
    evidence: '',
    suggestion: fix,
    acceptable: false,
  };
}
