/** @needs sandbox */
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readStatus, workingTreeCommit } from '../../src/change/local.js';
import { Repository } from '../support/repository.js';
import { edit, type Call } from '../support/script.js';
import { changeBetween } from '../support/scripted-run.js';
import { ADD, bug, CALCULATOR, knowing, LOADS_ALL, MAX, setup, LOADS_ADD } from '../support/setup.js';
import { fixLocally } from './local-run.js';

const scripts = (all: object) => ({ 'package.json': JSON.stringify({ scripts: all }) });

test.each([
  ['debate', 'node --test', 'offered', /no test .* fails when add\.js cannot be loaded.*Add a test/],
  ['debate', '', 'offered', /no test command was found for add\.js\. Set test-command/],
  ['debate', 'a-missing-runner', 'offered', /could not start\. Install/],
  ['debate', 'exit 1', 'offered', /already fails.*doctor --run/],
  ['loop', 'grep -q "a + b" add.js || exit 127; exit 1', 'offered', /already fails/],
  ['loop', 'true', 'committed', /cannot be loaded/],
  ['loop', '', 'committed', /no test command was found/],
  ['loop', 'a-missing-runner', 'committed', /could not start/],
  ['loop', 'exit 1', 'offered', /already fails/],
])(
  'in %s with the command "%s", a fix is %s as untested, with one warning',
  async (mode, command, status, why) => {
    const run = await fixLocally({}, CALCULATOR, knowing(ADD), { inputs: { mode, 'test-command': command } });
    expect([run.fixOf(ADD), run.warnings]).toMatchObject([
      { status, tested: false },
      [expect.stringMatching(why)],
    ]);
  },
);

test.each([
  ['', 'committed'],
  ['true', 'committed'],
  ['exit 1', 'offered'],
])('with the command "%s", a fix that only its probe proves is %s', async (command, status) => {
  const run = await fixLocally({}, CALCULATOR, knowing(ADD), {
    inputs: { 'test-command': command },
    checkFix: () => () => Promise.resolve({ kind: 'proved' }),
  });
  expect(run.fixOf(ADD)).toMatchObject({ status, tested: false, proved: true });
});

test('a fix is tested only if the tests load every file that it edits', async () => {
  const both = { ...ADD, fix: { ...ADD.fix, edits: [...ADD.fix.edits, ...MAX.fix.edits] } };
  const run = await fixLocally({}, CALCULATOR, knowing(both), { inputs: { 'test-command': LOADS_ADD } });
  expect(run.fixOf(ADD)).toMatchObject({
    status: 'offered',
    reason: expect.stringContaining('when max.js cannot'),
  });
});

test('a test script that only lints the file does not test it, even if the linter complains', async () => {
  const run = await fixLocally(
    scripts({ test: 'node --check add.js && ! grep -H NaN add.js && node -r ./max.js -e 0' }),
    CALCULATOR,
    knowing(ADD, MAX),
  );
  expect([ADD, MAX].map(run.fixOf)).toMatchObject([
    { status: 'offered', tested: false },
    { status: 'committed', tested: true },
  ]);
});

test.each([
  [
    'node -r ./dist/add.js -e 0',
    { status: 'offered', tested: false },
    [expect.stringContaining('other code: dist.')],
  ],
  ['cp add.js dist && node -r ./dist/add.js -e 0', { status: 'committed', tested: true }, []],
])('where the job built dist/ once, the fix under `%s` is %j', async (command, fix, warnings) => {
  const run = await fixLocally({ '.gitignore': 'dist' }, CALCULATOR, knowing(ADD), {
    inputs: { 'test-command': command },
    prepare: (repository) => {
      repository.write({ 'dist/add.js': CALCULATOR['add.js'] });
    },
  });
  expect([run.fixOf(ADD), run.warnings]).toMatchObject([fix, warnings]);
});

