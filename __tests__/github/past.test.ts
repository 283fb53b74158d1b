import { expect, test } from '@jest/globals';
import { readPrecedents } from '../../src/context/earlier-pulls.js';
import { GitHub } from '../../src/github/api/client.js';
import { accessOf } from '../../src/github/api/pulls.js';
import { pastComments } from '../../src/github/past.js';
import { Markers, pack } from '../../src/github/publish/markers.js';
import { numbered } from '../../src/record/log.js';
import { flatLayer } from '../../src/settings/layer.js';
import { combine } from '../../src/settings/settings.js';
import { dismissed, open } from '../support/findings.js';
import { BOT, GitHubServer, TOKEN } from '../support/github-server.js';
import { silentLogger } from '../support/scripted-run.js';

async function withGitHub(use: (server: GitHubServer, github: GitHub) => Promise<void>) {
  const server = await new GitHubServer({} as any).start();
  const address = { token: TOKEN, repository: 'org/repo', apiUrl: server.url, serverUrl: server.url };
  await use(server, new GitHub(address, new AbortController().signal)).finally(() => {
    server.stop();
  });
  expect(server.violations).toEqual([]);
}

function dismissal(reason: string, user: object = BOT) {
  const tag = {
    to: 1,
    key: '',
    head: '',
    about: open(),
    events: numbered([], [dismissed('BUG-001', { reason })]),
  };
  return { id: 1, path: 'a.js', user, body: new Markers('x').line('answer', pack(tag)) };
}

test.each([
  ['old comments', '2020-01-01T00:00:00Z', true, ['new'], 1],
  ['a busy month', new Date().toISOString(), true, ['new', 'third page'], 3],
  ['learn: false', '', false, [], 0],
])('learning, with %s', (_, created, learn, reasons, pages) =>
  withGitHub(async (server, github) => {
    const talk = (n: number) => Array(n).fill({ id: 2, path: 'a.js', body: 'Fine.', created_at: created });
    const pasted = dismissal('pasted', { login: 'author', type: 'User' });
    server.pastComments.push(
      dismissal('new'),
      pasted,
      ...talk(250),
      dismissal('third page'),
      ...talk(99),
      dismissal('too far'),
    );
    const subject: any = pastComments(github, 7);
    const sent = () => server.requests.filter(({ id }) => id.endsWith('for-repo')).length;

    const found = await readPrecedents({
      subject,
      settings: combine([flatLayer({ learn }, '')]),
      logger: silentLogger(),
    });
    expect([found.map(({ reason }) => reason), sent()]).toEqual([reasons, pages]);
    await subject.pastRemarks();
    expect(sent()).toBe(3);
  }),
);

test.each([
  [{ permission: 'write', role_name: 'maintain' }, 'maintain'],
  [{ permission: 'admin', role_name: 'admin' }, 'maintain'],
  [{ permission: 'write', role_name: 'write' }, 'write'],
  [{ permission: 'read', role_name: 'triage' }, 'read'],
])('the access of %j', async (data, access) => {
  const repos = { getCollaboratorPermissionLevel: () => Promise.resolve({ data }) };
  expect(await accessOf({ octokit: { rest: { repos } } } as any, 'maria')).toBe(access);
});
