import { probeFieldsOf, strengthOfProbe, type Candidate, type Claim } from './finding.js';
import { squeeze } from './ground.js';
import { sameFault } from './identity.js';
import { likeness, wordsOf } from './wording.js';

const SAME_SUGGESTION = 0.6;
/** Whose text leads a merged finding; after these, the most confident reviewer's. */
const LEADERS = ['white', 'red'];

/** Joins the likeliest pairs first. What one reviewer told apart stays apart. */
export function merge(claims: readonly Claim[]): Candidate[] {
  const pairs = claims
    .flatMap((a, i) =>
      claims.slice(i + 1).flatMap((b) => {
        const score = a.reviewer === b.reviewer ? 0 : sameFault(a, b);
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
    toCandidate(cluster.sort((a, b) => claims.indexOf(a) - claims.indexOf(b))),
  );
}

/** A candidate's fields until `tally()` has counted its votes. */
export const UNTALLIED = {
  supporters: 0,
  panelSize: 1,
  stands: false,
  agreement: 'single',
  ruling: 'upheld',
  reason: '',
} as const;

/** One candidate out of like claims, in the words of the one that leads. */
export function toCandidate(claims: readonly [Claim, ...Claim[]]): Candidate {
  const rank = ({ reviewer }: Claim): number =>
    LEADERS.includes(reviewer) ? LEADERS.indexOf(reviewer) : LEADERS.length;
  const ranked = claims.toSorted((a, b) => rank(a) - rank(b) || b.confidence - a.confidence);
  const { path, startLine, endLine, removed, severity, category, title, description, evidence, quoteAt } =
    ranked[0] ?? claims[0];
  return {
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
    ...UNTALLIED,
  };
}

/** One finding out of two that say the same. The first leads; a reviewer who spoke on both keeps its word on the first. */
export function absorb(lead: Candidate, other: Candidate): Candidate {
  const claims = [...lead.claims, ...other.claims];
  const voices = new Set([
    ...lead.claims.map(({ voice }) => voice),
    ...lead.votes.map(({ reviewer }) => reviewer),
  ]);
  return {
    ...lead,
    claims,
    raisedBy: [...new Set(claims.map(({ reviewer }) => reviewer))],
    votes: [...lead.votes, ...other.votes.filter(({ reviewer }) => !voices.has(reviewer))],
    suggestions: distinct([...lead.suggestions, ...other.suggestions]),
    ...probeFieldsOf(strengthOfProbe(other) > strengthOfProbe(lead) ? other : lead),
  };
}

function distinct(suggestions: readonly string[]): string[] {
  const repeats = (a: string, b: string): boolean =>
    squeeze(a) === squeeze(b) || likeness(wordsOf(a), wordsOf(b)) >= SAME_SUGGESTION;
  return suggestions.filter(
    (text, i) => text.trim() !== '' && !suggestions.slice(0, i).some((earlier) => repeats(earlier, text)),
  );
}
