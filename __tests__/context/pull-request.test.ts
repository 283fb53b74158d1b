// Context from GitHub, and what becomes of a finding that somebody has already made, through the bundle.
import { expect, test } from '@jest/globals';
import { namedIssues } from '../../src/github/api/issues-and-checks.js';
import { notebook } from '../support/notebook.js';
import { lintResult, sarif } from '../support/sarif.js';
import { ADD, bug, CALCULATOR, findingOf, knowing, MAX, NEG, setup, type Bug } from '../support/setup.js';

const inputs = { fix: 'off', 'run-code': 'false' };
const minor = (known: Bug): Bug => ({ ...known, finding: { ...known.finding, severity: 'minor' } });

function* longLog() {
  const stamp = '2026-12-01T12:00:00.1234567Z ';
  const passes = `${stamp}ok 1 - a test that passes and has a long enough name\n`.repeat(12_500);
  yield passes;
  yield `${stamp}\x1b[31mnot ok 2 - adds two numbers\x1b[0m\n${stamp}  expected 3, got -1\n`;
  for (let i = 0; i < 3; i++) yield passes;
  yield `${stamp}##[error]Process completed with exit code 1.\n${stamp}Post job cleanup.\n`;
}

test('only references to issues of this repository count, and those that it closes come first', () => {
  const text = `See #3, GH-4, org/repo#5 and other/repo#6. Fixes: https://github.com/org/repo/issues/7, closes #8.
    https://github.com/other/repo/issues/9 https://example.com/page#10 &#11; #12ab <!-- Fixes #13 --> \`#14\` #99999999999`;
  expect(
    namedIssues(text, { repository: 'org/repo', serverUrl: 'https://github.com', apiUrl: '', token: '' }),
  ).toEqual([
    { number: 7, closes: true },
    { number: 8, closes: true },
    ...[3, 4, 5].map((number) => ({ number, closes: false })),
  ]);
});

test('reviewers get the issues and the failed checks, bounded, for three requests; a reused verdict reads none', async () => {
  const world = await setup({}, CALCULATOR);
  const { github, model } = world;
  github.pull.body = 'Part of #1, after #3 and #4.';
  Object.assign(github.issuesAndChecks, {
    issues: {
      1: { title: 'NAMED', body: 'x'.repeat(60_000) },
      2: { title: 'LINKED', body: 'Sums must be right.' },
      3: 'pull',
      5: { title: 'HIDDEN', body: '', repository: 'org/private' },
    },
    linked: [2, 5],
    checks: [
      { name: 'test (20)', log: longLog(), annotations: [{ path: 'add.js', line: 1, message: 'ANNOTATED' }] },
      { name: 'test (22)', log: ['HIDDEN'] },
      { name: 'lint' },
      { name: 'HIDDEN passed', conclusion: 'SUCCESS' },
      { name: 'HIDDEN running', conclusion: null },
      {
        name: 'HIDDEN ours',
        annotations: [{ path: '.github', line: 1, message: 'Changes requested: 2 blockers.' }],
      },
    ],
  });
  const { report } = await world.run({ inputs });

  const { text } = model.calls[0]!;
  expect(text).toMatch(
    /<ISSUES_BEGIN.*\n=== #2 \(closed by this change\): LINKED\nSums[^]*#1 \(named\): NAMED/,
  );
  expect(text).toMatch(
    /<CI_BEGIN[^]*ANNOTATED\n[^]*^not ok 2 - adds two numbers\n {2}expected 3[^]*exit code 1/m,
  );
  expect([text.length < 30_000, text]).toEqual([true, expect.not.stringMatching(/HIDDEN|cleanup/)]);
  expect(report.context.map(({ item, status }) => `${status} ${item}`).slice(0, 5)).toEqual([
    'unreadable log of lint',
    'unreadable #4',
    'cut log of test (20)',
    'cut log of test (22)',
    'cut #1',
  ]);
  expect(github.summaries[0].body).toMatch(/Context \(2 unreadable, 3 cut, \d read\)[^]*Issues, read: `#2`/);
  expect([report.verdict, report.warnings]).toEqual(['approve', []]);
  expect(model.calls.filter(({ paidForDiff }) => paidForDiff)).toHaveLength(1);
  const asked = () => github.requests.filter(({ id, body }) => /logs|statusCheck/.test(id + body?.query));
  expect([asked().length, github.requests.length <= 20]).toEqual([3, true]);

  const calls = model.calls.length;
  github.issuesAndChecks.issues[2] = { title: 'Edited', body: '' };
  await world.run({ inputs });
  expect([asked().length, model.calls.length]).toEqual([3, calls]);
});

