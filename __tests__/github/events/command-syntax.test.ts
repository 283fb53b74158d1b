import { expect, test } from '@jest/globals';
import { parseCommand } from '../../../src/github/events/command-syntax.js';

test.each([
  ['/pr-debate review', { name: 'review' }],
  ['\r\n/PR-Debate FULL please', { name: 'full' }],
  ['/pr-debate', { name: 'help' }],
  [
    '/pr-debate dismiss `sec-001`: it is\r\ninternal',
    { name: 'dismiss', id: 'SEC-001', reason: 'it is internal' },
  ],
  ['/pr-debate dismiss SEC-001', { name: 'help', complaint: expect.stringContaining('a reason') }],
  ['/pr-debate override', { name: 'help', complaint: expect.stringContaining('a reason') }],
  ['/pr-debate approve', { name: 'help', complaint: 'That is not a command.' }],
  ['Try /pr-debate review', undefined],
  ['    /pr-debate override in a code block', undefined],
  ['/pr-debates review', undefined],
])('the comment %j', (body, command) => {
  expect(parseCommand(body)).toEqual(command);
});
