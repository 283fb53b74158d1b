import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { failingPart } from '../../src/system/failing-part.js';

/** Each runner's line for a pass, and its report of a failure. */
const RUNNERS: Record<string, [string, string]> = {
  tap: [
    '# Subtest: an Error is handled\nok 1 - an Error is handled\n  ---\n  duration_ms: 1\n  ...',
    "not ok 2 - adds\n  ---\n  error: 'wanted 3'\n  ...",
  ],
  jest: ['PASS src/error.test.js', 'FAIL src/add.test.js\n  ● adds\n\n    wanted 3'],
  vitest: [' ✓ src/a.test.js (1 test)', ' FAIL  add.test.js > adds\nAssertionError: wanted 3'],
  mocha: ['    ✔ throws a TypeError', '  1 failing\n\n  1) adds:\n     wanted 3'],
  pytest: [
    'test_a.py::test_error PASSED [ 1%]',
    '_____ test_adds _____\n>   assert add(1, 2) == 3\nE   wanted 3',
  ],
  unittest: ['test_a (T.test_a) ... ok', 'FAIL: test_adds (T)\nTraceback (most recent call last):\nwanted 3'],
  go: [
    '=== RUN   TestA\n--- PASS: TestA (0.00s)',
    '=== RUN   Test_adds\n    a_test.go:9: wanted 3\n--- FAIL: Test_adds (0.00s)',
  ],
  cargo: ['test a ... ok', "---- adds stdout ----\nthread 'adds' panicked at src/lib.rs:9:5:\nwanted 3"],
  rspec: ['  works', 'Failures:\n\n  1) Calculator adds\n     wanted 3'],
  maven: ['[INFO] Running ATest', '[ERROR] adds -- Time elapsed: 0.01 s <<< FAILURE!\nwanted 3'],
  'a plain script': ['checked a case', 'FAILED adds: wanted 3'],
};

test.each(Object.entries(RUNNERS))('%s: the failure is found wherever it stands', (_, [pass, failure]) => {
  for (const [before, after] of [
    [300, 0],
    [0, 1000],
    [500, 500],
  ] as const) {
    const output = `${`${pass}\n`.repeat(before)}${failure}\n${`${pass}\n`.repeat(after)}the summary`;
    const part = failingPart(output, 1500);
    for (const wanted of ['adds', 'wanted 3', 'the summary']) expect(part).toContain(wanted);
  }
});

test('errors that passing tests log do not crowd out the failure', () => {
  const noise = 'Error: connection refused, as this test expects\n✓ retries\n'.repeat(500);
  expect(failingPart(`${noise}  ● adds\n    wanted 3\n${noise}`, 500)).toContain('● adds\n    wanted 3');
});

test('short output is whole, and long output with no sign of failure keeps its end', () => {
  expect(failingPart('one\n\ntwo\n', 100)).toBe('one\n\ntwo');
  expect(failingPart(`${'step\n'.repeat(100)}last`, 20)).toMatch(/^(step\n)+last$/);
});

test('the result never passes the limit', () => {
  const line = fc.oneof(
    fc.constantFrom('ok 1', 'not ok 2', '  ---', '  ...', 'Error: x', '', 'x'.repeat(900)),
    fc.string(),
  );
  const property = fc.property(fc.array(line, { maxLength: 80, size: 'max' }), fc.nat(600), (lines, most) => {
    expect(failingPart(lines.join('\n'), most).length).toBeLessThanOrEqual(most);
  });
  fc.assert(property, { seed: 5 });
});
