import { expect, test } from '@jest/globals';
import { interval } from '../../src/backtest/summary.js';

test.each([
  [7, 13, 0.291, 0.768],
  [0, 10, 0, 0.278],
  [10, 10, 0.722, 1],
])('the interval for %i of %i is from %d to %d', (hits, tries, low, high) => {
  expect(interval(hits, tries)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

test('no cases give no interval', () => {
  expect(interval(0, 0)).toBeNull();
});
