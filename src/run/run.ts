import { ofKind } from '../findings/events.js';
import { stateOf } from '../findings/state.js';
import { verdictOf } from '../findings/verdict.js';
import { fileReports, isComplete } from '../review/assessment.js';
import { describeGaps, unreadFiles } from '../review/gaps.js';
import { traitsOf } from '../settings/modes.js';
import { RUN_CANCELLED } from '../system/signals.js';
import { isAskedFor, openRun, type Environment, type RunContext, type RunRequest } from './context.js';
import { MODE_FUNCTIONS } from './modes.js';
import { detailsOf, readDetails, skippedResult, spentOn, withCommitNames, withState } from './result.js';
import type { Outcome, Result } from './result.js';

/** Runs the mode, and turns its outcome into a result. It knows neither GitHub nor the terminal. */
export async function runMode(request: RunRequest, environment: Environment): Promise<Result> {
  const started = performance.now();
  const run = await openRun(request, environment);
  const { settings, subject, gateway, probes, signal } = run;
  const outcome = await MODE_FUNCTIONS[settings.mode](run).finally(() => run.runner.close());

  // Once fixes are delivered the work is done, and it may be their push that cancels the job.
  const isCancelled = signal.aborted && !outcome.delivered;
  const complete = isComplete(outcome) && !isCancelled;
  const result: Result = {
    ...skippedResult(settings, isCancelled ? RUN_CANCELLED : reasonFor(outcome, run), subject.change.head),
    complete,
    headSha: (outcome.delivered ?? subject).change.head,
    verdictBeforeFixes: outcome.delivered?.verdictBefore,
    uncommittedOn: request.uncommittedOn,
    reviewers: run.statuses.list(run.reviewers),
    stop: outcome.stop,
    loop: outcome.loop,
    decisions: outcome.decisions,
    botComments: outcome.botComments,
    tests: run.runner.logOf('tests'),
    context: run.agent.reader.notes,
    scripts: probes.log,
    behaviour: probes.behaviour,
    whyNotRun: outcome.reviewed.length > 0 ? probes.whyNotRun : undefined,
    bill: gateway.bill.lines,
    exhausted: gateway.exhausted,
    seconds: (performance.now() - started) / 1000,
  };
  if (!traitsOf(settings).reviews) {
    return { ...result, findings: outcome.findings, verdict: verdictOf(outcome.findings, complete) };
  }
  const recorded = await recordReview(run, outcome, result, isCancelled);
  return withCommitNames(withVerdict(run, outcome, recorded), run.fixTarget.serverIds);
}

/** Adds the `reviewed` event, and gives the result with all that this stores of it. */
async function recordReview(
  run: RunContext,
  outcome: Outcome,
  given: Result,
  isCancelled: boolean,
): Promise<Result> {
  const { log, subject } = run;
  const snapshot = await log.snapshotOf((outcome.delivered ?? subject).change);
  const isReused = outcome.reviewed.length === 0;
  const leftOut = (await run.coverage.pending(outcome.change)).filter((file) => !isAskedFor(run, file));
  const unread = [...unreadFiles(outcome.gaps).keys(), ...leftOut.map(({ path }) => path)];
  const coverage = await run.coverage.coveredAfterRun(outcome.change, new Set(unread), isReused);

  // Where the verdict is reused, so is what it rested on.
  const earlier = ofKind(log.events, 'reviewed').findLast(
    (event) => isReused && event.coverage.all === coverage.all,
  );
  const { reviewers = [], behaviour, whyNotRun } = readDetails(earlier) ?? {};
  const result = {
    ...given,
    reviewers: given.reviewers.length === 0 && earlier?.complete ? reviewers : given.reviewers,
    behaviour: given.behaviour ?? behaviour,
    whyNotRun: given.whyNotRun ?? whyNotRun,
    files: fileReports(outcome),
  };
  const reason = leftOut.length > 0 ? 'Only some paths were reviewed.' : result.reason;
  log.add([
    ...spentOn(result.bill),
    {
      kind: 'reviewed',
      commit: result.headSha,
      base: subject.baseName,
      complete: result.complete && leftOut.length === 0,
      isEmpty: subject.change.isEmpty,
      snapshot,
      // The run after a cancelled one starts again, so that it can still fix and comment.
      coverage: isCancelled ? { ...coverage, files: [], all: undefined } : coverage,
      lastIds: log.lastIds,
      details: detailsOf({ ...result, reason }),
    },
  ]);
  return result;
}

/** The result with the findings and the verdict that the record now gives. */
function withVerdict(run: RunContext, outcome: Outcome, result: Result): Result {
  const state = stateOf(run.log.events, { commit: result.headSha, base: run.subject.baseName });
  const fresh = state.findings.flatMap(({ id, fingerprint }) => (outcome.fresh.has(id) ? fingerprint : []));
  const whole = { ...result, fresh, events: run.log.added };
  if (!run.only) return withState(whole, state);
  const findings = state.findings.filter((finding) => isAskedFor(run, finding));
  const files = result.files.filter((file) => isAskedFor(run, file));
  return { ...whole, findings, files, verdict: verdictOf(findings, result.complete) };
}

function reasonFor(outcome: Outcome, { subject: { change }, gateway }: RunContext): string {
  if (!isComplete(outcome)) return describeGaps(outcome.gaps);
  if (change.isEmpty) {
    return change.files.length === 0 ? 'The diff is empty.' : 'Every changed file is skipped.';
  }
  return gateway.bill.lines.length === 0 ? 'This patch was already reviewed, so the verdict is reused.' : '';
}
