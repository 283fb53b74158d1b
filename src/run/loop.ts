import type { Change } from '../change/change.js';
import { skippedFix } from '../findings/events.js';
import { isLive, isSerious, type Finding } from '../findings/finding.js';
import { canBlock } from '../findings/verdict.js';
import { deliver } from '../fixing/deliver.js';
import { Fixer } from '../fixing/fixer.js';
import { LOOP_SEVERITY_RULE } from '../prompts/review.js';
import { isComplete, type Assessment } from '../review/assessment.js';
import { reviewChange } from '../review/pipeline.js';
import { count, paragraphs } from '../system/text.js';
import type { RunContext } from './context.js';
import type { LoopEnd, Outcome } from './result.js';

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

/** The findings that a pass is to fix. Those that the loop never fixes are recorded as skipped. */
function chooseFixes(
  { fixOnly, log }: RunContext,
  fixer: Fixer,
  found: Finding[],
  fresh: Set<string>,
): Finding[] {
  const untried = found.filter(({ id }) => !fixer.attempted.has(id));
  if (fixOnly) return untried.filter(({ id }) => fixOnly.includes(id));
  return untried.filter((finding) => {
    if (!fixer.mayFix(finding, fresh)) return false;
    const reason = whySkipped(finding);
    if (reason !== undefined) log.add([skippedFix(finding, reason)]);
    return reason === undefined;
  });
}

/** Review, fix, test, commit, and review again. The commits are delivered once, at the end. */
export async function loop(run: RunContext): Promise<Outcome> {
  const { maxPasses, stopWhenStalled, threshold } = run.settings;
  const fixer = await Fixer.open(run);
  const reviewers = run.reviewers.map((reviewer) => ({
    ...reviewer,
    brief: paragraphs(reviewer.brief, LOOP_SEVERITY_RULE),
  }));

  const fresh = new Set<string>();

  async function reviewAt(change: Change): Promise<Assessment> {
    const assessment = await reviewChange(run, { reviewers }, change);
    for (const id of assessment.fresh) fresh.add(id);
    return assessment;
  }

  const seen = new Set(run.log.takenIds);
  const first = await reviewAt(run.subject.change);
  let state = first;

  async function end(passes: number, exit: LoopEnd['exit']): Promise<Outcome> {
    const { change } = state;
    const loop = { passes, exit: isComplete(state) ? exit : 'incomplete' } as const;
    for (const id of fixer?.attempted ?? []) fresh.add(id);
    const outcome = { ...state, decisions: fixer?.decisions, fresh, loop };
    if (change === first.change) return outcome;
    const delivered = await deliver(run, first, change, isComplete(state));
    if (delivered) return { ...outcome, delivered };
    // The author's own files were all read in the first pass.
    const gaps = state.gaps.map((gap) => ({ ...gap, paths: [] }));
    return { ...outcome, change: first.change, reviewed: first.reviewed, gaps };
  }

  for (let pass = 1, idle = 0; ; pass++) {
    const found = foundIn(state, threshold);
    run.logger.info(`Pass ${pass} of ${maxPasses}: ${count(found.length, 'finding')}.`);
    if (!isComplete(state) || found.length === 0) return end(pass, 'clean');
    if (!fixer) return end(pass, 'stalled');

    const change = await fixer.fix(state, chooseFixes(run, fixer, found, fresh), 'each');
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
