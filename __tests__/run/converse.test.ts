import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { TOKEN } from '../support/github-server.js';
import { KEYS } from '../support/model-server.js';
import { Repository } from '../support/repository.js';
import { finding, raw, reviewOf, votes, type Call } from '../support/script.js';
import { ADD, CALCULATOR, knowing, numbered, outcomes, setup, setupReading } from '../support/setup.js';
import type { World } from '../support/world.js';

const converse = (world: World, inputs: object = {}) => ({
  inputs: {
    mode: 'converse',
    reviewers: 'conventions, checklist',
    adversary: 'openai:local-model',
    'openai-base-url': `${world.model.url}/v1`,
    ...inputs,
  },
});
const at = (line: number, title: string) =>
  finding('v.js', line, `const v${line} =`, title, { severity: 'minor' });
const refute = (line: number) => ({ choice: 'refute', path: 'v.js', evidence: `const v${line} =` });

test('every finding lands in its section of the consensus', async () => {
  const own: Record<string, object[]> = {
    conventions: [at(1, 'Shared'), at(11, 'Ours'), at(31, 'Mistaken')],
    checklist: [at(11, 'Ours')],
    adversary: [at(1, 'Shared'), at(21, 'Theirs'), at(41, 'Contested'), at(51, 'Doubted')],
  };
  const world = await setup(
    {},
    { 'v.js': numbered(60) },
    {
      review: ({ reviewer }) => reviewOf(...own[reviewer]!),
      examine: (call) =>
        votes(call, ({ title }) => {
          if (title === 'Mistaken' || (title === 'Contested' && call.reviewer === 'panel')) return refute(2);
          return title === 'Doubted' ? 'unsure' : 'confirm';
        }),
    },
  );
  const agents = new Set<string | undefined>();
  world.model.server.on('request', ({ headers }) => agents.add(headers['user-agent']?.split(' ')[0]));
  const { report, jobSummary } = await world.run(converse(world));
  expect(agents).toEqual(new Set(['Anthropic/JS', 'OpenAI/JS']));

  const titles = (ids: string[]) => ids.map((id) => report.findings.find((found) => found.id === id)!.title);
  expect(
    Object.entries<string[]>(report.converse!.findings).map(([section, ids]) => [section, titles(ids)]),
  ).toEqual([
    ['both', ['Shared']],
    ['panel', ['Ours']],
    ['adversary', ['Theirs']],
    ['unresolved', ['Contested', 'Doubted']],
    ['dropped', ['Mistaken']],
  ]);
  expect(outcomes(report)).toMatchObject({ Contested: 'escalated', Doubted: 'open' });
  expect(report.converse!.rounds.map(({ findings }) => findings)).toEqual([5, 2, 1]);
  expect([report.converse!.stop, report.verdict]).toEqual(['no_progress', 'comment']);
  expect(jobSummary).toMatch(
    /Unresolved \(2\)[^]*\*\*adversary\*\* raised it[^]*\*\*panel\*\* refutes[^]*Round 3/,
  );
  expect(new Set(world.model.of('examine').map(({ reviewer, api }) => `${reviewer} ${api}`))).toEqual(
    new Set(['panel anthropic', 'adversary chat']),
  );
});

test.each([
  ['settled', 1, () => 'confirm'],
  ['max_rounds', 4, (call: Call, quote: number) => (call.reviewer === 'panel' ? refute(quote) : 'confirm')],
])('the rounds stop as %s', async (stop, rounds, vote) => {
  let quote = 1;
  const world = await setup(
    {},
    { 'v.js': numbered(60) },
    {
      review: ({ reviewer }) => reviewOf(...(reviewer === 'adversary' ? [at(1, 'Theirs')] : [])),
      examine: (call) => votes(call, () => vote(call, ++quote)),
    },
  );
  const { converse: log } = (await world.run(converse(world))).report;
  expect([log!.stop, log!.rounds.length]).toEqual([stop, rounds]);
});

function withCli(world: World, script: string, inputs: object = {}) {
  new Repository(join(world.dir, 'bin')).write({ codex: { executable: `#!/bin/sh\n${script}` } });
  const options = converse(world, { adversary: 'codex', 'openai-api-key': KEYS.openai, ...inputs });
  return { ...options, env: { PATH: `${world.dir}/bin:${process.env.PATH}` } };
}

