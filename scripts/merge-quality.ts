// Measures how well findings are merged, on labelled data. See docs/performance.md for the two formats.
// Usage: npx tsx scripts/merge-quality.ts LOCATED.jsonl [WORDING-ONLY.jsonl]
import { readFileSync } from 'node:fs';
import { merge } from '../src/findings/merge.js';
import { ALIKE, likeness, wordsOf } from '../src/findings/wording.js';
import { groupBy } from '../src/system/lists.js';

const rowsByPull = (path: string): any[][] => {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return [
    ...groupBy(
      lines.map((line) => JSON.parse(line)),
      (row) => row.pr,
    ).values(),
  ];
};
const pairsOf = (rows: any[], author: string) =>
  rows.flatMap((a, i) => rows.slice(i + 1).flatMap((b) => (a[author] === b[author] ? [] : [[a, b]])));

function print(name: string, pairs: { same: boolean; merged: boolean }[]) {
  const right = pairs.filter((pair) => pair.same && pair.merged).length;
  const share = (key: 'same' | 'merged') => (right / pairs.filter((pair) => pair[key]).length).toFixed(3);
  console.log(`${name}: precision ${share('merged')}, recall ${share('same')} (${pairs.length} pairs)`);
}

const [located, wordingOnly] = process.argv.slice(2);
if (!located) throw new Error('Name a file of labelled findings.');

print(
  'place and wording',
  rowsByPull(located).flatMap((rows) => {
    const claims = rows.map((row) => ({ ...row, startLine: row.start_line, endLine: row.end_line }));
    const findings = merge(claims);
    return pairsOf(claims, 'reviewer').map(([a, b]) => ({
      same: a.issue === b.issue,
      merged: findings.some((finding) => finding.claims.includes(a) && finding.claims.includes(b)),
    }));
  }),
);

for (const [name, needed] of wordingOnly ? Object.entries(ALIKE) : []) {
  print(
    `wording only, ${name}`,
    rowsByPull(wordingOnly!)
      .flatMap((rows) => pairsOf(rows, 'tool'))
      .map(([a, b]) => ({
        same: a.issues.some((issue: string) => b.issues.includes(issue)),
        merged: likeness(wordsOf(a.text), wordsOf(b.text)) >= needed,
      })),
  );
}
