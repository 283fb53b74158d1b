import { saidBefore } from './context/said-before.js';
import { isLive } from './findings/finding.js';
import { lastIdsOf } from './findings/identity.js';
import { verdictOf } from './findings/verdict.js';
import { withServerIds } from './fixing/authorship.js';
import { retire } from './memory/recall.js';
import { converse } from './modes/converse.js';
import { review } from './modes/review.js';
import { triage } from './modes/triage.js';
import type { Outcome } from './outcome.js';
import { skippedResult, type Result } from './result.js';
import { isComplete } from './review/assessment.js';
import { fileReports } from './review/file-reports.js';
import { describeGaps, unreadFiles } from './review/gaps.js';
import { openRun, type Environment, type RunContext, type RunRequest } from './run-context.js';
import { traitsOf, type Mode } from './settings/modes.js';
import { fixesAllowed } from './settings/schema.js';
import { RUN_CANCELLED } from './system/signals.js';

/** Only a run that may fix loads the code for it. Without fixes, a debate is a review. */
const MODE_FUNCTIONS: Readonly<Record<Mode, (run: RunContext) => Promise<Outcome>>> = {
  debate: async (run) =>
    fixesAllowed(run.settings) ? (await import('./modes/debate.js')).debate(run) : review(run),
  loop: async (run) => (await import('./modes/loop.js')).loop(run),
  review,
  converse,
  triage,
};

/** Runs the mode, and turns its outcome into a result. It knows neither GitHub nor the terminal. */
export async function runMode(request: RunRequest, environment: Environment): Promise<Result> {
  const started = performance.now();
  const run = await openRun(request, environment);
  const {
    settings,
    subject: { change },
    gateway,
    signal,
  } = run;

  const outcome = await MODE_FUNCTIONS[settings.mode](run).finally(() => run.runner.close());
  const { reader } = run.agent;
  const unread = unreadFiles(outcome.gaps);
  const redone = outcome.reviewed.filter(({ path }) => !unread.has(path));
  const findings = retire(outcome, redone, run.known, settings).map((finding) =>
    outcome.fresh.has(finding.id)
      ? { ...finding, alreadySaid: saidBefore(finding, reader.remarks) }
      : finding,
  );
  // Once fixes are delivered the work is done, and it may be their push that cancels the job.
  const isCancelled = signal.aborted && !outcome.delivered;
  const complete = isComplete(outcome) && !isCancelled;
  const result: Result = {
    ...skippedResult(settings, isCancelled ? RUN_CANCELLED : reasonFor(outcome, run), change.head),
    verdict: complete && change.isEmpty && !findings.some(isLive) ? 'skipped' : verdictOf(findings, complete),
    complete,
    headSha: outcome.delivered?.head ?? change.head,
    verdictBeforeFixes: outcome.delivered?.verdictBefore,
    reviewers: run.statuses.list(run.reviewers),
    files: traitsOf(settings).reviews ? fileReports(outcome) : [],
    findings,
    fresh: [...outcome.fresh],
    // The run after a cancelled one starts again, so that it can still fix and comment.
    coverage: isCancelled ? run.cache.coverage : run.cache.after(outcome.change, unread),
    lastIds: lastIdsOf(findings, run.lastIds),
    stop: outcome.stop,
    loop: outcome.loop,
    decisions: outcome.decisions,
    botComments: outcome.botComments,
    tests: outcome.tests,
    context: reader.notes,
    scripts: run.probes.log,
    // Where the verdict is reused, so is what it rested on.
    behaviour:
      run.probes.behaviour ?? (outcome.reviewed.length === 0 ? request.memory?.behaviour : undefined),
    bill: gateway.bill.lines,
    exhausted: gateway.exhausted,
    seconds: (performance.now() - started) / 1000,
  };
  return withServerIds(result, run.fixTarget.serverIds);
}

function reasonFor(outcome: Outcome, { subject: { change }, gateway }: RunContext): string {
  if (!isComplete(outcome)) return describeGaps(outcome.gaps);
  if (change.isEmpty) {
    return change.files.length === 0 ? 'The diff is empty.' : 'Every changed file is skipped.';
  }
  return gateway.bill.lines.length === 0 ? 'This patch was already reviewed, so the verdict is reused.' : '';
}
