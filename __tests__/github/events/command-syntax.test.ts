import { expect, test } from '@jest/globals';
import { parseCommands } from '../../../src/github/events/command-syntax.js';
import { isSmallTalk } from '../../../src/github/events/small-talk.js';

const dismissal = (reason: string, ...ids: string[]) => ({
  name: 'dismiss',
  reason,
  targets: ids.map((id) => ({ id })),
});
const mistake = (words: string) => ({ name: 'help', complaint: expect.stringContaining(words) });

test.each([
  ['/pr-debate review', [{ name: 'review' }]],
  ['\r\n/PR-Debate FULL please', [{ name: 'full' }]],
  ['/pr-debate', [{ name: 'help' }]],
  ['/pr-debate dismiss `sec-001`: it is\r\ninternal', [dismissal('it is internal', 'SEC-001')]],
  ['/pr-debate dismiss BUG-001 BUG-002 both by design', [dismissal('both by design', 'BUG-001', 'BUG-002')]],
  ['/pr-debate dismiss bug-1,BUG-2 and SEC-003. Old', [dismissal('Old', 'BUG-001', 'BUG-002', 'SEC-003')]],
  ['/pr-debate dismiss BUG-001 unlike BUG-002', [dismissal('unlike BUG-002', 'BUG-001')]],
  ['/pr-debate dismiss UTF-8 is all we read', [dismissal('UTF-8 is all we read')]],
  ['/pr-debate fix only BUG-001', [{ name: 'fix', targets: [{ id: 'BUG-001' }] }]],
  ['/pr-debate fix lint/BUG-001', [{ name: 'fix', targets: [{ instance: 'lint', id: 'BUG-001' }] }]],
  [
    'Two things.\n/pr-debate dismiss BUG-001 meant\n/pr-debate ask why?\nReally.',
    [dismissal('meant', 'BUG-001'), { name: 'ask', question: 'why?\nReally.' }],
  ],
  ['/pr-debate dismiss SEC-001', [mistake('a reason')]],
  ['/pr-debate override', [mistake('a reason')]],
  ['/pr-debate ask', [mistake('a question')]],
  ['/pr-debate approve', [mistake('not a command')]],
  ['Try /pr-debate review', []],
  ['    /pr-debate override in a code block', []],
  ['Type this:\n```\n/pr-debate override why\n```\n/pr-debate help', [{ name: 'help' }]],
  ['<!--\n/pr-debate override unseen\n-->', []],
  ['/pr-debates review', []],
])('the comment %j', (body, commands) => {
  expect(parseCommands(body)).toEqual(commands);
});

test.each([
  ['Thanks!', true],
  ['👍', true],
  ["> It divides by zero\n\nYou're right, good catch. Fixed in 4be91c0 :tada:", true],
  ['@maria what do you think?', true],
  ['Thanks, but the extra one is the header row', false],
  ['No.', false],
  ['This is correct', false],
  ['Are you sure?', false],
  ['@pr-debate the caller checks it', false],
  ['これはヘッダー行です', false],
])('the reply %j is small talk: %s', (body, expected) => {
  expect(isSmallTalk(body)).toBe(expected);
});
