// Scripts, through the bundle and a real sandbox.
import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { edit, lastRun, reviewOf, runCode, votes, type Call, type Script } from '../support/script.js';
import { ADD, CALCULATOR, critical, setup } from '../support/setup.js';

const BASE = { 'add.js': 'exports.add = (a, b) => a + b;\n' };
const HEAD = { 'add.js': CALCULATOR['add.js'] };
const CHECK = { 'check.js': "require('node:assert').strictEqual(require('./add.js').add(1, 2), 3);\n" };
const BLOCKER = critical(ADD);

/** Runs the script in its first turn, and then answers. */
const scripted =
  (answer: (call: Call, run: number) => unknown, files = CHECK) =>
  (call: Call) =>
    call.turn === 0 ? runCode('node check.js', files) : answer(call, lastRun(call));
const redReproduces = (rest: object = {}, files = CHECK): Script => ({
  review: (call) =>
    call.reviewer === 'red'
      ? scripted((_, run) => reviewOf({ ...BLOCKER.finding, run, ...rest }), files)(call)
      : reviewOf(),
});

test('a reproduced finding leads with what was seen, and no threshold, accept or plain refute hides it', async () => {
  const world = await setup(BASE, HEAD, {
    ...redReproduces({ confidence: 0.2 }),
    examine: (call) =>
      votes(call, () =>
        call.reviewer === 'white'
          ? { choice: 'confirm', confidence: 0.3 }
          : { choice: 'refute', evidence: 'exports.add' },
      ),
  });
  const { report } = await world.run();

  expect(world.model.of('review').at(-1)!.body.messages.at(-1).content[0].content).toMatch(
    /^Run 1\.\n[^]*head: exit code 1[^]*-1 !== 3[^]*base: exit code 0/,
  );
  expect(
    world.model
      .of('examine')
      .map(({ taskText }) => /node check\.js[^]*strictEqual[^]*-1 !== 3[^]*base: exit code 0/.test(taskText)),
  ).toEqual([true, true]);
  expect(report).toMatchObject({
    verdict: 'request_changes',
    findings: [{ outcome: 'open', reproduced: true }],
  });
  expect(world.github.reviewComments[0].body).toMatch(
    /operands +\n\*\*Reproduced:\*\* fails here, passes on `main`[^]*<summary>The script[^]*node check\.js/,
  );

  // After a push the script decides, and no model is asked while it fails as before.
  world.model.script = { recheck: (call) => votes(call, () => 'refute') };
  world.push({ 'add.js': '// Tidied.\nexports.add = (x, y) => x - y;\n' });
  expect([(await world.run()).report.verdict, world.model.of('recheck')]).toEqual(['request_changes', []]);
  world.push({ 'add.js': 'exports.add = (x, y) => x + y;\n' });
  expect((await world.run()).report.verdict).toBe('approve');
});

test('its fix must make the script pass: the first attempt does not, and the second is proved', async () => {
  const attempts = [edit('add.js', 'a - b', 'a * b'), edit('add.js', 'a - b', 'b + a')];
  const world = await setup(BASE, HEAD, { ...redReproduces(), fix: () => attempts.shift() });
  const { report, jobSummary } = await world.run({ inputs: { 'test-command': 'node --check add.js' } });
  expect(world.model.of('fix')[1]!.taskText).toContain('2 !== 3');
  expect(report.findings).toMatchObject([{ outcome: 'fixed', fix: { tested: true, proved: true } }]);
  expect([jobSummary, world.bare.git('ls-tree', '--name-only', 'feature')]).toEqual([
    expect.stringContaining('proved by its script'),
    'add.js',
  ]);
  expect(readdirSync(world.temporary)).toEqual([]);
});

test('one examiner writes a script for a serious finding that has none, and another confirms it', async () => {
  const world = await setup(BASE, HEAD, {
    review: () => reviewOf(BLOCKER.finding),
    examine: (call) =>
      call.taskText.includes('Script (run')
        ? votes(call, () => 'confirm')
        : scripted((_, run) => votes(call, () => ({ choice: 'confirm', run })))(call),
  });
  const { report } = await world.run({ inputs: { 'max-rounds': '1' } });
  expect(report.findings).toMatchObject([
    { reproduced: true, script: { author: 'white', checkedBy: ['green'] } },
  ]);
});

test.each([
  ['cannot load', redReproduces({}, { 'check.js': "require('./missing.js');" })],
  ['passes', redReproduces({}, { 'check.js': '' })],
  [
    'fails for another reason',
    {
      ...redReproduces(),
      examine: (call: Call) => votes(call, () => ({ choice: 'confirm', script_shows_it: false })),
    },
  ],
  ['was never run', { review: () => reviewOf({ ...BLOCKER.finding, run: 1 }) }],
])('a script that %s reproduces nothing', async (_, script) => {
  const { report } = await (await setup(BASE, HEAD, script)).run();
  expect(report.findings).toMatchObject([{ outcome: 'open', reproduced: false }]);
});

test.each([
  ['fix is off', { inputs: { fix: 'off' } }, undefined],
  ['there is no checkout', { checkout: 'none' }, /No code was run.*no checkout/],
  [
    'it is a fork',
    { event: 'pull_request_target', checkout: 'base', inputs: { 'run-code': 'true' } },
    /No code was run.*fork/,
  ],
] as const)('when %s, nothing runs and the review goes on', async (why, options, line) => {
  const world = await setup(BASE, HEAD, redReproduces({ run: 1 }));
  if (why.includes('fork')) world.fork();
  const { report, jobSummary } = await world.run(options);
  expect(
    world.model.calls.some(
      ({ body, text }) => JSON.stringify(body.tools).includes('"name":"run_code"') || text.includes('Run 1.'),
    ),
  ).toBe(false);
  expect(report).toMatchObject({ verdict: 'request_changes', findings: [{ reproduced: false }] });
  expect(/^No code was run.*/m.exec(jobSummary)?.[0]).toEqual(line && expect.stringMatching(line));
});

test('run-code: true runs scripts in a mode with no examination and no fixes', async () => {
  const world = await setup(BASE, HEAD, redReproduces());
  const { report } = await world.run({
    inputs: { mode: 'review', reviewers: 'red, white', 'run-code': 'true' },
  });
  expect([report.findings[0]!.reproduced, world.model.of('examine').map(({ reviewer }) => reviewer)]).toEqual(
    [true, ['white']],
  );
});
