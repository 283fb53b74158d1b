import type { Subject } from '../../change/subject.js';
import { digest } from '../../findings/digest.js';
import { ofKind, type NewEvent } from '../../findings/events.js';
import { isLive, worstFirst, type Claim, type Finding } from '../../findings/finding.js';
import { nextId } from '../../findings/identity.js';
import { toCandidate } from '../../findings/merge.js';
import { stateOf } from '../../findings/state.js';
import { tally } from '../../findings/tally.js';
import { canBlock, type Verdict } from '../../findings/verdict.js';
import { numbered } from '../../record/log.js';
import { failedResult, readDetails, skippedResult, type Result } from '../../run/result.js';
import { runMode } from '../../run/run.js';
import type { Settings } from '../../settings/schema.js';
import { UserError } from '../../system/errors.js';
import { clip, count, shortSha } from '../../system/text.js';
import { ACTIONS_BOT, isNamed, listComments, whoAmI, type Comment } from '../api/comments.js';
import type { Pull } from '../api/pulls.js';
import type { Job } from '../job.js';
import { Markers } from '../publish/markers.js';
import { asSummary } from '../publish/summary.js';

/** A review for triage to sort: our own summary, or a comment in the foreign format. */
interface EarlierReview {
  readonly verdict: Verdict;
  readonly findings: readonly Finding[];
  readonly hasBlockers: boolean;
  /** Why it did not finish, if it did not. */
  readonly gap?: string;
  /** Bullets that look like findings, but do not parse. */
  readonly unreadable?: readonly string[];
}

/** Has the council sort the newest trusted review of the current head. It only reads. */
export async function triagePull(
  job: Job,
  pull: Pull,
  settings: Settings,
  subject: () => Promise<Subject>,
): Promise<Result> {
  const { github, logger } = job;
  const head = pull.head.sha;
  const [comments, me] = await Promise.all([listComments(github, pull.number), whoAmI(github)]);
  // From a terminal, "ourselves" includes the workflow.
  const trusted = [me, ...(job.local ? [ACTIONS_BOT] : []), ...settings.trustedAuthors];
  const review = comments
    .filter(({ user }) => isNamed(user, trusted))
    .sort((a, b) => a.updated_at.localeCompare(b.updated_at))
    .flatMap((comment) => {
      const read = ownReview(comment, settings, head) ?? parseConsensusReview(comment.body, head);
      return read ? { ...read, url: comment.html_url } : [];
    })
    .at(-1);
  if (!review) {
    return skippedResult(settings, `There is no review of ${shortSha(head)} by a trusted author.`, head);
  }

  const { verdict, findings, hasBlockers, gap, unreadable = [], url } = review;
  const [example] = unreadable.map((line) => clip(line, 200));
  const source = { pullNumber: pull.number, url };
  const claimsFindings = verdict === 'request_changes' || (verdict !== 'skipped' && example !== undefined);
  if (claimsFindings && findings.length === 0) {
    const form = '`- [severity] file:line — issue — fix`';
    throw new UserError(
      `The review at ${url} claims findings, but none could be read. Each must be a bullet ${form}.`,
    );
  }
  const blocker = unreadable.find((line) => /^[^\]]*blocker/i.test(line));
  if (blocker) {
    throw new UserError(`A blocker in the review at ${url} could not be read: ${clip(blocker, 200)}`);
  }
  if (example) logger.warn(`${count(unreadable.length, 'bullet')} could not be read, such as: ${example}`);
  const incomplete = gap !== undefined && `The review at ${url} is incomplete. ${gap} Run it again first.`;
  if (incomplete && !hasBlockers) return { ...failedResult(settings, incomplete, head), source };
  const isUnblocked = (verdict === 'approve' || verdict === 'comment') && !hasBlockers;
  if (verdict === 'skipped' || isUnblocked || findings.length === 0) {
    const reason = `The review ${verdict === 'skipped' ? 'was skipped' : 'has no blockers'}, so there is nothing to sort.`;
    return { ...skippedResult(settings, reason, head), verdict, source };
  }
  const result = await runMode({ settings, subject: await subject(), fixTarget: {}, toSort: findings }, job);
  if (incomplete) return { ...result, verdict: 'incomplete', complete: false, reason: incomplete, source };
  return result.complete ? { ...result, verdict, reason: '', source } : { ...result, verdict: 'incomplete' };
}

function ownReview(comment: Comment, { statusName }: Settings, head: string): EarlierReview | undefined {
  const events = asSummary(comment, new Markers(statusName))?.events ?? [];
  const review = ofKind(events, 'reviewed').findLast(({ commit }) => commit === head);
  if (!review) return undefined;
  const { verdict, complete, findings: all } = stateOf(events, review);
  const findings = all.filter(isLive);
  const gap = complete ? undefined : (readDetails(review)?.reason ?? '');
  return { verdict, findings, hasBlockers: findings.some(canBlock), gap };
}

// The rest reads an "Agent Consensus Review" comment, the one foreign format that triage takes.

const HEADING = '## 🤖 Agent Consensus Review';
const BULLET =
  /^[-*] \**\[(?:severity: *)?(blocker|major|minor|nit)\]\** +`?(.+?)(?::(\d+)(?:[-–](\d+))?)?`? +(?:—|–|--?) +(.+?)(?: +(?:—|–|--) +(.+))?$/i;
const SEVERITY: Readonly<Record<string, Claim['severity']>> = {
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
const CATEGORY: readonly (readonly [RegExp, Claim['category']])[] = [
  [/secur/i, 'security'],
  [/perf/i, 'performance'],
  [/test/i, 'test-coverage'],
  [/archi|design/i, 'architecture'],
  [/quality|style|maintain/i, 'code-quality'],
];

/** Undefined unless the comment is such a review, of the commit `head`. */
function parseConsensusReview(body: string, head: string): EarlierReview | undefined {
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
