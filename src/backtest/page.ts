import { dayOf } from '../system/days.js';
import { count, shortSha } from '../system/text.js';
import type { Case } from './cases.js';
import { markup, type Markup } from './markup.js';
import { STYLE } from './page-style.js';
import type { Replay, Totals } from './score.js';
import { interval, type Catches, type Interval, type Summary } from './summary.js';
import {
  averageCost,
  daysLater,
  describeInterval,
  describeUncaught,
  dollars,
  measuresOf,
  OUTCOME_NAMES,
} from './text.js';

/** An escaped bug, with the diff of its fix. */
export interface ShownBug extends Pick<Case, 'id' | 'title' | 'time' | 'fix'> {
  readonly patch: string;
}

export interface PageData {
  readonly repository: string;
  /** A line about each set-up, by its name. */
  readonly setups: Readonly<Record<string, string>>;
  readonly summary: Summary;
  readonly bugs: readonly ShownBug[];
}

const ORDER = Object.keys(OUTCOME_NAMES);
const METHOD = markup`<h2>How to read this</h2>
<p>Each case is a merged change whose lines a small fix later corrected. Reviewers saw the repository as it was at the merge. A model then compared their findings with the fix. A bug counts as caught only if a comment on it would have been posted. A case is set aside, and does not count, if the fix was no bug of that change.</p>
<p>The cases are few, so go by the interval. They are bugs that were found and had small fixes, and not a sample of all bugs. A model may have seen a public repository in training. An ordinary merge may have bugs too, so a block there need not be a false alarm.</p>`;

