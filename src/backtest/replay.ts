import type { Answer } from '../agent/tool-loop.js';
import type { Subject } from '../change/subject.js';
import { digest } from '../findings/digest.js';
import { isLive } from '../findings/finding.js';
import { passes } from '../findings/verdict.js';
import { budgetedCost, totalCost } from '../models/bill.js';
import { toReport, type Report } from '../report/json.js';
import { failedResult } from '../result.js';
import { openRun, type Environment, type RunContext } from '../run-context.js';
import { runMode } from '../run.js';
import { readChange } from '../settings/read-change.js';
import type { Settings } from '../settings/schema.js';
import { messageOf } from '../system/errors.js';
import { clip } from '../system/text.js';
import { VERSION } from '../version.js';
import type { Case } from './cases.js';
import { matchFix, matchLabels } from './match.js';
import { settingsAt } from './past-settings.js';
import type { ResultsFile } from './results-file.js';
import { score, type Replay } from './score.js';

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

type Judgement = Pick<Replay, 'match' | 'judged' | 'unjudged' | 'judgeCostUsd'>;

/** Replays each case under each set-up, within one budget. */
export class Replayer {
  spent = 0;
  private isExhausted = false;

  constructor(
    private readonly plan: Plan,
    private readonly results: ResultsFile,
    private readonly environment: Environment,
  ) {}

  /** A case counts only if every set-up could afford it, so that they are compared on the same changes. */
  async replayAll(onReplay: (replay: Replay) => void): Promise<Replay[]> {
    const { cases, setups } = this.plan;
    const { logger, signal } = this.environment;
    const replays: Replay[] = [];
    for (const [index, replayed] of cases.entries()) {
      logger.info(`[${index + 1}/${cases.length}] ${replayed.id} ${clip(replayed.title, 60)}`);
      const round: Replay[] = [];
      for (const setup of setups) {
        const replay = await this.replay(replayed, setup);
        onReplay(replay);
        if (signal.aborted || this.isExhausted) return replays;
        round.push(replay);
      }
      replays.push(...round);
    }
    return replays;
  }

  private async replay(replayed: Case, setup: Setup): Promise<Replay> {
    const { name, settings: today } = setup;
    const key = digest(replayed.base, replayed.head, replayed.fix?.head, name, VERSION, {
      ...today,
      maxCostUsd: 0,
    });
    const earlier = this.results.find(key);
    if (earlier && (earlier.match || !replayed.fix)) {
      return {
        ...toReplay(replayed, setup, earlier.report),
        match: earlier.match,
        judgeCostUsd: earlier.judgeCostUsd,
      };
    }
    const report = earlier?.report ?? (await this.review(replayed, today));
    // A review that ran short of money may have skipped optional steps, so a later run does it again.
    const isReusable = !this.isExhausted;
    const replay = { ...toReplay(replayed, setup, report), ...(await this.judge(replayed, report)) };
    await this.results.add({ ...replay, key: isReusable ? key : undefined, report });
    return replay;
  }

  private async review(replayed: Case, today: Settings): Promise<Report> {
    const settings = await this.settingsFor(replayed, today);
    const subject = await subjectOf(replayed, settings).catch(messageOf);
    if (typeof subject === 'string') return toReport(failedResult(settings, subject, replayed.head));
    const request = { settings, subject, fixTarget: {}, hidesFuture: true };
    const result = await runMode(request, this.environment);
    this.spent += budgetedCost(result.bill);
    this.isExhausted ||= result.exhausted === true;
    return toReport(result);
  }

  private async judge(replayed: Case, { complete, findings }: Report): Promise<Judgement> {
    const { fix, labels } = replayed;
    if (!complete) return {};
    if (fix) return this.withJudge(replayed, 'match', (run) => matchFix(run, findings, fix));
    if (!labels || !this.plan.judgesLabels) return {};
    return this.withJudge(replayed, 'judged', (run) => matchLabels(run, findings, labels));
  }

  private async withJudge<K extends 'match' | 'judged'>(
    replayed: Case,
    field: K,
    ask: (run: RunContext) => Promise<Answer<Replay[K]>>,
  ): Promise<Judgement> {
    const settings = { ...(await this.settingsFor(replayed, this.plan.setups[0].settings)), runCode: false };
    const subject = await subjectOf(replayed, settings);
    const run = await openRun({ settings, subject, fixTarget: {} }, this.environment);
    const answer = await ask(run);
    const { bill, exhausted } = run.gateway;
    this.spent += budgetedCost(bill.lines);
    this.isExhausted ||= exhausted;
    return {
      ...(answer.status === 'ok' ? { [field]: answer.value } : { unjudged: answer.detail }),
      judgeCostUsd: totalCost(bill.lines),
    };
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

async function subjectOf(
  { git, base, head, policy = base, title, description }: Case,
  settings: Settings,
): Promise<Subject> {
  const change = await readChange(git, { mergeBase: base, head, baseTip: policy }, settings);
  return { title, description, baseName: 'the default branch', change, deepen: () => Promise.resolve() };
}

function toReplay(
  { id, title, labels, head, fix }: Case,
  { name, settings: { failOn } }: Setup,
  report: Report,
): Replay {
  const { verdict, complete, reason, costUsd, seconds } = report;
  const shown = report.findings.filter(isLive);
  return {
    id,
    title,
    setup: name,
    head,
    fix: fix?.head,
    verdict,
    reason,
    blocked: verdict !== 'incomplete' && !passes(verdict, failOn === 'never' ? 'request_changes' : failOn),
    ran: (report.behaviour?.compared ?? 0) > 0,
    comments: shown.length,
    costUsd,
    seconds,
    score: labels && score(shown, labels),
    ...(fix && !complete && { unjudged: reason }),
  };
}
