import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { PUSH_TOKEN } from '../support/github-server.js';
import { waitingCommand } from '../support/processes.js';
import { edit, votes } from '../support/script.js';
import {
  ADD,
  bug,
  CALCULATOR,
  findingOf,
  knowing,
  MAX,
  NEG,
  outcomes,
  setup,
  until,
  TESTS_OFF,
  LOADS_ADD,
} from '../support/setup.js';

const npm = (script: string) => ({ 'package.json': JSON.stringify({ scripts: { test: script } }) });
const nodeTest = (condition: string) =>
  `require('node:test')('it holds', () => require('node:assert').ok(${condition}));\n`;
const asserting = (condition: string) => `require('node:assert').ok(${condition});\n`;
const testing = (command: string, inputs: object = {}) => ({
  inputs: { 'test-command': command, ...inputs },
});

test('of three fixes, the one that breaks npm test is withdrawn alone [needs sandbox]', async () => {
  const pinned = nodeTest(
    "require('../add.js') && require('../neg.js') && require('../max.js').max(1, 2) === 1",
  );
  const world = await setup(
    { ...npm('node test/max.test.js'), 'test/max.test.js': pinned },
    CALCULATOR,
    knowing(ADD, MAX, NEG),
  );
  const reviewed = world.github.headSha;
  world.checkout();
  world.workspace.write({ 'notes.tmp': 'untracked' });
  const before = world.workspace.state();
  const { report } = await world.run({ checkout: 'keep' });

  expect(outcomes(report)).toEqual({ [ADD.title]: 'fixed', [MAX.title]: 'open', [NEG.title]: 'fixed' });
  expect(world.bare.git('rev-parse', 'feature^')).toBe(reviewed);
  expect(world.bare.git('diff', '--name-only', reviewed, 'feature')).toBe('add.js\nneg.js');
  expect(world.github.reviewComments).toMatchObject([
    { path: 'max.js', body: expect.stringMatching(/withdrawn[^]*Test output[^]*it holds/) },
  ]);
  expect(world.github.reviewComments[0].body).not.toContain('```suggestion');
  expect(world.workspace.state()).toEqual(before);
  expect(readdirSync(world.temporary)).toEqual([]);
});

test('eight good fixes in one file cost three runs, which see installed dependencies and leave nothing behind [needs sandbox, make]', async () => {
  const bugs = Array.from({ length: 8 }, (_, i) =>
    bug('f.js', 10 * i + 1, `wrong${i}`, `right${i}`, `Problem in part${i}`),
  );
  const Makefile =
    'check:\n\tcat deps/lib && node -r ./f.js -e 0 && mkdir out && touch out/leftover && echo x >> f.js\n';
  const source = bugs.map(({ wrong }) => `// ${wrong}${'\n'.repeat(10)}`).join('');
  const world = await setup({ Makefile, '.gitignore': 'deps/\n' }, { 'f.js': source }, knowing(...bugs));
  world.checkout();
  world.workspace.write({
    'deps/lib': 'installed',
    '.git/hooks/post-checkout': { executable: '#!/bin/sh\ntouch ../hooked' },
  });
  const before = world.workspace.state();
  const { outputs, report } = await world.run({ checkout: 'keep' });

  expect([outputs['fixed-count'], report.tests!.runs]).toEqual(['8', 3]);
  expect(world.fileAtHead('f.js')).toBe(source.replaceAll('wrong', 'right'));
  expect([world.workspace.state(), existsSync(join(world.dir, 'hooked'))]).toEqual([before, false]);
});

test('two of the three runs are made while the fix is being written [needs sandbox]', async () => {
  const world = await setup({}, CALCULATOR);
  const script = knowing(ADD);
  const { child, finished } = world.start(testing(LOADS_ADD));
  let log = '';
  child.stdout.on('data', (chunk: string) => (log += chunk));
  world.model.script = {
    ...script,
    fix: (call) => until(() => /-e 0: passed[^]*-e 0: failed/.test(log)).then(() => script.fix!(call)),
  };
  expect((await finished).report).toMatchObject({
    tests: { runs: 3 },
    findings: [{ fix: { tested: true } }],
  });
});

