import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { withShared } from '../../src/settings/extends.js';
import { fileLayer } from '../../src/settings/file-layer.js';
import { flatLayer } from '../../src/settings/layer.js';
import { resolveSettings } from '../../src/settings/settings.js';
import { CONFIG_TOKEN } from '../support/github-contents.js';
import { Repository } from '../support/repository.js';
import { ADD, CALCULATOR, knowing, setup } from '../support/setup.js';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'extends-')));
afterAll(() => {
  rmSync(folder, { recursive: true });
});
new Repository(folder).write({
  'shared/team.yml': 'extends: company.yml\nmax-passes: 2',
  'shared/company.yml': 'threshold: 0.9',
  'checkout-2/team.yml': { symlink: '../shared/company.yml' },
  'checkout/own.yml': 'threshold: 0.1',
  'checkout/out': { symlink: '../shared' },
  'link.yml': { symlink: 'checkout/own.yml' },
  'through.yml': { symlink: join(folder, 'checkout/out/company.yml') },
  alias: { symlink: 'checkout' },
  'loop.yml': { symlink: 'loop.yml' },
});

async function load(own: string, hosted: Record<string, string> = {}, given = flatLayer({}, 'The input ')) {
  const layers = await withShared([fileLayer('own.yml', own), given], {
    checkouts: [join(folder, 'alias')],
    download: ({ owner, repo, path, ref }) => Promise.resolve(hosted[[owner, repo, path, ref].join(' ')]!),
  });
  return resolveSettings(layers);
}

const EXTENDS = 'extends: org/.github/review/a.yml@release/v1\n';
const A = 'org .github review/a.yml release/v1';

test("the repository's file wins, rules add up, and other lists are replaced", async () => {
  const shared = `threshold: 0.9
max-passes: 2
skip-authors: [a]
path-filters: ['!vendor/**']
suppress: [{ path: old/** }]
path-instructions: [{ path: a/**, instructions: Shared. }]
prices: { 'openai:a': { input: 1, output: 1 } }
panel: { Data_Base: { brief: Shared., paths: [db/**] } }`;
  const own = `${EXTENDS}threshold: 0.5
skip-authors: [b]
path_filters: ['!gen/**']
path-instructions: [{ path: a/**, instructions: Own. }]
prices: { 'openai:b': { input: 2, output: 2 } }
panel: { data-base: { paths: [sql/**] } }`;
  expect(await load(own, { [A]: shared })).toMatchObject({
    threshold: 0.5,
    maxPasses: 2,
    skipAuthors: ['b'],
    pathFilters: ['!vendor/**', '!gen/**'],
    suppress: [{ path: 'old/**' }],
    pathInstructions: [{ instructions: 'Shared.' }, { instructions: 'Own.' }],
    prices: { 'openai:a': { input: 1 }, 'openai:b': { input: 2 } },
    panel: { 'data-base': { brief: 'Shared.', paths: ['sql/**'] } },
  });
  const flags = flatLayer({ pathFilters: 'src/**' }, '--');
  expect((await load(own, { [A]: shared }, flags)).pathFilters).toEqual(['src/**']);
});

test('the input replaces the key, and a file on the runner may extend its neighbour', async () => {
  const input = flatLayer({ extends: join(folder, 'checkout/../shared/team.yml') }, 'The input ');
  expect(await load(EXTENDS, { [A]: 'mode: loop' }, input)).toMatchObject({
    mode: 'debate',
    threshold: 0.9,
    maxPasses: 2,
  });
  expect((await load(`extends: ${folder}/checkout-2/team.yml`)).threshold).toBe(0.9);
});

test.each([
  'checkout/own.yml',
  'shared/../checkout/own.yml',
  'alias/own.yml',
  'link.yml',
  'checkout/out/company.yml',
  'through.yml',
  'checkout/absent.yml',
])('a pull request could decide what %s holds, so it is refused', async (path) => {
  await expect(load(`extends: ${folder}/${path}`)).rejects.toThrow(
    /own.yml, line 1: extends leads into the checkout/,
  );
});

