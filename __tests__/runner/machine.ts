// What the runner's tests set up: a checkout, a home and a runner's folder, with a dummy key wherever one may lie.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Git } from '../../src/change/git.js';
import { Runner, type Run, type RunnerOptions, type Script } from '../../src/runner/runner.js';
import { Repository, type Files } from '../support/repository.js';

export const KEY = 'dummy-key-4f1c';

type Options = Partial<Omit<RunnerOptions, 'settings'>> & { settings?: Partial<RunnerOptions['settings']> };

export function runnerOn(dir: string, { settings, ...options }: Options = {}) {
  return new Runner({
    git: new Git(dir),
    logger: { secrets: [KEY], redact: (text) => text },
    signal: new AbortController().signal,
    settings: { sandbox: 'strict', services: [], testEnv: [], testTimeout: 60, ...settings },
    ...options,
  });
}

export async function withRunner<T>(dir: string, options: Options, use: (runner: Runner) => Promise<T>) {
  const runner = runnerOn(dir, options);
  return use(runner).finally(() => runner.close());
}

export const probe = (command: string, files: Record<string, string> = {}): Script => ({
  purpose: 'probe',
  command,
  files: Object.entries(files).map(([path, content]) => ({ path, content })),
});
export const tests = (...script: Parameters<typeof probe>): Script => ({
  ...probe(...script),
  purpose: 'tests',
});

export async function printed(run: Promise<Run>) {
  return (await run).output.trimEnd().split('\n');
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
    'setup-pnpm/node_modules/.bin/pnpm': { executable: '#!/bin/sh\ncat "$(dirname "$0")/../pnpm/text"' },
    'setup-pnpm/node_modules/pnpm/text': 'pnpm\n',
    '.m2/settings.xml': `<settings><servers><server><password>${KEY}</password></server></servers>
      <mirrors><mirror><id>company</id><url>https://me:${KEY}@mirror.example/</url></mirror></mirrors></settings>`,
    '.cargo/config.toml': `[registry]\ntoken = "${KEY}"\n[source.crates-io]\nreplace-with = "company"\n`,
    '.bundle/config': `BUNDLE_GEMS__EXAMPLE: "me:${KEY}"\nBUNDLE_WITHOUT: "company"\n`,
    'work/_temp/_runner_file_commands/set_env': KEY,
  });
  const base = checkout.commit({
    '.gitignore': 'node_modules\ndist/\n.env\n*.pem\n*.py\n.aws/\nvendor\n',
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
    'packages/lib/_version.py': 'version = "1.2"\n',
    'packages/lib/deploy.py': `print('${KEY}')`,
    'packages/lib/upload.py': 'API_TOKEN = "of-another-service"',
    'packages/lib/local_settings.py': 'DATABASE = 1',
    'node_modules/dependency/index': 'dependency\n',
    'node_modules/.git/config': KEY,
    'node_modules/relative': { symlink: '../packages/lib' },
    'node_modules/absolute': { symlink: join(checkout.dir, 'packages/lib') },
    'packages/other/dist/built': 'built\n',
    'packages/new/dist/built': 'built\n',
  });

  const tools = ['tools/current/bin', '.cargo/bin', '.local/bin', 'setup-pnpm/node_modules/.bin', '.'].map(
    (folder) => join(home, folder),
  );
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
