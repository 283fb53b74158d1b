import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Finding } from '../../src/findings/finding.js';
import type { FixCheck } from '../../src/findings/probe.js';
import type { Repository } from '../support/repository.js';
import { edit, votes, type Call } from '../support/script.js';
import { ADD, CALCULATOR, knowing, MAX, type Bug, LOADS_ALL, LOADS_ADD } from '../support/setup.js';
import { fixLocally } from './local-run.js';

const isSecond = ({ taskText }: Call) => taskText.includes('<EARLIER_PATCH_BEGIN_');
const fenced = ({ taskText, token }: Call, name: string) =>
  taskText.split(`<${name}_BEGIN_${token}>`)[1]!.split(`<${name}_END_${token}>`)[0];

/** The writer's first fix for ADD multiplies. */
const wrongAtFirst = (second: object, ...others: Bug[]) => {
  const script = knowing(ADD, ...others);
  const forAdd = (call: Call) => (isSecond(call) ? second : edit('add.js', 'a - b', 'a * b'));
  return {
    ...script,
    fix: (call: Call) => (call.findings[0]!.title === ADD.title ? forAdd(call) : script.fix!(call)),
  };
};

/** Runs each finding's shell script in an export of the commit. */
const scripts =
  (byTitle: Record<string, string>) =>
  (repository: Repository) =>
  (finding: Finding, _: unknown, commit: string): Promise<FixCheck> => {
    const script = byTitle[finding.title];
    if (script === undefined) return Promise.resolve({ kind: 'unclear' });
    const cwd = mkdtempSync(join(repository.dir, '.git/export-'));
    const command = `git --git-dir=.. archive ${commit} | tar x; ${script}`;
    const { status, stdout } = spawnSync('sh', ['-c', command], {
      cwd,
      env: { PATH: process.env.PATH },
      encoding: 'utf8',
    });
    return Promise.resolve(status === 0 ? { kind: 'proved' } : { kind: 'failed', why: stdout.trim() });
  };
const ADDS = 'grep -q "a + b" add.js || { echo "1 and 2 do not make 3"; exit 1; }';
const testing = (command: string) => ({ 'test-command': command });

test('a fix that fails the tests goes back with the failure, and is committed with the fix that was kept [needs sandbox]', async () => {
  const suite = `const test = require('node:test');
    test('nothing multiplies', () => require('node:assert').notEqual(require('./add.js').add(2, 3), 6));
    require('./max.js');
    if (require('./add.js').add(2, 3) === 6) for (let i = 0; i < 300; i++) test('pass ' + i, () => {});`;
  const run = await fixLocally({ 'a.test.js': suite }, CALCULATOR, wrongAtFirst(ADD.fix, MAX), {
    inputs: testing('node a.test.js'),
  });

  expect([ADD, MAX].map(run.fixOf)).toMatchObject(Array(2).fill({ status: 'committed', tested: true }));
  expect(run.repository.git('diff', '--name-only', 'HEAD^')).toBe('add.js\nmax.js');
  const [second, ...more] = run.calls('fix').filter(isSecond);
  expect([more, run.calls('check-fix').length]).toEqual([[], 3]);
  expect(fenced(second!, 'EARLIER_PATCH')).toContain('+exports.add = (a, b) => a * b;');
  expect(fenced(second!, 'REASON')).toContain('the tests (`node a.test.js`) failed');
  expect(fenced(second!, 'OUTPUT')).toMatch(/nothing multiplies[^]*AssertionError/);
  expect(fenced(second!, 'OUTPUT')).not.toContain('pass 150');
});

test('a second draft that passes alone but fails beside a kept fix is withdrawn, with no third attempt [needs sandbox]', async () => {
  const command = '! grep -q "a \\* b" add.js && ! { grep -q "a + b" add.js && grep -q "a > b" max.js; }';
  const run = await fixLocally({}, CALCULATOR, wrongAtFirst(ADD.fix, MAX), {
    inputs: testing(`${command} && ${LOADS_ALL}`),
  });
  expect([ADD, MAX].map(run.fixOf)).toMatchObject([
    { status: 'withdrawn', patch: expect.stringContaining('a + b') },
    { status: 'committed', tested: true },
  ]);
  expect(run.calls('fix')).toHaveLength(3);
});