test('a red unittest suite takes the fix that turns it green [needs sandbox, python3]', async () => {
  const sum = bug('calc.py', 2, 'a - b', 'a + b', 'Sum subtracts');
  const base = {
    'AGENTS.md': 'Run `python3 -m unittest` before you push.',
    'test_calc.py':
      'import unittest, calc\nclass T(unittest.TestCase):\n    def test(self): self.assertEqual(calc.add(1, 2), 3)\n',
  };
  const world = await setup(base, { 'calc.py': 'def add(a, b):\n    return a - b\n' }, knowing(sum));
  const { report } = await world.run();
  expect(report.tests).toMatchObject({ commands: ['python3 -m unittest'], runs: 3 });
  expect(report.findings).toMatchObject([{ outcome: 'fixed', fix: { tested: true } }]);
});

test('a suite that stays red gets untested suggestions, and the reason [needs sandbox]', async () => {
  const world = await setup({}, CALCULATOR, knowing(ADD));
  const { report } = await world.run(testing('exit 1'));
  expect(report.findings).toMatchObject([{ outcome: 'open', fix: { tested: false, commit: null } }]);
  expect(world.github.reviewComments[0].body).toMatch(/already fails without the fix[^]*```suggestion/);
});

test('a project that needs npm ci: a fix that is a syntax error is only suggested, and the check stays red [needs sandbox]', async () => {
  const broken = bug('add.js', 1, 'a - b', 'a +', ADD.title, { severity: 'critical' });
  const world = await setup(npm('a-missing-runner'), CALCULATOR, knowing(broken));
  const { report } = await world.run();
  expect(report.findings).toMatchObject([{ outcome: 'open', fix: { status: 'offered', tested: false } }]);
  expect([world.github.pushes, world.github.status().state]).toEqual([[], 'failure']);
  expect(report.warnings).toContainEqual(expect.stringMatching(/could not start\. Install its dependencies/));
});

test('exit 127 after a fix is a failure, since the baseline started [needs sandbox]', async () => {
  const world = await setup({}, CALCULATOR, knowing(ADD));
  const { report } = await world.run(testing('grep -q "a - b" add.js || exit 127'));
  expect(report.findings).toMatchObject([{ outcome: 'open', fix: { status: 'withdrawn' } }]);
});

test("a path's own test command serves the fixes under it [needs sandbox]", async () => {
  const settings = `test-command: ${LOADS_ADD}\npath-instructions:\n  - path: max.js\n    test-command: grep -q "a < b" max.js\n`;
  const world = await setup({ '.github/pr-debate.yml': settings }, CALCULATOR, knowing(ADD, MAX));
  expect(outcomes((await world.run()).report)).toEqual({ [ADD.title]: 'fixed', [MAX.title]: 'open' });
});

test('a fix that hangs the tests is withdrawn, and its processes are gone [needs sandbox]', async () => {
  const world = await setup({ '.github/pr-debate.yml': 'test-timeout: 1' }, CALCULATOR, knowing(ADD));
  const { command, isRunning } = waitingCommand();
  const { report } = await world.run(
    testing(`! grep -q "a + b" add.js || { ${command} & yes ${'y'.repeat(79)} | head -c 5000000; wait; }`),
  );
  expect(report.findings[0]!.fix).toMatchObject({
    status: 'withdrawn',
    reason: expect.stringContaining('timed out after 1 s'),
  });
  expect(report.findings[0]!.fix.output!.length).toBeLessThanOrEqual(4000);
  expect(isRunning()).toBe(false);
});

test('SIGINT during the tests ends them, and leaves no pending status [needs sandbox]', async () => {
  const world = await setup({}, CALCULATOR, knowing(ADD));
  world.checkout();
  const before = world.workspace.state();
  const { command, isRunning } = waitingCommand();
  const { child, finished } = world.start({
    ...testing(`touch leftover; ${command}`),
    checkout: 'keep',
  });
  await until(isRunning);
  child.kill('SIGINT');
  const { report } = await finished;

  expect([report.verdict, world.github.status().state, world.github.pushes]).toEqual([
    'incomplete',
    'error',
    [],
  ]);
  // What was found before the cancellation is not forgotten.
  expect(world.github.summaries[0].body).toContain(ADD.title);
  expect([world.workspace.state(), isRunning()]).toEqual([before, false]);
});

test.each(['pushes', 'drops a commit'])(
  'the author %s while a fix is being tested: nothing is overwritten [needs sandbox]',
  async (act) => {
    const world = await setup({}, CALCULATOR, knowing(ADD));
    const first = world.github.headSha;
    const reviewed = world.push({ 'more.js': '// more\n' });
    const { command, isRunning, release } = waitingCommand();
    const running = world.run(testing(`grep -q "a + b" add.js && ${command}; ${LOADS_ADD}`));
    await until(isRunning);
    if (act === 'pushes') world.push({ 'newer.js': '// newer\n' });
    else world.bare.git('update-ref', 'refs/heads/feature', first);
    const theirs = world.github.headSha;
    release();
    const { report } = await running;

    expect([world.github.headSha, report.headSha]).toEqual([theirs, reviewed]);
    expect(world.github.reviews[0].commit_id).toBe(reviewed);
    expect(world.github.reviewComments[0].body).toMatch(/the branch moved[^]*```suggestion/);
    expect(world.github.status(theirs)).toBeUndefined();
  },
);