test("with the release's three permissions, one quiet line says what more would add", async () => {
  const world = await setup({}, CALCULATOR);
  const { issuesAndChecks, pull } = world.github;
  pull.body = 'Fixes #1 and #2';
  Object.assign(issuesAndChecks, {
    issues: { 1: { title: 'A' }, 2: { title: 'B' } },
    checks: [{ name: 'test' }],
  });
  for (const scope of ['issues', 'checks', 'actions']) issuesAndChecks.denied.add(scope);
  const { report, log } = await world.run({ inputs });
  expect([report.verdict, report.warnings, log]).toEqual([
    'approve',
    [],
    expect.not.stringMatching(/::(warning|error)/),
  ]);
  expect(world.github.summaries[0].body.match(/.*(: read|unreadable).*/g)).toEqual([
    expect.stringMatching(/`checks: read`, `actions: read` and `issues: read`.* would also see/),
  ]);
});

test('what a linter or a person has said is reported but not posted, unless it fails the check', async () => {
  const SQUARE = bug('square.js', 1, 'a * 2', 'a * a', 'Squaring doubles the number');
  const world = await setup({}, CALCULATOR, knowing(ADD, minor(MAX), minor(NEG), SQUARE));
  const { github } = world;
  const say = (login: string, { path, title }: Bug, rest = {}) => {
    github.addReviewComment(
      { login, type: 'User' },
      { path, line: 1, side: 'RIGHT', body: `${title}, no?`, ...rest },
    );
  };
  say('maintainer', ADD);
  say('author', NEG);
  say('stranger', NEG, { author_association: 'NONE' });
  say('maintainer', NEG, { body: 'Please add a test for this function.' });
  world.checkout();
  world.workspace.write({ 'lint.sarif': sarif([lintResult('max.js', 1, 'This picks the smaller number')]) });
  const { report } = await world.run({
    inputs: { ...inputs, 'linter-results': '*.sarif' },
    checkout: 'keep',
  });

  const posted = () => github.reviews.flatMap(({ comments }) => comments.map(({ path }: any) => path)).sort();
  expect([report.verdict, posted()]).toEqual(['comment', ['neg.js']]);
  expect([ADD, MAX, NEG].map((known) => findingOf(report, known).alreadySaid?.by)).toEqual([
    'maintainer',
    'lint',
    undefined,
  ]);
  expect(github.summaries[0].body).toMatch(
    /Addition subtracts.*already said by \[maintainer\]\(.*discussion_r/,
  );

  world.push({ 'square.js': 'exports.square = (a) => a * 2;\n' });
  expect([(await world.run({ inputs })).report.verdict, posted()]).toEqual([
    'request_changes',
    ['add.js', 'neg.js', 'square.js'],
  ]);
});

test("a notebook's finding is posted on its line, is never fixed, and lasts until its code changes", async () => {
  const QUOTED = bug('a.ipynb', 1, 'open("a", "w")', 'open("a", "a")', 'The log is overwritten');
  const version = (code: string, pictureSize: number, ...first: string[]) => ({
    'a.ipynb': notebook([...first, `import os\nlog = ${code}`], pictureSize),
  });
  const world = await setup({}, version(QUOTED.wrong, 10), knowing(QUOTED));
  const run = async () =>
    findingOf((await world.run({ inputs: { 'test-command': 'none', 'run-code': 'false' } })).report, QUOTED);
  const first = await run();
  const [{ line }] = world.github.reviewComments;
  expect(world.fileAtHead('a.ipynb').split('\n')[line - 1]).toContain('log = open');
  expect([first.fix.reason, world.github.pushes]).toEqual([expect.stringContaining('notebook'), []]);

  world.push(version(QUOTED.wrong, 700_000, 'setup()'));
  expect(await run()).toMatchObject({ id: first.id, outcome: 'open' });
  world.push(version(QUOTED.right, 10, 'setup()'));
  expect([(await run()).outcome, world.github.reviewComments.length]).toEqual(['fixed', 1]);
});

test('doctor lists the rule files that are read, and those that are not', async () => {
  const world = await setup(
    { 'CLAUDE.md': '@docs/rules.md @gone.md', 'docs/rules.md': 'A rule.' },
    CALCULATOR,
  );
  expect((await world.cli(['doctor'])).stdout).toMatch(
    /^ok +context: Guidance, read: CLAUDE.md, docs\/rules.md\nnote +context: Guidance, unreadable .*: gone.md$/m,
  );
});
