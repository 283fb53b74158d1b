import type { Agent } from '../agent/agent.js';
import { cleanPath, submitReview, type Raised } from '../agent/answer-tools.js';
import { showPath } from '../agent/shared-prompt.js';
import type { Change, ChangedFile } from '../change/change.js';
import { halve, type Part } from '../change/parts.js';
import { gatherDossier } from '../context/history.js';
import type { Claim } from '../findings/finding.js';
import { gap, ground } from '../findings/ground.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { clip, oneLine, paragraphs } from '../system/text.js';

interface Grounded {
  readonly claims: readonly Claim[];
  /** Claims whose evidence is not in the code. */
  readonly misses: readonly Claim[];
}

export interface BlindReview extends Grounded {
  readonly finished: boolean;
}

const INSTRUCTIONS = `Review the change by your method. Other reviewers read it separately, and every finding may then be cross-examined. End by calling submit_review once. If you find nothing, submit an empty list.`;

/** One reviewer's blind review of its files in a part. Every quote is checked against the code. */
export async function review(
  agent: Agent,
  reviewer: Reviewer,
  part: Part,
  files: readonly ChangedFile[],
): Promise<BlindReview> {
  const { fence, statuses } = agent;
  let kept: Grounded = { claims: [], misses: [] };

  const answer = await agent.ask(reviewer, part, {
    name: 'review',
    tool: submitReview,
    lenient: true,
    text: paragraphs(
      INSTRUCTIONS,
      files.length < part.files.length &&
        `Only these files are yours; the rest is context.\n${fence.wrap('FILES', files.map(({ path }) => showPath(path)).join('\n'))}`,
      reviewer.dossier && fence.wrap('DOSSIER', await gatherDossier(agent, reviewer.dossier, files)),
    ),
    check: async ({ findings }) => {
      const latest = await groundAll(
        part.change,
        findings.map((raised) => toClaim(reviewer, raised)),
      );
      kept = corrected(kept, latest);
      if (latest.misses.length === 0) return undefined;
      const list = fence.wrap(
        'MISSES',
        latest.misses.map(({ path, title }) => `${showPath(path)}: ${title}`).join('\n'),
      );
      return `The evidence of these findings does not occur in the file that they name:\n${list}\nCopy the code exactly, or drop the finding.`;
    },
  });

  const smaller = answer.status !== 'ok' && answer.tooLong ? halve(part) : undefined;
  if (!smaller) {
    statuses.mark(reviewer, answer, answer.status === 'ok' ? answer.value : undefined);
    return { ...kept, finished: answer.status === 'ok' };
  }
  for (const half of smaller) {
    const share = half.files.filter(({ path }) => files.some((file) => file.path === path));
    if (share.length === 0) continue;
    const { claims, misses, finished } = await review(agent, reviewer, half, share);
    kept = { claims: [...kept.claims, ...claims], misses: [...kept.misses, ...misses] };
    if (!finished) return { ...kept, finished };
  }
  return { ...kept, finished: true };
}

/** A correction can fix a miss or reword a claim. It cannot lose one, or turn a grounded claim into a miss. */
function corrected(first: Grounded, second: Grounded): Grounded {
  const isIn = (others: readonly Claim[], claim: Claim): boolean =>
    others.some(
      ({ path, title, evidence }) =>
        path === claim.path && (title === claim.title || evidence === claim.evidence),
    );
  const claims = [
    ...second.claims,
    ...first.claims.filter((claim) => !second.claims.some((other) => isAt(claim, other))),
  ];
  const misses = [...second.misses, ...first.misses.filter((miss) => !isIn(second.misses, miss))];
  return { claims, misses: misses.filter((miss) => !isIn(claims, miss)) };
}

function isAt(a: Claim, b: Claim): boolean {
  return (
    a.path === b.path &&
    gap(a, b) === 0 &&
    (a.title === b.title || (a.evidence === b.evidence && a.category === b.category))
  );
}

async function groundAll(change: Change, stated: readonly Claim[]): Promise<Grounded> {
  const [claims, misses]: [Claim[], Claim[]] = [[], []];
  for (const claim of stated) {
    const grounded = ground(claim, await change.source(claim.path));
    if (!grounded) misses.push(claim);
    else if (!claims.some((other) => isAt(grounded, other) && other.title === claim.title)) {
      claims.push(grounded);
    }
  }
  return { claims, misses };
}

function toClaim({ id, side = id }: Reviewer, { start_line, end_line, ...raised }: Raised): Claim {
  return {
    ...raised,
    reviewer: id,
    voice: side,
    path: cleanPath(raised.path),
    startLine: Math.min(start_line, end_line),
    endLine: Math.max(start_line, end_line),
    removed: false,
    title: clip(oneLine(raised.title), 200),
  };
}