const chain = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`o r ${n} v`, `extends: o/r/${n + 1}@v`]));

test.each<[string, Record<string, string>, RegExp]>([
  [`extends: ${folder}/absent.yml`, {}, /absent.yml cannot be read/],
  [`extends: ${folder}/loop.yml`, {}, /loop.yml cannot be read/],
  ['extends: org/repo/a.yml', {}, /owner\/repo\/path@ref/],
  ['extends: https://example.com/a.yml', {}, /cannot be a web address/],
  ['extends: org/repo/a.yml@refs/pull/7/head', {}, /names a pull request/],
  ['extends: [a, b]', {}, /extends must be text/],
  ['extends: o/r/1@v', chain, /more than 5/],
  [EXTENDS, { [A]: 'extends: o/r/b@v', 'o r b v': EXTENDS }, /cycle: .*a.yml@release\/v1 → o\/r\/b@v → /],
  [EXTENDS, { [A]: `extends: ${folder}/shared/company.yml` }, /this file is in a repository/],
  [EXTENDS, { [A]: '\ntreshold: 1' }, /a.yml@release\/v1, line 2: treshold is not a known key/],
  [`${EXTENDS}path-filters: [a]`, { [A]: "path-filters:\n- b\n- '!**'" }, /v1, line 3: path-filters has/],
  [
    `${EXTENDS}path-filters:\n- '!**'\n- a`,
    { [A]: 'path-filters: [b]' },
    /own.yml, line 3: path-filters has/,
  ],
  [
    `${EXTENDS}panel: { red: { brief: a } }`,
    { [A]: 'panel: { db: { paths: a } }' },
    /v1, line 1: panel.db is a new/,
  ],
])('%j with %j is refused, and the message says where', async (own, hosted, message) => {
  await expect(load(own, hosted)).rejects.toThrow(message);
});

test('shared settings that cannot be read fail the run, and a change to them is reviewed again', async () => {
  const name = 'org/private-rules/teams/pr-debate.yml@v1';
  const file = (shared: string) => ({
    '.github/pr-debate.yml': `extends: ${shared}\nstatus-name: rules\nmode: review\n`,
  });
  const world = await setup(file(name), { ...CALCULATOR, ...file('org/lax/a.yml@v1') }, knowing(ADD));
  Object.assign(world.github.contents.files, {
    [name]: 'reviewers: white',
    'org/lax/a.yml@v1': 'reviewers: red',
  });

  const denied = await world.run();
  expect([denied.code, denied.report.reason, world.model.calls]).toEqual([
    1,
    expect.stringMatching(/cannot be read.*config-token.*org\/private-rules/),
    [],
  ]);
  expect(world.github.status()).toMatchObject({ context: 'rules', state: 'error' });

  const run = () => world.run({ inputs: { 'config-token': CONFIG_TOKEN } });
  await run();
  await run();
  expect(world.model.calls.map(({ reviewer }) => reviewer)).toEqual(['white']);
  world.github.contents.files[name] += '\nmax-comments: 5';
  await run();
  expect(world.model.calls).toHaveLength(2);

  world.github.contents.files[name] = `threshold: ${CONFIG_TOKEN}\ndry-run: true`;
  const writes = world.github.writes.length;
  const broken = await run();
  expect(broken.report).toMatchObject({
    verdict: 'incomplete',
    reason: expect.stringContaining('line 1: threshold'),
  });
  expect(JSON.stringify(broken)).not.toContain(CONFIG_TOKEN);
  expect(world.github.writes).toHaveLength(writes);

  const doctor = await world.cli(['doctor', '--extends', 'org/lax/a.yml@v1'], world.githubEnv);
  expect(doctor.stdout).toMatch(/ok +settings: mode review, reviewers red,/);
});