test('nothing is pushed to a pull request that merged meanwhile, or to the default branch', async () => {
  const script = knowing(ADD);
  const world = await setup(TESTS_OFF, CALCULATOR, {
    ...script,
    fix: (call) => ((world.github.pull.state = 'closed'), script.fix!(call)),
  });
  expect((await world.run()).report.findings).toMatchObject([
    { outcome: 'open', fix: { reason: expect.stringContaining('closed') } },
  ]);

  world.model.script = script;
  world.bare.git('branch', 'production', 'main');
  world.bare.git('update-ref', 'refs/heads/main', 'feature');
  Object.assign(world.github.pull, { state: 'open', head: 'main', base: 'production' });
  expect([(await world.run()).report.findings[0]!.fix.status, world.github.pushes]).toEqual(['offered', []]);
});

test('push-token replaces the token for the push alone, and a run on our own commit fixes nothing', async () => {
  const world = await setup(TESTS_OFF, CALCULATOR, knowing(ADD));
  world.github.readOnly.add('contents');
  await world.run({ inputs: { 'push-token': PUSH_TOKEN } });
  expect(world.github.pushes).toEqual([PUSH_TOKEN]);

  const next = bug('add.js', 1, 'a + b', 'b + a', 'Operand order', { category: 'performance' });
  world.model.script = knowing(next);
  const { report, outputs } = await world.run({ inputs: { 'push-token': PUSH_TOKEN } });
  expect([findingOf(report, next).outcome, outputs['fixed-count'], world.github.pushes.length]).toEqual([
    'open',
    '0',
    1,
  ]);
});

test('edits past the limits are refused, each with its reason', async () => {
  const attempts: Record<string, [object, RegExp]> = {
    outside: [edit('untouched.js', 'old', 'new'), /outside the files/],
    escape: [edit('../outside.js', '', 'new'), /outside the files/],
    symlink: [edit('link.js', 'untouched', 'other'), /symlink/],
    script: [edit('verify.sh', 'true', 'exit 0'), /defines the test command/],
    manifest: [edit('package.json', 'verify', 'nothing'), /defines the test command/],
    testfile: [edit('test/a.test.js', 'strict', 'loose'), /test file, and the finding is elsewhere/],
    generated: [edit('api/cart.pb.go', 'package api', 'package cart'), /says that it is generated/],
    twice: [edit('twice.js', 'same', 'other'), /occurs 2 times/],
    long: [edit('long.js', '// long', '// line\n'.repeat(21)), /max-fix-lines is 20/],
    rejected: [edit('rejected.js', 'rejected', 'other'), /red did not confirm/],
  };
  const bugs = Object.entries(attempts).map(([name, [fix]]) => ({
    ...bug(`${name}.js`, 1, `// ${name}`, '', name),
    fix: fix as any,
  }));
  const head = {
    ...Object.fromEntries(bugs.map(({ path, wrong }) => [path, `${wrong}\n// same same\n`])),
    'link.js': { symlink: 'untouched.js' },
    'verify.sh': 'true\n',
    'api/cart.pb.go': '// Code generated by protoc-gen-go. DO NOT EDIT.\n\npackage api\n',
    'test/a.test.js': '// strict\n',
    ...npm('sh verify.sh --all'),
  };
  const world = await setup({ 'untouched.js': 'old', ...npm('sh verify.sh') }, head, {
    ...knowing(...bugs),
    'check-fix': (call) => votes(call, () => 'refute'),
  });
  const { report } = await world.run();

  for (const [title, [, reason]] of Object.entries(attempts)) {
    expect(findingOf(report, { title }).fix.reason).toMatch(reason);
  }
  expect(world.github.pushes).toEqual([]);
});

