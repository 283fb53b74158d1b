// Which findings a debate's commit is for, and which it ends. In the test's own process, with no sandbox.
import { expect, test } from '@jest/globals';
import type { RunContext } from '../../src/run/context.js';
import { debate } from '../../src/run/debate.js';
import { reviewChange } from '../../src/review/pipeline.js';
import type { Call } from '../support/script.js';
import { changeBetween, scriptedRun } from '../support/scripted-run.js';
import { ADD, CALCULATOR, knowing, MAX } from '../support/setup.js';

const change = await changeBetween({}, CALCULATOR);
const INPUTS = { fix: 'commit', 'run-code': 'false', 'test-command': 'none' };
const fixTarget = { deliver: () => Promise.resolve(undefined) };

async function outcomesAfter(run: RunContext) {
  const { delivered } = await debate({ ...run, fixTarget });
  const findings = await run.log.findingsAt(delivered!.change);
  return Object.fromEntries(findings.map(({ path, outcome, endedBy }) => [path, endedBy ?? outcome]));
}

test.each([
  ['gone', 'case'],
  ['there', 'open'],
] as const)(
  'a finding with no fix of its own, whose case is %s on our commit, is: %s',
  async (answer, end) => {
    const script = knowing(ADD, MAX);
    const fix = (call: Call) =>
      call.findings[0]!.path === ADD.path ? ADD.fix : { message: 'The other fix covers it.', edits: [] };
    const run = await scriptedRun(change, { ...script, fix }, INPUTS);
    run.probes.recheck = (_, { head }) =>
      Promise.resolve({ answer: head === change.head ? 'there' : answer });
    expect(await outcomesAfter(run)).toEqual({ [ADD.path]: 'fix', [MAX.path]: end });
  },
);

test('a run that is limited to some paths fixes nothing outside them, with other-bots too', async () => {
  const inputs = { ...INPUTS, 'other-bots': 'greptile' };
  const earlier = await scriptedRun(change, knowing(ADD, MAX), inputs);
  await reviewChange(earlier);
  const run = await scriptedRun(change, knowing(ADD, MAX), inputs);
  run.log.merge(earlier.log.events);
  const only = (path: string) => path === ADD.path;
  expect(await outcomesAfter({ ...run, only, fixRequested: true })).toEqual({
    [ADD.path]: 'fix',
    [MAX.path]: 'open',
  });
});
