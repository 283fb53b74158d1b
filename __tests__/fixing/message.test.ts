import { expect, test } from '@jest/globals';
import { commitSubject } from '../../src/fixing/message.js';

test.each([
  [[], 'Guard the index', 'fix: Guard the index'],
  [['init', 'wip', 'more'], 'fix: guard it\n\nCo-authored-by: a model', 'fix: guard it'],
  [['feat: a', 'fix(x): b', 'chore: c'], 'fix(cart): guard it [skip ci]', 'fix(cart): guard it'],
  [['Add a', 'Fix b', 'Drop c'], 'fix: guard it, closes #12', 'Guard it, closes 12'],
  [['[ui] a', '[db] b', '[ui] c'], '[db] guard it', '[db] guard it'],
  [['net/http: a', 'cmd: b', 'os: c'], 'guard it', 'fix: guard it'],
])('after %j, the message %j becomes %j', (recent, proposed, subject) => {
  expect(commitSubject(proposed, recent)).toBe(subject);
});
