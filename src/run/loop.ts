import type { Change } from '../change/change.js';
import { isLive, isSerious, type Finding } from '../findings/finding.js';
import { canBlock, verdictOf } from '../findings/verdict.js';
import { Fixer } from '../fixing/fixer.js';
import { deliver, fixFindings, mayFix, skipped } from '../fixing/round.js';
import { LOOP_SEVERITY_RULE } from '../prompts/review.js';
import { isComplete, type Assessment } from '../review/assessment.js';
import type { CouncilDecision } from '../review/council.js';
import { reviewChange } from '../review/pipeline.js';
import { count, paragraphs } from '../system/text.js';
import type { RunContext } from './context.js';
import type { Outcome } from './outcome.js';

/** After this many passes in a row that commit nothing and raise nothing new, no model is asked again. */
const IDLE_PASSES = 2;

/** What keeps a review from being clean. Where a stored review is reused, that is every open finding. */
function foundIn({ findings, fresh, reviewed }: Assessment, threshold: number): Finding[] {
  if (reviewed.length === 0) return findings.filter(isLive);
  return findings.filter(
    (found) =>
      canBlock(found) ||
      (fresh.has(found.id) &&
        found.dismissedBy === undefined &&
        !found.preexisting &&
        (found.confidence >= threshold || found.reproduced)),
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

  async function reviewAt(change: Change): Promise<Assessment> {
    const assessment = await reviewChange(run, { change, roles: { reviewers } });
    for (const id of assessment.fresh) fresh.add(id);
    return assessment;
  }

  async function fixOnce(state: Assessment, found: readonly Finding[], fixer: Fixer): Promise<Change> {
    const chosen: Finding[] = [];
    for (const finding of found.filter(({ id }) => !attempted.has(id))) {
      const reason = run.fixOnly ? undefined : whySkipped(finding);
      if (reason === undefined) chosen.push(finding);
      else run.log.add([skipped(finding, reason)]);
    }
    for (const { id } of chosen) {
      attempted.add(id);
      fresh.add(id);
    }
    const round = await fixFindings(run, fixer, state, chosen, 'each');
    decisions.push(...round.decisions);
    return round.change;
  }

  const seen = new Set(run.log.takenIds);
  const first = await reviewAt(subject.change);
  let state = first;

  async function end(passes: number, exit: NonNullable<Outcome['loop']>['exit']): Promise<Outcome> {
    const { change } = state;
    const loop = { passes, exit: isComplete(state) ? exit : 'incomplete' } as const;
    const outcome = { ...state, fresh, decisions, tests: fixer?.testLog, loop };
    if (!fixer || change === first.change) return outcome;
    if (await deliver(run, fixer, change, isComplete(state))) {
      return { ...outcome, delivered: { change, verdictBefore: verdictOf(first.findings, true) } };
    }
    // The author's own files were all read in the first pass.
    const gaps = state.gaps.map((gap) => ({ ...gap, paths: [] }));
    return { ...outcome, change: first.change, reviewed: first.reviewed, gaps };
  }

  for (let pass = 1, idle = 0; ; pass++) {
    const found = foundIn(state, threshold);
    logger.info(`Pass ${pass} of ${maxPasses}: ${count(found.length, 'finding')}.`);
    if (!isComplete(state) || found.length === 0) return end(pass, 'clean');
    if (!fixer) return end(pass, 'stalled');

    const wanted = found.filter(
      (finding) => run.fixOnly?.includes(finding.id) ?? mayFix(finding, fresh, run),
    );
    const change = await fixOnce(state, wanted, fixer);
    const committed = change !== state.change;
    if (!committed && (stopWhenStalled || run.fixOnly || !fixer.canCommit)) return end(pass, 'stalled');
    idle = committed || found.some(({ id }) => !seen.has(id)) ? 0 : idle + 1;
    for (const { id } of found) seen.add(id);
    if (idle === IDLE_PASSES) return end(pass, 'max_passes');
    // After the last pass, this is the closing review.
    if (committed || pass < maxPasses) state = await reviewAt(change);
    if (pass === maxPasses) return end(pass, 'max_passes');
  }
}