test('a fix in a file with no command is suggested, and so is not there to help another fix pass', async () => {
  const needsMax = `${LOADS_ADD} && { ! grep -q "a + b" add.js || grep -q "a > b" max.js; }`;
  const run = await fixLocally({}, CALCULATOR, knowing(ADD, MAX), {
    inputs: { 'path-instructions': [{ path: 'add.js', 'test-command': needsMax }] },
  });
  expect([ADD, MAX].map(run.fixOf)).toMatchObject([
    { status: 'withdrawn' },
    { status: 'offered', tested: false, reason: 'no test command was found for max.js' },
  ]);
});

test('the tests that a sparse checkout lacks are run all the same, and it stays sparse', async () => {
  const run = await fixLocally({ 'test/add.sh': 'grep -q "a - b" add.js' }, CALCULATOR, knowing(ADD), {
    inputs: { 'test-command': 'for t in $(ls test); do sh test/$t || exit; done' },
    prepare: (repository) => repository.git('sparse-checkout', 'set', 'src'),
  });
  expect(run.fixOf(ADD)).toMatchObject({ status: 'withdrawn' });
  expect(run.repository.git('ls-files', '-t', 'test')).toBe('S test/add.sh');
});

test("a fix is not tested against main's submodule when the pull request has moved it", async () => {
  const world = await setup({}, CALCULATOR, knowing(ADD));
  world.author.sh(
    'git update-index --add --cacheinfo "160000,$1,cases"; git commit -qm Move; git push -q origin feature',
    world.github.headSha,
  );
  world.checkout('base');
  Repository.init(join(world.workspace.dir, 'cases')).commit({ old: '' });
  const { report } = await world.comment('/pr-debate fix', 'maintainer', {
    checkout: 'keep',
    inputs: { 'test-command': LOADS_ADD },
  });
  expect(report.findings).toMatchObject([{ fix: { status: 'offered', tested: false } }]);
  expect(report.warnings).toContainEqual(expect.stringContaining('lacks the commit that is wanted: cases'));
});

test("a format check's refusal earns a second attempt, and a check that fails anyway is ignored", async () => {
  const attempts = [edit('add.js', 'a - b;', 'a + b;  '), ADD.fix];
  const run = await fixLocally(
    scripts({ test: LOADS_ADD, 'format:check': "! grep -n ' $' add.js", lint: 'exit 1' }),
    CALCULATOR,
    { ...knowing(ADD), fix: () => attempts.shift() },
  );
  expect(run.fixOf(ADD)).toMatchObject({ status: 'committed', tested: true });
  expect(run.calls('fix')[1]!.taskText).toContain('the check (`npm run format:check`) failed with it');
  expect(run.repository.read('add.js')).toBe('exports.add = (a, b) => a + b;\n');
});

test('further tests can show that a fix is tested, and the commands that did not count are named [needs make]', async () => {
  const Makefile = `test:\n\ttrue\ntest-add:\n\t${LOADS_ADD}\ntest-db:\n\t./wipe\nlint:\n\tfalse\n`;
  const run = await fixLocally(
    { Makefile, 'AGENTS.md': 'Never run `make test-db`.' },
    CALCULATOR,
    knowing(ADD),
  );
  expect([run.fixOf(ADD), run.tests?.notes]).toMatchObject([
    { status: 'committed', tested: true },
    [
      'AGENTS.md forbids `make test-db`, so it was not run.',
      '`make lint` failed without the fixes, so it did not count.',
    ],
  ]);
});

test.each([
  [{ 'AGENTS.md': 'Never run `make test`.' }, /AGENTS\.md forbids `make test`\. Set test-command/],
  [{}, /already fails.*may hold credentials: \.env\.$/],
])('with %j, the warning names what keeps the tests from running [needs make]', async (guide, warning) => {
  const base = { Makefile: 'test:\n\tcat .env', '.gitignore': '.env', ...guide };
  const run = await fixLocally(base, CALCULATOR, knowing(ADD), {
    prepare: (repository) => {
      repository.write({ '.env': '' });
    },
  });
  expect(run.warnings).toEqual([expect.stringMatching(warning)]);
});

