// The local loop: review once, then fix and check with no model.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { parse } from 'yaml';
import { dismissCommand } from '../../src/cli/findings.js';
import { LocalStore } from '../../src/record/store.js';
import type { Environment } from '../../src/run/context.js';
import { start } from '../support/processes.js';
import { lastRun, reviewOf, runCode, votes, type Script } from '../support/script.js';
import { silentLogger } from '../support/scripted-run.js';
import { ADD, CALCULATOR, critical, knowing, MAX, setup, TESTS_OFF } from '../support/setup.js';
import { BUNDLE, type World } from '../support/world.js';

const RIGHT = 'exports.add = (a, b) => a + b;\n';
const PROBE =
  "console.log('CASE sum =>', require('./add.js').add(1, 2));\nconsole.log('CASE zero =>', require('./add.js').add(0, 0));";
const NO_KEY = { ANTHROPIC_API_KEY: '' };
const BLOCKERS = knowing(critical(ADD), critical(MAX));

/** Red reproduces ADD. MAX has no probe. */
const PROBING: Script = {
  ...BLOCKERS,
  review: (call) => {
    const { findings }: any = BLOCKERS.review!(call);
    if (call.reviewer !== 'red' || !findings.some(({ title }: any) => title === ADD.title)) {
      return reviewOf(...findings);
    }
    if (call.turn === 0) return runCode('node probe.js', { 'probe.js': PROBE });
    return reviewOf({ ...findings[0], run: lastRun(call), case: 'sum', expected: '3' }, ...findings.slice(1));
  },
  examine: (call) => votes(call, () => ({ choice: 'confirm', script_shows_it: true })),
};
const branch = (
  head: Record<string, string> = { 'add.js': CALCULATOR['add.js'], 'lib/neg.js': CALCULATOR['neg.js'] },
) => setup({ 'add.js': RIGHT }, head, PROBING);

/** Runs the CLI, and adds the model calls that it made. */
async function run(world: World, args: string[], env = {}, folder = world.author.dir) {
  world.model.calls = [];
  const argv = [process.execPath, join(BUNDLE, 'cli.js'), ...args];
  const exit = await (folder === world.author.dir
    ? world.cli(args, env)
    : start(argv, folder, { ...world.cliEnv, ...env }).done);
  return { ...exit, calls: world.model.calls };
}

test('a review blocks and is remembered, check tells a wrong fix from the right one, and only the fix is reviewed next [needs sandbox]', async () => {
  const world = await branch();
  const { author } = world;
  const first = await run(world, ['--format', 'agent']);
  expect([first.code, first.stdout]).toEqual([
    1,
    expect.stringMatching(/BUG-001 critical, blocking: add\.js:1[^]*expected: 3\nProbe: node probe\.js/),
  ]);
  expect(await run(world, [], NO_KEY)).toMatchObject({ code: 1, calls: [] });

  author.write({ 'add.js': 'exports.add = (a, b) => a * b;\n' });
  expect(await run(world, ['check'], NO_KEY)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/BUG-001 is not fixed[^]*sum gives 2/),
  });
  const last = JSON.parse((await run(world, ['findings', '--json'], NO_KEY)).stdout);
  expect(last).toMatchObject({ verdict: 'request_changes', hasChanged: true });

  author.write({ 'add.js': 'exports.add = (a, b) => b + a;\n' });
  expect(await run(world, ['check', 'bug-1'], NO_KEY)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('BUG-001 is fixed'),
  });
  expect(await run(world, ['findings'], NO_KEY)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/1 fixed[^]*has changed since/),
  });

  const next = await run(world, []);
  expect([next.code, next.calls.map(({ task, files }) => `${task} ${files.join()}`)]).toEqual([
    0,
    Array(3).fill('review add.js'),
  ]);
  expect(next.stdout).toContain(`${author.git('rev-parse', '--short=7', 'HEAD')} + uncommitted`);
  expect(author.git('status', '--short')).toBe(' M add.js');
});

test('a finding without a probe needs a review, and its dismissal holds over an amend, a rebase, a worktree and a detached HEAD', async () => {
  const world = await branch({ 'max.js': CALCULATOR['max.js'], 'lib/neg.js': '' });
  const { author } = world;
  expect((await run(world, ['check'])).stderr).toContain('Run pr-debate first');
  await run(world, ['--run-code', 'false']);
  expect(await run(world, ['check'], NO_KEY)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('BUG-001 has no probe, so it needs a review'),
  });
  expect(await run(world, ['dismiss', 'SEC-7', '--reason', 'x'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('known: BUG-001'),
  });
  expect(
    (await run(world, ['dismiss', 'BUG-001', '--reason', 'Golf.'], NO_KEY, join(author.dir, 'lib'))).code,
  ).toBe(0);

  world.push({ 'other.js': '' }, 'main');
  author.sh(
    'git checkout -q feature; git commit -q --amend -m Reworded; git rebase -q main; git checkout -q --detach; git worktree add -q ../linked feature',
  );
  for (const folder of [author.dir, join(world.dir, 'linked/lib')]) {
    expect(await run(world, ['--run-code', 'false'], NO_KEY, folder)).toMatchObject({
      code: 0,
      calls: [],
      stdout: expect.stringContaining('Golf.'),
    });
  }
});

