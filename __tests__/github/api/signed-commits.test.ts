import { expect, test } from '@jest/globals';
import { Git } from '../../../src/change/git.js';
import { Remote } from '../../../src/change/remote.js';
import { isOurCommit } from '../../../src/fixing/commits.js';
import { GitHub } from '../../../src/github/api/client.js';
import { downloadSettings } from '../../../src/github/api/shared-settings.js';
import { signedDelivery } from '../../../src/github/api/signed-commits.js';
import { Markers } from '../../../src/github/publish/markers.js';
import { readStored } from '../../../src/github/publish/stored.js';
import { APP_TOKEN } from '../../support/github-contents.js';
import { PUSH_TOKEN, TOKEN } from '../../support/github-server.js';
import { ADD, bug, CALCULATOR, findingOf, knowing, MAX, setup, setupReading } from '../../support/setup.js';
import type { World } from '../../support/world.js';

const client = ({ github: { url } }: World, token = TOKEN) =>
  new GitHub({ token, repository: 'org/repo', apiUrl: url, serverUrl: url }, new AbortController().signal);

test("a loop's signed commits keep modes, land in one update, go by the server's ids, and stay ours", async () => {
  const world = await setupReading(
    {},
    { ...CALCULATOR, 'add.js': { executable: CALCULATOR['add.js'] } },
    knowing(ADD, MAX),
  );
  const { bare, github } = world;
  for (const name of ['a', 'b']) {
    world.push({ [name]: '' }, 'main', 'Add\n\nSigned-off-by: A <a@example.com>');
  }
  const reviewed = github.headSha;
  github.readOnly.add('contents');
  const inputs = { mode: 'loop', reviewers: 'red,white', 'sign-commits': 'true', 'push-token': APP_TOKEN };
  const { report, outputs } = await world.run({ inputs });

  const commits = bare.git('rev-list', '--reverse', `${reviewed}..feature`).split('\n');
  expect([github.contents.updates, github.pushes, commits.length]).toEqual([[APP_TOKEN], [], 2]);
  expect(bare.git('log', '--format=%cn', `${reviewed}..feature`)).toBe('GitHub\nGitHub');
  expect(bare.git('log', '-1', '--format=%(trailers:keyonly)', 'feature')).toBe(
    'Signed-off-by\nPr-Debate-Fix',
  );
  expect(bare.git('ls-tree', 'feature', 'add.js')).toMatch(/^100755/);
  expect(world.fileAtHead('add.js') + world.fileAtHead('max.js')).toMatch(/a \+ b[^]*a > b/);
  expect(report.findings.map(({ fix, reason }) => [fix.commit, reason]).sort()).toEqual(
    commits.map((commit) => [commit, `Fixed in ${commit.slice(0, 7)}.`]).sort(),
  );
  expect([outputs['head-sha'], github.status().state]).toEqual([github.headSha, 'success']);
  expect(github.status(reviewed).description).toContain(github.headSha.slice(0, 7));
  const { events: record } = await readStored(client(world), 7, new Markers('pr-debate'));
  const known = bare.git('rev-list', 'feature').split('\n');
  expect(record.at(-1)).toMatchObject({ kind: 'reviewed', commit: github.headSha });
  expect(known).toEqual(expect.arrayContaining(JSON.stringify(record).match(/\b[\da-f]{40}\b/g)!));

  // Other settings, so that the verdict is not simply reused.
  const next = bug('add.js', 1, 'a + b', 'b + a', 'Operand order', { category: 'performance' });
  world.model.script = knowing(next);
  const later = await world.run({ inputs: { ...inputs, mode: 'debate' } });
  expect([findingOf(later.report, next).fix.status, github.headSha]).toEqual(['none', commits[1]]);

  const copied = world.push({ 'more.js': '1' }, 'feature', bare.git('log', '-1', '--format=%B', 'feature'));
  expect(await isOurCommit(new Git(world.author.dir), copied)).toBe(false);
});

test('the branch takes a signed copy of the tested tree or nothing, and a refusal names its remedy', async () => {
  const world = await setup({}, CALCULATOR);
  const { author, bare, github } = world;
  const from = github.headSha;
  const remote = await Remote.open({ slug: 'org/repo', url: bare.dir, token: undefined }, author.dir, '');
  const fix = author.commit({ 'größe/new.test.js': Buffer.from('\xe9\r\n', 'latin1') });
  const deliver = (token?: string, commit = fix) =>
    signedDelivery(client(world, token), remote, 'feature', from).deliver!(commit);

  expect(await deliver(PUSH_TOKEN)).toMatch(/did not sign the commit \(unsigned\).*push-token/);
  expect(await deliver(TOKEN, author.commit({ 'add.js': null }))).toMatch(/not the one that was tested/);
  github.readOnly.add('contents');
  expect(await deliver()).toMatch(/grant `contents: write`/);
  github.fault = (id) =>
    id === 'git/update-ref'
      ? { status: 422, message: 'Changes must be made through a pull request' }
      : undefined;
  expect(await deliver(APP_TOKEN)).toBe(
    'GitHub refused the signed commit (Changes must be made through a pull request)',
  );

  // The author drops a commit meanwhile. An update without force would bring it back.
  bare.git('update-ref', 'refs/heads/feature', 'main');
  expect([await deliver(APP_TOKEN), github.contents.updates]).toEqual([
    'the branch moved during the review',
    [],
  ]);

  bare.git('update-ref', 'refs/heads/feature', from);
  github.fault = (id) =>
    id === 'git/update-ref' && github.contents.updates.length === 0 ? 'stored-then-502' : undefined;
  expect(await deliver(APP_TOKEN)).toBeUndefined();
  expect(bare.git('rev-parse', 'feature^', 'feature^{tree}')).toBe(
    author.git('rev-parse', from, `${fix}^{tree}`),
  );
});

test('a shared file that is too large for the API to send does not pass for an empty one', async () => {
  const world = await setup({}, {});
  world.github.contents.files['o/r/a.yml@v'] = Buffer.alloc(2 ** 20 + 1, '#');
  const file = { name: 'o/r/a.yml@v', owner: 'o', repo: 'r', path: 'a.yml', ref: 'v' };
  await expect(downloadSettings(client(world), file, 'config-token')).rejects.toThrow('over the limit');
});
