// The page of `--html`: a Markdown report, in which all outside text is escaped, as one file that loads nothing.
import { basename } from 'node:path';
import { marked } from 'marked';
import { markdown } from '../report/style.js';
import { unique } from '../system/lists.js';
import type { Logger } from '../system/logger.js';
import { paragraphs, someOf } from '../system/text.js';
import { patchOf } from './judge.js';
import type { Plan } from './replay.js';
import type { Replay } from './score.js';
import type { Summary } from './summary.js';
import { describeBug, describeSummary, effortOf, OUTCOME_NAMES, outcomeOf } from './text.js';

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
