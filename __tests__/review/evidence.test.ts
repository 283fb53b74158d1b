/** @needs sandbox */
// Probes, through the bundle and a real sandbox.
import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { marked } from 'marked';
import { edit, lastRun, reviewOf, runCode, votes, type Call, type Script } from '../support/script.js';
import { ADD, CALCULATOR, critical, MAX, setup } from '../support/setup.js';

const BASE = { 'add.js': 'exports.add = (a, b) => a + b;\n' };
const HEAD = { 'add.js': CALCULATOR['add.js'] };
const PROBE = `const { add } = require('./add.js');
for (const [a, b] of [[1, 2], [4, 0], [5, 0]]) console.log('CASE ' + a + ' plus ' + b + ' =>', add(a, b));`;
const CITES = { case: '1 plus 2', expected: '3' };
const BLOCKER = critical(ADD);
const NO_FIXES = { inputs: { fix: 'off' } };
const SHOWS_IT = { choice: 'confirm', script_shows_it: true };

/** Runs the probe in its first turn, and then answers. */
const probing =
  (answer: (call: Call, run: number) => unknown, source = PROBE) =>
  (call: Call) =>
    call.turn === 0 ? runCode('node probe.js', { 'probe.js': source }) : answer(call, lastRun(call));
const redSays = (findings: object[], source = PROBE): Script => ({
  review: (call) =>
    call.reviewer === 'red'
      ? probing((_, run) => reviewOf(...findings.map((found) => ({ ...found, run }))), source)(call)
      : reviewOf(),
  examine: (call) => votes(call, () => SHOWS_IT),
});
const redReproduces = (rest: object = {}, source = PROBE) =>
  redSays([{ ...ADD.finding, ...CITES, ...rest }], source);

test('one major regression blocks, whatever its confidence; one examiner is asked, and the comment leads with the case', async () => {
  const world = await setup(BASE, HEAD, redReproduces({ confidence: 0.2 }));
  const { report, jobSummary } = await world.run(NO_FIXES);

  expect(world.model.of('review').at(-1)!.body.messages.at(-1).content[0].content).toMatch(
    /^Run 1\.\n[^]*base: 3\n {2}head: -1/,
  );
  expect(
    [...world.model.of('examine'), ...world.model.of('second-look')].map(({ taskText }) => taskText),
  ).toEqual([
    expect.stringMatching(
      /node probe\.js[^]*Case: 1 plus 2\s+At the base: 3\s+At the head: -1\s+Expected: 3/,
    ),
  ]);
  expect(report).toMatchObject({
    verdict: 'request_changes',
    findings: [{ severity: 'major', reproduced: true, regression: true }],
    behaviour: { compared: 3, changed: [{ case: '1 plus 2', base: '3', head: '-1' }] },
  });
  expect(world.github.reviewComments[0].body).toMatch(
    /major, blocking · .*\n\n\| Case \| On `main` \| Here \| Expected \|\n.*\n\| `1 plus 2` \| `3` \| `-1` \| `3` \|[^]*coding agent[^]*console\.log[^]*node probe\.js/,
  );
  expect([jobSummary.split('BUG-001').length - 1, jobSummary]).toEqual([
    1,
    expect.stringContaining('**3 cases compared** with `main`: 2 the same, 1 changed.'),
  ]);

  // After a push the case decides, and no model is asked while it is as wrong as before.
  world.model.script = { recheck: (call) => votes(call, () => 'refute') };
  world.push({ 'add.js': "console.log('A new line of log');\nexports.add = (x, y) => x - y;\n" });
  expect([(await world.run(NO_FIXES)).report.verdict, world.model.of('recheck')]).toEqual([
    'request_changes',
    [],
  ]);
  world.push({ 'add.js': 'exports.add = (x, y) => x + y;\n' });
  expect((await world.run(NO_FIXES)).report.verdict).toBe('approve');
});

test('a regression still blocks when its summary is lost, and not under block-on: two-major', async () => {
  const world = await setup(BASE, HEAD, redReproduces());
  await world.run(NO_FIXES);
  world.github.comments.length = 0;
  world.model.script = {};
  expect((await world.run(NO_FIXES)).report.verdict).toBe('request_changes');
  expect((await world.run({ inputs: { fix: 'off', 'block-on': 'two-major' } })).report.verdict).toBe(
    'comment',
  );
});

test.each([
  ['minor', 'minor', 'comment'],
  ['major', 'major', 'request_changes'],
])(
  'where the first examiner rates it lower and the second says %s, it is %s',
  async (third, severity, verdict) => {
    const examine = (call: Call) =>
      votes(call, () => ({ ...SHOWS_IT, severity: call.reviewer === 'white' ? 'minor' : third }));
    const world = await setup(BASE, HEAD, { ...redReproduces(), examine });
    const { report } = await world.run({ inputs: { fix: 'off', 'max-rounds': '0' } });
    expect([report, world.model.of('examine').map(({ reviewer }) => reviewer)]).toMatchObject([
      { verdict, findings: [{ severity }] },
      ['white', 'green'],
    ]);
  },
);

