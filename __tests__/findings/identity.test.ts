import { expect, test } from '@jest/globals';
import { newFingerprint, nextId, recognise, sameFault } from '../../src/findings/identity.js';
import { candidate, open } from '../support/findings.js';

const at = (line: number, last = line) => ({
  startLine: line,
  endLine: last,
  quoteAt: { startLine: line, endLine: last, digest: '', copies: 1 },
});
const OTHER_WORDS = { title: 'Token is logged', description: 'Secrets leak.' };
const DISMISSED = { outcome: 'dismissed', dismissedBy: 'maria' } as const;

test.each<[string, object, object, boolean]>([
  ['an open one, in other words', {}, OTHER_WORDS, true],
  ['an open one, in other words and of another kind', {}, { ...OTHER_WORDS, category: 'security' }, false],
  ['an open one, a line further down', {}, at(11), false],
  [
    'an open one, a line further down, as an examiner says',
    {},
    { ...at(11), repeats: open().fingerprint },
    true,
  ],
  ['an open one whose code was rewritten, far down', { quoteAt: undefined }, at(90), true],
  ['a dismissed one', DISMISSED, {}, true],
  ['a dismissed one, in other words', DISMISSED, OTHER_WORDS, false],
  ['a dismissed one, with more lines', DISMISSED, at(10, 11), false],
  ['a fixed one', { outcome: 'fixed' }, {}, true],
  ['a fixed one, but milder', { outcome: 'fixed' }, { severity: 'minor' }, false],
  ['one whose case gives what is expected', { outcome: 'fixed', endedBy: 'case' }, {}, false],
])('a candidate that repeats %s: %#', (_, then, now, isSame) => {
  expect(recognise([candidate({ ...at(10), ...now })], [open({ ...at(10), ...then })]).size).toBe(
    Number(isSame),
  );
});

test('faults in different places are one only if two reviewers say so', () => {
  const score = (rest: object, namedBy: number) =>
    sameFault(candidate(), candidate({ ...OTHER_WORDS, ...rest }), { namedBy }) > 0;
  expect([
    score({}, 0),
    score({}, 1),
    score({ path: 'b.js' }, 1),
    score(at(90), 1),
    score({ path: 'b.js' }, 2),
  ]).toEqual([false, true, false, false, true]);
});

test('no id and no fingerprint is given out twice', () => {
  const first = newFingerprint(candidate(), new Set());
  expect(newFingerprint(candidate(), new Set([first]))).not.toBe(first);
  expect(nextId('logic-error', ['BUG-004', 'SEC-009', 'BUG-002'])).toBe('BUG-005');
});