test('a proof takes a real red run and a real green run [needs sandbox]', async () => {
  const proofs = {
    [ADD.title]: edit('test/add.test.js', '', asserting("require('../add.js').add(1, 2) === 3")),
    [MAX.title]: edit('test/max.test.js', '', asserting('true')),
    [NEG.title]: edit('test/neg.test.js', '', asserting('false')),
  };
  const world = await setup(
    { 'test/base.test.js': asserting("require('../max.js') && require('../neg.js')") },
    CALCULATOR,
    {
      ...knowing(ADD, MAX, NEG),
      prove: (call) => proofs[call.findings[0]!.title],
    },
  );
  const { report } = await world.run(
    testing(`node -e "for (const name of fs.readdirSync('test')) require('./test/' + name)"`, {
      prove: 'true',
    }),
  );

  expect([ADD, MAX, NEG].map((known) => findingOf(report, known).fix)).toMatchObject([
    { status: 'committed', proved: true, tested: true },
    { status: 'committed', proved: false, reason: expect.stringContaining('passes without the fix') },
    { status: 'committed', proved: false, reason: expect.stringContaining('fails with the fix too') },
  ]);
  expect(world.bare.git('ls-tree', '--name-only', 'feature:test')).toBe('add.test.js\nbase.test.js');
});

test('without a checkout, fixes are untested suggestions', async () => {
  const world = await setup({}, CALCULATOR, knowing(ADD));
  const { report } = await world.run({ ...testing(LOADS_ADD), checkout: 'none' });
  expect(report.findings).toMatchObject([{ outcome: 'open', fix: { status: 'offered', tested: false } }]);
  expect(report.tests).toBeUndefined();
});

test('a lock file that the install touched is no obstacle: the fix is tested, and the file is named and left alone [needs sandbox]', async () => {
  const world = await setup({ 'package-lock.json': '{}' }, CALCULATOR, knowing(ADD));
  world.checkout();
  world.workspace.write({ 'package-lock.json': '{"touched": true}' });
  const { report, jobSummary } = await world.run({ ...testing(LOADS_ADD), checkout: 'keep' });
  expect(report.findings).toMatchObject([{ outcome: 'fixed', fix: { tested: true } }]);
  expect(jobSummary).toContain('in which these differ: package-lock.json');
  expect(world.workspace.read('package-lock.json')).toBe('{"touched": true}');
});

test('a fix keeps line ends, encoding and mode', async () => {
  const windows = bug('run.ps1', 2, '$n = 1', '', 'Count starts at one');
  windows.fix = edit('run.ps1', '# größe\n$n = 1', '# größe\n$n = 0\n$m = 0');
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const world = await setup(
    {},
    { 'run.ps1': { executable: utf16('# größe\r\n$n = 1\r\n') } },
    knowing(windows),
  );
  await world.run(testing('none'));
  expect(world.bare.raw(['show', 'feature:run.ps1'])).toEqual(utf16('# größe\r\n$n = 0\r\n$m = 0\r\n'));
  expect(world.bare.git('ls-tree', 'feature', 'run.ps1')).toMatch(/^100755/);
});