/** One file that loads nothing and runs nothing. */
export function renderPage({ repository, setups, summary, bugs }: PageData): string {
  const { escaped, replays, notRun, matching } = summary;
  const isCompared = Object.keys(setups).length > 1;
  const title = escaped?.main
    ? `pr-debate caught ${escaped.main.caught} of ${count(escaped.main.of, 'bug')} that got past review`
    : `What pr-debate would have said of ${count(summary.totals.main?.changes ?? 0, 'change')}`;
  const cases = bugs
    .map((bug) => ({ bug, own: replays.filter(({ id }) => id === bug.id) }))
    .filter(({ own }) => own.length > 0)
    .sort((a, b) => ORDER.indexOf(outcomeOf(a.own[0])) - ORDER.indexOf(outcomeOf(b.own[0])));
  const others = replays.filter(({ fix }) => fix === undefined);

  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${repository}: ${title}</title>${STYLE}</head><body>
<p class="soft">Backtest of ${repository}</p><h1>${title}</h1>
${Object.entries(setups).map(([name, about]) => markup`<p class="soft">${isCompared && markup`<b>${name}</b> · `}${about}</p>${figures(summary, name)}`)}
${notRun.length > 0 && markup`<p>The run stopped early, with ${count(notRun.length, 'change')} not counted.</p>`}
${cases.length > 0 && markup`<h2>The bugs</h2>${cases.map(({ bug, own }) => card(bug, own, isCompared))}`}
${others.length > 0 && markup`<h2>${escaped ? 'Ordinary merges' : 'The changes'}</h2>${table(others, isCompared)}`}
${escaped && METHOD}${matching !== undefined && markup`<h2>How to read this</h2><p>${matching}</p>`}
</body></html>
`.source;
}

function outcomeOf(replay: Replay | undefined): keyof typeof OUTCOME_NAMES {
  return replay?.match?.outcome ?? 'unjudged';
}

function figures({ escaped, totals, judged }: Summary, name: string): Markup {
  const [catches, own] = [escaped?.[name], totals[name]];
  return markup`<div class="figures">${catches && catchFigure(catches)}${own && own.changes > 0 && mergeFigures(own, escaped ? 'ordinary merges' : 'changes')}${labelFigure('By place', own)}${labelFigure('By meaning', judged?.[name])}</div>`;
}

function catchFigure(catches: Catches): Markup {
  const { caught, of, interval: range, blocked, ran } = catches;
  return markup`<div class="figure caught"><b>${caught} of ${of}</b>escaped bugs caught${bar(range)}
<p class="soft">${blocked} stopped, by blocking the merge · the code ran on ${ran}</p>
<p class="soft">${describeUncaught(catches).join(' · ')}</p></div>`;
}

function mergeFigures(totals: Totals, noun: string): Markup {
  const { changes, incomplete, blocked, comments, seconds } = totals;
  const finished = changes - incomplete;
  return markup`<div class="figure blocked"><b>${blocked} of ${finished}</b>${noun} blocked${bar(interval(blocked, finished))}
${incomplete > 0 && markup`<p class="soft">${incomplete} more incomplete</p>`}</div>
<div class="figure"><b>${averageCost(totals)}</b>a review, on ${noun}
<p class="soft">${(comments / changes).toFixed(1)} comments and ${(seconds / changes).toFixed(0)} s on average</p></div>`;
}

function labelFigure(how: string, totals: Totals | undefined): Markup | undefined {
  const measures = totals ? measuresOf(totals) : [];
  if (measures.length === 0) return undefined;
  return markup`<div class="figure"><b>${measures.at(-1)}</b>${how}: ${measures.slice(0, -1).join(', ')}</div>`;
}

function bar(range: Interval | null): Markup | null {
  if (!range) return null;
  const [left, width] = [range[0], range[1] - range[0]].map((share) => (share * 100).toFixed(1));
  return markup`<div class="range"><i style="margin-left: ${left}%; width: ${width}%"></i></div><p class="soft">${describeInterval(range)}</p>`;
}

function card(
  { id, title, time = 0, fix, patch }: ShownBug,
  replays: readonly Replay[],
  isCompared: boolean,
): Markup {
  return markup`<article><h3>${fix?.title}</h3>
<p class="soft">Brought in on ${dayOf(time)} by <code>${id}</code> <q>${title}</q>. Fixed ${fix && daysLater(time, fix.time)} by <code>${fix && shortSha(fix.head)}</code>.</p>
${replays.map((replay) => outcome(replay, isCompared))}
<details><summary>The fix</summary><pre>${patch.split('\n').map(diffLine)}</pre></details></article>`;
}

function outcome(replay: Replay, isCompared: boolean): Markup {
  const { setup, match, unjudged, blocked, comments, costUsd } = replay;
  const finding = match?.finding;
  const facts = [
    ...(isCompared ? [setup] : []),
    blocked ? 'merge blocked' : 'merge not blocked',
    count(comments, 'comment'),
    dollars(costUsd),
  ];
  const reason = match ? match.reason && `The judge: ${match.reason}` : unjudged;
  return markup`<div class="outcome ${outcomeOf(replay)}"><span class="badge">${OUTCOME_NAMES[outcomeOf(replay)]}</span><span class="soft">${facts.join(' · ')}</span>
${finding && markup`<blockquote><b>${withCode(finding.title)}</b><p class="soft">${finding.severity} · <code>${finding.path}:${finding.startLine}</code></p><p>${withCode(finding.description)}</p><pre>${finding.evidence}</pre></blockquote>`}
${reason && markup`<p class="soft">${withCode(reason)}</p>`}</div>`;
}

function withCode(text: string): Markup[] {
  return text
    .split(/`([^`]+)`/)
    .map((piece, i) => (i % 2 === 1 ? markup`<code>${piece}</code>` : markup`${piece}`));
}

function diffLine(line: string): Markup | false {
  if (/^(diff --git|index [\da-f]+\.\.|--- (a\/|\/dev\/null))/.test(line)) return false;
  if (line.startsWith('+++ b/')) return markup`<b>${line.slice('+++ b/'.length)}</b>\n`;
  if (line.startsWith('+')) return markup`<ins>${line}</ins>\n`;
  return line.startsWith('-') ? markup`<del>${line}</del>\n` : markup`${line}\n`;
}

function table(replays: readonly Replay[], isCompared: boolean): Markup {
  const rows = replays.map(
    ({ id, title, setup, verdict, blocked, comments, costUsd }) =>
      markup`<tr><td><code>${id}</code> ${title}</td>${isCompared && markup`<td>${setup}</td>`}<td>${blocked ? markup`<span class="badge blocked">blocked</span>` : verdict}</td><td>${comments}</td><td>${dollars(costUsd)}</td></tr>\n`,
  );
  return markup`<div class="table"><table><tr><th>Change</th>${isCompared && markup`<th>Set-up</th>`}<th>Verdict</th><th>Comments</th><th>Cost</th></tr>\n${rows}</table></div>`;
}
