import { describe, expect, test } from '@jest/globals';
import type { Finding } from '../../src/findings/finding.js';
import { isBlocker } from '../../src/findings/verdict.js';
import { markdown } from '../../src/report/style.js';
import { summarise } from '../../src/report/summary.js';
import { skippedResult } from '../../src/result.js';
import { reviewChange } from '../../src/review/pipeline.js';
import { combine } from '../../src/settings/settings.js';
import { finding, raw, reviewOf, votes, type Script } from '../support/script.js';
import { changeBetween, scriptedRun } from '../support/scripted-run.js';
import { ADD, CALCULATOR, critical, MAX, NEG, numbered, onlyRed, until } from '../support/setup.js';

const change = await changeBetween({}, { ...CALCULATOR, 'v.js': numbered(9) });

async function debate(script: Script, inputs = {}, known: readonly Finding[] = []) {
  const run = await scriptedRun(change, script, { 'run-code': 'false', 'second-look': 'true', ...inputs });
  const assessment = await reviewChange(run, { known });
  const callsOf = (name: string) => run.calls.filter(({ task }) => task === name);
  return { ...assessment, callsOf };
}

describe('the second look', () => {
  test('is told all that was found, runs beside the examination, and what it adds is examined', async () => {
    let isExamining = false;
    const { findings, callsOf } = await debate({
      ...onlyRed({ ...ADD.finding, description: 'The whole story.' }),
      examine: (call) => ((isExamining = true), votes(call, () => 'confirm')),
      'second-look': async () => {
        await until(() => isExamining);
        return reviewOf(MAX.finding, ADD.finding, { ...NEG.finding, evidence: 'invented()' });
      },
    });
    expect(callsOf('second-look')[0]).toMatchObject({
      reviewer: 'red',
      taskText: expect.stringContaining('The whole story.'),
    });
    expect(findings.map(({ title, outcome, agreement }) => [title, outcome, agreement])).toEqual([
      [ADD.title, 'open', 'unanimous'],
      [MAX.title, 'open', 'unanimous'],
      [NEG.title, 'dismissed', 'single'],
    ]);
  });

  test.each([{ secondLook: 'false' }, { maxRounds: '0' }, { mode: 'review', maxRounds: '1' }])(
    'is not taken with %j',
    async (inputs) => {
      expect((await debate({}, inputs)).callsOf('second-look')).toEqual([]);
    },
  );

  test('falls to the first reviewer without Red, and its failure is a gap', async () => {
    const { gaps } = await debate({ 'second-look': () => raw({}) }, { reviewers: 'green, white' });
    expect(gaps).toMatchObject([{ failure: { reviewer: 'green' } }]);
  });
});

test.each([
  ['a minor finding that its raiser calls acceptable', ['red'], { severity: 'minor', acceptable: true }, 0],
  ['a minor finding that most of the panel raised', ['red', 'white'], { severity: 'minor' }, 0],
  ['a minor finding of one reviewer', ['red'], { severity: 'minor' }, 2],
  ['a major finding that most of the panel raised', ['red', 'white'], {}, 1],
])('votes on %s', async (_, raisers, rest, asked) => {
  const { callsOf } = await debate({
    review: ({ reviewer }) => reviewOf(...(raisers.includes(reviewer) ? [{ ...ADD.finding, ...rest }] : [])),
  });
  expect(callsOf('examine')).toHaveLength(asked);
});

test('a refutation that quotes only punctuation does not acquit', async () => {
  const { findings } = await debate({
    ...onlyRed(ADD.finding),
    examine: (call) => votes(call, () => ({ choice: 'refute', evidence: ';' })),
  });
  expect(findings).toMatchObject([{ outcome: 'open', stands: true }]);
});

test('an examiner can say that two findings are one, and the worse leads', async () => {
  const own: Record<string, object[]> = { red: [ADD.finding], white: [critical(MAX).finding] };
  const { findings } = await debate({
    review: ({ reviewer }) => reviewOf(...(own[reviewer] ?? [])),
    examine: (call) => votes(call, ({ id }) => ({ choice: 'confirm', same_as: id === 2 ? '#1' : '' })),
  });
  expect(findings).toMatchObject([{ title: MAX.title, severity: 'critical', raisedBy: ['white', 'red'] }]);
});

test.each([
  ['BUG-001', ['BUG-001']],
  ['', ['BUG-001', 'BUG-002']],
])(
  'a finding that reads like an earlier one on the next line is that one only if an examiner says so (%j)',
  async (said, ids) => {
    const at = (line: number) => ({
      review: () => reviewOf(finding('v.js', line, `const v${line} =`, 'The constant is wrong')),
    });
    const { findings: known } = await debate(at(1));
    const { findings } = await debate(
      { ...at(2), examine: (call) => votes(call, () => ({ choice: 'confirm', same_as: said })) },
      {},
      known,
    );
    expect(findings.map(({ id }) => id)).toEqual(ids);
  },
);

test('a fault that was there before never blocks, if every raiser says so, and has its own visible line', async () => {
  const old = { ...critical(ADD).finding, preexisting: true };
  const { findings, callsOf } = await debate({
    review: ({ reviewer }) =>
      reviewOf(
        old,
        { ...MAX.finding, preexisting: reviewer === 'red' },
        { ...NEG.finding, acceptable: true },
      ),
  });
  expect(callsOf('examine')).toEqual([]);
  expect(findings.filter(isBlocker).map(({ title }) => title)).toEqual([MAX.title]);
  const summary = summarise({ ...skippedResult(combine([]), ''), findings }, markdown()).replace(
    /^ {2}.*\n+/gm,
    '',
  );
  expect(summary).toMatch(
    /Noted, and fine to ship\*\*\n.*Negation.*\n+\*\*There before this change\*\*\n.*Addition/,
  );
});
