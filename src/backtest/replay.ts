import { isLive } from '../findings/finding.js';
import { passes } from '../findings/verdict.js';
import { knownCost, totalCost } from '../models/bill.js';
import { failedResult, type Result } from '../result.js';
import type { Environment } from '../run-context.js';
import { runMode } from '../run.js';
import { readChange } from '../settings/read-change.js';
import type { Settings } from '../settings/schema.js';
import { messageOf } from '../system/errors.js';
import type { Case } from './cases.js';
import { score, type Replay } from './score.js';

export interface Setup {
  readonly name: string;
  readonly settings: Settings;
}

/**
 * Replays each case under each set-up, within one budget. A case counts only if every set-up could afford it,
 * so that they are compared on the same changes.
 */
export async function replayAll(
  cases: readonly Case[],
  setups: readonly Setup[],
  budget: number,
  environment: Environment,
  onReplay: (replay: Replay, result: Result) => Promise<void>,
): Promise<{ replays: Replay[]; spent: number }> {
  const replays: Replay[] = [];
  let spent = 0;
  for (const replayed of cases) {
    const round: Replay[] = [];
    for (const { name, settings } of setups) {
      const result = await review(
        replayed,
        { ...settings, fix: 'off', maxCostUsd: Math.max(0, budget - spent) },
        environment,
      );
      spent += knownCost(result.bill);
      const replay = toReplay(replayed, name, result);
      await onReplay(replay, result);
      if (environment.signal.aborted || result.exhausted) return { replays, spent };
      round.push(replay);
    }
    replays.push(...round);
  }
  return { replays, spent };
}

async function review(
  { git, base, head, policy = base, title, description }: Case,
  settings: Settings,
  environment: Environment,
): Promise<Result> {
  const change = await readChange(git, { mergeBase: base, head, baseTip: policy }, settings).catch(messageOf);
  if (typeof change === 'string') return failedResult(settings, change, head);
  const subject = {
    title,
    description,
    baseName: 'the default branch',
    change,
    deepen: () => Promise.resolve(),
  };
  return runMode({ settings, subject, fixTarget: {} }, environment);
}

function toReplay({ id, title, labels }: Case, setup: string, result: Result): Replay {
  const { verdict, reason, failOn, bill, seconds } = result;
  const shown = result.findings.filter(isLive);
  return {
    id,
    title,
    setup,
    verdict,
    reason,
    blocked: verdict !== 'incomplete' && !passes(verdict, failOn === 'never' ? 'request_changes' : failOn),
    comments: shown.length,
    costUsd: totalCost(bill),
    seconds,
    score: labels && score(shown, labels),
  };
}
