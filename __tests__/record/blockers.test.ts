// How a blocker ends, and how it does not.
import { expect, test } from '@jest/globals';
import { digest } from '../../src/findings/digest.js';
import type { Files } from '../support/repository.js';
import { edit, finding, reviewOf, votes, type Call, type Script } from '../support/script.js';
import { ADD, CALCULATOR, critical, knowing, numbered, setup, setupReading } from '../support/setup.js';

const BASE = { '.github/pr-debate.yml': 'fix: off\npath-filters: ["!vendor/**"]' };
const BLOCKER = critical(ADD);
const refuting = (quote: (call: Call) => object): Script => ({
  recheck: (call) => votes(call, () => ({ choice: 'refute', ...quote(call) })),
});

async function blocked(base: Files = BASE, known = BLOCKER) {
  const world = await setupReading(base, CALCULATOR, knowing(known));
  await world.run();
  world.model.calls = [];
  world.model.script = refuting(() => ({ evidence: ';' }));
  return world;
}

test('a push that touches only a skipped file asks no model, and stays blocked', async () => {
  const world = await blocked();
  world.push({ 'README.md': 'Nudge.' });
  expect([(await world.run()).report.verdict, world.model.calls]).toEqual(['request_changes', []]);
});

test('while its code stands, it ends only when two reviewers each quote a changed line', async () => {
  const world = await blocked();
  const verdictAfter = async (line: string, quote: (call: Call) => string) => {
    world.push({ 'guard.js': `${line}\n` });
    world.model.script = refuting((call) => ({ path: 'guard.js', evidence: quote(call) }));
    return (await world.run()).report.verdict;
  };
  expect([
    await verdictAfter('check(a);', ({ reviewer }) => (reviewer === 'red' ? 'check(a);' : ');')),
    await verdictAfter('check(a, b);', () => 'check(a, b);'),
  ]).toEqual(['request_changes', 'approve']);
  expect(
    world.model
      .of('recheck')
      .map(({ reviewer }) => reviewer)
      .sort(),
  ).toEqual(['red', 'red', 'white', 'white']);
});

test('a guard that the change had deleted, and that is put back, is a changed line', async () => {
  const world = await setupReading(
    { ...BASE, 'guard.js': 'start();\ncheck(a, b);\n' },
    { ...CALCULATOR, 'guard.js': 'start();\n' },
    knowing(BLOCKER),
  );
  await world.run();
  world.push({ 'guard.js': 'start();\ncheck(a, b);\n' });
  world.model.script = refuting(() => ({ path: 'guard.js', evidence: 'check(a, b);' }));
  expect((await world.run()).report.verdict).toBe('approve');
  world.push({ 'other.js': numbered(1) });
  expect((await world.run()).report.verdict).toBe('approve');
});

test.each(['add.min.js', 'vendor/add.js', 'add.txt'])(
  'it follows its code into %s, which is skipped',
  async (path) => {
    const world = await blocked();
    world.push({ 'add.js': null, 'max.js': null, 'neg.js': null, [path]: CALCULATOR['add.js'] });
    expect((await world.run()).report).toMatchObject({
      verdict: 'request_changes',
      findings: [{ path, outcome: 'open' }],
    });
  },
);

test('a major finding whose code moves to another file is still one finding', async () => {
  const world = await blocked(BASE, ADD);
  world.push({ 'add.js': numbered(1), 'sum.js': CALCULATOR['add.js'] });
  world.model.script = knowing({ ...ADD, finding: { ...ADD.finding, path: 'sum.js' } });
  expect((await world.run()).report).toMatchObject({
    verdict: 'comment',
    findings: [{ id: 'BUG-001', path: 'sum.js' }],
  });
  expect(world.github.reviewComments).toHaveLength(1);
});

