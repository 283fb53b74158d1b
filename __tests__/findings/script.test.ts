import { expect, test } from '@jest/globals';
import { failsAsBefore, failsAtHead } from '../../src/findings/script.js';

const seen = (code: number | null, output = '', stopped?: string) => ({ code, output, stopped });
const [PASSES, FAILS, MISSING] = [
  seen(0),
  seen(1, 'AssertionError: expected 3, got -1'),
  seen(1, "Error: Cannot find module './new.js'"),
];

test.each([
  ['fails here and passes at the base', FAILS, PASSES, true],
  ['fails on both sides', FAILS, FAILS, true],
  ['fails in code that the base lacks', FAILS, MISSING, true],
  ['cannot load, where the base can', MISSING, PASSES, true],
  ['hangs, where the base does not', seen(null, '', 'time'), PASSES, true],
  ['cannot load on either side', MISSING, MISSING, false],
  ['finds no tests', seen(1, 'No test files found'), seen(1, 'No test files found'), false],
  ['names no program', seen(127), seen(127), false],
  ['hangs on both sides', seen(null, '', 'time'), seen(null, '', 'time'), false],
  ['passes', PASSES, FAILS, false],
])('a script that %s', (_, head, base, couldShowFault) => {
  expect(failsAtHead({ head, base })).toBe(couldShowFault);
});

test('a script fails as before when only its numbers differ', () => {
  const run: any = { head: seen(1, 'AssertionError: expected total\n at cart.js:10 (31 ms)') };
  const later = [
    seen(1, 'AssertionError: expected total\n at cart.js:1250 (740 ms)'),
    seen(1, 'TypeError: sum is not a function'),
    MISSING,
    PASSES,
  ];
  expect(later.map((now) => failsAsBefore(run, now))).toEqual([true, false, false, false]);
});
