import { ofKind } from '../findings/events.js';
import { stateOf } from '../findings/state.js';
import { verdictOf } from '../findings/verdict.js';
import { fileReports, isComplete } from '../review/assessment.js';
import { describeGaps, unreadFiles } from '../review/gaps.js';
import { traitsOf, type Mode } from '../settings/modes.js';
import { fixesAllowed } from '../settings/schema.js';
import { groupBy } from '../system/lists.js';
import { RUN_CANCELLED } from '../system/signals.js';
import { openRun, type Environment, type RunContext, type RunRequest } from './context.js';
import { converse, review, triage } from './modes.js';
import type { Outcome } from './outcome.js';
import {
  detailsOf,
  readDetails,
  skippedResult,
  spentOn,
  withCommitNames,
  withState,
  type Result,
} from './result.js';

/** Only a run that may fix loads the code for it. Without fixes, a debate is a review. */
const MODE_FUNCTIONS: Readonly<Record<Mode, (run: RunContext) => Promise<Outcome>>> = {
  debate: async (run) =>
    fixesAllowed(run.settings) ? (await import('./debate.js')).debate(run) : review(run),
  loop: async (run) => (await import('./loop.js')).loop(run),
  review,
  converse,
  triage,
};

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
    tests: outcome.tests,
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
  return withCommitNames(await recorded(run, outcome, result, isCancelled), run.fixTarget.serverIds);
}

/** Records that the review has finished, and gives the result its findings and its verdict. */
async function recorded(
  run: RunContext,
  outcome: Outcome,
  given: Result,
  isCancelled: boolean,
): Promise<Result> {
  const { log, subject } = run;
  const head = { commit: given.headSha, base: subject.baseName };
  const snapshot = await log.snapshotOf((outcome.delivered ?? subject).change);
  const isReused = outcome.reviewed.length === 0;
  const leftOut = (await run.coverage.pending(outcome.change)).filter(
    ({ path }) => run.only && !run.only(path),
  );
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
  const idsByPrefix = groupBy(log.takenIds, (id) => id.split('-')[0]).values();
  log.add([
    ...spentOn(result.bill),
    {
      kind: 'reviewed',
      ...head,
      complete: result.complete && leftOut.length === 0,
      isEmpty: subject.change.isEmpty,
      snapshot,
      // The run after a cancelled one starts again, so that it can still fix and comment.
      coverage: isCancelled ? { ...coverage, files: [], all: undefined } : coverage,
      lastIds: [...idsByPrefix].flatMap((ids) =>
        ids.sort((a, b) => b.localeCompare(a, 'en', { numeric: true })).slice(0, 1),
      ),
      details: detailsOf(
        leftOut.length > 0 ? { ...result, reason: 'Only some paths were reviewed.' } : result,
      ),
    },
  ]);
  const state = stateOf(log.events, head);
  const fresh = state.findings.flatMap(({ id, fingerprint }) => (outcome.fresh.has(id) ? fingerprint : []));
  const whole = { ...result, fresh, events: log.added };
  if (!run.only) return withState(whole, state);
  const findings = state.findings.filter(({ path }) => run.only?.(path));
  const files = result.files.filter(({ path }) => run.only?.(path));
  return { ...whole, findings, files, verdict: verdictOf(findings, result.complete) };
}

function reasonFor(outcome: Outcome, { subject: { change }, gateway }: RunContext): string {
  if (!isComplete(outcome)) return describeGaps(outcome.gaps);
  if (change.isEmpty) {
    return change.files.length === 0 ? 'The diff is empty.' : 'Every changed file is skipped.';
  }
  return gateway.bill.lines.length === 0 ? 'This patch was already reviewed, so the verdict is reused.' : '';
}
