import { isLive, isSerious, updated, withOutcome, type Finding } from '../findings/finding.js';
import { reopen } from '../findings/lifecycle.js';
import { isBlocker, verdictOf } from '../findings/verdict.js';
import { mayFix } from '../fixing/eligibility.js';
import { FIX_UNDELIVERED, Fixer, undelivered } from '../fixing/fixer.js';
import { fixFindings, skipped } from '../fixing/round.js';
import { follow } from '../memory/follow.js';
import { confirmedOn } from '../memory/versions.js';
import type { Outcome } from '../outcome.js';
import { LOOP_SEVERITY_RULE } from '../prompts/review.js';
import { isComplete, type Assessment } from '../review/assessment.js';
import type { CouncilDecision } from '../review/council.js';
import { reviewChange } from '../review/pipeline.js';
import type { RunContext } from '../run-context.js';
import { count, paragraphs } from '../system/text.js';

/** After this many passes in a row that commit nothing and raise nothing new, no model is asked again. */
const IDLE_PASSES = 2;

/** What keeps a review from being clean. Where a stored review is reused, that is every open finding. */
function foundIn({ findings, fresh, reviewed }: Assessment, threshold: number): Finding[] {
  if (reviewed.length === 0) return findings.filter(isLive);
  return findings.filter(
    (found) =>
      isBlocker(found) ||
      (fresh.has(found.id) && !found.preexisting && (found.confidence >= threshold || found.reproduced)),
  );
}

function whySkipped(finding: Finding): string | undefined {
  if (!finding.stands) return 'the reviewers do not hold that it must change';
  if (finding.category === 'architecture') return 'it is a design choice';
  if (isSerious(finding) || finding.raisedBy.includes('simplifier')) return undefined;
  return `it is only ${finding.severity === 'minor' ? 'minor' : 'a suggestion'}`;
}

/** Review, fix, test, commit, and review again. The commits are delivered once, at the end. */
export async function loop(run: RunContext): Promise<Outcome> {
  const {
    subject,
    logger,
    settings: { maxPasses, stopWhenStalled, threshold },
  } = run;
  const fixer = await Fixer.open(run);
  const reviewers = run.reviewers.map((reviewer) => ({
    ...reviewer,
    brief: paragraphs(reviewer.brief, LOOP_SEVERITY_RULE),
  }));

  const attempted = new Set<string>();
  const fresh = new Set<string>();
  const decisions: CouncilDecision[] = [];

  async function reviewAt(head: string, earlier: readonly Finding[]): Promise<Assessment> {
    const change = head === subject.change.head ? subject.change : await subject.change.at(head);
    const known = await Promise.all(
      earlier.map(async (finding) => (await follow(change, finding)) ?? finding),
    );
    const assessment = await reviewChange(run, { change, known, roles: { reviewers } });
    for (const id of assessment.fresh) fresh.add(id);
    return assessment;
  }

  async function fixOnce(
    state: Assessment,
    found: readonly Finding[],
    fixer: Fixer,
  ): Promise<[string, Finding[]]> {
    const [chosen, skips]: [Finding[], Finding[]] = [[], []];
    for (const finding of found.filter(({ id }) => !attempted.has(id))) {
      const reason = run.fixOnly ? undefined : whySkipped(finding);
      if (reason === undefined) chosen.push(finding);
      else skips.push(skipped(finding, reason));
    }
    for (const { id } of chosen) {
      attempted.add(id);
      fresh.add(id);
    }
    const round = await fixFindings(run, fixer, state, chosen, 'each');
    decisions.push(...round.decisions);
    return [round.head, updated(round.findings, skips)];
  }

  const first = await reviewAt(subject.change.head, run.known);
  let state = first;
  const ending = (passes: number, exit: NonNullable<Outcome['loop']>['exit']): Promise<Outcome> =>
    finish(
      {
        ...state,
        fresh,
        decisions,
        tests: fixer?.testLog,
        loop: { passes, exit: isComplete(state) ? exit : 'incomplete' },
      },
      first,
      fixer,
    );

  const seen = new Set(run.known.map(({ id }) => id));
  for (let pass = 1, idle = 0; ; pass++) {
    const found = foundIn(state, threshold);
    logger.info(`Pass ${pass} of ${maxPasses}: ${count(found.length, 'finding')}.`);
    if (!isComplete(state) || found.length === 0) return ending(pass, 'clean');
    if (!fixer) return ending(pass, 'stalled');

    const [head, findings] = await fixOnce(
      state,
      found.filter((finding) => run.fixOnly?.includes(finding.id) ?? mayFix(finding, fresh, run)),
      fixer,
    );
    const committed = head !== state.change.head;
    state = { ...state, findings };
    if (!committed && (stopWhenStalled || run.fixOnly || !fixer.canCommit)) {
      return ending(pass, 'stalled');
    }
    idle = committed || found.some(({ id }) => !seen.has(id)) ? 0 : idle + 1;
    for (const { id } of found) seen.add(id);
    if (idle === IDLE_PASSES) return ending(maxPasses, 'max_passes');
    // After the last pass, this is the closing review.
    if (committed || pass < maxPasses) state = await reviewAt(head, findings);
    if (pass === maxPasses) return ending(pass, 'max_passes');
  }
}

async function finish(outcome: Outcome, first: Assessment, fixer: Fixer | undefined): Promise<Outcome> {
  const { head } = outcome.change;
  if (!fixer || head === first.change.head) return outcome;
  const refusal = isComplete(outcome) ? await fixer.deliver(head) : 'a later review was incomplete';
  if (refusal === undefined) {
    return { ...outcome, delivered: { head, verdictBefore: verdictOf(first.findings, true) } };
  }
  const findings = await Promise.all(outcome.findings.map((finding) => rollBack(finding, first, refusal)));
  // The author's own files were all read in the first pass.
  const gaps = outcome.gaps.map((gap) => ({ ...gap, paths: [] }));
  return { ...outcome, change: first.change, reviewed: first.reviewed, gaps, findings };
}

/** None of our commits reached the branch, so the finding must describe the author's head again. */
async function rollBack(finding: Finding, first: Assessment, why: string): Promise<Finding> {
  const before = first.findings.find(({ id }) => id === finding.id);
  if (before && !first.fresh.has(before.id) && !isLive(before) && !isLive(finding)) return before;
  const offered = undelivered(finding, why);
  // A later pass may have reworded it, and quoted code of ours.
  if (before && isLive(before)) return { ...before, fix: offered.fix };
  const restored = offered.outcome === 'fixed' ? reopen(offered, FIX_UNDELIVERED) : offered;
  const moved = await follow(first.change, restored);
  return moved
    ? confirmedOn(first.change, moved)
    : withOutcome(restored, 'dismissed', 'It is in a fix that was not committed.');
}
