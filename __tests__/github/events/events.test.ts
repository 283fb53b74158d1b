import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { raw } from '../../support/script.js';
import { ADD, CALCULATOR, critical, knowing, MAX, setup, setupReading, until } from '../../support/setup.js';

const NO_KEY = { inputs: { 'anthropic-api-key': '' } };

test.each([
  ['someone without write access', '/pr-debate override Trust me.', 'stranger'],
  ['a bot', '/pr-debate review', 'helper[bot]'],
  ['a person quoting it', '> /pr-debate review\n\nDid this work?', 'maintainer'],
])('a command from %s changes nothing and spends nothing', async (_, body, login) => {
  const world = await setupReading({}, CALCULATOR);
  world.github.access['helper[bot]'] = 'write';
  const { code, outputs } = await world.comment(body, login);
  expect([code, outputs.verdict, world.github.writes, world.model.calls]).toEqual([0, 'skipped', [], []]);
});

test('help and mistakes are answered, and leave the status alone', async () => {
  const world = await setupReading({}, CALCULATOR);
  await world.comment('/pr-debate help');
  await world.comment('/pr-debate dismiss SEC-009 Not real.');
  const [, help, , complaint] = world.github.comments.map(({ body }) => body);
  expect([help, complaint]).toEqual([
    expect.stringContaining('/pr-debate override'),
    expect.stringContaining('SEC-009 is not an open finding'),
  ]);
  expect([world.github.statuses, world.github.reactions.length]).toEqual([[], 2]);
});

test('a fork whose branch is called main is reviewed on request, and none of it runs', async () => {
  const world = await setup(
    { '.github/pr-debate.yml': 'test-command: touch ../ran\nprove: true\nmode: loop' },
    CALCULATOR,
    knowing(ADD),
  );
  world.fork('main');
  const [main, head] = [world.bare.git('rev-parse', 'main'), world.github.headSha];
  expect((await world.run(NO_KEY)).report).toMatchObject({
    verdict: 'incomplete',
    reason: expect.stringContaining('/pr-debate review'),
  });

  const runs = [
    await world.comment('/pr-debate fix'),
    await world.run({ event: 'pull_request_target', checkout: 'base', inputs: { mode: 'debate' } }),
  ];
  for (const { report } of runs) {
    expect(report).toMatchObject({
      reviewedSha: head,
      findings: [{ outcome: 'open', fix: { status: 'offered', tested: false } }],
    });
  }
  expect([existsSync(join(world.dir, 'ran')), existsSync(join(world.workspace.dir, 'add.js'))]).toEqual([
    false,
    false,
  ]);
  expect([world.github.pushes, world.bare.git('rev-parse', 'main'), world.github.status(main)]).toEqual([
    [],
    main,
    undefined,
  ]);
});

test("Dependabot is skipped without a key, but a person's push to its branch is reviewed", async () => {
  const world = await setupReading({}, { 'package-lock.json': '{}', 'package.json': '{}' });
  world.github.pull.author = 'dependabot[bot]';
  expect([(await world.run(NO_KEY)).outputs.verdict, world.github.status().state]).toEqual([
    'skipped',
    'success',
  ]);

  world.push(CALCULATOR);
  const pull = world.github.describePull();
  for (const action of ['synchronize', 'edited']) {
    const payload = {
      action,
      sender: { login: action === 'edited' ? 'dependabot[bot]' : 'author' },
      pull_request: pull,
    };
    expect((await world.run({ payload })).outputs.verdict).toBe('approve');
  }
});

test('nothing but skipped files passes without a key, and says why', async () => {
  const world = await setupReading({}, { 'yarn.lock': 'x', 'README.md': 'x' });
  const { report, jobSummary } = await world.run(NO_KEY);
  expect([report.verdict, world.github.status().state, world.github.comments]).toEqual([
    'skipped',
    'success',
    [],
  ]);
  expect(jobSummary).toContain('`yarn.lock` skipped: lock file');
});

test('a draft stays pending, and is reviewed when ready; a closed pull request gets no status', async () => {
  const world = await setupReading({}, CALCULATOR);
  world.github.pull.state = 'closed';
  expect([(await world.run()).outputs.verdict, world.github.writes]).toEqual(['skipped', []]);
  Object.assign(world.github.pull, { state: 'open', draft: true });
  expect([(await world.run()).outputs.verdict, world.github.status().state]).toEqual(['skipped', 'pending']);
  world.github.pull.draft = false;
  expect([(await world.run()).outputs.verdict, world.github.status().state]).toEqual(['approve', 'success']);
});

