import { codeBlock, forLog, inline } from '../report/escape.js';
import { roleOf } from '../report/finding-text.js';
import { count, inDollars, paragraphs } from '../system/text.js';
import { FATES, type Breakdown, type Fate, type Stats } from './stats.js';

const HEADINGS: Readonly<Record<Fate, string>> = {
  fixed: 'Fixed',
  dismissed: 'Dismissed',
  mergedOpen: 'Merged open',
  open: 'Still open',
  other: 'Other',
};

type Table = readonly (readonly string[])[];

function opening({ since, pullRequests, runs, costUsd, unpricedRuns, overridden }: Stats): string {
  if (pullRequests === 0) return `No pull request has been reviewed since ${since}.`;
  const sentences = [
    `Since ${since}: ${count(pullRequests, 'pull request')}, ${count(runs, 'run')}, ${inDollars(costUsd)}`,
    `(${inDollars(costUsd / pullRequests)} a pull request).`,
    unpricedRuns > 0 && `The cost of ${count(unpricedRuns, 'run')} is not fully known.`,
    overridden > 0 && `The check was overridden on ${count(overridden, 'pull request')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function tables({ findings, bySeverity, byCategory, byReviewer }: Stats): Table[] {
  const table = (title: string, groups: Breakdown, label = (key: string) => key): Table => [
    [title, 'Findings', ...FATES.map((fate) => HEADINGS[fate])],
    ...Object.entries(groups).map(([key, counts]) => [
      label(key),
      ...(['total', ...FATES] as const).map((column) => String(counts[column])),
    ]),
  ];
  if (findings.total === 0) return [];
  return [
    table('Severity', { ...bySeverity, all: findings }),
    table('Category', byCategory),
    table('Raised by', byReviewer, roleOf),
  ];
}

export function statsForTerminal(stats: Stats): string {
  const all = tables(stats);
  const width = (column: number): number => Math.max(...all.flat().map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, i: number): string =>
    i === 0 ? cell.padEnd(width(0)) : cell.padStart(width(i));
  const line = (row: readonly string[]): string => row.map(pad).join('  ');
  return forLog(paragraphs(opening(stats), ...all.map((table) => table.map(line).join('\n'))));
}

/** For a job summary, where GitHub draws Mermaid. */
export function statsAsMarkdown(stats: Stats): string {
  const { findings } = stats;
  const line = (row: readonly string[]): string => `| ${row.map(inline).join(' | ')} |`;
  const drawn = tables(stats).map(([heading = [], ...rows]) =>
    [line(heading), `|-|${'-:|'.repeat(heading.length - 1)}`, ...rows.map(line)].join('\n'),
  );
  const met = FATES.filter((fate) => findings[fate] > 0);
  const slices = met.map((fate) => `  "${HEADINGS[fate]}": ${findings[fate]}`);
  const chart = ['pie showData', '  title What became of the findings', ...slices].join('\n');
  const pie = slices.length > 0 && codeBlock(chart, 'mermaid');
  return paragraphs('## pr-debate stats', inline(opening(stats)), pie, ...drawn);
}
