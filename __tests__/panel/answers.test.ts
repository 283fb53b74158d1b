// What models really send: corrections that drop things, repeats, and fields left out.
import { expect, test } from '@jest/globals';
import { raw, reviewOf, votes, type Script } from '../support/script.js';
import { ADD, CALCULATOR, MAX, setup } from '../support/setup.js';

async function reportOf(script: Script, ...flags: string[]) {
  const world = await setup({}, CALCULATOR, script);
  return JSON.parse(
    (await world.cli(['--json', ...flags], { OPENAI_BASE_URL: `${world.model.url}/v1` })).stdout,
  );
}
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
  const { findings, complete } = await reportOf(
    { review: ({ turn }) => answers[turn] },
    '--reviewers',
    'red',
  );
  expect([complete, findings.map(({ outcome }: any) => outcome)]).toEqual([true, outcomes]);
});

test('in a later round, a voter that leaves out its severity or its quote keeps its earlier one', async () => {
  const severities: Record<string, string> = { red: 'critical', white: 'minor' };
  const { findings } = await reportOf({
    review: ({ reviewer }) =>
      reviewOf(...(reviewer === 'green' ? [] : [{ ...ADD.finding, severity: severities[reviewer] }])),
    examine: (call) =>
      votes(call, () =>
        call.reviewer === 'green'
          ? { choice: 'refute', evidence: call.taskText.includes('Round 1') ? '' : 'exports.add' }
          : 'confirm',
      ),
  });
  expect(findings).toMatchObject([
    {
      severity: 'critical',
      votes: expect.arrayContaining([expect.objectContaining({ round: 2, choice: 'refute' })]),
    },
  ]);
});

test('usage that is only partly reported is estimated', async () => {
  const answer = raw({
    tools: [{ name: 'submit_review', input: reviewOf() }],
    usage: { prompt_tokens: 100 },
  });
  const { costs } = await reportOf({ review: () => answer }, '--model', 'openai:local-model');
  expect(costs[0].tokens.output).toBeGreaterThan(0);
});
