// What ends a blocker after a push, what does not, and what GitHub's failures cannot change.
import { expect, test } from '@jest/globals';
import type { Files } from '../support/repository.js';
import { finding, lastRun, reviewOf, runCode, votes, type Script } from '../support/script.js';
import {
  ADD,
  CALCULATOR,
  critical,
  knowing,
  numbered,
  setup,
  setupReading,
  TESTS_OFF,
} from '../support/setup.js';
import { answersTo, blocked, reply } from '../support/threads.js';

const BLOCKER = critical(ADD);
const SETTINGS = { '.github/pr-debate.yml': 'fix: off\nreviewers: red, white' };
const RIGHT = 'exports.add = (a, b) => a + b;\n';
const KEEP = { checkout: 'keep' } as const;
const refuting = (rest = {}): Script => ({
  recheck: (call) => votes(call, () => ({ choice: 'refute', ...rest })),
});

/** A pull request that a reproduced finding blocks. */
async function reproduced(
  probe = "console.log('CASE sum =>', require('./add.js').add(1, 2))",
  cites: object = { case: 'sum', expected: '3' },
  base: Files = {},
) {
  const world = await setup(
    { ...SETTINGS, 'add.js': RIGHT, ...base },
    { 'add.js': CALCULATOR['add.js'] },
    {
      review: (call) =>
        call.reviewer !== 'red'
          ? reviewOf()
          : call.turn === 0
            ? runCode('node probe.js', { 'probe.js': probe })
            : reviewOf({ ...BLOCKER.finding, ...cites, run: lastRun(call) }),
      examine: (call) => votes(call, () => ({ choice: 'confirm', script_shows_it: true })),
    },
  );
  expect((await world.run()).report.findings).toMatchObject([{ reproduced: true }]);
  world.model.calls = [];
  return world;
}

test('a case with the same wrong value keeps its finding, wherever the fault moves and whatever reviewers would say [needs sandbox]', async () => {
  const forwarded = "exports.add = require('./helper.js');\n";
  const probe = "require('assert').equal(require('./add.js').add(1, 2), 3)";
  const world = await reproduced(
    probe,
    {},
    { 'add.js': forwarded, 'helper.js': 'module.exports = (x, y) => x + y;\n' },
  );
  world.model.script = refuting();
  world.push({
    'add.js': forwarded,
    'helper.js': "console.log('new');\nmodule.exports = (x, y) => x - y;\n",
  });
  expect([(await world.run(KEEP)).report.verdict, world.model.of('recheck')]).toEqual([
    'request_changes',
    [],
  ]);
});

test('a case that gives what is expected ends its finding with no model, though a minor one quotes the line [needs sandbox]', async () => {
  const world = await reproduced();
  world.push({ 'add.js': 'exports.add = (a, b) => a - b + 2 * b;\n' });
  world.model.script = { review: () => reviewOf({ ...ADD.finding, severity: 'minor' }) };
  const { findings } = (await world.run(KEEP)).report;
  expect([
    findings.map(({ severity, outcome }) => `${severity} ${outcome}`),
    world.model.of('recheck'),
  ]).toEqual([['critical fixed', 'minor open'], []]);
});

test('a fix that breaks the probe is put to two reviewers, with the diff and the new output [needs sandbox]', async () => {
  const world = await reproduced();
  world.push({ 'add.js': RIGHT.replace('add', 'sum') });
  world.model.script = refuting();
  expect((await world.run(KEEP)).report.verdict).toBe('approve');
  expect(world.model.of('recheck').map(({ taskText }) => taskText)).toEqual(
    Array(2).fill(expect.stringMatching(/SINCE_BEGIN[^]*\n\+exports\.sum[^]*add is not a function/)),
  );
});

test('a probe that fails for another reason on the push that fixes it leaves no lasting red [needs sandbox]', async () => {
  const probe = `if (require('fs').existsSync('node_modules/broken')) process.exit(1);
    require('assert').equal(require('./add.js').add(1, 2), 3)`;
  const world = await reproduced(probe, {}, { '.gitignore': 'node_modules\n' });
  world.push({ 'add.js': `${RIGHT}// Mended.\n`, 'other.js': numbered(1) });
  world.model.script = {};
  world.workspace.write({ 'node_modules/broken/index.js': '' });
  expect([(await world.run(KEEP)).report.verdict, world.model.of('recheck').length]).toEqual([
    'request_changes',
    2,
  ]);
  expect((await world.run()).report.verdict).toBe('approve');
});

const STEPS = 'save(order);\nvalidate(order);\nskipAudit();\n';
test.each([
  ['swaps two lines', 'validate(order);\nsave(order);\nskipAudit();\n', 'save(order);'],
  ['only deletes a line', 'save(order);\nvalidate(order);\n', 'skipAudit();'],
])('a fix that %s ends a blocker whose quote stands, until it is taken out', async (_, fixed, evidence) => {
  const unchecked = finding('order.js', 1, 'save(order)', 'It is saved unchecked', { severity: 'critical' });
  const world = await setupReading(
    SETTINGS,
    { 'order.js': STEPS, 'other.js': 'skipAudit();\n' },
    { review: () => reviewOf(unchecked) },
  );
  await world.run({ checkout: 'none' });
  const verdictAfter = async (code: string, script: Script) => {
    world.push({ 'order.js': code });
    world.model.script = script;
    return (await world.run(KEEP)).report.verdict;
  };
  expect(await verdictAfter(fixed, refuting({ evidence }))).toBe('approve');
  expect(await verdictAfter(`${STEPS}done();\n`, {})).toBe('request_changes');
  // This code was judged before.
  world.model.calls = [];
  expect([await verdictAfter(fixed, {}), world.model.calls]).toEqual(['approve', []]);
});