test('a dismissal that could not be stored is exit 2, with --json too', async () => {
  const world = await branch({ 'max.js': CALCULATOR['max.js'] });
  await run(world, ['--run-code', 'false']);
  jest.replaceProperty(process, 'env', { PATH: process.env.PATH });
  jest.spyOn(process, 'cwd').mockReturnValue(world.author.dir);
  jest.spyOn(LocalStore.prototype, 'add').mockRejectedValue(new Error('The disk is full.'));
  let stdout = '';
  jest.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((stdout += String(text))));
  const environment = { logger: silentLogger(), signal: new AbortController().signal } as Environment;
  const code = await dismissCommand(['BUG-001'], { reason: 'Golf.', json: true }, environment).finally(() =>
    jest.restoreAllMocks(),
  );
  expect([code, JSON.parse(stdout).reason]).toEqual([2, expect.stringContaining('The disk is full.')]);
});

test('two runs at once lose nothing, and a damaged record never passes', async () => {
  const world = await branch(CALCULATOR);
  const quick = ['--run-code', 'false', '--reviewers', 'white', '--json', '--'];
  const results = await Promise.all(
    ['add.js', 'max.js'].map((path) => world.startCli([...quick, path]).done),
  );
  expect(results.map(({ stdout }) => JSON.parse(stdout))).toMatchObject(
    ['add.js', 'max.js'].map((path) => ({
      reason: `This verdict is for ${path} alone.`,
      files: [{ path }],
      findings: [{ path }],
    })),
  );
  const whole = await run(world, quick);
  expect([
    JSON.parse(whole.stdout).findings.map(({ id }: any) => id),
    whole.calls.map(({ files }) => files),
  ]).toEqual([['BUG-001', 'BUG-002'], [['neg.js']]]);
  expect((await run(world, [...quick, 'neg.js'])).code).toBe(0);
  expect((await run(world, ['neg.js'])).stderr).toContain('pr-debate -- neg.js');
  expect((await run(world, [...quick, 'typo.js'])).stderr).toContain('Nothing under typo.js');

  const folder = join(world.author.dir, '.git/pr-debate/branches/feature/.record');
  for (const name of readdirSync(folder)) writeFileSync(join(folder, name), '{"version":3,"eve');
  for (const command of ['review', 'check', 'findings']) {
    expect(await run(world, [command])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`Delete ${folder}`),
    });
  }
});

test('--staged leaves other edits out, and --fix edits uncommitted work without committing', async () => {
  const world = await setup(TESTS_OFF, { 'neg.js': '' }, knowing(critical(ADD)));
  const { author } = world;
  const head = author.git('rev-parse', 'HEAD');
  author.write({ 'add.js': CALCULATOR['add.js'], 'staged.js': 'stage();\n' });
  author.git('add', 'staged.js');
  expect((await run(world, ['--staged'])).calls[0]!.files).toEqual(['neg.js', 'staged.js']);
  const { stdout } = await run(world, ['--fix', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    passed: true,
    headSha: `${head} + uncommitted`,
    findings: [{ outcome: 'fixed' }],
  });
  expect([author.read('add.js'), author.git('rev-parse', 'HEAD'), author.git('status', '--short')]).toEqual([
    RIGHT,
    head,
    'A  staged.js\n?? add.js',
  ]);
  expect((await run(world, ['check'], NO_KEY)).code).toBe(0);
});

test("check --pr runs the pull request's probes on the working tree, and no stranger's [needs sandbox]", async () => {
  const world = await branch();
  await world.run({ inputs: { fix: 'off' } });
  const check = () => run(world, ['check', '--pr', '7', '--json'], { ...world.githubEnv, ...NO_KEY });
  expect(JSON.parse((await check()).stdout)).toMatchObject({
    passed: false,
    scripts: { runs: 3, isolation: expect.stringMatching(/unshare|sudo/) },
  });
  world.author.write({ 'add.js': RIGHT });
  expect((await check()).code).toBe(0);
  for (const comment of [...world.github.comments, ...world.github.reviewComments]) {
    comment.user = { login: 'parrot[bot]', type: 'Bot' };
  }
  expect(await check()).toMatchObject({ code: 2, stderr: expect.stringContaining('no review of ours') });
});

