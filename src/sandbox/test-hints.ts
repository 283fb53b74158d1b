import type { Change, ChangedFile } from '../change/change.js';
import { foldersAbove, isTestPath, kindOf, subjectOf } from '../change/kinds.js';
import { listPaths } from '../change/trees.js';
import { unique } from '../system/lists.js';
import { readPackageJson } from '../system/package-json.js';
import { clip, paragraphs } from '../system/text.js';

const MANIFESTS = [
  'package.json',
  'go.mod',
  'Cargo.toml',
  'pyproject.toml',
  'setup.py',
  'Gemfile',
  'pom.xml',
];
const MOST = { files: 5, exampleLines: 12 };

/** What a reviewer needs to write a script that loads at the first try: each file's package, and a test near it. */
export async function testHints(
  change: Change,
  files: readonly ChangedFile[],
  command: string | undefined,
): Promise<string> {
  const { git, head } = change;
  const paths = files
    .flatMap(({ path, after }) => (after && kindOf(path) === 'code' ? path : []))
    .slice(0, MOST.files);
  const candidates = (path: string): string[] =>
    foldersAbove(path).flatMap((folder) => MANIFESTS.map((name) => folder + name));
  const [manifests, all] = await Promise.all([
    git.files(head, unique(paths.flatMap(candidates))),
    listPaths(git, head),
  ]);
  const tests = all.filter((path) => isTestPath(path) && kindOf(path) === 'test');

  const packages = unique(
    paths.flatMap((path) => candidates(path).findLast((name) => manifests.has(name)) ?? []),
  );
  const changed = change.files.flatMap(({ path, after }) => (after && kindOf(path) === 'test' ? path : []));
  const neighbours = unique(
    paths.flatMap((path) => nearestTest(path, changed) ?? nearestTest(path, tests) ?? []),
  );
  const [example] = neighbours;
  const start = example === undefined ? [] : (await change.source(example)).head.slice(0, MOST.exampleLines);
  return paragraphs(
    command !== undefined && `Test command: ${command}`,
    packages.map((name) => `Package: ${name}${testScriptIn(manifests.get(name) ?? '')}`).join('\n'),
    neighbours.length > 0 && `Tests near the change: ${neighbours.join(', ')}`,
    example !== undefined && `${example} starts:\n${start.map(({ text }) => clip(text, 160)).join('\n')}`,
  );
}

function testScriptIn(manifest: string): string {
  const { test } = readPackageJson(manifest).scripts;
  return typeof test === 'string' ? `, whose test script is: ${clip(test, 200)}` : '';
}

/** The test that shares the most folders with the file. Among those, one of the same name. */
function nearestTest(path: string, tests: readonly string[]): string | undefined {
  const [folders, subject] = [foldersAbove(path), subjectOf(path)];
  let best: { test: string; score: number } | undefined;
  for (const test of tests) {
    const shared = folders.filter((folder) => test.startsWith(folder)).length;
    const score =
      4 * shared + 2 * Number(subjectOf(test) === subject) + Number(/(test|spec)[^/]*$/i.test(test));
    if (!best || score > best.score) best = { test, score };
  }
  return best?.test;
}