test('the merge queue gets an error without a review, and a failure after a blocking one', async () => {
  const world = await setupReading({}, CALCULATOR, knowing(ADD, MAX));
  const sha = world.bare.git('rev-parse', 'main');
  const queue = () =>
    world.run({
      event: 'merge_group',
      payload: { merge_group: { head_sha: sha, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${sha}` } },
    });
  expect([(await queue()).outputs.verdict, world.github.status(sha).state]).toEqual(['incomplete', 'error']);
  await world.run({ inputs: { fix: 'off' } });
  expect([(await queue()).code, world.github.status(sha).state]).toEqual([1, 'failure']);
});

test("a dispatch takes the branch's pull request, or else reports on the branch to the job summary alone", async () => {
  const world = await setupReading({}, CALCULATOR, knowing(ADD));
  const dispatch = (inputs = {}) =>
    world.run({
      event: 'workflow_dispatch',
      payload: { ref: 'refs/heads/feature' },
      checkout: 'head',
      inputs,
    });
  world.github.pull.state = 'closed';
  expect([(await dispatch()).jobSummary, world.github.writes, world.github.pushes]).toEqual([
    expect.stringContaining(ADD.title),
    [],
    [],
  ]);

  world.github.pull.state = 'open';
  await dispatch({ mode: 'loop', fix: 'off' });
  // The verdict could be reused, but a dispatched loop is a request for fixes.
  expect((await dispatch({ mode: 'loop' })).outputs['fixed-count']).toBe('1');
  expect(world.github.summaries).toHaveLength(1);
});

test.each([
  ['never', 0, 'success', /Shadow mode/],
  ['comment', 1, 'failure', /Comments/],
])('fail-on: %s', async (failOn, code, state, description) => {
  const world = await setupReading(
    {},
    CALCULATOR,
    failOn === 'never' ? { review: () => raw({}) } : knowing(ADD),
  );
  expect((await world.run({ inputs: { 'fail-on': failOn, fix: 'off' } })).code).toBe(code);
  expect(world.github.status()).toMatchObject({ state, description: expect.stringMatching(description) });
});

test('SIGINT during the review leaves no pending status', async () => {
  const world = await setupReading({}, CALCULATOR, { review: () => raw({ fault: 'hang' }) });
  const { child, finished } = world.start();
  await until(() => world.model.calls.length > 0);
  child.kill('SIGINT');
  expect([(await finished).report.reason, world.github.status().state]).toEqual([
    'The run was cancelled.',
    'error',
  ]);
});

test('each missing permission is a warning that names it, and the job summary has everything', async () => {
  const world = await setupReading({}, CALCULATOR, knowing(ADD));
  for (const scope of ['statuses', 'pull-requests', 'contents']) world.github.readOnly.add(scope);
  const { log, jobSummary, code } = await world.run();
  for (const scope of world.github.readOnly) {
    expect(log).toMatch(new RegExp(`^::warning::.*${scope}: write`, 'm'));
  }
  expect([code, jobSummary]).toEqual([
    0,
    expect.stringMatching(/Addition subtracts[^]*\+exports.add = \(a, b\) => a \+ b/),
  ]);
});

test('a thread that cannot be resolved is a warning that names contents: write', async () => {
  const world = await setupReading({}, CALCULATOR, knowing(ADD));
  await world.run({ inputs: { fix: 'off' } });
  world.push({ 'add.js': 'exports.add = (a, b) => a + b;\n' });
  world.github.readOnly.add('contents');
  expect((await world.run()).report.warnings).toEqual([
    expect.stringMatching(/Could not resolve.*contents: write/),
  ]);
  expect(world.github.reviewComments[0].resolved).toBe(false);
});

test('GitHub Enterprise Server and the model are both reached through a proxy', async () => {
  const world = await setupReading({}, CALCULATOR, knowing(ADD));
  const ports: Record<string, string> = {
    'ghes.invalid': new URL(world.github.url).port,
    'model.invalid': new URL(world.model.url).port,
  };
  const tunnelled = new Set<string>();
  const proxy = createServer().on('connect', (request, socket) => {
    const host = request.url!.split(':')[0]!;
    tunnelled.add(host);
    const upstream = connect(Number(ports[host]), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket
      .on('error', () => undefined)
      .pipe(upstream.on('error', () => undefined))
      .pipe(socket);
  });
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  try {
    const { report } = await world.run({
      inputs: { 'anthropic-base-url': 'http://model.invalid', fix: 'off' },
      env: {
        // As curl takes it, without a scheme.
        http_proxy: `127.0.0.1:${(proxy.address() as AddressInfo).port}`,
        no_proxy: '127.0.0.1',
        GITHUB_API_URL: 'http://ghes.invalid/api/v3',
        GITHUB_SERVER_URL: 'http://ghes.invalid',
      },
    });
    expect([report.verdict, report.warnings, [...tunnelled]]).toEqual([
      'comment',
      [],
      ['ghes.invalid', 'model.invalid'],
    ]);
    expect(world.github.summaries[0].body).toContain('http://ghes.invalid/org/repo/blob/');
  } finally {
    proxy.close();
  }
});

test.each([
  ['reviewed', CALCULATOR],
  ['skipped', { 'README.md': 'x' }],
])('a pull request that was %s for another base is an error in the merge queue', async (_, head) => {
  const world = await setupReading({}, head);
  await world.run();
  world.bare.git('branch', 'release', 'main');
  world.github.pull.base = 'release';
  const sha = world.bare.git('rev-parse', 'release');
  const payload = {
    merge_group: { head_sha: sha, head_ref: `refs/heads/gh-readonly-queue/release/pr-7-${sha}` },
  };
  const { report } = await world.run({ event: 'merge_group', payload });
  expect([report.reason, world.github.status(sha).state]).toEqual([
    expect.stringContaining('another base'),
    'error',
  ]);
});

test("in a stack, the trunk's settings and rules apply, and only the pull request's own files are reviewed", async () => {
  const world = await setupReading({ 'AGENTS.md': 'TRUNK RULE' }, {}, knowing(critical(ADD)));
  world.push({ '.github/pr-debate.yml': 'fail-on: never', 'AGENTS.md': 'LOWER RULE' });
  world.bare.git('branch', 'lower', 'feature');
  world.push(CALCULATOR);
  Object.assign(world.github.pull, { base: 'lower', stack: { base: { ref: 'main' } } });
  const { report } = await world.run({ inputs: { fix: 'off' } });
  expect([world.github.status().state, report.files.map(({ path }) => path)]).toEqual([
    'failure',
    Object.keys(CALCULATOR),
  ]);
  expect(world.model.calls[0]!.text).toContain('TRUNK RULE');
});
