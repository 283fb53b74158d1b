import { expect, test } from '@jest/globals';
import { commitSubject } from '../../src/fixing/commits.js';

test.each([
  [[], 'Guard the index', 'fix: Guard the index'],
  [['init', 'wip', 'more'], 'fix: guard it\n\nCo-authored-by: a model', 'fix: guard it'],
  [['feat: a', 'fix(x): b', 'chore: c'], 'fix(cart): guard it [skip ci]', 'fix(cart): guard it'],
  [['Add a', 'Fix b', 'Drop c'], 'fix: guard it, closes #12', 'Guard it'],
  [[], 'fix: guard it, closes org/repo#12', 'fix: guard it'],
  [[], 'fix: guard it (Fixes: https://github.com/org/repo/issues/12)', 'fix: guard it'],
  [[], 'fix: guard it, see https://git.example.com/org/repo/pull/3#top', 'fix: guard it'],
  [[], 'fix: guard it and resolves GH-12', 'fix: guard it'],
  [[], 'Fix #12: guard it', 'fix: guard it'],
  [[], 'fix: \x1b[31mguard\x1b[0m it\x07, clo\x1b[0mses #12', 'fix: guard it'],
  [[], 'fix: \x1b]8;;https://example.com\x07guard it\u202e', 'fix: guard it'],
  [[], 'fix: guard it [skip [skip ci] ci] for @ann', 'fix: guard it for ann'],
  [[], 'closes org/repo#12', 'fix: address a review finding'],
  [[], 'fix: close the C# client of https://example.com', 'fix: close the C# client of https://example.com'],
  [['[ui] a', '[db] b', '[ui] c'], '[db] guard it', '[db] guard it'],
  [['net/http: a', 'cmd: b', 'os: c'], 'guard it', 'fix: guard it'],
])('after %j, the message %j becomes %j', (recent, proposed, subject) => {
  expect(commitSubject(proposed, recent)).toBe(subject);
});
