import { describe, expect, test } from '@jest/globals';
import type { Event } from '../../src/findings/events.js';
import { canBlock } from '../../src/findings/verdict.js';
import { markdown } from '../../src/report/style.js';
import { summarise } from '../../src/report/summary.js';
import { skippedResult } from '../../src/run/result.js';
import { reviewChange } from '../../src/review/pipeline.js';
import { combine } from '../../src/settings/settings.js';
import { finding, raw, reviewOf, votes, type Script } from '../support/script.js';
import { changeBetween, scriptedRun } from '../support/scripted-run.js';
import { ADD, CALCULATOR, critical, MAX, NEG, numbered, onlyRed, until } from '../support/setup.js';

const change = await changeBetween({}, { ...CALCULATOR, 'v.js': numbered(9) });

async function debate(script: Script, inputs = {}, events: readonly Event[] = [], on = change) {
  const run = await scriptedRun(on, script, { 'run-code': 'false', 'second-look': 'true', ...inputs });
  run.log.merge(events);
  const assessment = await reviewChange(run);
  const callsOf = (name: string) => run.calls.filter(({ task }) => task === name);
  return { ...assessment, callsOf, events: run.log.events };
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

test.each([
  ['one examiner', ['green'], [MAX.title, ADD.title]],
  ['two', ['green', 'red'], [MAX.title]],
])('findings in two files are one, with the worse leading, if %s says so: %#', async (_, sayers, titles) => {
  const own: Record<string, object[]> = { white: [ADD.finding, critical(MAX).finding] };
  const { findings } = await debate({
    review: ({ reviewer }) => reviewOf(...(own[reviewer] ?? [])),
    examine: (call) =>
      votes(call, ({ id }) => ({
        choice: 'confirm',
        same_as: id === 2 && sayers.includes(call.reviewer) ? '#1' : '',
      })),
  });
  expect(findings.map(({ title }) => title)).toEqual(titles);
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
    const { events } = await debate(at(1));
    const { findings } = await debate(
      { ...at(2), examine: (call) => votes(call, () => ({ choice: 'confirm', same_as: said })) },
      {},
      events,
    );
    expect(findings.map(({ id }) => id)).toEqual(ids);
  },
);

const edited = await changeBetween(CALCULATOR, { 'add.js': `${CALCULATOR['add.js']}exports.zero = 0;\n` });
const OLD = { ...critical(ADD).finding, preexisting: true };

test.each<[string, Script, object, typeof change, boolean]>([
  ['two reviewers say so', { review: () => reviewOf(OLD) }, {}, edited, true],
  ['they say so of a new file', { review: () => reviewOf(OLD) }, {}, change, false],
  ['one says so, and an examiner does not agree', onlyRed(OLD), {}, edited, false],
  ['one says so, where there is no cross-examination', onlyRed(OLD), { maxRounds: '0' }, edited, false],
  [
    'the only one says so twice',
    { ...onlyRed(OLD), examine: (call) => votes(call, () => 'accept') },
    { reviewers: 'red' },
    edited,
    true,
  ],
  [
    'one says so, and an examiner agrees',
    { ...onlyRed(OLD), examine: (call) => votes(call, () => 'accept') },
    {},
    edited,
    true,
  ],
])('whether a fault was there before, when %s', async (_, script, inputs, on, isOld) => {
  const { findings } = await debate(script, inputs, [], on);
  const summary = summarise({ ...skippedResult(combine([]), ''), findings }, markdown());
  expect([findings.some(canBlock), summary.includes('There before this change')]).toEqual([!isOld, isOld]);
});

test('a real finding from the second look is reported, though a refuted one quotes its line', async () => {
  const real = { ...ADD.finding, description: 'Addition subtracts, as any test shows.' };
  const { findings } = await debate({
    ...onlyRed(ADD.finding),
    'second-look': () => reviewOf(real),
    examine: (call) =>
      votes(call, () =>
        call.taskText.includes('any test') ? 'confirm' : { choice: 'refute', evidence: 'exports.add' },
      ),
  });
  expect(findings.filter(canBlock)).toMatchObject([{ description: real.description }]);
});
