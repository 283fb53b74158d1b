import { expect, test } from '@jest/globals';
import { changedLines, quotesChange } from '../../src/review/diff-since.js';

const lines = (text: string) => text.split('\n').map((line, i) => ({ number: i + 1, text: line }));
const BEFORE = 'open(file);\nwrite(data);\nlock(file);\nbreak;';

test.each([
  ['a new line', `check(data);\n${BEFORE}`, '+check(data);', true],
  ['a line that is as it was', `check(data);\n${BEFORE}`, 'write(data);', false],
  ['one of two swapped lines', 'open(file);\nlock(file);\nwrite(data);\nbreak;', 'write(data)', true],
  ['the other of them', 'open(file);\nlock(file);\nwrite(data);\nbreak;', 'lock(file)', true],
  ['a removed keyword', BEFORE.replace('\nbreak;', ''), 'break;', true],
  ['a re-indented line', BEFORE.replace('write', '  write'), 'write(data);', true],
  ['a comment', `// Safe now.\n${BEFORE}`, '// Safe now.', false],
  ['a brace among other edits', `if (data) {\n${BEFORE}\n}`, '}', false],
  ['a brace that is the only edit', `${BEFORE}\n}`, '}', true],
  ['punctuation', `check(data);\n${BEFORE}`, ');', false],
])('a refutation that quotes %s cites the diff: %#', (_, now, quote, cites) => {
  expect(quotesChange(quote, changedLines(lines(BEFORE), lines(now)))).toBe(cites);
});
