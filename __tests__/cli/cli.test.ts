import { describe, expect, test } from '@jest/globals';
import { ADD, CALCULATOR, knowing, MAX, outcomes, setup } from '../support/setup.js';

describe('review', () => {
  test('uncommitted work is included, and nothing is touched', async () => {
    const world = await setup(
      { '.gitignore': 'secret.js' },
      { 'add.js': CALCULATOR['add.js'] },
      knowing(ADD, MAX),
    );
    world.author.write({ 'max.js': CALCULATOR['max.js'], 'secret.js': '1' });
    const before = world.author.state();
    const { code, stdout, stderr } = await world.cli([]);

    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/^Changes requested: 2 blockers[^]* max\.js:1 /),
    ]);
    expect(stderr).toMatch(/^white: review: done$/m);
    expect(stdout + stderr).not.toContain('\x1b');
    expect(world.model.calls[0]!.files).toEqual(['add.js', 'max.js']);
    expect([world.author.state(), world.github.requests, world.model.of('fix')]).toEqual([before, [], []]);
  });

  test('--json prints only the report, with settings from flags over the base', async () => {
    const world = await setup(
      { '.github/pr-debate.yml': 'reviewers: security\nthreshold: 0.5' },
      CALCULATOR,
      knowing(ADD),
    );
    const { code, stdout } = await world.cli(['review', '--json', '--threshold', '95%', '--base', 'main']);
    expect([code, JSON.parse(stdout)]).toMatchObject([
      0,
      { mode: 'review', reviewers: [{ id: 'security' }], findings: [{ outcome: 'dismissed' }] },
    ]);
  });

  test('--fix commits locally and never pushes [needs sandbox]', async () => {
    const world = await setup({}, CALCULATOR, knowing(ADD));
    const pushed = world.github.headSha;
    world.author.git('tag', 'feature');
    const { code, stdout } = await world.cli([
      '--fix',
      'loop',
      '--json',
      '--test-command',
      'node --check add.js',
    ]);
    expect([code, outcomes(JSON.parse(stdout))]).toEqual([0, { [ADD.title]: 'fixed' }]);
    expect([world.author.read('add.js'), world.author.git('symbolic-ref', 'HEAD')]).toEqual([
      expect.stringContaining('a + b'),
      'refs/heads/feature',
    ]);
    expect([world.author.git('rev-parse', 'HEAD^'), world.github.headSha]).toEqual([pushed, pushed]);
  });

  test('--pr only reads, --post writes, and triage finds the pull request by its branch', async () => {
    const world = await setup({}, CALCULATOR, knowing(ADD, MAX));
    expect([(await world.cli(['--pr', '7'], world.githubEnv)).code, world.github.writes]).toEqual([1, []]);
    await world.cli(['--pr', '7', '--post'], world.githubEnv);
    expect([world.github.summaries.length, world.github.status().state]).toEqual([1, 'failure']);
    expect(await world.cli(['triage'], world.githubEnv)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('To fix (2)'),
    });
  });

  test.each([
    [['revew'], {}, /Did you mean review\?/],
    [['--treshold', '1'], {}, /Did you mean --threshold\?/],
    [
      ['--services', '5432,70000'],
      {},
      /--services.* must be a port number from 1 to 65535, such as 5432, not 70000/,
    ],
    [
      ['--sandbox', 'strct'],
      {},
      /--sandbox must be one of strict, network, off, not "strct"\. Did you mean strict\?/,
    ],
    [['--base', 'nowhere'], {}, /--base nowhere names no commit/],
    [['--pr', '7'], {}, /Set GITHUB_TOKEN/],
    [[], { ANTHROPIC_API_KEY: '' }, /Set ANTHROPIC_API_KEY/],
  ])('%j is exit 2 with the remedy', async (args, env, message) => {
    const world = await setup({}, CALCULATOR);
    const { code, stdout, stderr } = await world.cli(args, env);
    expect([code, stdout, stderr, world.model.calls]).toEqual([2, '', expect.stringMatching(message), []]);
    expect(stderr).not.toMatch(/\n +at /);
  });

  test('an empty change is exit 0, and --help has examples', async () => {
    const world = await setup({}, {});
    expect(await world.cli([], { ANTHROPIC_API_KEY: '' })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('The diff is empty'),
    });
    expect(await world.cli(['--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('pr-debate loop --fix'),
    });
  });
});

test('init writes the workflow once, and doctor checks it all without a review', async () => {
  const world = await setup({ 'package.json': '{"scripts":{"test":"node --test"}}' }, {});
  const path = '.github/workflows/pr-debate.yml';
  await world.cli(['init']);
  expect(world.author.read(path)).toContain('npm install --no-package-lock');
  expect(await world.cli(['init'])).toMatchObject({ code: 2, stderr: expect.stringContaining('--force') });

  const healthy = await world.cli(['doctor'], world.githubEnv);
  expect([healthy.code, healthy.stdout]).toEqual([
    0,
    expect.stringMatching(
      /ok +model claude[^]*note +test command: npm test .* Nothing was run[^]*ok +GitHub/,
    ),
  ]);

  world.author.write({ [path]: world.author.read(path).replace(/.*statuses: write.*\n/, '') });
  const sick = await world.cli(['doctor'], { ANTHROPIC_API_KEY: 'a-revoked-key' });
  expect([sick.code, sick.stdout]).toEqual([
    2,
    expect.stringMatching(/fail +model.*Check ANTHROPIC_API_KEY[^]*fail +workflow.*statuses: write/),
  ]);
  expect(world.model.calls).toEqual([]);
});

test('doctor --run really runs the suite, and says what stops it [needs sandbox, python3]', async () => {
  const world = await setup(
    {
      'AGENTS.md': '`python3 -m unittest`. Never run `make test`.',
      Makefile: 'test:',
      'test_app.py': 'import only_in_dev_extra',
    },
    {},
  );
  const lacking = await world.cli(['doctor', '--run']);
  expect([lacking.code, lacking.stdout]).toEqual([
    2,
    expect.stringMatching(
      /fail +test command: python3 -m unittest .* could not start\. Install[^]*only_in_dev_extra/,
    ),
  ]);

  world.author.write({
    'test_app.py': 'import unittest\nclass T(unittest.TestCase):\n  def test(self): pass',
  });
  expect(await world.cli(['doctor', '--run'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /note +test command: AGENTS.md forbids `make test`.*\nok +test command: .* passed/,
    ),
  });
});
