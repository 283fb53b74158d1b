import { reviewableFiles } from '../change/change.js';
import type { Subject } from '../change/subject.js';
import { readTeamRules } from '../context/rules.js';
import { digest } from '../findings/digest.js';
import { isLive } from '../findings/finding.js';
import { passes } from '../findings/verdict.js';
import { budgetedCost, totalCost } from '../models/bill.js';
import { toReport, type Report } from '../report/json.js';
import { openRun, type Environment } from '../run/context.js';
import { failedResult } from '../run/result.js';
import { runMode } from '../run/run.js';
import type { Settings } from '../settings/schema.js';
import { readChange } from '../settings/selection.js';
import { messageOf } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { clip } from '../system/text.js';
import { VERSION } from '../system/version.js';
import type { Case } from './cases.js';
import { judgeTask, type JudgeTask } from './judge.js';
import { settingsAt } from './past-settings.js';
import type { ResultsFile } from './results-file.js';
import { judgementSchema, score, type Judgement, type Replay } from './score.js';

export interface Setup {
  readonly name: string;
  readonly settings: Settings;
}

export interface Plan {
  readonly cases: readonly Case[];
  /** The first one's budget is the total, and its first reviewer's model judges them all. */
  readonly setups: readonly [Setup, ...Setup[]];
  /** What the repository's settings file says today, with what it extends. */
  readonly inFile: Settings;
  readonly judgesLabels: boolean;
}

export interface Progress {
  readonly replays: readonly Replay[];
  readonly spentUsd: number;
  /** Why the run ended before its last case. `exhausted` is for the money and for the key. */
  readonly stopped?:
    { readonly cause: 'interrupted' } | { readonly cause: 'exhausted'; readonly detail: string };
}

/** Replays each case under each set-up, within one budget. It pays only for what `results` lacks. */
export class Replayer {
  private spent = 0;
  private isExhausted = false;

  constructor(
    private readonly plan: Plan,
    private readonly results: ResultsFile,
    private readonly environment: Environment,
  ) {}

  /** A case counts only if every set-up could afford it, so that they are compared on the same changes. */
  async replayAll(onReplay: (replay: Replay) => void): Promise<Progress> {
    const { cases, setups } = this.plan;
    const { logger, signal } = this.environment;
    const replays: Replay[] = [];
    const end = (stopped?: Progress['stopped']): Progress => ({ replays, spentUsd: this.spent, stopped });
    for (const [index, replayed] of cases.entries()) {
      logger.info(`[${index + 1}/${cases.length}] ${replayed.id} ${clip(replayed.title, 60)}`);
      const round: Replay[] = [];
      for (const setup of setups) {
        const replay = await this.replay(replayed, setup).catch((error: unknown) => {
          // Ctrl-C also ends any git command that is running, which then fails.
          if (!signal.aborted) throw error;
        });
        if (!replay || signal.aborted) return end({ cause: 'interrupted' });
        onReplay(replay);
        const detail = (replay.unjudged ?? replay.reason) || 'the budget or the key gave out.';
        if (this.isExhausted) return end({ cause: 'exhausted', detail });
        round.push(replay);
      }
      replays.push(...round);
    }
    return end();
  }

  private async replay(replayed: Case, setup: Setup): Promise<Replay> {
    const key = await keyOf(replayed, setup);
    const row = this.results.find(key);
    const done = row?.report.complete && !row.exhausted ? row : undefined;
    const report = done?.report ?? (await this.review(replayed, setup.settings));
    if (!report.complete) this.environment.signal.throwIfAborted();
    const exhausted = this.isExhausted || undefined;

    const task = report.complete && judgeTask(replayed, report.findings, this.plan.judgesLabels);
    const isJudged = (done?.match ?? done?.judged) !== undefined;
    const judgement = task && (isJudged ? judgementSchema.parse(done) : await this.judge(replayed, task));
    const replay = { ...toReplay(replayed, setup, report), ...judgement };
    if (!done || (task && !isJudged)) await this.results.put({ ...replay, key, exhausted, report });
    return replay;
  }

  private async review(replayed: Case, today: Settings): Promise<Report> {
    const settings = await this.settingsFor(replayed, today);
    const subject = await subjectOf(replayed, settings).catch((error: unknown) =>
      failedResult(settings, messageOf(error), replayed.head),
    );
    if ('verdict' in subject) return toReport(subject);
    const request = { settings, subject, fixTarget: {}, hidesFuture: true };
    const result = await runMode(request, this.environment);
    this.spent += budgetedCost(result.bill);
    this.isExhausted ||= result.exhausted === true;
    return toReport(result);
  }

  private async judge(replayed: Case, task: JudgeTask): Promise<Judgement> {
    const settings = { ...(await this.settingsFor(replayed, this.plan.setups[0].settings)), runCode: false };
    const subject = await subjectOf(replayed, settings);
    const run = await openRun({ settings, subject, fixTarget: {} }, this.environment);
    const judgement = await task(run);
    const { bill, exhausted } = run.gateway;
    this.spent += budgetedCost(bill.lines);
    this.isExhausted ||= exhausted;
    return { ...judgement, judgeCostUsd: totalCost(bill.lines) };
  }

  private async settingsFor({ git, base, hidesFuture }: Case, today: Settings): Promise<Settings> {
    const { setups, inFile } = this.plan;
    return {
      ...(hidesFuture ? await settingsAt(git, base, today, inFile) : today),
      fix: 'off',
      // The files in the checkout are about today's code.
      linterResults: [],
      maxCostUsd: Math.max(0, setups[0].settings.maxCostUsd - this.spent),
    };
  }
}

/** Covers all that could change a result. It leaves out the two limits that are raised to let a review finish. */
async function keyOf(replayed: Case, { name, settings }: Setup): Promise<string> {
  const { id, base, head, bug, labels, policy } = replayed;
  const rules = policy && (await ruleTexts(replayed, settings).catch(() => undefined));
  const shape = { ...settings, maxCostUsd: 0, reviewerTimeout: 0 };
  return digest(id, base, head, bug?.fix.head, labels, rules, name, shape, VERSION);
}

async function ruleTexts(replayed: Case, settings: Settings): Promise<string[]> {
  const { change } = await subjectOf(replayed, settings);
  const rules = await readTeamRules(change, settings);
  return unique([rules.checklist, ...reviewableFiles(change).flatMap(({ path }) => rules.for(path))]);
}

async function subjectOf(replayed: Case, settings: Settings): Promise<Subject> {
  const { git, base, head, policy = base, title, description } = replayed;
  const change = await readChange(git, { mergeBase: base, head, baseTip: policy }, settings);
  return { title, description, baseName: 'the default branch', change, deepen: () => Promise.resolve() };
}

function toReplay({ id, title, labels, head, bug }: Case, { name, settings }: Setup, report: Report): Replay {
  const { verdict, complete, reason, costUsd, seconds } = report;
  const failOn = settings.failOn === 'never' ? 'request_changes' : settings.failOn;
  const shown = report.findings.filter(isLive);
  return {
    id,
    title,
    setup: name,
    head,
    fix: bug?.fix.head,
    verdict,
    complete,
    reason,
    blocked: verdict !== 'incomplete' && !passes(verdict, failOn),
    ran: (report.behaviour?.compared ?? 0) > 0,
    comments: shown.length,
    costUsd,
    seconds,
    score: labels && score(shown, labels),
    unjudged: bug && !complete ? reason : undefined,
  };
}
