import { Agent } from '../agent/agent.js';
import { Probes } from '../agent/probes.js';
import { ReviewerStatuses } from '../agent/reviewer-statuses.js';
import type { Author } from '../change/git.js';
import type { Subject } from '../change/subject.js';
import { readTeamRules } from '../context/rules.js';
import { ofKind, type Event } from '../findings/events.js';
import type { Finding } from '../findings/finding.js';
import type { Credentials } from '../models/credentials.js';
import { Gateway } from '../models/gateway.js';
import type { Commands } from '../project/commands.js';
import { Coverage } from '../record/coverage.js';
import { EventLog } from '../record/log.js';
import { resolveReviewers, type Reviewer } from '../reviewers/reviewer.js';
import { Runner } from '../runner/runner.js';
import { looksTwice } from '../settings/modes.js';
import type { Settings } from '../settings/schema.js';
import { UserError } from '../system/errors.js';
import type { Logger } from '../system/logger.js';
import { lazy } from '../system/memo.js';

/** What the action and the CLI both bring to a run. */
export interface Environment {
  readonly credentials: Credentials;
  readonly logger: Logger;
  readonly signal: AbortSignal;
}

/** Where fixes can be tested, and where their commits go. */
export interface FixTarget {
  /** Why no code may run here: a fork, or no checkout. */
  readonly obstacle?: string;
  /** Makes a commit the branch's head, or says why not. Without it, fixes are only suggested. */
  readonly deliver?: (commit: string) => Promise<string | undefined>;
  /** Where the branch gets the server's copies of our commits, `deliver` puts the id of each copy here. */
  readonly serverIds?: ReadonlyMap<string, string>;
  readonly author?: Author;
}

export interface RunRequest {
  readonly settings: Settings;
  readonly subject: Subject;
  readonly fixTarget: FixTarget;
  /** The record so far. */
  readonly events?: readonly Event[];
  /** Reads the record again, since a person may dismiss a finding during the run. */
  readonly readEvents?: () => Promise<readonly Event[]>;
  /** Every file is reviewed, whatever earlier reviews cover. */
  readonly afresh?: boolean;
  /** Only these files are reviewed, and only their findings count. */
  readonly only?: (path: string) => boolean;
  /** The commit under the head, where that is made of uncommitted work. */
  readonly uncommittedOn?: string;
  /** In triage, the findings to sort. */
  readonly toSort?: readonly Finding[];
  /** A person asked for fixes, so the findings of earlier runs are fixed too. */
  readonly fixRequested?: boolean;
  /** The change is an old one, and scripts must not see what the checkout has built since. */
  readonly hidesFuture?: boolean;
  /** The ids that the person named. No other finding is fixed. */
  readonly fixOnly?: readonly string[];
}

/** Whether a file or a finding is within the paths to which the run is limited. */
export function isAskedFor({ only }: RunRequest, { path }: { readonly path: string }): boolean {
  return only?.(path) ?? true;
}

/** Everything that the steps of one run share. Each step takes only the fields that it needs. */
export interface RunContext extends RunRequest, Omit<Environment, 'credentials'> {
  readonly reviewers: readonly [Reviewer, ...Reviewer[]];
  readonly agent: Agent;
  readonly gateway: Gateway;
  readonly statuses: ReviewerStatuses;
  readonly log: EventLog;
  readonly coverage: Coverage;
  readonly runner: Runner;
  readonly probes: Probes;
  /** Each file's tests and checks, as the base branch has them. */
  readonly commands: () => Promise<Commands>;
}

/** Gets ready to put tasks to reviewers, for a mode or a command. It calls no model. Close `runner` afterwards. */
export async function openRun(
  request: RunRequest,
  { credentials, logger, signal }: Environment,
): Promise<RunContext> {
  const { settings, subject, events = [], afresh, hidesFuture } = request;
  const { change } = subject;
  const { obstacle } = request.fixTarget;
  const [first, ...others] = resolveReviewers(settings.reviewers, settings.panel, settings.model);
  if (!first) throw new UserError('No reviewer is named. Set reviewers.');

  for (const warning of settings.warnings) logger.warn(warning);
  const rules = await readTeamRules(change, settings);
  const gateway = new Gateway(settings, credentials, logger);
  const scope = { subject, settings, rules, logger };
  const runner = new Runner({ git: change.git, settings, logger, signal, hidesFuture, obstacle });
  const probes = new Probes(scope, runner);
  const commands = lazy(async () => {
    const { commandsAt } = await import('../project/commands.js');
    return commandsAt(change.git, change.selection.policyCommit, settings, change.head);
  });
  const covered = afresh ? [] : ofKind(events, 'reviewed').map(({ coverage }) => coverage);
  return {
    ...request,
    logger,
    signal,
    reviewers: [first, ...others],
    agent: new Agent(scope, gateway, probes, commands, signal),
    runner,
    probes,
    commands,
    gateway,
    statuses: new ReviewerStatuses(),
    log: new EventLog(events, settings, subject.isPartOfBranch),
    coverage: new Coverage(covered, scope, {
      looksTwice: looksTwice(settings),
      runsCode: () => probes.isAvailable(),
    }),
  };
}