test.each([
  [
    'on the next line',
    'run(`FROM ${TABLE}`);\nrun(`WHERE ${input}`);\n',
    2,
    'run(`WHERE ${input}`)',
    ['SEC-001 dismissed', 'SEC-002 open'],
  ],
  [
    'on the same line',
    'run(`FROM ${TABLE}` + input);\n',
    1,
    'run(`FROM ${TABLE}` + input)',
    ['SEC-001 open'],
  ],
])('a dismissal does not cover a new injection %s', async (_, code, line, quote, findings) => {
  const injection = (at: number, evidence: string, name: string) =>
    finding('db.js', at, evidence, `SQL injection through ${name}`, {
      severity: 'critical',
      category: 'security',
    });
  const world = await setupReading(
    BASE,
    { 'db.js': 'run(`FROM ${TABLE}`);\n' },
    { review: () => reviewOf(injection(1, '`FROM ${TABLE}`', 'TABLE')) },
  );
  await world.run();
  await world.comment('/pr-debate dismiss SEC-001 TABLE is a constant.');
  world.push({ 'db.js': code });
  world.model.script = { review: () => reviewOf(injection(line, quote, 'input')) };
  const { report } = await world.run();
  expect([
    report.verdict,
    report.findings.map(({ id, outcome }) => `${id} ${outcome}`),
    world.github.reviewComments.filter((comment) => !comment.in_reply_to_id).length,
  ]).toEqual(['request_changes', findings, findings.length]);
});

test('a dismissal keeps the coverage and the cost in the summary, and costs nothing itself', async () => {
  const world = await blocked();
  const footer = () =>
    /(Coverage and cost[^]*<\/details>)[^]*(<sub>pr-debate .*)/
      .exec(world.github.summaries[0].body)!
      .slice(1);
  const before = footer();
  const { outputs } = await world.comment('/pr-debate dismiss BUG-001 Intended.');
  expect([footer(), outputs['cost-usd']]).toEqual([before, '0']);
});

test('one that was posted as minor, and found critical later, is rebuilt as critical', async () => {
  const rated = (severity: string) => ({ review: () => reviewOf({ ...ADD.finding, severity }) });
  const world = await setupReading(
    { '.github/pr-debate.yml': 'fix: off\nreviewers: red' },
    CALCULATOR,
    rated('minor'),
  );
  await world.run();
  world.model.script = rated('critical');
  await world.comment('/pr-debate full');
  expect(world.github.reviewComments.map(({ body }) => body)).toEqual([
    expect.stringContaining('**BUG-001** · critical'),
  ]);

  world.model.script = rated('minor');
  world.github.comments.length = 0;
  expect((await world.run()).report.verdict).toBe('request_changes');
});

test('with the summary deleted, it is rebuilt from its open thread', async () => {
  const world = await blocked();
  world.github.comments.length = 0;
  expect((await world.run()).report).toMatchObject({
    verdict: 'request_changes',
    findings: [{ id: 'BUG-001', severity: 'critical' }],
  });
  expect([world.github.reviewComments.length, world.model.of('recheck')]).toEqual([1, []]);
});

test('one that the settings exclude is back when they no longer do', async () => {
  const world = await blocked();
  expect((await world.run({ inputs: { threshold: '0.99' } })).report.verdict).toBe('approve');
  expect((await world.run()).report.verdict).toBe('request_changes');
});

test.each([
  ['rewrites its line', ADD.fix],
  ['adds a guard', edit('add.js', 'exports.add', 'check(inputs);\nexports.add')],
])('when our fix %s and the author takes it out, it is not pushed again unasked', async (_, fix) => {
  const world = await setup({}, CALCULATOR, knowing({ ...BLOCKER, fix }));
  const options = { inputs: { 'test-command': 'none' } };
  await world.run(options);
  expect(world.github.status()).toMatchObject({
    state: 'success',
    description: 'Approved: 1 fixed (1 untested). By reading alone',
  });

  world.push({ 'add.js': `${CALCULATOR['add.js']}exports.zero = 0;\n` });
  expect((await world.run(options)).report).toMatchObject({
    verdict: 'request_changes',
    findings: [{ id: 'BUG-001' }],
  });
  expect([world.github.pushes.length, world.github.reviewComments.length]).toEqual([1, 1]);
  expect((await world.comment('/pr-debate fix', 'maintainer', options)).outputs['fixed-count']).toBe('1');
});

test('after 45 wordy findings, a push of one file reviews one file', async () => {
  const words = (seed: string) => Array.from({ length: 60 }, (_, i) => digest(seed, i)).join(' ');
  const paths = Array.from({ length: 45 }, (_, i) => `f${i}.js`);
  const world = await setupReading(BASE, Object.fromEntries(paths.map((path) => [path, numbered(1)])), {
    review: ({ files }) =>
      reviewOf(...files.map((path) => finding(path, 1, 'const v1', path, { description: words(path) }))),
  });
  await world.run();
  world.model.calls = [];
  world.push({ 'f0.js': numbered(2) });
  await world.run();
  expect(world.model.of('review').map(({ files }) => files)).toEqual(Array(3).fill(['f0.js']));
});
