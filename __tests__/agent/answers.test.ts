// What models really send: corrections that drop things, repeats, and fields left out.
import { expect, test } from '@jest/globals';
import { groupByPart } from '../../src/change/parts.js';
import { askCouncil } from '../../src/review/council.js';
import { describeGaps } from '../../src/review/gaps.js';
import { reviewChange } from '../../src/review/pipeline.js';
import { open } from '../support/findings.js';
import { raw, reviewOf, votes, type Call } from '../support/script.js';
import { changeBetween, scriptedRun } from '../support/scripted-run.js';
import { ADD, CALCULATOR, MAX } from '../support/setup.js';

const NO_SANDBOX = { runCode: false };
const change = await changeBetween({}, CALCULATOR);
const misquoted = (found: object) => ({ ...found, evidence: 'not in the code' });
const namesake = { ...MAX.finding, title: ADD.title };

test.each([
  [
    'a correction that sends only the miss, under the same title',
    [reviewOf(ADD.finding, misquoted(namesake)), reviewOf(namesake)],
    ['open', 'open'],
  ],
  [
    'a correction that spoils a good quote',
    [reviewOf(ADD.finding, misquoted(MAX.finding)), reviewOf(misquoted(ADD.finding), MAX.finding)],
    ['open', 'open'],
  ],
  [
    'a misquote after a malformed answer',
    [raw({ text: 'Hmm.' }), reviewOf(misquoted(ADD.finding)), reviewOf(ADD.finding)],
    ['open'],
  ],
  ['the same finding twice', [reviewOf(ADD.finding, ADD.finding)], ['open']],
  [
    'JSON as text, in capitals',
    [
      raw({
        text: `Here:\n\`\`\`json\n${JSON.stringify(reviewOf({ ...ADD.finding, severity: 'MAJOR' }))}\n\`\`\``,
      }),
    ],
    ['open'],
  ],
])('%s', async (_, answers, outcomes) => {
  const run = await scriptedRun(
    change,
    { review: ({ turn }) => answers[turn] },
    { ...NO_SANDBOX, reviewers: 'red' },
  );
  const { findings, gaps } = await reviewChange(run);
  expect([gaps, findings.map(({ outcome }) => outcome)]).toEqual([[], outcomes]);
});

test('in a later round, a voter that leaves out its severity or its quote keeps its earlier one', async () => {
  const severities: Record<string, string> = { red: 'critical', white: 'minor' };
  const run = await scriptedRun(
    change,
    {
      review: ({ reviewer }) =>
        reviewOf(...(reviewer === 'green' ? [] : [{ ...ADD.finding, severity: severities[reviewer] }])),
      examine: (call) =>
        votes(call, () =>
          call.reviewer === 'green'
            ? { choice: 'refute', evidence: call.taskText.includes('Round 1') ? '' : 'exports.add' }
            : 'confirm',
        ),
    },
    NO_SANDBOX,
  );
  expect((await reviewChange(run)).findings).toMatchObject([
    {
      severity: 'critical',
      votes: expect.arrayContaining([expect.objectContaining({ round: 2, choice: 'refute' })]),
    },
  ]);
});

const valid = (call: Call) =>
  votes(call, () => ({ cost: 'SKIP', correctness: 'DEFECT', risk: 'NONE' })[call.reviewer]!);

test.each([
  [
    'a missing vote',
    (call: Call) => ({ ...valid(call), votes: valid(call).votes.slice(1) }),
    /#1 has no vote/,
  ],
  [
    'a doubled vote',
    (call: Call) => ({ ...valid(call), votes: [...valid(call).votes, valid(call).votes[0]] }),
    /more than one/,
  ],
  ["another lens's choice", (call: Call) => votes(call, () => 'DEFECT'), /not among/],
  ['a wrong fence', (call: Call) => ({ ...valid(call), fence: 'f'.repeat(24) }), /fence is wrong/],
])('%s gives a diagnostic, and no guess', async (_, council, diagnostic) => {
  const run = await scriptedRun(change, { council }, NO_SANDBOX);
  const { decisions, gaps } = await askCouncil(
    run,
    groupByPart(change, [], [open(), open({ startLine: 20 })]),
  );
  expect([decisions, describeGaps(gaps)]).toEqual([[], expect.stringMatching(diagnostic)]);
});
