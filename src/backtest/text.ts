import { DAY_MS, dayOf } from '../system/days.js';
import { clip, count, inDollars, paragraphs, shortSha } from '../system/text.js';
import type { EscapedBug } from './mine.js';
import type { Match, Replay, Totals } from './score.js';
import { interval, type Catches, type Interval, type Summary } from './summary.js';

export const OUTCOME_NAMES: Readonly<Record<Match['outcome'] | 'unjudged', string>> = {
  caught: 'caught',
  noted: 'only noted',
  missed: 'missed',
  'set-aside': 'set aside',
  unjudged: 'not judged',
};

export const dollars = (usd: number | null): string => (usd === null ? 'cost unknown' : inDollars(usd));

export function daysLater(from: number, to: number): string {
  const days = Math.round((to - from) / DAY_MS);
  return days < 1 ? 'within a day' : `${count(days, 'day')} later`;
}

export function describeInterval([low, high]: Interval): string {
  return `95% interval: ${Math.round(low * 100)}% to ${Math.round(high * 100)}%`;
}

export function describeBug({ change, fix }: EscapedBug): string {
  return [
    `${shortSha(change.head)}  ${dayOf(change.time)}  ${clip(change.title, 90)}`,
    `  fixed ${daysLater(change.time, fix.time)} by ${shortSha(fix.head)}  ${clip(fix.title, 90)}`,
  ].join('\n');
}

export function describeReplay(replay: Replay): string {
  const { id, setup, verdict, comments, costUsd, seconds, title, reason, fix, match, unjudged } = replay;
  const facts = [
    id,
    setup.padEnd(7),
    verdict.padEnd(15),
    count(comments, 'comment').padEnd(11),
    dollars(costUsd),
  ];
  const line = [
    ...facts,
    `${seconds.toFixed(1)} s`,
    verdict === 'incomplete' ? reason : clip(title, 60),
  ].join('  ');
  if (fix === undefined) return unjudged === undefined ? line : `${line}\n  not judged: ${unjudged}`;
  const detail = match?.finding?.title ?? match?.reason ?? unjudged;
  return `${line}\n  ${OUTCOME_NAMES[match?.outcome ?? 'unjudged']} (fixed by ${shortSha(fix)})${detail ? `: ${detail}` : ''}`;
}

export function describeSummary({ escaped, totals, judged = {}, matching }: Summary): string {
  const lines = Object.entries(totals).flatMap(([name, own]) => {
    const catches = escaped?.[name];
    if (!catches) return `${name}: ${describeTotals(own)}`;
    return [`${name}: ${describeCatches(catches)}`, `${name}: ${describeOrdinary(own)}`];
  });
  const byMeaning = Object.entries(judged).map(
    ([name, own]) => `${name}, by meaning: ${[count(own.changes, 'change'), ...measuresOf(own)].join(', ')}`,
  );
  return paragraphs(lines.join('\n'), matching, byMeaning.join('\n'));
}

/** The counts of the bugs that were not caught. */
export function describeUncaught({ noted, missed, setAside, unjudged }: Catches): string[] {
  return [
    `${noted} only noted`,
    `${missed} missed`,
    `${setAside} set aside`,
    ...(unjudged > 0 ? [`${unjudged} not judged`] : []),
  ];
}

export function averageCost({ costUsd, changes }: Totals): string {
  return dollars(costUsd === null ? null : costUsd / changes);
}

function describeCatches(catches: Catches): string {
  const { caught, of, interval: range, blocked, ran } = catches;
  const facts = [`stopped ${blocked}`, ...describeUncaught(catches), `ran the code on ${ran}`];
  return `caught ${caught} of ${count(of, 'escaped bug')}${inBrackets(range)}, ${facts.join(', ')}`;
}

function describeOrdinary(totals: Totals): string {
  const { changes, incomplete, blocked, comments, ran } = totals;
  if (changes === 0) return 'no ordinary merge was replayed';
  const finished = changes - incomplete;
  const facts = [
    `blocked ${blocked} of ${count(finished, 'ordinary merge')}${inBrackets(interval(blocked, finished))}`,
    `${(comments / changes).toFixed(1)} comments and ${averageCost(totals)} a merge`,
    `ran the code on ${ran}`,
    ...(incomplete > 0 ? [`${incomplete} more incomplete`] : []),
  ];
  return facts.join(', ');
}

function inBrackets(range: Interval | null): string {
  return range ? ` (${describeInterval(range)})` : '';
}

function describeTotals(totals: Totals): string {
  const { changes, blocked, incomplete, comments, costUsd, seconds, ran } = totals;
  const facts = [
    `${blocked} of ${count(changes, 'change')} blocked`,
    `${incomplete} incomplete`,
    `ran the code on ${ran}`,
    count(comments, 'comment'),
  ];
  return [...facts, dollars(costUsd), `${seconds.toFixed(0)} s`, ...measuresOf(totals)].join(', ');
}

export function measuresOf({ precision, recall, f1 }: Totals): string[] {
  return Object.entries({ precision, recall, F1: f1 }).flatMap(([measure, value]) =>
    value === undefined ? [] : `${measure} ${value?.toFixed(2) ?? 'n/a'}`,
  );
}
