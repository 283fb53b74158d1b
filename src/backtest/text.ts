// What a backtest says, in the terminal and on its page.
import { DAY_MS, dayOf } from '../system/days.js';
import { clip, count, inDollars, shortSha, type Optional } from '../system/text.js';
import type { EscapedBug } from './escaped-bugs.js';
import type { Replay } from './score.js';
import { interval, type Catches, type Interval, type Summary, type Totals } from './summary.js';

/** Best first. */
export const OUTCOME_NAMES = {
  caught: 'caught',
  noted: 'only noted',
  missed: 'missed',
  'set-aside': 'set aside',
  unjudged: 'not judged',
};

export const outcomeOf = ({ match }: Replay): string => OUTCOME_NAMES[match?.outcome ?? 'unjudged'];
const dollars = (usd: number | null): string => (usd === null ? 'cost unknown' : inDollars(usd));
const listed = (...facts: Optional[]): string => facts.filter(Boolean).join(', ');

export function describeBug({ change, fix }: EscapedBug): string {
  const days = Math.round((fix.time - change.time) / DAY_MS);
  const when = days < 1 ? 'within a day' : `${count(days, 'day')} later`;
  return `${shortSha(change.head)}  ${dayOf(change.time)}  ${clip(change.title, 90)}
  fixed ${when} by ${shortSha(fix.head)}  ${clip(fix.title, 90)}`;
}

export function describeReplay(replay: Replay): string {
  const { id, setup, verdict, complete, title, reason, fix, match, unjudged } = replay;
  const [result, about] = complete ? [verdict, clip(title, 60)] : ['incomplete', reason];
  const line = [id, setup.padEnd(7), result.padEnd(15), ...effortOf(replay), about].join('  ');
  if (fix === undefined) return unjudged === undefined ? line : `${line}\n  not judged: ${unjudged}`;
  const detail = match?.finding?.title ?? match?.reason ?? unjudged;
  return `${line}\n  ${outcomeOf(replay)} (fixed by ${shortSha(fix)})${detail ? `: ${detail}` : ''}`;
}

export function effortOf({ comments, costUsd, seconds }: Replay | Totals): string[] {
  return [count(comments, 'comment'), dollars(costUsd), `${seconds.toFixed(0)} s`];
}

/** One line for each figure, and for what the run spent and left undone. */
export function describeSummary(summary: Summary, budgetUsd: number): string[] {
  const { escaped = {}, totals, judged = {}, matching, stopped, notRun, spentUsd } = summary;
  const describeEach = <T>(all: Record<string, T>, describe: (own: T) => string, how = ''): string[] =>
    Object.entries(all).map(([name, own]) => `${name}${how}: ${describe(own)}`);
  const byMeaning = (own: Totals): string => listed(count(own.changes, 'change'), ...measuresOf(own));
  const left = `with ${count(notRun.length, 'change')} not counted`;
  return [
    ...describeEach(escaped, describeCatches),
    ...describeEach(totals, summary.escaped ? describeOrdinary : describeTotals),
    matching,
    ...describeEach(judged, byMeaning, ', by meaning'),
    `This run spent ${inDollars(spentUsd)}${stopped?.cause === 'exhausted' ? ` of --max-cost-usd ${budgetUsd}` : ''}.`,
    stopped &&
      (stopped.cause === 'exhausted' ? `Stopped, ${left}: ${stopped.detail}` : `Interrupted, ${left}.`),
  ].flatMap((line) => line ?? []);
}

function describeCatches(catches: Catches): string {
  const { caught, of, blocked, noted, missed, setAside, unjudged, ran } = catches;
  return listed(
    `caught ${caught} of ${count(of, 'escaped bug')}${inBrackets(catches.interval)}`,
    `stopped ${blocked}, ${noted} only noted, ${missed} missed, ${setAside} set aside`,
    unjudged > 0 && `${unjudged} not judged`,
    `ran the code on ${ran}`,
  );
}

function describeOrdinary({ changes, incomplete, blocked, comments, costUsd, ran }: Totals): string {
  const finished = changes - incomplete;
  if (finished === 0) return `no review of an ordinary merge finished, of ${changes} tried`;
  return listed(
    `blocked ${blocked} of ${count(finished, 'ordinary merge')}${inBrackets(interval(blocked, finished))}`,
    incomplete > 0 && `${incomplete} more incomplete`,
    `${(comments / finished).toFixed(1)} comments and ${dollars(costUsd && costUsd / finished)} a merge`,
    `ran the code on ${ran}`,
  );
}

function describeTotals(totals: Totals): string {
  const { changes, blocked, incomplete, ran } = totals;
  const rate = `${blocked} of ${count(changes - incomplete, 'change')} blocked`;
  const others = incomplete > 0 && `${incomplete} more incomplete`;
  return listed(rate, others, `ran the code on ${ran}`, ...effortOf(totals), ...measuresOf(totals));
}

function inBrackets(range: Interval | null): string {
  return range ? ` (95% interval: ${range.map((share) => `${Math.round(share * 100)}%`).join(' to ')})` : '';
}

function measuresOf({ precision, recall, f1 }: Totals): string[] {
  return Object.entries({ precision, recall, F1: f1 }).flatMap(([measure, value]) =>
    value === undefined ? [] : `${measure} ${value?.toFixed(2) ?? 'n/a'}`,
  );
}
