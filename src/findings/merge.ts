import { evidenceOf, groupOf, NO_FIX, type Claim, type Finding, type Statement } from './finding.js';
import { gap, NEARBY_LINES, squeeze } from './ground.js';
import { ALIKE, likeness, wordsOf, wordsOfClaim, type Words } from './wording.js';

const SAME_SUGGESTION = 0.6;
/** Whose text leads a merged finding; after these, the most confident reviewer's. */
const LEADERS = ['white', 'red'];

export type Worded = Pick<Statement, 'path' | 'startLine' | 'endLine' | 'category' | 'title' | 'description'>;

const wordsCache = new WeakMap<Worded, Words>();

export function wordingLikeness(a: Worded, b: Worded): number {
  const words = (statement: Worded): Words => {
    const found = wordsCache.get(statement) ?? wordsOfClaim(statement);
    wordsCache.set(statement, found);
    return found;
  };
  return likeness(words(a), words(b));
}

/** How surely two statements name one issue; 0 when they do not. */
export function sameIssue(a: Worded, b: Worded): number {
  if (a.path !== b.path || gap(a, b) > NEARBY_LINES) return 0;
  const score = wordingLikeness(a, b);
  const needed = groupOf(a.category) === groupOf(b.category) ? ALIKE.withinGroup : ALIKE.acrossGroups;
  return score >= needed ? score : 0;
}

/** Joins the likeliest pairs first. What one reviewer told apart stays apart. */
export function merge(claims: readonly Claim[]): Finding[] {
  const pairs = claims
    .flatMap((a, i) =>
      claims.slice(i + 1).flatMap((b) => {
        const score = a.reviewer === b.reviewer ? 0 : sameIssue(a, b);
        return score > 0 ? [{ a, b, score }] : [];
      }),
    )
    .sort((x, y) => y.score - x.score);

  const clusters = new Map(claims.map((claim): [Claim, [Claim, ...Claim[]]] => [claim, [claim]]));
  for (const { a, b } of pairs) {
    const [left, right] = [clusters.get(a), clusters.get(b)];
    if (!left || !right || left.some((x) => right.some((y) => x.reviewer === y.reviewer))) continue;
    left.push(...right);
    for (const claim of right) clusters.set(claim, left);
  }
  return [...new Set(clusters.values())].map((cluster) =>
    toFinding(cluster.sort((a, b) => claims.indexOf(a) - claims.indexOf(b))),
  );
}

/** A finding that has yet to be tallied and named. */
export function toFinding(claims: readonly [Claim, ...Claim[]]): Finding {
  const rank = ({ reviewer }: Claim): number =>
    LEADERS.includes(reviewer) ? LEADERS.indexOf(reviewer) : LEADERS.length;
  const ranked = claims.toSorted((a, b) => rank(a) - rank(b) || b.confidence - a.confidence);
  const { path, startLine, endLine, removed, severity, category, title, description, evidence, quoteAt } =
    ranked[0] ?? claims[0];
  return {
    id: '',
    fingerprint: '',
    path,
    startLine,
    endLine,
    removed,
    severity,
    category,
    confidence: Math.max(...claims.map((claim) => claim.confidence)),
    title,
    description,
    evidence,
    quoteAt,
    suggestions: distinct(ranked.map((claim) => claim.suggestion)),
    claims: [...claims],
    raisedBy: claims.map((claim) => claim.reviewer),
    votes: [],
    supporters: 0,
    panelSize: 1,
    stands: false,
    agreement: 'single',
    outcome: 'open',
    reason: '',
    fix: NO_FIX,
    seen: { commit: '', patches: [] },
  };
}

/** One finding out of two that say the same. The first leads; a reviewer who spoke on both keeps its word on the first. */
export function absorb(lead: Finding, other: Finding): Finding {
  const claims = [...lead.claims, ...other.claims];
  const voices = new Set([
    ...lead.claims.map(({ voice }) => voice),
    ...lead.votes.map(({ reviewer }) => reviewer),
  ]);
  const strength = ({ regression, reproduced, script }: Finding): number =>
    [regression, reproduced, script].filter(Boolean).length;
  return {
    ...lead,
    claims,
    raisedBy: [...new Set(claims.map(({ reviewer }) => reviewer))],
    votes: [...lead.votes, ...other.votes.filter(({ reviewer }) => !voices.has(reviewer))],
    suggestions: distinct([...lead.suggestions, ...other.suggestions]),
    ...evidenceOf(strength(other) > strength(lead) ? other : lead),
  };
}

function distinct(suggestions: readonly string[]): string[] {
  const repeats = (a: string, b: string): boolean =>
    squeeze(a) === squeeze(b) || likeness(wordsOf(a), wordsOf(b)) >= SAME_SUGGESTION;
  return suggestions.filter(
    (text, i) => text.trim() !== '' && !suggestions.slice(0, i).some((earlier) => repeats(earlier, text)),
  );
}
