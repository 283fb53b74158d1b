/**
 * What a reviewer gets back from run_code.
 * @needs sandbox
 */
import { expect, test } from '@jest/globals';
import { Probes } from '../../src/agent/probes.js';
import { combine } from '../../src/settings/settings.js';
import { withRunner } from '../runner/machine.js';
import { changeBetween } from '../support/scripted-run.js';

async function probing(source: string, seconds = 60) {
  const change = await changeBetween(
    { 'lib.js': 'exports.isNew = false;\n' },
    { 'lib.js': 'exports.isNew = true;\n' },
  );
  const subject = { title: '', description: '', baseName: 'main', change, deepen: () => Promise.resolve() };
  return withRunner(change.git.dir, { limits: { seconds } }, async (runner) => {
    const probes = new Probes({ subject, settings: combine([]) }, runner);
    const input = { command: 'node probe.js', files: [{ path: 'probe.js', content: source }] };
    const { text } = await probes.run(input, 'red', change, new AbortController().signal);
    const cited = (name?: string, expected?: string) =>
      probes.cited({ run: 1, case: name, expected }, 'red', change)?.case;
    return { text, cited, behaviour: probes.behaviour, runs: probes.log?.runs, probes, change };
  });
}
const LOAD = "const { isNew } = require('./lib.js');\n";

test('cases that differ come first, then those of one side, the unstable and the rest', async () => {
  const { text, cited, runs, probes, change } = await probing(`${LOAD}
    console.log('CASE same => 1\\nCASE random => ' + Math.random() + '\\nCASE new => ' + isNew);
    console.log(isNew ? 'CASE added => 2' : 'CASE removed => 3');`);
  expect(text).toBe(
    [
      'Cases that differ (1):\nnew\n  base: false\n  head: true',
      'Only at the base (1):\nremoved => 3',
      'Only at the head (1):\nadded => 2',
      'Unstable, so they show nothing (1):\nrandom',
      'The same on both sides (1):\nsame => 1',
      'At the head: exit code 0\n\nAt the base: exit code 0',
    ].join('\n\n'),
  );
  expect([runs, cited('CASE new => true'), cited('random', '0'), cited('removed', '3'), cited()]).toEqual([
    3,
    { name: 'new', expected: 'false', base: 'false', head: 'true' },
    undefined,
    undefined,
    undefined,
  ]);
  expect(probes.cited({ run: 1, case: 'new' }, 'white', change)).toBeUndefined();
});

test('of ten thousand cases, the one that differs is shown, and the text stays short', async () => {
  const { text, behaviour } = await probing(
    `${LOAD}for (let i = 0; i < 10000; i++) require('fs').writeSync(1, 'CASE item ' + i + ' => ' + (i === 17 && isNew) + '\\n');`,
  );
  expect([text.length < 9000, text]).toEqual([
    true,
    expect.stringMatching(/^Cases that differ \(1\):\nitem 17\n[^]*and 9,\d+ more/),
  ]);
  expect(behaviour).toMatchObject({ compared: 10_000, same: 9999 });
});

test('a probe that hangs half way keeps the cases that it printed, and its exit code can be cited', async () => {
  const { text, cited } = await probing(
    `${LOAD}console.log('CASE first => ' + isNew); process.stdout.write('CASE second => '); while (isNew); console.log(2);`,
    1.5,
  );
  expect(text).toMatch(
    /first\n {2}base: false[^]*Only at the base \(1\):\nsecond => 2[^]*head: stopped at the limit on time/,
  );
  expect(cited()).toMatchObject({ base: 'exit code 0', head: 'stopped at the limit on time' });
});

test.each([
  [LOAD, { compared: 1, idle: [] }, false],
  ['', { compared: 0, idle: [{ kind: 'unreached' }] }, true],
])(
  'where no case differs, making the change unloadable tells whether the probe saw it (%#)',
  async (start, expected, isTold) => {
    const { text, behaviour } = await probing(`${start}console.log('CASE one =>', 1);`);
    expect([behaviour, text.includes('has not seen the change')]).toMatchObject([expected, isTold]);
  },
);
