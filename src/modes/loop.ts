import { isLive, isSerious, updated, withOutcome, type Finding } from '../findings/finding.js';
import { reopen } from '../findings/identity.js';
import { isBlocker, verdictOf } from '../findings/verdict.js';
import { undelivered } from '../fixing/fixer.js';
import { fixFindings, skipped } from '../fixing/round.js';
import { follow, judgedAt } from '../memory/follow.js';
import type { Assessment, FixRequest, Outcome, Session } from '../review/assessment.js';
import type { CouncilDecision } from '../review/council.js';
import { assess } from '../review/pipeline.js';
import { count, paragraphs } from '../system/text.js';

const FLOOR = `In this run, a breach of a written project rule, a swallowed error and a comment that is false are each at least major.`;

/** What keeps a review from being clean. A reused one found whatever is still open. */
function foundIn({ findings, fresh, reviewed }: Assessment, threshold: number): Finding[] {
  if (reviewed.length === 0) return findings.filter(isLive);
  return findings.filter(
    (found) => isBlocker(found) || (fresh.has(found.id) && found.confidence >= threshold),
  );
}

function whySkipped(finding: Finding): string | undefined {
  if (!finding.stands) return 'the reviewers do not hold that it must change';
  if (finding.category === 'architecture') return 'it is a design choice';
  if (isSerious(finding) || finding.raisedBy.includes('simplifier')) return undefined;
  return `it is only ${finding.severity === 'minor' ? 'minor' : 'a suggestion'}`;
}

/** Review, fix, test, commit, and review again. The commits are delivered once, at the end. */
export async function loop(session: Session, fixRequest: FixRequest | undefined): Promise<Outcome> {
  const { maxPasses, stopWhenStalled, threshold } = session.settings;
  const reviewers = session.reviewers.map((reviewer) => ({
    ...reviewer,
    brief: paragraphs(reviewer.brief, FLOOR),
  }));
  const { logger } = session.agent;
  const attempted = new Set<string>();
  const fresh = new Set<string>();
  const decisions: CouncilDecision[] = [];

  async function reviewAt(head: string, earlier: readonly Finding[]): Promise<Assessment> {
    const change = head === session.change.head ? session.change : await session.change.at(head);
    const known = await Promise.all(
      earlier.map(async (finding) => (await follow(change, finding)) ?? finding),
    );
    const assessment = await assess({ ...session, change, known }, { reviewers });
    for (const id of assessment.fresh) fresh.add(id);
    return assessment;
  }

  async function fixOnce(
    state: Assessment,
    found: readonly Finding[],
    { fixer }: FixRequest,
  ): Promise<[string, Finding[]]> {
    const [chosen, skips]: [Finding[], Finding[]] = [[], []];
    for (const finding of found.filter(({ id }) => !attempted.has(id))) {
      const reason = whySkipped(finding);
      if (reason === undefined) chosen.push(finding);
      else skips.push(skipped(finding, reason));
    }
    for (const { id } of chosen) {
      attempted.add(id);
      fresh.add(id);
    }
    const round = await fixFindings(session, fixer, state, chosen, 'each');
    decisions.push(...round.decisions);
    return [round.head, updated(round.findings, skips)];
  }

  const first = await reviewAt(session.change.head, session.known);
  let state = first;
  const ending = (passes: number, exit: NonNullable<Outcome['loop']>['exit']): Promise<Outcome> =>
    finish(
      { ...state, fresh, decisions, loop: { passes, exit: state.complete ? exit : 'incomplete' } },
      first,
      fixRequest,
    );

  for (let pass = 1; ; pass++) {
    const found = foundIn(state, threshold);
    logger.info(`Pass ${pass} of ${maxPasses}: ${count(found.length, 'finding')}.`);
    if (!state.complete || found.length === 0) return ending(pass, 'clean');
    if (!fixRequest) return ending(pass, 'stalled');

    const [head, findings] = await fixOnce(
      state,
      found.filter(({ id }) => fixRequest.requested || fresh.has(id)),
      fixRequest,
    );
    const committed = head !== state.change.head;
    state = { ...state, findings };
    if (!committed && (stopWhenStalled || !(await fixRequest.fixer.canCommit()))) {
      return ending(pass, 'stalled');
    }
    // After the last pass, this is the closing review.
    if (committed || pass < maxPasses) state = await reviewAt(head, findings);
    if (pass === maxPasses) return ending(pass, 'max_passes');
  }
}

async function finish(
  outcome: Outcome,
  first: Assessment,
  fixRequest: FixRequest | undefined,
): Promise<Outcome> {
  const { head } = outcome.change;
  if (!fixRequest || head === first.change.head) return outcome;
  const refusal = outcome.complete ? await fixRequest.fixer.deliver(head) : 'a later review was incomplete';
  if (refusal === undefined) {
    return { ...outcome, delivered: { head, verdictBefore: verdictOf(first.findings, true) } };
  }
  const findings = await Promise.all(outcome.findings.map((finding) => rollBack(finding, first, refusal)));
  return { ...outcome, change: first.change, reviewed: first.reviewed, unread: first.unread, findings };
}

/** Says of a finding what is true of the author's head, since none of our commits reached it. */
async function rollBack(finding: Finding, first: Assessment, why: string): Promise<Finding> {
  const before = first.findings.find(({ id }) => id === finding.id);
  if (before && !first.fresh.has(before.id) && !isLive(before) && !isLive(finding)) return before;
  const offered = undelivered(finding, why);
  // A later pass may have reworded it, and quoted code of ours.
  if (before && isLive(before)) return { ...before, fix: offered.fix };
  const restored =
    offered.outcome === 'fixed' ? reopen(offered, 'What mended it did not reach the branch.') : offered;
  const moved = await follow(first.change, restored);
  return moved
    ? judgedAt(first.change, moved)
    : withOutcome(restored, 'dismissed', 'It is in a fix that was not committed.');
}
