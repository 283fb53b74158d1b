import { describe, expect, test } from '@jest/globals';
import { ground, isDistinctive } from '../../src/findings/ground.js';
import { claim } from '../support/findings.js';

describe('ground', () => {
  const lines = (...texts: string[]) => texts.map((text, i) => ({ number: i + 1, text }));
  const source = {
    head: lines('x = 1', 'call(a,', '     b)', '', 'x = 1'),
    removed: [{ number: 9, text: 'gone()' }],
  };

  test.each([
    ['white space aside, across lines', 'call(a, b)', [40, 40], { startLine: 2, endLine: 3, removed: false }],
    ['at the occurrence nearest to the stated line', 'x = 1', [4, 4], { startLine: 5, endLine: 5 }],
    ['keeping a stated range that holds it', 'call(', [1, 3], { startLine: 1, endLine: 3 }],
    ['but not a range past the end of the file', 'call(', [1, 30], { startLine: 2, endLine: 2 }],
    ['beside a secret that the model saw redacted', 'call([redacted])', [9, 9], { startLine: 2 }],
    ['among the removed lines', 'gone()', [1, 1], { startLine: 9, removed: true }],
  ])('finds a quote %s', (_, evidence, [startLine, endLine], place) => {
    expect(ground(claim('red', { evidence, startLine, endLine }), source)).toMatchObject(place);
  });

  test.each(['x = 2', '', ' \n', '[redacted]'])('does not find %j', (evidence) => {
    expect(ground(claim('red', { evidence }), source)).toBeUndefined();
  });
});

test('a telling quote has more than punctuation and keywords', () => {
  expect(
    [';', '});', 'return;', '} else {', 'x', '[redacted]', 'return null;'].filter(isDistinctive),
  ).toEqual([]);
  expect(
    ['a + b', 'guard()', 'f()', 'return x', '検証する'].filter((quote) => !isDistinctive(quote)),
  ).toEqual([]);
});
