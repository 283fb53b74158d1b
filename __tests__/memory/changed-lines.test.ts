import { expect, test } from '@jest/globals';
import { changedLines, quotesChange } from '../../src/memory/changed-lines.js';
import { changeBetween } from '../support/scripted-run.js';

const BASE = { 'old.js': 'keep();\nguard(x);\n' };
const THEN = { 'a.js': 'first(1);\nsecond(2);\n', 'old.js': 'keep();\n' };
const then = await changeBetween(BASE, THEN);

test.each([
  ['a new line', { 'a.js': 'first(1);\ncheck();\nsecond(2);\n' }, { 'a.js': ['check();'] }],
  ['two lines swapped', { 'a.js': 'second(2);\nfirst(1);\n' }, { 'a.js': [expect.any(String)] }],
  ['a deleted line put back', { 'old.js': BASE['old.js'] }, { 'old.js': ['guard(x);'] }],
  ['a line moved to another file', { 'a.js': 'first(1);\n', 'b.js': '  second(2);\n' }, {}],
  ['a comment and punctuation', { 'a.js': `// Safe now.\n};\n${THEN['a.js']}` }, {}],
  ['a skipped file', { 'README.md': 'check();\n' }, {}],
])('the changed lines after %s', async (_, files, changed) => {
  expect(
    Object.fromEntries(changedLines(then, await changeBetween(BASE, { ...THEN, ...files }), true)),
  ).toEqual(changed);
});

test("the finding's own evidence is no quote of a change", () => {
  const changed = ['if(ok)total=a-b;'];
  expect(
    ['a - b', 'if (ok) total', 'other(line)'].map((quote) => quotesChange(quote, changed, 'total = a - b')),
  ).toEqual([false, true, false]);
});
