import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeRefusal, Remote } from '../../src/change/remote.js';
import { withScratch } from '../../src/system/files.js';
import { Repository } from '../support/repository.js';

test("a real server's refusal is one sentence with its reason", () =>
  withScratch(async (folder) => {
    const [server, local] = [
      Repository.init(join(folder, 'server'), '--bare'),
      Repository.init(join(folder, 'local')),
    ];
    const from = local.commit({ a: '1' });
    local.git('push', server.dir, 'main');
    server.write({
      'hooks/pre-receive': { executable: '#!/bin/sh\necho "error: The branch is frozen."; exit 1\n' },
    });
    const remote = await Remote.open(
      { slug: 'org/repo', url: server.dir, token: undefined },
      local.dir,
      folder,
    );
    expect(await remote.push('main', from, local.commit({ a: '2' }))).toBe(
      'the push was refused (The branch is frozen)',
    );
  }));

const rejected = (why: string) =>
  `To https://github.com/org/repo.git\n ! [remote rejected] abc -> feature (${why})\nerror: failed to push some refs`;

test.each([
  [
    `remote: error: GH013: Repository rule violations found for refs/heads/feature.\nremote: Review all repository rules at https://github.com/org/repo/rules\nremote: \nremote: - Commits must have verified signatures.        \nremote:   Found 1 violation:\n${rejected('push declined')}`,
    '(Commits must have verified signatures)',
  ],
  [
    `remote: error: GH006: Protected branch update failed for refs/heads/feature.\nremote: error: Changes must be made through a pull request.\n${rejected('protected branch hook declined')}`,
    '(Changes must be made through a pull request)',
  ],
  [rejected('pre-receive hook declined'), '(pre-receive hook declined)'],
  [
    "remote: Permission to org/repo.git denied to github-actions[bot].\nfatal: unable to access 'https://github.com/org/repo.git/': The requested URL returned error: 403",
    '(Permission to org/repo.git denied to github-actions[bot]); grant `contents: write`, or set `push-token`',
  ],
  [
    "fatal: unable to access 'https://github.com/': The requested URL returned error: 502",
    '(the server answered 502)',
  ],
  ["fatal: unable to access 'https://github.com/': Empty reply from server", '(Empty reply from server)'],
])('refusal %#', (stderr, reason) => {
  expect(describeRefusal(stderr)).toBe(`the push was refused ${reason}`);
});
