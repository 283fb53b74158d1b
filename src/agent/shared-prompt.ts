import type { ChangedFile } from '../change/change.js';
import { diffLines, linesWithSign, type DiffLine } from '../change/hunks.js';
import { foldersAbove, isTestPath, kindOf, subjectOf } from '../change/kinds.js';
import type { Part } from '../change/parts.js';
import { listPaths, MODE } from '../change/trees.js';
import type { Commands } from '../project/commands.js';
import { describeRendering } from '../prompts/context.js';
import { dayOf } from '../system/days.js';
import { unique } from '../system/lists.js';
import { memoize } from '../system/memo.js';
import { clip, count, paragraphs } from '../system/text.js';
import type { Fence } from './fence.js';

const OTHERS_LISTED = 100;
const MODE_NAMES = new Map(Object.entries(MODE).map(([name, mode]) => [mode, name]));

/** The text that opens every task on a part. `context` is the shared sources' blocks. */
export function sharedPrompt(part: Part, context: string, fence: Fence): string {
  return paragraphs(
    `Today is ${dayOf(new Date())}.`,
    context,
    fence.wrap('DIFF_STAT', stat(part)),
    fence.wrap('DIFF', part.files.map(describeFile).join('\n\n')),
  );
}

/** A path on one line, whatever is in it. */
export function showPath(path: string): string {
  return /\p{Cc}/u.test(path) ? JSON.stringify(path) : path;
}

function stat({ change, files }: Part): string {
  const shown = new Set(files.map(({ path }) => path));
  const others = change.files.filter(({ path }) => !shown.has(path));
  const row = ({ path, hunks, omitted }: ChangedFile): string =>
    `${showPath(path)} ${omitted ? `(${omitted.reason})` : `+${linesWithSign(hunks, '+').length} -${linesWithSign(hunks, '-').length}`}`;
  if (others.length === 0) return files.map(row).join('\n');
  const heading = `\nAlso in this pull request, but not yours to review here (${count(others.length, 'file')}):`;
  return [...files.map(row), heading, ...others.slice(0, OTHERS_LISTED).map(row)].join('\n');
}

function describeFile({ path, previousPath, before, after, hunks, isWhole, rendering }: ChangedFile): string {
  const [was, is] = [before, after].map((version) => MODE_NAMES.get(version?.mode ?? ''));
  const facts = [
    !before ? 'new' : !after ? 'deleted' : 'modified',
    previousPath !== undefined && `renamed from ${showPath(previousPath)}`,
    was && is && was !== is ? `mode changed from ${was} to ${is}` : (is ?? was) !== 'plain' && (is ?? was),
    isWhole && 'every line is shown as new',
    rendering && describeRendering(rendering),
  ];
  // Reviewers pass over context lines, as not the author's work.
  const shown = (line: DiffLine): DiffLine => (isWhole && line.sign === ' ' ? { ...line, sign: '+' } : line);
  const body = hunks.map((hunk) => `@@\n${diffLines(hunk).map(shown).map(describeLine).join('\n')}`);
  return [`=== ${showPath(path)} (${facts.filter(Boolean).join(', ')})`, ...body].join('\n');
}

function describeLine({ sign, text, oldNumber, newNumber }: DiffLine): string {
  if (sign === '\\') return `\\${text}`;
  return `${sign === '-' ? `(${oldNumber})` : newNumber} ${sign} ${text.replace(/\r$/, '')}`;
}

/** A library's own helpers for its users' tests. */
const LIBRARY_MODULE = /(^|\/)src\/.*\/test\.py$/;
const MOST = { files: 5, exampleLines: 12, commands: 8 };

const testsAtHead = memoize(async ({ git, head }: Part['change']) => {
  const named = (await listPaths(git, head)).filter(isTestPath);
  return named.filter((path) => kindOf(path) === 'test' && !LIBRARY_MODULE.test(path));
});

/** What a reviewer needs to write a script that loads at the first try: the files' commands, and a test near them. */
export async function testHints({ change, files }: Part, commands: Commands): Promise<string> {
  const paths = files.flatMap(({ path, after }) => (after && kindOf(path) === 'code' ? path : []));
  const listed = (label: string, kind: 'tests' | 'moreTests' | 'checks'): string => {
    const found = paths.flatMap((path) => commands.of(path)[kind]);
    const lines = unique(found.map((command) => `${label}: ${commands.describe(command)}`));
    return lines.slice(0, MOST.commands).join('\n');
  };

  const tests = await testsAtHead(change);
  const changed = tests.filter((path) => change.file(path));
  const among = changed.length > 0 ? changed : tests;
  const neighbours = unique(paths.slice(0, MOST.files).flatMap((path) => nearestTest(path, among) ?? []));
  const [example] = neighbours;
  const start = example === undefined ? [] : (await change.source(example)).head.slice(0, MOST.exampleLines);
  return paragraphs(
    listed('Test command', 'tests'),
    listed('More tests', 'moreTests'),
    listed('Check', 'checks'),
    neighbours.length > 0 && `Tests near the change: ${neighbours.join(', ')}`,
    example !== undefined && `${example} starts:\n${start.map(({ text }) => clip(text, 160)).join('\n')}`,
  );
}

/** The test that shares the most folders with the file. Among those, one of the same name. */
function nearestTest(path: string, tests: readonly string[]): string | undefined {
  const [folders, subject] = [foldersAbove(path), subjectOf(path)];
  const scoreOf = (test: string): number =>
    4 * folders.filter((folder) => test.startsWith(folder)).length +
    2 * Number(subjectOf(test) === subject) +
    Number(/(test|spec)[^/]*$/i.test(test));
  const scores = tests.map(scoreOf);
  return tests[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), 0))];
}
