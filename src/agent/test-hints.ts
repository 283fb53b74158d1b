import type { ChangedFile } from '../change/change.js';
import { foldersAbove, isTestPath, kindOf, subjectOf } from '../change/kinds.js';
import type { Part } from '../change/parts.js';
import { listPaths } from '../change/trees.js';
import type { Commands } from '../project/commands.js';
import { unique } from '../system/lists.js';
import { clip, paragraphs } from '../system/text.js';

/** A library's own helpers for its users' tests. */
const LIBRARY_MODULE = /(^|\/)src\/.*\/test\.py$/;
const MOST = { files: 5, exampleLines: 12, commands: 8 };

/** What a reviewer needs to write a script that loads at the first try: the files' commands, and a test near them. */
export async function testHints({ change, files }: Part, commands: Commands): Promise<string> {
  const ofKind = (kind: string, among: readonly ChangedFile[]): string[] =>
    among.flatMap(({ path, after }) => (after && kindOf(path) === kind ? path : []));
  const paths = ofKind('code', files);
  const listed = (label: string, kind: 'tests' | 'moreTests' | 'checks'): string => {
    const found = paths.flatMap((path) => commands.of(path)[kind]);
    const lines = unique(found.map((command) => `${label}: ${commands.describe(command)}`));
    return lines.slice(0, MOST.commands).join('\n');
  };

  const tests = (await listPaths(change.git, change.head)).filter(
    (path) => isTestPath(path) && kindOf(path) === 'test' && !LIBRARY_MODULE.test(path),
  );
  const changed = ofKind('test', change.files);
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
