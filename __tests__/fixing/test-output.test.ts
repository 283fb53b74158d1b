import { expect, test } from '@jest/globals';
import { lacksDependency, ranNoTest } from '../../src/fixing/test-output.js';

test.each([
  ['# tests 0\n# pass 0\n# fail 0', true],
  ['ℹ tests 2\nℹ pass 0\nℹ fail 0\nℹ skipped 2', true],
  ['No tests found, exiting with code 0', true],
  ['No test files found, exiting with code 0', true],
  ['Tests:       3 skipped, 3 total', true],
  ['\n  0 passing (1ms)', true],
  ['===== no tests ran in 0.01s =====', true],
  ['===== 2 skipped in 0.01s =====', true],
  ['Ran 0 tests in 0.000s\n\nOK', true],
  ['?   \texample.com/a\t[no test files]', true],
  ['running 0 tests\n\ntest result: ok. 0 passed; 0 failed', true],
  ['0 examples, 0 failures', true],
  ['No tests executed!', true],
  ['> jest | tee log\nsh: 1: jest: not found\n', true],
  ['', false],
  ['# tests 1\n# pass 1\n# fail 0', false],
  ['Tests:       3 skipped, 1 passed, 4 total', false],
  ['?   \texample.com/a\t[no test files]\nok  \texample.com/b\t0.01s', false],
  ['test result: ok. 2 passed; 0 failed\nrunning 0 tests', false],
  ['✓ says "no tests found"\n10 passing', false],
])('%j ran no test: %s', (output, expected) => {
  expect(ranNoTest(output)).toBe(expected);
});

test.each([
  ["E   ModuleNotFoundError: No module named 'requests'", true],
  ["Error: Cannot find module 'express'", true],
  ['a.go:3:8: missing go.sum entry for module providing package example.com/x', true],
  ['Could not find rake-13.0.6 in locally installed gems', true],
  ['make: *** [Makefile:2: check] Error 127', true],
  ["Error: Cannot find module './typo.js'", false],
  ['AssertionError: 1 != 2', false],
])('%j lacks a dependency: %s', (output, expected) => {
  expect(lacksDependency(1, output, false)).toBe(expected);
});
