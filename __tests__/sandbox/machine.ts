// What the sandbox's tests set up: a checkout, a home and a runner's folder, with a dummy key wherever one may lie.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Git } from '../../src/change/git.js';
import { openSandbox, type Sandbox, type SandboxOptions } from '../../src/sandbox/sandbox.js';
import { Repository, type Files } from '../support/repository.js';

export const KEY = 'dummy-key-4f1c';

export async function sandboxOn(dir: string, options: Partial<SandboxOptions> = {}) {
  const signal = new AbortController().signal;
  const sandbox = await openSandbox({ git: new Git(dir), secrets: [KEY], signal, ...options });
  if ('unavailable' in sandbox) assert.fail(sandbox.unavailable);
  return sandbox;
}

export async function withSandbox<T>(
  dir: string,
  options: Partial<SandboxOptions>,
  use: (sandbox: Sandbox) => Promise<T>,
) {
  const sandbox = await sandboxOn(dir, options);
  return use(sandbox).finally(() => sandbox.close());
}

export async function until(what: string, condition: () => boolean) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 1000, `Gave up waiting until ${what}.`);
    await sleep(20);
  }
}

/** Replaces this process's environment with that of a workflow step. */
export function setUpMachine(root: string, path: string) {
  const home = join(root, 'home');
  const runnerTemp = join(home, 'work/_temp');
  // The name has what a mount option, an fstab and a shell would each trip over.
  const checkout = Repository.init(join(home, "work/it's a, b:c"));
  const write = (files: Files) => {
    new Repository(home).write(files);
  };
  write({
    '.ssh/id': KEY,
    '.local/share/keyrings/login': KEY,
    '.local/lib/library': '',
    '.local/bin/linked-tool': { executable: '#!/bin/sh\necho linked tool' },
    '.cargo/credentials.toml': KEY,
    '.cargo/bin/cargo-tool': { executable: '#!/bin/sh\necho cargo tool' },
    'tools/v1/bin/tool': { executable: '#!/bin/sh\ncat "$(dirname "$0")/../lib/text"' },
    'tools/v1/lib/text': 'installed tool\n',
    'tools/v1/etc/npmrc': KEY,
    'tools/current': { symlink: 'v1' },
    'work/_temp/_runner_file_commands/set_env': KEY,
  });
  const base = checkout.commit({
    '.gitignore': 'node_modules\ndist/\n.env\n*.pem\n.aws/\nvendor\n',
    'packages/lib/value': 'base\n',
    'packages/other/value': 'same\n',
    'to-home': { symlink: home },
  });
  const head = checkout.commit({ 'packages/lib/value': 'head\n', 'packages/new/value': 'new\n' });
  checkout.configure(`[http]\n\textraheader = ${KEY}`);
  checkout.write({
    '.env': KEY,
    'keys/deploy.pem': KEY,
    '.aws/config': KEY,
    vendor: { symlink: home },
    untracked: KEY,
    'node_modules/dependency/index': 'dependency\n',
    'node_modules/.git/config': KEY,
    'node_modules/relative': { symlink: '../packages/lib' },
    'node_modules/absolute': { symlink: join(checkout.dir, 'packages/lib') },
    'packages/other/dist/built': 'built\n',
    'packages/new/dist/built': 'built\n',
  });

  const tools = ['tools/current/bin', '.cargo/bin', '.local/bin', '.'].map((folder) => join(home, folder));
  mkdirSync(join(root, 'tmp'));
  for (const name of Object.keys(process.env)) {
    if (name !== 'GITHUB_ACTIONS') Reflect.deleteProperty(process.env, name);
  }
  Object.assign(process.env, {
    PATH: [...tools, path].join(delimiter),
    HOME: home,
    TMPDIR: join(root, 'tmp'),
    RUNNER_TEMP: runnerTemp,
    ANTHROPIC_API_KEY: KEY,
    GOFLAGS: `-token=${KEY}`,
  });
  return { root, home, runnerTemp, checkout, base, head };
}

export type Machine = ReturnType<typeof setUpMachine>;