test.each([
  ['corrects it', ADD.fix, 'committed', 2],
  ['sends the same patch', edit('add.js', 'a - b', 'a * b'), 'withdrawn', 1],
  ['declines', { message: 'No.', edits: [] }, 'withdrawn', 1],
])('the checker refuses a patch, and the writer %s', async (_, second, status, checks) => {
  let asked = 0;
  const vote = () => (asked++ === 0 ? { choice: 'refute', reason: 'It multiplies.' } : 'confirm');
  const script = { ...wrongAtFirst(second), 'check-fix': (call: Call) => votes(call, vote) };
  const run = await fixLocally({}, CALCULATOR, script, { inputs: testing('none') });
  expect([run.fixOf(ADD).status, asked]).toEqual([status, checks]);
  expect(fenced(run.calls('fix')[1]!, 'REASON')).toContain('It multiplies.');
});

test.each([
  [ADD.fix, { status: 'committed', proved: true }],
  [
    edit('add.js', 'a - b', 'a / b'),
    {
      status: 'withdrawn',
      proved: false,
      reason: "the finding's probe still fails with it",
      output: '1 and 2 do not make 3',
    },
  ],
])('a fix whose probe fails gets one second attempt (%#)', async (second, expected) => {
  const run = await fixLocally({}, CALCULATOR, wrongAtFirst(second, MAX), {
    inputs: testing('none'),
    checkFix: scripts({ [ADD.title]: ADDS }),
  });
  expect([ADD, MAX].map(run.fixOf)).toMatchObject([expected, { status: 'committed', proved: false }]);
  expect(
    run
      .calls('fix')
      .filter(isSecond)
      .map((call) => fenced(call, 'OUTPUT')!.trim()),
  ).toEqual(['1 and 2 do not make 3']);
});

test("a fix that makes another finding's probe fail again is withdrawn", async () => {
  const run = await fixLocally({}, CALCULATOR, knowing(ADD, MAX), {
    inputs: testing('none'),
    checkFix: scripts({ [ADD.title]: `${ADDS}; grep -q "a < b" max.js` }),
  });
  expect([ADD, MAX].map(run.fixOf)).toMatchObject([
    { status: 'committed', proved: true, tested: false },
    { status: 'withdrawn', reason: expect.stringMatching(/the probe of BUG-00\d fails again/) },
  ]);
});

test("a later pass of the loop cannot undo what an earlier pass's probe proved", async () => {
  const script = {
    ...knowing(ADD, MAX),
    review: (call: Call) => knowing(call.text.includes('a + b') ? MAX : ADD).review!(call),
  };
  const run = await fixLocally({}, CALCULATOR, script, {
    inputs: { ...testing('none'), mode: 'loop', 'max-passes': '2' },
    checkFix: scripts({ [ADD.title]: `${ADDS}; grep -q "a < b" max.js` }),
  });
  expect([ADD, MAX].map(run.fixOf)).toMatchObject([
    { status: 'committed', proved: true },
    { status: 'withdrawn', reason: expect.stringContaining('fails again') },
  ]);
});

test('with prove, a fix that its probe proved still gets its committed test [needs sandbox]', async () => {
  const script = { ...knowing(ADD), prove: () => edit('test/add.sh', '', ADDS) };
  const run = await fixLocally({ 'test/base.sh': LOADS_ADD }, CALCULATOR, script, {
    inputs: { ...testing('for t in test/*; do sh $t || exit; done'), prove: 'true' },
    checkFix: scripts({ [ADD.title]: ADDS }),
  });
  expect(run.fixOf(ADD)).toMatchObject({ status: 'committed', proved: true, reason: '' });
  expect(run.repository.read('test/add.sh')).toBe(ADDS);
});