test.each([
  ['crashes', 'echo out of memory >&2; exit 3', 'failed', /out of memory/],
  ['hangs', 'touch "$TMPDIR/litter"; sleep 7003 & wait', 'timeout', /reviewer-timeout/],
  ['answers in prose', 'echo Looks good to me', 'unparseable', /Looks good to me/],
])(
  "an adversary that %s gives incomplete, with the panel's findings kept",
  async (_, script, status, reason) => {
    const world = await setup({}, CALCULATOR, knowing(ADD));
    const { report } = await world.run(withCli(world, script, { 'reviewer-timeout': '5' }));
    expect(report.reviewers.at(-1)).toMatchObject({ id: 'adversary', status });
    expect([report.verdict, report.reason, outcomes(report)]).toEqual([
      'incomplete',
      expect.stringMatching(reason),
      { [ADD.title]: 'open' },
    ]);
    expect(readdirSync(world.temporary)).toEqual([]);
  },
);

test('a CLI gets a 300 KB prompt on stdin, an empty folder, a fresh HOME and only its own key', async () => {
  const world = await setup({}, { 'big.js': numbered(16_000) });
  const script = `{ wc -c; ls -A; echo "$PWD"; env; } > ${world.dir}/seen; echo '${JSON.stringify(reviewOf())}'`;
  const { report } = await world.run(withCli(world, script, { 'max-cost-usd': '20' }));

  const [size, folder, ...env] = readFileSync(join(world.dir, 'seen'), 'utf8').split('\n');
  expect([report.verdict, Number(size) > 300_000, folder]).toEqual([
    'approve',
    true,
    expect.stringContaining(world.temporary),
  ]);
  expect(env).toContainEqual(expect.stringContaining(`HOME=${world.temporary}`));
  expect([KEYS.openai, KEYS.anthropic, TOKEN].filter((key) => env.join().includes(key))).toEqual([
    KEYS.openai,
  ]);
});

test.each([
  ['gemini', /gemini CLI is not installed.*npm install -g @google\/gemini-cli/],
  ['copilot', /adversary must be a model name.*codex, gemini and claude/],
  ['', /needs an adversary/],
])('the adversary "%s" is refused before any spending', async (adversary, message) => {
  const world = await setup({}, CALCULATOR);
  const { report } = await world.run({ ...converse(world, { adversary }), env: { PATH: '/usr/bin:/bin' } });
  expect([report.reason, world.model.calls]).toEqual([expect.stringMatching(message), []]);
});

test('Red on another vendor reads with tools, and its unknown price is never zero', async () => {
  const settings = 'panel: { red: { model: "openai:local-model" } }\nfix: off\n';
  const world = await setupReading(
    { '.github/pr-debate.yml': settings, 'lib.js': 'SECRET SAUCE' },
    CALCULATOR,
    {
      review: ({ text }) =>
        text.includes('SECRET SAUCE')
          ? reviewOf(ADD.finding)
          : raw({ tools: [{ name: 'read_file', input: { path: 'lib.js' } }] }),
    },
  );
  const inputs = { 'openai-base-url': `${world.model.url}/v1`, 'dry-run': 'true' };
  const { report, outputs, jobSummary } = await world.run({ inputs });
  expect(report.findings[0]!.raisedBy).toEqual(['red', 'white', 'green']);
  expect(report.costs).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ model: 'openai:local-model', usd: null }),
      expect.objectContaining({ model: 'claude-sonnet-5-6', usd: expect.any(Number) }),
    ]),
  );
  expect([report.costUsd, outputs['cost-usd'], jobSummary]).toEqual([
    null,
    'unknown',
    expect.stringContaining('price unknown'),
  ]);

  world.push(
    { '.github/pr-debate.yml': `${settings}prices: { "openai:local-model": { input: 1, output: 2 } }` },
    'main',
  );
  const priced = (await world.run({ inputs })).report.costs.find(({ model }) => model.startsWith('openai'));
  expect(priced!.usd).toBeCloseTo((priced!.tokens.input + 2 * priced!.tokens.output) / 1e6, 9);
});

test('a panel on a local server needs no key, and does without tools where they are refused', async () => {
  const world = await setupReading({}, CALCULATOR, knowing(ADD));
  world.model.refusesTools = true;
  const inputs = {
    model: 'openai:local-model',
    'openai-base-url': `${world.model.url}/v1`,
    'anthropic-api-key': '',
  };
  expect(outcomes((await world.run({ inputs })).report)).toEqual({ [ADD.title]: 'fixed' });
});

test('usage that is only partly reported is estimated', async () => {
  const answer = raw({
    tools: [{ name: 'submit_review', input: reviewOf() }],
    usage: { prompt_tokens: 100 },
  });
  const world = await setup({}, CALCULATOR, { review: () => answer });
  const { stdout } = await world.cli(['--json', '--model', 'openai:local-model'], {
    OPENAI_BASE_URL: `${world.model.url}/v1`,
  });
  expect(JSON.parse(stdout).costs[0].tokens.output).toBeGreaterThan(0);
});
