import { Agent } from './agent/agent.js';
import { Change } from './change/change.js';
import type { Git } from './change/git.js';
import type { Subject } from './change/subject.js';
import { readGuidance } from './context/rules.js';
import { lastIdsOf } from './findings/identity.js';
import { verdictOf } from './findings/verdict.js';
import { isOurCommit } from './fixing/commits.js';
import { Fixer, type FixTarget } from './fixing/fixer.js';
import { recall, retire } from './memory/recall.js';
import { NO_COVERAGE, ReviewCache } from './memory/review-cache.js';
import type { Credentials } from './models/credentials.js';
import { Gateway } from './models/gateway.js';
import { converse } from './modes/converse.js';
import { debate } from './modes/debate.js';
import { loop } from './modes/loop.js';
import { review } from './modes/review.js';
import { triage } from './modes/triage.js';
import { skippedResult, type Result } from './result.js';
import type { FixRequest, Outcome, Session } from './review/assessment.js';
import { accountFor, whyIncomplete } from './review/file-reports.js';
import { resolveReviewers } from './reviewers/roster.js';
import { fixesAllowed, type Mode, type Settings } from './settings/schema.js';
import { UserError } from './system/errors.js';
import type { Logger } from './system/logger.js';

/** What the action and the CLI both bring to a run. */
export interface Environment {
  readonly credentials: Credentials;
  readonly logger: Logger;
  readonly signal: AbortSignal;
}

export interface RunRequest {
  readonly settings: Settings;
  readonly subject: Subject;
  readonly fixTarget: FixTarget;
  /** What earlier runs found; in triage, the findings to sort. */
  readonly memory?: Partial<Pick<Result, 'findings' | 'coverage' | 'lastIds'>>;
  /** A person asked for fixes. */
  readonly fixRequested?: boolean;
}

const MODES: Readonly<
  Record<Mode, (session: Session, fixRequest: FixRequest | undefined) => Promise<Outcome>>
> = {
  debate,
  loop,
  review: (session) => review(session),
  converse,
  triage,
};

export interface Commits {
  readonly mergeBase: string;
  readonly head: string;
  /** The tip of the base branch, where policy comes from. */
  readonly baseTip: string;
}

export async function readChange(
  git: Git,
  { mergeBase, head, baseTip }: Commits,
  settings: Settings,
): Promise<Change> {
  const base = settings.scope === 'all' ? await git.text(['mktree'], { input: '' }) : mergeBase;
  const policyPaths = [
    ...settings.configPaths,
    ...(settings.checklist === undefined ? [] : [settings.checklist]),
  ];
  return Change.read(git, base, head, {
    policyCommit: baseTip,
    pathFilters: settings.pathFilters,
    policyPaths,
  });
}

/** change → mode → verdict → result. It knows neither GitHub nor the terminal. */
export async function run(
  request: RunRequest,
  { credentials, logger, signal }: Environment,
): Promise<Result> {
  const started = performance.now();
  const { settings, subject, fixRequested: requested = false } = request;
  const { findings = [], coverage = NO_COVERAGE, lastIds } = request.memory ?? {};
  const { change } = subject;
  const [first, ...others] = resolveReviewers(settings.reviewers, settings.panel, settings.model);
  if (!first) throw new UserError('No reviewer is named. Set reviewers.');

  const guidance = await readGuidance(change, settings);
  const gateway = new Gateway(settings, credentials);
  const agent = new Agent(subject, guidance, gateway, logger, { seconds: settings.reviewerTimeout, signal });
  const cache = new ReviewCache(coverage, settings, guidance, subject.baseName);
  const pending = cache.pending(change);
  const known = settings.mode === 'triage' ? findings : await recall(findings, change, pending, settings);
  const session: Session = {
    settings,
    agent,
    reviewers: [first, ...others],
    change,
    known,
    lastIds,
    pending: cache.pending,
  };

  const mayFix =
    fixesAllowed(settings) &&
    (requested || (pending.length > 0 && !(await isOurCommit(change.git, change.head))));
  const fixer = mayFix ? new Fixer(agent, session.reviewers, settings, request.fixTarget, signal) : undefined;
  if (mayFix && requested) await gateway.require(session.reviewers.map(({ model }) => model));
  const outcome = retire(await MODES[settings.mode](session, fixer && { fixer, requested }), session);

  const complete = outcome.complete && !signal.aborted;

  const reason = (): string => {
    if (!complete) {
      return signal.aborted ? 'The run was cancelled.' : whyIncomplete(outcome, agent.statuses.failures);
    }
    if (change.isEmpty) {
      return change.files.length === 0 ? 'The diff is empty.' : 'Every changed file is skipped.';
    }
    return gateway.bill.lines.length === 0
      ? 'This patch was already reviewed, so the verdict is reused.'
      : '';
  };
  return {
    ...skippedResult(settings, reason(), change.head),
    verdict: complete && change.isEmpty ? 'skipped' : verdictOf(outcome.findings, complete),
    complete,
    headSha: outcome.delivered?.head ?? change.head,
    verdictBeforeFixes: outcome.delivered?.verdictBefore,
    reviewers: agent.statuses.list(session.reviewers),
    files: settings.mode === 'triage' ? [] : accountFor(outcome),
    findings: outcome.findings,
    fresh: [...outcome.fresh],
    // The run after a cancelled one starts again, so that it can still fix and comment.
    coverage: signal.aborted ? coverage : cache.after(outcome.change, outcome.unread),
    lastIds: lastIdsOf(outcome.findings, lastIds),
    stop: outcome.stop,
    loop: outcome.loop,
    decisions: outcome.decisions,
    botComments: outcome.botComments,
    tests: fixer?.runner.log,
    bill: gateway.bill.lines,
    exhausted: gateway.exhausted,
    seconds: (performance.now() - started) / 1000,
  };
}
