import { isLive, isSerious, type Finding } from '../findings/finding.js';
import { canBlock } from '../findings/verdict.js';
import { deliver } from '../fixing/deliver.js';
import { Fixer } from '../fixing/fixer.js';
import { isComplete } from '../review/assessment.js';
import { addOtherBots } from '../review/other-bots.js';
import { reviewChange } from '../review/pipeline.js';
import { checkAgain, rerunProbes } from '../review/recheck.js';
import { whyNeverFixes } from '../settings/warnings.js';
import type { RunContext } from './context.js';
import type { Outcome } from './result.js';

/** A minor finding that some reviewers only confirmed, and did not raise, is left to the author. */
function deservesFix(finding: Finding): boolean {
  const { outcome, agreement, raisedBy, panelSize, reproduced } = finding;
  const isAgreed = agreement === 'unanimous' && (isSerious(finding) || raisedBy.length >= panelSize);
  return outcome === 'open' && (isAgreed || (reproduced === true && isSerious(finding)));
}

/** The pipeline once, and then one commit with the fixes that all reviewers want. */
export async function debate(run: RunContext): Promise<Outcome> {
  const fixer = await Fixer.open(run);
  const assessment = await addOtherBots(run, await reviewChange(run));
  if (!fixer || !isComplete(assessment)) return assessment;

  const obstacle = whyNeverFixes(run.settings);
  if (obstacle !== undefined && assessment.findings.some(canBlock)) run.logger.warn(obstacle);
  const chosen = assessment.findings.filter((f) =>
    run.fixOnly
      ? isLive(f) && run.fixOnly.includes(f.id)
      : deservesFix(f) && fixer.mayFix(f, assessment.fresh),
  );
  const change = await fixer.fix(assessment, chosen, 'one');
  const fresh = new Set([...assessment.fresh, ...fixer.attempted]);
  const outcome = { ...assessment, decisions: fixer.decisions, fresh };
  if (change === assessment.change) return outcome;

  // One fix may end several findings, and a push with the workflow's token starts no run that would notice.
  await rerunProbes(run, change, (await run.log.findingsAt(change)).filter(isLive));
  // Our commit may have changed the code on which an earlier finding ended.
  const ended = new Set(assessment.findings.flatMap((finding) => (isLive(finding) ? [] : finding.id)));
  const gaps = await checkAgain(run, change, ({ id }) => ended.has(id));
  return { ...outcome, delivered: await deliver(run, assessment, change, gaps.length === 0) };
}