test('one run backs two findings, and is shown to their examiner once; a case that was wrong before is no regression', async () => {
  const world = await setup(
    { ...BASE, 'max.js': CALCULATOR['max.js'] },
    { ...HEAD, 'max.js': `${CALCULATOR['max.js']}// Mended.\n` },
    redSays(
      [
        { ...ADD.finding, ...CITES },
        { ...MAX.finding, case: 'max', expected: 2 },
      ],
      `${PROBE}\nconsole.log('CASE max =>', require('./max.js').max(1, 2));`,
    ),
  );
  const { report } = await world.run(NO_FIXES);
  expect(report.findings).toMatchObject([
    { reproduced: true, regression: true },
    { reproduced: true, regression: false },
  ]);
  expect(world.model.of('examine').map(({ taskText }) => taskText.split('File probe.js').length - 1)).toEqual(
    [1],
  );
});

test('a panel of one is examined in a fresh conversation, where a bare refutation clears nothing', async () => {
  const inputs = { reviewers: 'red', fix: 'off' };
  const agreeing = await setup(BASE, HEAD, redReproduces());
  expect((await agreeing.run({ inputs })).report).toMatchObject({
    verdict: 'request_changes',
    findings: [{ regression: true }],
  });
  expect(agreeing.model.of('examine').map(({ reviewer, turn }) => [reviewer, turn])).toEqual([['red', 0]]);

  const refuting = await setup(BASE, HEAD, {
    ...redReproduces(),
    examine: (call) => votes(call, () => 'refute'),
  });
  expect((await refuting.run({ inputs })).report.findings).toMatchObject([
    { outcome: 'open', reproduced: false },
  ]);
});

test('a fix is proved when its case is as expected and no other breaks: the first attempt breaks one', async () => {
  const attempts = [edit('add.js', 'a - b', 'b && a + b'), edit('add.js', 'a - b', 'b + a')];
  const world = await setup(BASE, HEAD, { ...redReproduces(), fix: () => attempts.shift() });
  const { report, jobSummary } = await world.run();
  expect(world.model.of('fix')[1]!.taskText).toContain('4 plus 0 gives 0, and should give 4.');
  expect(report.findings).toMatchObject([{ outcome: 'fixed', fix: { tested: false, proved: true } }]);
  expect([jobSummary, world.bare.git('ls-tree', '--name-only', 'feature')]).toEqual([
    expect.stringMatching(/before the fixes[^]*proved by its probe/),
    'add.js',
  ]);
  expect(readdirSync(world.temporary)).toEqual([]);
});

test('one examiner writes a probe for a serious finding that has none, and another confirms it', async () => {
  const world = await setup(BASE, HEAD, {
    review: () => reviewOf(BLOCKER.finding),
    examine: (call) =>
      call.taskText.includes('Probe (run')
        ? votes(call, () => SHOWS_IT)
        : probing((_, run) => votes(call, () => ({ choice: 'confirm', run, ...CITES })))(call),
  });
  const { report } = await world.run({ inputs: { 'max-rounds': '1', fix: 'off' } });
  expect(report.findings).toMatchObject([
    { reproduced: true, script: { author: 'white', checkedBy: ['green'] } },
  ]);
});

const CANNOT_CONNECT = `require('./add.js'); require('net').connect(1).on('error', (error) => console.log('CASE 1 plus 2 =>', error.code));`;
const silent = (call: Call) => votes(call, () => 'confirm');

test.each<[string, Script, string]>([
  ['cannot load', redSays([BLOCKER.finding], "require('./missing.js');"), 'request_changes'],
  [
    'cannot connect, and whose examiners leave script_shows_it out',
    { ...redReproduces(BLOCKER.finding, CANNOT_CONNECT), examine: silent },
    'request_changes',
  ],
  ['gives what is expected', redReproduces({ ...BLOCKER.finding, expected: '-1' }), 'comment'],
  [
    'is unstable',
    redReproduces(BLOCKER.finding, "console.log('CASE 1 plus 2 =>', Math.random())"),
    'request_changes',
  ],
  [
    'prints one error for every case, and is not cited',
    redSays([BLOCKER.finding], CANNOT_CONNECT),
    'request_changes',
  ],
  [
    'never loads the change',
    redReproduces(BLOCKER.finding, "console.log('CASE 1 plus 2 =>', 1 - 2)"),
    'request_changes',
  ],
  ['was never run', { review: () => reviewOf({ ...BLOCKER.finding, ...CITES, run: 1 }) }, 'comment'],
])(
  'a probe that %s reproduces nothing, and under block-on: reproduced a critical finding gives %#',
  async (_, script, verdict) => {
    const world = await setup(BASE, HEAD, script);
    const { report } = await world.run({ inputs: { fix: 'off', 'block-on': 'reproduced' } });
    expect(report).toMatchObject({ verdict, findings: [{ outcome: 'open', reproduced: false }] });
  },
);

