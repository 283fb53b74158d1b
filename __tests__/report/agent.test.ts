import { expect, test } from '@jest/globals';
import { forAgent } from '../../src/report/agent.js';
import { skippedResult } from '../../src/run/result.js';
import { combine } from '../../src/settings/settings.js';
import { open } from '../support/findings.js';

test('a finding takes under 1 KB for an agent, however long and wide its texts', () => {
  const long = '界'.repeat(5000);
  const script: any = {
    command: '',
    files: [],
    case: { name: long, base: long, head: long, expected: long },
  };
  const finding = open({
    path: long,
    title: long,
    description: long,
    suggestions: [long],
    reproduced: true,
    script,
  });
  const [, entry] = forAgent({ ...skippedResult(combine([]), ''), findings: [finding] }).split('\n\n');
  expect([entry!.startsWith('BUG-001'), Buffer.byteLength(entry!) < 1000]).toEqual([true, true]);
});
