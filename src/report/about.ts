// How a review was made: its panel, its context, its coverage and its cost.
import type { ContextNote } from '../context/note.js';
import { workOf, type Result } from '../run/result.js';
import type { TestLog } from '../runner/executor.js';
import { traitsOf } from '../settings/modes.js';
import { groupBy, unique } from '../system/lists.js';
import { allOf, capitalised, clip, count, someOf, withCommas } from '../system/text.js';
import { roleOf } from './finding-text.js';
import type { Section, Style } from './style.js';

const MOST_NAMED = 30;

const WOULD_SHOW: Readonly<Record<string, string>> = {
  'issues: read': 'linked issues',
  'checks: read': 'failed checks',
  'actions: read': 'the logs of failed jobs',
};

/** Few people need these lists, so they share one folded section. */
export function aboutSection(style: Style, result: Result): Section {
  const { context = [] } = workOf(result);
  const notes = context.filter(({ permissions }) => !permissions);
  // Naming strengths is Green's job, so Green's come first.
  const greenFirst = result.reviewers.toSorted((a, b) => +(b.id === 'green') - +(a.id === 'green'));
  const strengths = unique(greenFirst.flatMap((reviewer) => reviewer.strengths));
  const agreement = ['unanimous', 'majority', 'split', 'single'].flatMap((level) => {
    const fates = result.findings.filter((f) => f.agreement === level).map(({ outcome }) => outcome);
    return fates.length > 0 ? `${style.strong(`${fates.length} ${level}`)}: ${countEach(fates)}` : [];
  });
  const lists = {
    Agreement: traitsOf(result).showsAgreement ? agreement : [],
    Reviewers: result.reviewers.map(({ id, status, summary, detail }) => {
      const said = status === 'ok' ? summary : `(${status}) ${detail}`;
      return `${style.strong(style.text(roleOf(id)))}: ${style.text(said, 400) || 'no comment'}`;
    }),
    Strengths: strengths.slice(0, 3).map((strength) => style.text(strength, 300)),
    [`Context (${countEach(notes.map(({ status }) => status))})`]: [
      ...permissionHint(style, context),
      ...contextLines(style, notes),
    ],
    'Coverage and cost': coverageLines(style, result),
  };
  const items = Object.entries(lists).flatMap(([name, lines]) =>
    lines.length > 0 ? [`\n${style.strong(name)}\n`, ...lines.map((line) => `- ${line}`)] : [],
  );
  return { title: 'About this review', items, folded: true };
}

/** `2 open, 1 fixed` */
function countEach(words: readonly string[]): string {
  return [...groupBy(words, (word) => word)].map(([word, { length }]) => `${length} ${word}`).join(', ');
}

function permissionHint(style: Style, notes: readonly ContextNote[]): string[] {
  const lacking = unique(notes.flatMap(({ permissions = [] }) => permissions));
  const names = allOf(lacking.map((name) => style.code(name)));
  const gains = allOf(lacking.map((name) => WOULD_SHOW[name] ?? ''));
  return names ? [`With ${names} in the workflow's permissions, reviewers would also see ${gains}.`] : [];
}

/** One line for the items that share a source, a status and a reason. */
export function contextLines(style: Style, notes: readonly ContextNote[]): string[] {
  const nameOf = (source: string): string =>
    source === 'CI' ? source : capitalised(source.toLowerCase().replaceAll('_', ' '));
  const headingOf = ({ source, status, reason }: ContextNote): string =>
    `${nameOf(source)}, ${status}${reason && ` (${style.text(reason, 300)})`}`;
  return [...groupBy(notes, headingOf)].map(([heading, group]) => {
    const items = group.map(({ item }) => style.code(clip(item, 150)));
    return `${heading}: ${someOf(items, MOST_NAMED)}`;
  });
}

function coverageLines(style: Style, result: Result): string[] {
  const { left, bill, tests } = workOf(result);
  const { scripts } = result;
  const costs = bill.map(({ model, calls, usd, tokens }) => {
    const input = count(tokens.input + tokens.cacheRead + tokens.cacheWrite, 'token');
    const cost = usd === null ? 'price unknown' : `$${usd.toFixed(4)}`;
    return `${style.code(model)}: ${cost}; ${count(calls, 'call')}, ${input} in (${withCommas(tokens.cacheRead)} from the cache), ${tokens.output} out`;
  });
  const runs = ({ runs: n, isolation }: Pick<TestLog, 'runs' | 'isolation'>): string =>
    `${count(n, 'run')} ${isolation === 'none' ? 'without a sandbox' : `in a sandbox (${isolation})`}`;
  return [
    ...costs,
    ...(tests ? [`Tests: ${tests.commands.map((line) => style.code(line)).join(', ')}, ${runs(tests)}`] : []),
    ...(scripts?.runs ? [`Probes: ${runs(scripts)}`] : []),
    ...unique([...(tests?.notes ?? []), ...(scripts?.notes ?? [])]).map((note) => style.text(note, 400)),
    ...left.map(({ path, status, reason }) => `${style.code(path)} ${status}: ${style.text(reason, 200)}`),
  ];
}
