// The commands that work on the findings of an earlier review. None of them calls a model.
import { openLocal, userOf } from '../change/local.js';
import { dismissalOf, newestReview, ofKind, type Event } from '../findings/events.js';
import { isLive, wasUpheld, type Finding } from '../findings/finding.js';
import { findingId } from '../findings/identity.js';
import { verdictOf } from '../findings/verdict.js';
import { getPull } from '../github/api/pulls.js';
import { Markers } from '../github/publish/markers.js';
import { readStored } from '../github/publish/stored.js';
import { numbered } from '../record/log.js';
import { codeOf } from '../record/snapshot.js';
import { checkText } from '../report/agent.js';
import { forLog } from '../report/escape.js';
import { rerunProbes } from '../review/recheck.js';
import { openRun, type Environment } from '../run/context.js';
import { storedResult, withUncommitted, type Result } from '../run/result.js';
import { pullNumber } from '../settings/settings.js';
import { UserError } from '../system/errors.js';
import { someOf } from '../system/text.js';
import { openWork, presentFindings, type LocalWork } from './local.js';
import { flagLayer, type Flags } from './options.js';
import { printResult } from './output.js';
import { connectToGitHub } from './server.js';

const CHANGED = 'The code has changed since the last review. Run pr-debate to review what is new.';
const RUNS_CODE = { runCode: true, fix: 'off' };

export type DismissFlags = Flags & { readonly reason: string };

export function findingsCommand(flags: Flags, { logger, signal }: Environment): Promise<number> {
  return printResult(flags, logger, async () => {
    const work = await openReviewed(flags, signal);
    const { tree } = await codeOf(work.subject.change, []);
    const isChecked = ofKind(work.events, 'checked').some(({ on }) => on.tree === tree);
    return lastResult(work, work.events, isChecked);
  });
}

export function checkCommand(ids: string[], flags: Flags, environment: Environment): Promise<number> {
  let outputs: ReadonlyMap<string, string> = new Map();
  const check = async (): Promise<Result> => {
    const work = await (flags.pr === undefined ? openReviewed : openPull)(flags, environment.signal);
    const { settings, subject, head, store } = work;
    const before = await presentFindings(work);
    const wanted = ids.length > 0 ? findingsById(ids, before) : before.filter(wasUpheld);
    const hasProbes = wanted.some(({ script, outcome }) => script && outcome !== 'dismissed');

    const run = await openRun({ settings, subject, fixTarget: {}, events: work.events }, environment);
    try {
      if (hasProbes && !(await run.probes.isAvailable())) {
        throw new UserError(`No probe can run. ${run.probes.whyNotRun ?? ''}`);
      }
      outputs = await rerunProbes(run, subject.change, wanted, { always: true });
    } finally {
      await run.runner.close();
    }
    const events = flags.pr === undefined ? await store.add(run.log.added, head) : run.log.events;
    const result = { ...(await lastResult(work, events)), scripts: run.probes.log };
    if (ids.length === 0) return result;
    // With ids, the check fails while any of them is open, whatever its severity.
    const findings = findingsById(ids, result.findings);
    return { ...result, findings, failOn: 'comment', verdict: verdictOf(findings, true) };
  };
  return printResult(flags, environment.logger, check, (result) => checkText(result, outputs));
}

export async function dismissCommand(
  ids: readonly string[],
  flags: DismissFlags,
  { logger, signal }: Environment,
): Promise<number> {
  const { reason } = flags;
  let said: string[] = [];
  const dismiss = async (): Promise<Result> => {
    if (reason.trim() === '') throw new UserError('--reason is empty. Say why the finding does not hold.');
    const work = await openReviewed(flags, signal);
    const by = (await userOf(work.git))?.name ?? 'you';
    const findings = findingsById(ids, await presentFindings(work));
    const dismissals = findings.filter(isLive).map((one) => dismissalOf(one, { how: 'command', by, reason }));
    const events = await work.store.add(numbered(work.events, logger.redact(dismissals)), work.head);
    said = findings.map((one) =>
      forLog(
        `${one.id} is ${isLive(one) ? 'dismissed' : `${one.outcome} already`} on ${work.subject.title}: ${one.title}`,
      ),
    );
    return lastResult(work, events);
  };
  const code = await printResult(flags, logger, dismiss, () => said.join('\n'));
  // Once the dismissals are stored, the command has succeeded, even if other findings still block.
  return said.length > 0 ? 0 : code;
}

async function openReviewed(flags: Flags, signal: AbortSignal): Promise<LocalWork> {
  const given = flagLayer(flags, RUNS_CODE);
  const work = await openWork(await openLocal(), flags, given, signal, { followsReview: true });
  if (!newestReview(work.events)) {
    throw new UserError('This branch has not been reviewed here. Run pr-debate first.');
  }
  return work;
}

/** The working tree, with a pull request's record in place of its own. Its probes will run here, so only a trusted author's record is read. */
async function openPull(flags: Flags, signal: AbortSignal): Promise<LocalWork> {
  const git = await openLocal();
  const github = await connectToGitHub(git, signal);
  const { number, base } = await getPull(github, pullNumber(flags.pr, '--pr') ?? 0);
  const tracked = (await git.commit(`origin/${base.ref}`)) ? `origin/${base.ref}` : base.ref;
  const given = flagLayer(flags, RUNS_CODE);
  const work = await openWork(git, { ...flags, base: flags.base ?? tracked }, given, signal);
  const { statusName, trustedAuthors } = work.settings;
  const { events } = await readStored(github, number, new Markers(statusName), trustedAuthors);
  if (!newestReview(events)) {
    throw new UserError(
      `Pull request #${number} has no review of ours. If an App posts yours, name it in trusted-authors.`,
    );
  }
  return { ...work, events };
}

/** The last review's result, with its findings as they stand on the present code, or else as they were reviewed. */
async function lastResult(work: LocalWork, events: readonly Event[], onPresentCode = true): Promise<Result> {
  const review = newestReview(events);
  const stored = storedResult(work.settings, events, review ?? work.head);
  const hasChanged = review?.snapshot.tree !== (await codeOf(work.subject.change, [])).tree;
  const findings = onPresentCode ? await presentFindings(work, events) : stored.findings;
  const isSkipped = stored.verdict === 'skipped' && findings.length === 0;
  return withUncommitted({
    ...stored,
    findings,
    verdict: isSkipped ? 'skipped' : verdictOf(findings, stored.complete),
    hasChanged,
    reason: `${stored.reason} ${hasChanged ? CHANGED : 'The code is as it was reviewed.'}`.trim(),
  });
}

function findingsById(ids: readonly string[], findings: readonly Finding[]): Finding[] {
  return ids.map((typed) => {
    const [, prefix, number] = /^([a-z]+)-?(\d+),?$/i.exec(typed) ?? [];
    const finding = findings.find(({ id }) => id === findingId(prefix?.toUpperCase() ?? '', Number(number)));
    if (finding) return finding;
    const known = findings.filter(wasUpheld).map(({ id }) => id);
    throw new UserError(
      `There is no finding ${forLog(typed)}. ${known.length > 0 ? `These are known: ${someOf(known, 50)}.` : 'None is known.'}`,
    );
  });
}
