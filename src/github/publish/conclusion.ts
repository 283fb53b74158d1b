import type { Subject } from '../../change/subject.js';
import { digest } from '../../findings/digest.js';
import { isLive, type Finding } from '../../findings/finding.js';
import { isBlocker } from '../../findings/verdict.js';
import type { RecallScope } from '../../memory/recall.js';
import { earlierChanges } from '../../memory/versions.js';
import { hasPassed, withFindings, type Result } from '../../result.js';
import type { Settings } from '../../settings/schema.js';
import { unlessAborted } from '../../system/signals.js';
import { getPull, type Pull } from '../api/pulls.js';
import type { Job } from '../job.js';
import { intoNewer, withStored } from './overlap.js';
import { COMMENTING, Publisher } from './publisher.js';
import { withSaidByOthers } from './said-by-others.js';
import { settle } from './settle.js';
import { storedResult } from './stored-result.js';
import { isCurrent, isRewritten, NOTHING_STORED, type Stored } from './stored.js';

/** The runner allows 7.5 s after SIGINT: this long to end the tests and restore the checkout, and again to post. */
export const CANCEL_GRACE_MS = 3000;
/**
 * A push with `push-token` starts a run that cancels this one, the only one that knows what it fixed. So it posts for
 * as long as it can: the runner kills it 10 s after SIGINT.
 */
const GRACE_AFTER_PUSH_MS = 7000;
const BASE_CHANGED = 'The base branch changed during the review. Comment `/pr-debate review`.';

export interface FinishedRun {
  readonly job: Job;
  readonly pull: Pull;
  readonly settings: Settings;
  readonly publisher: Publisher;
  /** What was stored when the run began. */
  readonly earlier: Stored;
  /** What it reviewed, if it got so far. */
  readonly subject?: Subject;
  /** Reads the pull request as it has become since. */
  readonly readSubject?: (pull: Pull) => Promise<Subject>;
}

/** The result as it stands after publishing, and whether the status is still this run's to set. */
interface Published {
  readonly result: Result;
  readonly superseded?: boolean;
  /** The ids of the answers that the summary was written with, if a person may have given more since. */
  readonly takenIn?: readonly number[];
}

/** Comments first and then the statuses; but once cancelled, there is time to be sure of the statuses only. */
export async function conclude(run: FinishedRun, given: Result): Promise<Result> {
  const {
    job: { signal },
    publisher,
  } = run;

  const hasPushed = given.verdictBeforeFixes !== undefined;
  const statusesFirst = signal.aborted && !hasPushed;
  if (statusesFirst) await publisher.setStatuses(given);
  if (statusesFirst && !given.findings.some(isBlocker)) return given;

  let published: Published = { result: given };
  const publishing = publisher.write('post the summary', COMMENTING, async () => {
    published = await publish(run, given);
  });
  await unlessAborted(publishing, signal, hasPushed ? GRACE_AFTER_PUSH_MS : CANCEL_GRACE_MS).catch(
    () => undefined,
  );
  if (statusesFirst || published.superseded) return published.result;
  await publisher.setStatuses(published.result);
  return withLateRulings(run, published).catch(() => published.result);
}

/** A person may have cleared a blocker while we wrote. Their run's summary and status are then under ours. */
async function withLateRulings(run: FinishedRun, { result, takenIn }: Published): Promise<Result> {
  const { job, pull, settings, publisher } = run;
  if (!takenIn || hasPassed(result) || job.signal.aborted) return result;
  const { answers } = await publisher.read();
  const late = answers.all.filter(({ id, ruling }) => ruling && !takenIn.includes(id));
  if (late.length === 0) return result;
  const { findings, override, headSha } = await settle(job, settings, pull.number, late);
  return headSha === result.headSha ? withFindings({ ...result, override }, findings) : result;
}

async function publish(run: FinishedRun, given: Result): Promise<Published> {
  const { job, pull, publisher, earlier, subject } = run;
  const [latest, now] = await Promise.all([publisher.read(), getPull(job.github, pull.number)]);
  const isRetargeted = now.base.ref !== pull.base.ref;
  const isNewest = !isRetargeted && [given.reviewedSha, given.headSha].includes(now.head.sha);
  const own = (result: Result): Result =>
    isRetargeted
      ? withFindings(
          { ...result, complete: false, verdict: 'incomplete', reason: BASE_CHANGED, override: undefined },
          result.findings,
        )
      : result;

  if (!isNewest && isCurrent(latest.record, now)) {
    job.logger.info(
      'A newer run has reported on this pull request, so only findings that it lacks are added.',
    );
    await addToNewer(run, given, latest, now);
    return { result: own(given), superseded: now.head.sha === given.headSha };
  }

  const scope = subject && scopeOf(run, subject);
  let result = own(isRewritten(earlier, latest) ? await withStored(given, latest, pull, scope) : given);
  if (subject) result = withSaidByOthers(result, latest, pull, run.settings);
  await publisher.comment(result, latest, subject && { change: subject.change, isNewest });
  if (!isNewest) await addToNewer(run, result, latest, now);

  // Comments cannot be locked. Before a pass, look for a blocker that another run posted while we wrote.
  if (hasPassed(result) && result.failOn !== 'never' && scope) {
    const last = await publisher.read();
    const pooled =
      last.strays.length + last.answers.pending.length > 0 || last.summaries.length > 1
        ? await withStored(result, last, pull, scope)
        : result;
    if (pooled !== result) await publisher.comment((result = pooled), last);
  }
  // Until a first summary is there, nobody has a finding to dismiss.
  return { result, takenIn: isNewest && latest.summaries.length > 0 ? latest.history.answers : undefined };
}

/** The pull request has moved on. A blocker that this run found, and whose code is still there, must block there too. */
async function addToNewer(run: FinishedRun, slower: Result, latest: Stored, now: Pull): Promise<void> {
  const { job, settings, readSubject } = run;
  const hasReported = isCurrent(latest.record, now);
  if (!readSubject || now.state !== 'open' || !slower.findings.some(isLive)) return;

  const subject = await readSubject(now);
  const newer = storedResult(settings, hasReported ? latest : NOTHING_STORED, now);
  const result = await intoNewer(newer, slower, latest, scopeOf(run, subject));
  const publisher = new Publisher(job, now, settings);
  if (!hasReported) {
    // Its own run will pool these. But that run may have passed already, with nothing to review and no summary.
    if (!hasPassed(withFindings({ ...result, complete: true }, result.findings))) {
      await publisher.setStatuses(result);
    }
    return;
  }
  const open = (findings: readonly Finding[]): string =>
    digest(
      findings
        .filter(isLive)
        .map((f) => [f.id, f.severity, f.stands])
        .sort(),
    );
  if (result.findings.length === newer.findings.length && open(result.findings) === open(newer.findings)) {
    return;
  }
  await publisher.comment(result, latest, { change: subject.change, isNewest: true });
  await publisher.setStatuses(result);
}

function scopeOf({ settings }: FinishedRun, subject: Subject): RecallScope {
  return { change: subject.change, settings, earlier: earlierChanges(subject) };
}
