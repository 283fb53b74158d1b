// What a backtest says, in the terminal and on its page.
import { basename } from 'node:path';
import { marked } from 'marked';
import { markdown } from '../report/style.js';
import { DAY_MS, dayOf } from '../system/days.js';
import { unique } from '../system/lists.js';
import type { Logger } from '../system/logger.js';
import { clip, count, inDollars, paragraphs, shortSha, someOf, type Optional } from '../system/text.js';
import type { EscapedBug } from './escaped-bugs.js';
import { patchOf } from './judge.js';
import type { Plan } from './replay.js';
import type { Replay } from './score.js';
import { interval, type Catches, type Interval, type Summary, type Totals } from './summary.js';

/** Best first. */
const OUTCOME_NAMES = {
  caught: 'caught',
  noted: 'only noted',
  missed: 'missed',
  'set-aside': 'set aside',
  unjudged: 'not judged',
};

const outcomeOf = ({ match }: Replay): string => OUTCOME_NAMES[match?.outcome ?? 'unjudged'];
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

function effortOf({ comments, costUsd, seconds }: Replay | Totals): string[] {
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

const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>pr-debate backtest</title><style>
body { font: 15px/1.5 system-ui; max-width: 60em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
:root { color-scheme: light dark } h3 { border-top: 1px solid #8886; padding-top: 1em } td, th { padding: 2px 8px }
pre { background: #8882; padding: 10px; overflow-x: auto } th { text-align: left; white-space: nowrap }
</style>`;
const METHOD = `## How to read this

Each case is a merged change whose lines a small fix later corrected. Reviewers saw the repository as it was at the merge. A model then compared their findings with the fix. A bug counts as caught only if a comment on it would have been posted. A case is set aside, and does not count, if the fix was no bug of that change.

The cases are few, so go by the interval. They are bugs that were found and had small fixes, and not a sample of all bugs. A model may have seen a public repository in training. An ordinary merge may have bugs too, so a block there need not be a false alarm.`;

const style = markdown();

/** The page of `--html`: a Markdown report, in which all outside text is escaped, as one file that loads nothing. */
export async function renderPage({ cases, setups }: Plan, result: Summary, logger: Logger): Promise<string> {
  // Secrets are hidden first: once it is escaped, a secret may no longer be recognised.
  const summary = logger.redact(result);
  const rank = (replay: Replay): number => Object.values(OUTCOME_NAMES).indexOf(outcomeOf(replay));
  const bugs: string[] = [];
  for (const id of unique(summary.replays.toSorted((a, b) => rank(a) - rank(b)).map(({ id }) => id))) {
    const { git, bug } = cases.find((replayed) => replayed.id === id) ?? {};
    if (!git || !bug) continue;
    bugs.push(
      `### ${style.text(logger.redact(bug.fix.title))}`,
      style.block(logger.redact(describeBug(bug))),
      ...summary.replays.filter((replay) => replay.id === id).map(describeOutcome),
      style.fold('The fix', style.block(logger.redact(await patchOf(git, bug.fix)))),
    );
  }
  const lines = [
    ...setups.map(({ name, settings: s }) => `${name}: ${s.mode} by ${s.reviewers.join(', ')} on ${s.model}`),
    ...describeSummary(summary, setups[0].settings.maxCostUsd),
  ];
  const rows = summary.replays
    .filter(({ fix }) => !fix)
    .map((replay) => [style.cell(`${replay.id} ${replay.title}`), replay.setup, ...factsOf(replay)]);
  const report = paragraphs(
    `# Backtest of ${style.text(someOf(unique(cases.map(({ git }) => basename(git.dir)))))}`,
    lines.map((line) => `- ${style.text(line)}`).join('\n'),
    bugs.length > 0 && paragraphs('## The bugs', ...bugs),
    rows.length > 0 && `## ${summary.escaped ? 'Ordinary merges' : 'The changes'}`,
    rows.length > 0 && style.table(['Change', 'Set-up', 'Result', 'Comments', 'Cost', 'Time'], rows),
    summary.escaped && METHOD,
  );
  return `${HEAD}\n${marked.parse(report, { async: false })}`;
}

function factsOf(replay: Replay): string[] {
  return [replay.complete ? `${replay.blocked ? '' : 'not '}blocked` : 'incomplete', ...effortOf(replay)];
}

function describeOutcome(replay: Replay): string {
  const { finding, reason } = replay.match ?? {};
  const place = finding && style.code(`${finding.path}:${finding.startLine}`);
  return paragraphs(
    [style.strong(`${replay.setup}: ${outcomeOf(replay)}`), ...factsOf(replay)].join(' · '),
    finding && `${style.text(finding.title)} (${finding.severity}, ${place ?? ''})`,
    finding && paragraphs(style.prose(finding.description), style.block(finding.evidence)),
    style.text(reason ? `The judge: ${reason}` : (replay.unjudged ?? '')),
  );
}