test('reviewers are told the commands', async () => {
  const run = await fixLocally(scripts({ test: LOADS_ADD, lint: 'true' }), CALCULATOR, {});
  expect(run.calls('review').map(({ text }: Call) => text)).toContainEqual(
    expect.stringMatching(
      /Test command: npm test \(from package.json, which runs: node -r .*\)\s+Check: npm run lint/,
    ),
  );
});

test.each([
  ['\n\nSigned-off-by: A <a@example.com>', /^github-actions\[bot\] <.+>$/],
  ['', /^$/],
])("after commits that end with %j, our commit's sign-off is %s", async (trailer, expected) => {
  const world = await setup({}, CALCULATOR, knowing(ADD));
  for (const name of ['one', 'two']) world.push({ [name]: '' }, 'main', `Add ${name}${trailer}`);
  await world.run({ inputs: { 'test-command': LOADS_ALL } });
  const [subject, signOff = ''] = world.bare
    .git('log', '-1', '--format=%s%n%(trailers:key=Signed-off-by,valueonly)', 'feature')
    .split('\n');
  expect([subject, signOff]).toEqual([
    expect.stringMatching(/mend add.js/i),
    expect.stringMatching(expected),
  ]);
});

/** Git trusts a file whose time it knows, so the time is changed. */
function expectToLookChanged(repository: Repository) {
  for (const name of ['run.bat', 'mixed.bat']) utimesSync(join(repository.dir, name), 1, 1);
  expect(repository.git('status', '--porcelain')).toBe(' M mixed.bat\n M run.bat');
}
const BATCH = { 'run.bat': '@echo off\r\nset n=1\r\n', 'mixed.bat': 'one\r\ntwo\n' };

test('a CRLF file that makes a fresh checkout look changed is fixed and tested, by the action and by --fix', async () => {
  const world = await setup({}, BATCH, knowing(bug('run.bat', 2, 'n=1', 'n=0', 'Count starts at one')));
  const { author, workspace } = world;
  author.write({ '.gitattributes': '*.bat text eol=crlf\n' });
  author.sh('git add .gitattributes; git commit -qm attributes; git push -q origin feature');
  world.checkout();
  for (const repository of [author, workspace]) expectToLookChanged(repository);
  const files = () => [
    workspace.git('rev-parse', 'HEAD'),
    ...Object.keys(BATCH).map((name) => workspace.read(name)),
  ];
  const before = files();

  const [command, fixed] = ['grep -q n=0 run.bat', '@echo off\r\nset n=0\r\n'];
  const { report } = await world.run({ checkout: 'keep', inputs: { 'test-command': command } });
  const { stdout } = await world.cli(['--fix', '--json', '--test-command', command]);

  const tested = { findings: [{ fix: { status: 'committed', tested: true } }] };
  expect([report, JSON.parse(stdout)]).toMatchObject([tested, tested]);
  expect([world.fileAtHead('run.bat'), author.read('run.bat'), files()]).toEqual([fixed, fixed, before]);
  expect(author.git('diff', '--name-only', 'feature^', 'feature')).toBe('run.bat');
});

test('such a file is no uncommitted work, until somebody edits it', async () => {
  const { git, head } = await changeBetween({}, BATCH);
  const repository = new Repository(git.dir);
  repository.write({ '.git/info/attributes': '*.bat text eol=crlf\n' });
  expectToLookChanged(repository);
  expect((await readStatus(git)).hasChanges).toBe(false);

  repository.write({ 'run.bat': '@echo off\nset n=1\n' });
  expect((await readStatus(git)).hasChanges).toBe(true);
  expect(repository.git('diff', '--name-only', head, await workingTreeCommit(git, head))).toBe('run.bat');
});