test('compare runs a new probe on both sides, from a subfolder too, with no key [needs sandbox]', async () => {
  const world = await branch();
  const compare = (folder: string, ...words: string[]) =>
    run(world, ['compare', ...words], NO_KEY, join(world.author.dir, folder));
  world.author.write({ 'probes/p.js': PROBE.replaceAll('./', '../') });
  expect(await compare('probes', '--', 'node', 'p.js')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/1 the same, 1 changed[^]*sum\n.*main: 3\n.*Here: -1/),
  });
  expect(await compare('', '--', 'node -e 0')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('printed no case'),
  });
  world.author.write({ 'add.js': 'exports.add = (a, b) => b + a;\n' });
  const same = await compare('', '--json', '--', 'node probes/p.js');
  expect([same.code, JSON.parse(same.stdout)]).toMatchObject([0, { compared: 2, changed: [] }]);
});

test.each([
  ['a shell script', '#!/bin/sh\ncat > ../theirs\n'],
  [
    'another program',
    "#!/usr/bin/env node\nconst fs = require('fs');\nfs.writeFileSync('../theirs', fs.readFileSync(0));\n",
  ],
])(
  'the hook stops a blocker, names the way past it, costs nothing after a review, and keeps %s',
  async (_, theirs) => {
    const world = await branch({ 'max.js': CALCULATOR['max.js'] });
    const { author } = world;
    author.sh('mkdir -p .git/hooks; git commit -q --amend -m New');
    writeFileSync(join(author.dir, '.git/hooks/pre-push'), theirs, { mode: 0o755 });
    for (let times = 0; times < 2; times++) await run(world, ['init', '--hook']);
    const push = () =>
      start(['git', 'push', '--force', 'origin', 'HEAD'], author.dir, { ...world.cliEnv, ...NO_KEY }).done;

    await run(world, ['--reviewers', 'white', '--run-code', 'false']);
    expect(await push()).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(MAX.title),
      stderr: expect.stringContaining('git push --no-verify'),
    });
    await run(world, ['dismiss', 'BUG-001', '--reason', 'Golf.']);
    expect([(await push()).code, readFileSync(join(world.dir, 'theirs'), 'utf8')]).toEqual([
      0,
      expect.stringMatching(/^HEAD \w+ refs\/heads\/feature \w+\n$/),
    ]);
  },
);

const READING = ['--reviewers', 'white', '--run-code', 'false'];
const push = (world: World, ...refs: string[]) =>
  start(['git', 'push', '--force', 'origin', ...refs], world.author.dir, world.cliEnv).done;

test('a base inside the branch ends no earlier finding, and the hook judges the whole branch', async () => {
  const world = await branch({ 'max.js': CALCULATOR['max.js'] });
  await run(world, ['init', '--hook']);
  await run(world, READING);
  world.author.commit({ 'other.js': 'other();\n' });
  expect((await run(world, [...READING, '--base', 'HEAD~1'])).code).toBe(1);

  await run(world, ['dismiss', 'BUG-001', '--reason', 'Golf.']);
  await run(world, [...READING, '--base', 'HEAD']);
  world.author.commit({ 'add.js': CALCULATOR['add.js'] });
  world.model.script = BLOCKERS;
  expect(await push(world, 'HEAD')).toMatchObject({ code: 1, stdout: expect.stringContaining(ADD.title) });
});

test('the record outlives the names of its branch and its base, and the hook says whose ids it prints', async () => {
  const world = await branch({ 'max.js': CALCULATOR['max.js'] });
  const { author } = world;
  author.sh('git branch parent main; git config core.hooksPath hooks');
  await run(world, [...READING, '--base', 'parent']);
  author.sh('git branch -qD parent; git branch -m renamed');
  expect(await run(world, ['check'])).toMatchObject({ code: 1, stdout: expect.stringContaining('BUG-001') });

  await run(world, ['init', '--hook']);
  expect(author.read('hooks/pre-push')).not.toContain(BUNDLE);
  author.sh('git checkout -q --orphan pages; git commit -qm Pages');
  expect((await push(world, 'pages')).code).toBe(0);
  expect(await push(world, 'renamed')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Check out renamed first'),
  });
});

test("init --agent writes a skill where both tools look, and keeps a person's own", async () => {
  const world = await branch();
  await run(world, ['init', '--agent']);
  const [claude, codex] = ['.claude', '.agents'].map((folder) =>
    world.author.read(`${folder}/skills/pr-debate/SKILL.md`),
  );
  expect([parse(claude!.split('---')[1]!), codex]).toEqual([
    { name: 'pr-debate', description: expect.stringMatching(/^[^<>]{1,1024}$/) },
    claude,
  ]);
  expect(existsSync(join(world.author.dir, '.github'))).toBe(false);
  world.author.write({ '.agents/skills/pr-debate/SKILL.md': 'Mine.' });
  expect((await run(world, ['init', '--agent'])).stderr).toContain('--force');
});