test('a reply that says "I removed it", while that push is under review, is no dismissal', async () => {
  const world = await blocked();
  world.push({ 'add.js': RIGHT });
  await reply(world, ADD.title, 'Good catch, the caller was fine, so I removed it.');
  expect(answersTo(world, ADD.title)).toEqual([expect.stringContaining('BUG-001 is fixed')]);
  const [found] = (await world.run(KEEP)).report.findings;
  expect([found!.outcome, found!.dismissedBy, world.github.status().state]).toEqual([
    'fixed',
    undefined,
    'success',
  ]);
});

test('nothing is pushed for a finding that is dismissed while its fix is written', async () => {
  const world = await setupReading(TESTS_OFF, CALCULATOR, knowing(BLOCKER));
  await world.run({ inputs: { fix: 'off' } });
  world.model.script.fix = async () => (
    await world.comment('/pr-debate dismiss BUG-001 Meant.', 'maintainer', KEEP),
    ADD.fix
  );
  const { report } = await world.comment('/pr-debate fix');
  expect([world.github.pushes, report.findings[0]!.outcome, world.github.status().state]).toEqual([
    [],
    'dismissed',
    'success',
  ]);
});

test.each([
  ['reading the comments', /list-comments/, 1],
  ['the summary', /issues\/create-comment/, 1],
  ['the review', /create-review/, 1],
  ['everything but the status', /comment|review/, 0],
])(
  'when %s fails at the end, a re-run whose models miss the bug still blocks',
  async (_, failing, threads) => {
    const world = await setupReading(SETTINGS, CALCULATOR, knowing(BLOCKER));
    const { github, model } = world;
    github.fault = (id) => (model.calls.length > 0 && failing.test(id) ? { status: 400 } : undefined);
    await world.run({ checkout: 'none' });
    github.fault = () => undefined;
    model.script = {};
    const { report } = await world.run(KEEP);
    expect([
      report.verdict,
      github.status().state,
      github.reviewComments.length,
      github.summaries.length,
    ]).toEqual(['request_changes', 'failure', threads, 1]);
  },
);

test("a change to an App's token, and back, keeps the block, one summary and one thread", async () => {
  const world = await blocked();
  const { github, model } = world;
  model.script = {};
  for (const me of [{ login: 'reviewer[bot]', type: 'Bot' }, github.me]) {
    github.me = me;
    await world.run(KEEP);
    expect([
      github.status().state,
      github.summaries.map(({ user }) => user),
      github.reviewComments.length,
    ]).toEqual(['failure', [me], 1]);
  }
});

test("another App's record cannot pass the check", async () => {
  const world = await setupReading(SETTINGS, CALCULATOR);
  await world.run({ checkout: 'none' });
  world.github.comments[0].user = { login: 'parrot[bot]', type: 'Bot' };
  world.model.script = knowing(BLOCKER);
  expect((await world.run(KEEP)).report.verdict).toBe('request_changes');
});

test('a commit that heads two pull requests gets the worse verdict', async () => {
  const world = await blocked();
  const { github, model, bare } = world;
  bare.git('branch', 'release', 'main');
  github.openAnother('release');
  model.script = {};
  expect([(await world.run(KEEP)).report.verdict, github.status()]).toMatchObject([
    'approve',
    { state: 'failure', description: expect.stringContaining('In #7: Changes requested') },
  ]);
  github.others.get(7)!.pull.state = 'closed';
  await world.run(KEEP);
  expect(github.status().state).toBe('success');
});

const USER = { 'app.js': "load('./tool', 'prompt.md');\n", tool: 'echo tool\n' };
const MISSING = finding('app.js', 1, "load('./tool', 'prompt.md')", 'It cannot be loaded', {
  severity: 'critical',
});

async function blockedByReading() {
  const world = await setup(SETTINGS, USER, { review: () => reviewOf(MISSING) });
  await world.run({ checkout: 'none' });
  return async (files: Files, script: Script) => {
    world.push(files);
    world.model.script = script;
    return (await world.run(KEEP)).report.verdict;
  };
}

test.each([
  ['a rename', { tool: null, tool2: USER.tool }, 'rename from tool'],
  ['a new mode', { tool: { executable: USER.tool } }, 'new mode 100755'],
  ['a binary file', { 'logo.png': Buffer.from([137, 80, 0, 1]) }, 'new file logo.png'],
  ['a lock file', { 'package-lock.json': '{"left-pad": 1}\n' }, '{"left-pad": 1}'],
  ['the document that it names', { 'prompt.md': 'Be brief.\n' }, 'Be brief.'],
])('a fix that is only %s can be cited', async (_, files, evidence) => {
  const verdictAfter = await blockedByReading();
  expect(await verdictAfter(files, refuting({ evidence }))).toBe('approve');
});

test('a fix in two files is checked again when the one that nobody cited is taken out', async () => {
  const verdictAfter = await blockedByReading();
  const fix = { 'paths.js': 'exports.setPaths = findTool;\n', 'index.js': 'setPaths();\n' };
  expect(await verdictAfter(fix, refuting({ path: 'paths.js', evidence: fix['paths.js'] }))).toBe('approve');
  expect(await verdictAfter({ 'index.js': null }, {})).toBe('request_changes');
});
