import { submitReview, type Raised } from '../agent/answer-tools.js';
import { askHalving } from '../agent/poll.js';
import { showPath } from '../agent/shared-prompt.js';
import type { Change, ChangedFile } from '../change/change.js';
import type { Part } from '../change/parts.js';
import type { Candidate, Claim } from '../findings/finding.js';
import { ground, linesApart, occursIn } from '../findings/ground.js';
import { merge, toCandidate } from '../findings/merge.js';
import { showsFault, wasRightAtBase } from '../findings/probe.js';
import { misquoted, ONLY_THESE_FILES, REVIEW_TASK } from '../prompts/review.js';
import { voiceOf, type Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run/context.js';
import { clip, oneLine, paragraphs } from '../system/text.js';
import { taskGaps, type Gap } from './gaps.js';

interface Grounded {
  readonly claims: readonly Claim[];
  /** Claims whose evidence is not in the code. */
  readonly misses: readonly Claim[];
}

/** What a review task is called, and what it says besides the reviewer's brief. */
interface ReviewTask {
  readonly name: 'review' | 'second-look';
  text(shown: Part): string;
}

export interface Reviews {
  /** Merged, and each with the probe that it cites. */
  readonly findings: readonly Candidate[];
  /** Rejected, because their evidence is not in the code. */
  readonly misquoted: readonly Candidate[];
  readonly gaps: readonly Gap[];
}

/** Each reviewer reads its share of the part's files, and sees nothing of the others' work. */
export async function reviewBlind(
  run: RunContext,
  part: Part,
  shares: Iterable<readonly [Reviewer, readonly ChangedFile[]]>,
  task: ReviewTask = { name: 'review', text: () => REVIEW_TASK },
): Promise<Reviews> {
  const reviews = await Promise.all(
    [...shares].map(([reviewer, files]) => reviewFiles(run, reviewer, part, files, task)),
  );
  const withProbe = (finding: Candidate): Candidate => {
    const runs = finding.claims
      .flatMap((claim) => run.probes.cited(claim, claim.voice, part.change) ?? [])
      .filter(showsFault);
    return { ...finding, script: runs.find(wasRightAtBase) ?? runs[0] };
  };
  const reason = 'Its evidence does not occur in the file.';
  const rejected = (claim: Claim): Candidate => ({ ...toCandidate([claim]), ruling: 'rejected', reason });
  return {
    findings: merge(reviews.flatMap(({ claims }) => claims)).map(withProbe),
    misquoted: reviews.flatMap(({ misses }) => misses).map(rejected),
    gaps: reviews.flatMap(({ gaps }) => gaps),
  };
}

/** One reviewer's task on its files. Every quote is looked up in the code. */
async function reviewFiles(
  { agent, statuses }: RunContext,
  reviewer: Reviewer,
  part: Part,
  files: readonly ChangedFile[],
  task: ReviewTask,
): Promise<Grounded & { gaps: Gap[] }> {
  const { fence } = agent;
  // What was grounded is kept even if the task then fails.
  const kept = new Map<Part, Grounded>();

  const answer = await askHalving(part, files, byFile, async (shown, own) =>
    agent.ask(reviewer, shown, {
      name: task.name,
      tool: submitReview,
      lenient: true,
      text: paragraphs(
        task.text(shown),
        own.length < shown.files.length &&
          `${ONLY_THESE_FILES}\n${fence.wrap('FILES', own.map(({ path }) => showPath(path)).join('\n'))}`,
        await agent.context(({ name }) => name === reviewer.context, own),
      ),
      check: async ({ findings }) => {
        const latest = await groundAll(part.change, reviewer, findings);
        kept.set(shown, corrected(kept.get(shown) ?? { claims: [], misses: [] }, latest));
        const list = latest.misses.map(({ path, title }) => `${showPath(path)}: ${title}`);
        return list.length > 0 ? misquoted(fence.wrap('MISSES', list.join('\n'))) : undefined;
      },
    }),
  );
  statuses.record(reviewer, answer, answer.status === 'ok' ? answer.value : undefined);
  return {
    claims: [...kept.values()].flatMap(({ claims }) => claims),
    misses: [...kept.values()].flatMap(({ misses }) => misses),
    gaps: taskGaps(reviewer, answer, files),
  };
}

/** A file that was cut in two goes with both halves. */
function byFile(halves: readonly Part[], files: readonly ChangedFile[]): [Part, ChangedFile[]][] {
  const paths = new Set(files.map(({ path }) => path));
  return halves
    .map((half): [Part, ChangedFile[]] => [half, half.files.filter(({ path }) => paths.has(path))])
    .filter(([, share]) => share.length > 0);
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
    linesApart(a, b) === 0 &&
    (a.title === b.title || (a.evidence === b.evidence && a.category === b.category))
  );
}

async function groundAll(change: Change, reviewer: Reviewer, stated: readonly Raised[]): Promise<Grounded> {
  const [claims, misses]: [Claim[], Claim[]] = [[], []];
  for (const claim of stated.map((raised) => toClaim(reviewer, raised))) {
    const grounded = ground(claim, await change.source(claim.path));
    if (!grounded) misses.push(claim);
    else if (!claims.some((other) => isAt(grounded, other) && other.title === claim.title)) {
      // A fault that was there before has its quote at the base.
      const isOld = claim.preexisting && occursIn(claim.evidence, await change.baseLines(claim.path));
      claims.push({ ...grounded, preexisting: isOld && !grounded.removed });
    }
  }
  return { claims, misses };
}

function toClaim(reviewer: Reviewer, { start_line, end_line, ...raised }: Raised): Claim {
  return {
    ...raised,
    reviewer: reviewer.id,
    voice: voiceOf(reviewer),
    startLine: Math.min(start_line, end_line),
    endLine: Math.max(start_line, end_line),
    removed: false,
    title: clip(oneLine(raised.title), 200),
  };
}