test('a Java probe that does not compile shows nothing, and the right fix stands [needs javac]', async () => {
  const source =
    'class P { public static void main(String[] a) {\n System.out.println("CASE sum => " + Missing.add(1, 2));\n} }';
  const world = await setup(BASE, HEAD, {
    review: (call) =>
      call.turn === 0 && call.reviewer === 'red'
        ? runCode('javac P.java && java P', { 'P.java': source })
        : reviewOf({ ...ADD.finding, run: 1, case: 'sum', expected: '3' }),
    examine: (call) => votes(call, () => SHOWS_IT),
    fix: () => ADD.fix,
  });
  const { report } = await world.run({ inputs: { 'test-command': 'none' } });
  expect(report).toMatchObject({
    findings: [{ reproduced: false, outcome: 'fixed' }],
    behaviour: { compared: 0 },
  });
});

test.each([
  [PROBE, /\*\*3 cases compared\*\*[^]*`1 plus 2` \| `3` \| `-1`/, 'Approved. Ran 3 cases, 1 changed'],
  [
    "require('./add.js');",
    /No behaviour was compared\.\n\n1 probe passed here, and printed no case/,
    'Approved. Ran probes, compared no case',
  ],
  [
    "require('left-pad');",
    /1 probe could not run: `Error: Cannot find module 'left-pad'`/,
    'Approved. By reading alone',
  ],
])(
  'a green summary and status say what was checked, also when the verdict is reused (%#)',
  async (source, said, status) => {
    const world = await setup(BASE, HEAD, redSays([], source));
    for (let run = 0; run < 2; run++) {
      await world.run();
      expect([
        world.github.summaries[0].body.split('<details>')[0],
        world.github.status().description,
      ]).toEqual([expect.stringMatching(said), status]);
    }
  },
);

test("a case's text stays text in the table", async () => {
  const texts = ['a | b \\| `c` <b>@octocat #1 [x](y)', '`` <!-- pr-debate:x --> **d** \\'];
  const source = `const isNew = require('./add.js').add(0, 1) < 0; const [a, b] = ${JSON.stringify(texts)};
    console.log('CASE', a, '=>', isNew ? a : b);`;
  const world = await setup(BASE, HEAD, redSays([], source));
  const html = marked.parse((await world.run()).jobSummary, { async: false });
  const entities: Record<string, string> = { '&lt;': '<', '&gt;': '>', '\u200b': '' };
  const cells = [...html.matchAll(/<td>(?:<code>)?(.*?)(?:<\/code>)?<\/td>/g)].map(([, cell]) => cell!);
  expect(cells.join('')).not.toContain('<');
  expect(cells.map((cell) => cell.replace(/&lt;|&gt;|\u200b/g, (found) => entities[found]!))).toEqual([
    texts[0],
    texts[1],
    texts[0],
  ]);
});

test('a minor finding has one word for its urgency', async () => {
  const world = await setup(BASE, HEAD, redReproduces({ severity: 'minor', confidence: 0.95 }));
  const { jobSummary } = await world.run(NO_FIXES);
  const { body } = world.github.reviewComments[0];
  expect([body, jobSummary]).toEqual([
    expect.stringContaining('minor, advisory · '),
    expect.stringContaining('**Advisory**'),
  ]);
  expect(body + jobSummary).not.toMatch(/must|block/i);
});

test('the CLI runs code with no flags', async () => {
  const world = await setup(BASE, HEAD, redReproduces());
  expect(await world.cli([])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/3 cases compared[^]*1 plus 2\n +On (origin\/)?main: 3\n +Here: -1/),
  });
});

test.each([
  ['run-code is off', { inputs: { 'run-code': 'false' } }, /No code was run.*Set run-code/],
  ['there is no checkout', { checkout: 'none' }, /No code was run.*no checkout/],
  [
    'it is a fork',
    { event: 'pull_request_target', checkout: 'base', inputs: { 'run-code': 'true' } },
    /No code was run.*fork/,
  ],
] as const)('when %s, nothing runs and the review goes on', async (why, options, line) => {
  const world = await setup(BASE, HEAD, { review: () => reviewOf({ ...BLOCKER.finding, run: 1 }) });
  if (why.includes('fork')) world.fork();
  const { report, jobSummary } = await world.run(options);
  expect(
    world.model.calls.some(
      ({ body, text }) => JSON.stringify(body.tools).includes('"name":"run_code"') || text.includes('Run 1.'),
    ),
  ).toBe(false);
  expect(report).toMatchObject({ verdict: 'request_changes', findings: [{ reproduced: false }] });
  expect(/^No code was run.*/m.exec(jobSummary)?.[0]).toEqual(expect.stringMatching(line));
});

test('run-code: true runs probes in a mode with no examination and no fixes', async () => {
  const world = await setup(BASE, HEAD, redReproduces());
  const { report } = await world.run({
    inputs: { mode: 'review', reviewers: 'red, white', 'run-code': 'true' },
  });
  expect([report.findings[0]!.reproduced, world.model.of('examine').map(({ reviewer }) => reviewer)]).toEqual(
    [true, ['white']],
  );
});
