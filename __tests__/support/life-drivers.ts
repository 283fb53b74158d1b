// Three ways to play a pull request's life: through the bundle, with git and the models in memory, or without GitHub too.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { structuredPatch } from 'diff';
import { Change } from '../../src/change/change.js';
import { selects } from '../../src/change/globs.js';
import { kindOf, SKIPPED_KINDS } from '../../src/change/kinds.js';
import { Remote } from '../../src/change/remote.js';
import { digest } from '../../src/findings/digest.js';
import { append, dismissalOf, type Event } from '../../src/findings/events.js';
import type { Finding } from '../../src/findings/finding.js';
import { stateOf } from '../../src/findings/state.js';
import { GitHub } from '../../src/github/api/client.js';
import { handle } from '../../src/github/events/handle.js';
import { readEvent } from '../../src/github/events/trigger.js';
import { Credentials } from '../../src/models/credentials.js';
import { Gateway } from '../../src/models/gateway.js';
import { numbered } from '../../src/record/log.js';
import { pruned } from '../../src/record/shorten.js';
import { runMode } from '../../src/run/run.js';
import { Runner } from '../../src/runner/runner.js';
import { fileLayer } from '../../src/settings/file-layer.js';
import { flatLayer } from '../../src/settings/layer.js';
import { readChange } from '../../src/settings/selection.js';
import { resolveSettings } from '../../src/settings/settings.js';
import { Logger } from '../../src/system/logger.js';
import { memoize } from '../../src/system/memo.js';
import { GitHubServer, TOKEN } from './github-server.js';
import { VALUE_OF } from './life.js';
import type { Script } from './script.js';
import { scriptedReply } from './scripted-reply.js';
import { World } from './world.js';

export type Tree = Record<string, string>;
type Findings = readonly Pick<Finding, 'id' | 'title' | 'outcome'>[];

export interface Driver {
  /** Makes these the tips of the base branch and of the pull request. The head is always a new commit. */
  push(base: Tree, head: Tree, description: string): void;
  /** Runs on the newest head, or on a command. */
  run(command?: string): Promise<Findings>;
  isGreen(): boolean;
  /** The next run of any probe prints this value. A real probe finds it in `flakeFile`. */
  flake(value: string | undefined): void;
  flakeFile: string;
  github?: ReturnType<typeof onGitHub>['github'];
  close(): void;
}

function onGitHub(server: GitHubServer, send: (event: string, payload?: object) => Promise<Findings>) {
  const maintainer = { login: 'maintainer', type: 'User' };
  const github = {
    async reply(title: string, body: string) {
      const thread = server.people.thread(title);
      const comment = thread && server.people.reply(maintainer, thread.id, body);
      const payload = { action: 'created', pull_request: server.describePull(), comment };
      if (thread) await send('pull_request_review_comment', payload);
    },
    /** The nth write from now fails, and so does every later one of its kind. */
    failWrite(nth: number | undefined) {
      const before = server.writes.length;
      server.fault = (id) =>
        nth !== undefined && server.writes[before + nth]?.id === id ? { status: 422 } : undefined;
    },
    deleteSummary: () => (server.comments.length = 0),
    retarget: (name: string) => (server.pull.base = name),
    check(steps: string) {
      assert.deepEqual(
        { steps, summaries: server.summaries.length, violations: server.violations },
        { steps, summaries: 1, violations: [] },
      );
    },
  };
  const run = (body?: string) =>
    body === undefined
      ? send('pull_request')
      : send('issue_comment', {
          action: 'created',
          issue: { number: 7, pull_request: {} },
          comment: server.addComment(maintainer, body),
        });
  return { github, run, isGreen: () => server.status()?.state === 'success' };
}

export async function bundleDriver(script: Script, bundle?: string): Promise<Driver> {
  const world = await World.create();
  Object.assign(world, { fetchesOverHttp: false, reusesProcesses: true });
  world.model.script = script;
  let [pushes, lastBase, baseSha] = [0, '', ''];
  const commit = (tree: Tree) => {
    world.author.sh('git rm -rqf --ignore-unmatch .');
    return world.author.commit(tree, `push ${++pushes}`);
  };
  const flakeFile = join(world.dir, 'flake');
  return {
    ...onGitHub(
      world.github,
      async (event, payload) =>
        (await world.run({ event, payload, checkout: 'keep', bundle })).report.findings,
    ),
    push(base, head, description) {
      const isFirst = !baseSha;
      if (baseSha) world.author.git('checkout', '--quiet', '--detach', baseSha);
      if (JSON.stringify(base) !== lastBase) [lastBase, baseSha] = [JSON.stringify(base), commit(base)];
      const refs = [`${baseSha}:refs/heads/${world.github.pull.base}`, `${commit(head)}:refs/heads/feature`];
      world.author.git('push', '-qf', 'origin', ...refs);
      world.github.pull.body = description;
      if (isFirst) world.checkout('full');
    },
    flakeFile,
    flake(value) {
      if (value) writeFileSync(flakeFile, value);
      else rmSync(flakeFile, { force: true });
    },
    close: () => {
      world.close();
    },
  };
}

const valueOf = runInNewContext(VALUE_OF);
const settingsIn = memoize((text: string) => resolveSettings([fileLayer('settings', text)]));
const environment = () => ({
  credentials: new Credentials([], 'input', () => undefined),
  logger: new Logger({ info() {}, warn() {}, progress() {} }, []),
  signal: new AbortController().signal,
});

/** Replaces git, the runner and the models in this process, until the next call. */
function inMemory(script: Script) {
  const trees = new Map<string, Tree>();
  let flake: string | undefined;
  const commit = (tree: Tree, salt: number) => {
    const id = Buffer.from(digest(tree, salt).repeat(2)).toString('hex').slice(0, 40);
    trees.set(id, tree);
    return id;
  };
  const diff = (base: string, head: string) => {
    const [before, now] = [trees.get(base)!, trees.get(head)!];
    return Object.keys({ ...before, ...now })
      .filter((path) => before[path] !== now[path])
      .sort()
      .map((path) => ({
        path,
        before: path in before ? { mode: '100644', id: `${base}:${path}` } : undefined,
        after: path in now ? { mode: '100644', id: `${head}:${path}` } : undefined,
        hunks: structuredPatch('', '', before[path] ?? '', now[path] ?? '', '', '', { context: 3 }).hunks,
      }));
  };
  const treeIds = (names: string[]) =>
    names
      .filter((name) => name.endsWith('^{tree}'))
      .map((name) => [name, { id: digest(Object.entries(trees.get(name.slice(0, 40))!).sort()) }] as const);
  const git: any = {
    files: (id: string, paths: string[]) =>
      Promise.resolve(new Map(Object.entries(trees.get(id)!).filter(([path]) => paths.includes(path)))),
    blob: (name: string) => {
      const text = trees.get(name.slice(0, 40))![name.slice(41)];
      return Promise.resolve(text === undefined ? undefined : Buffer.from(text));
    },
    // No life has a guidance file or a package.
    fields: () => Promise.resolve([]),
    lookUp: (names: string[]) => Promise.resolve(new Map(treeIds(names))),
    maybe: () => Promise.resolve(undefined),
  };
  Change.read = (_, base, head, selection) => {
    const files = diff(base, head).map((file) => {
      const reason = selects(selection.pathFilters, file.path)
        ? SKIPPED_KINDS[kindOf(file.path)]
        : 'excluded';
      const shown = reason ? { hunks: [], omitted: { status: 'skipped', reason } } : {};
      return {
        ...file,
        digest: digest(
          file.path,
          file.hunks.map(({ lines }) => lines),
        ),
        ...shown,
      };
    });
    return Promise.resolve(new (Change as any)(git, base, head, files, selection));
  };
  Gateway.prototype.require = () => Promise.resolve();
  Gateway.prototype.reply = scriptedReply(() => script);
  Runner.prototype.availability = () => Promise.resolve({ isolation: 'none' });
  Runner.prototype.run = ({ command }, at) => {
    const value = flake ?? valueOf(Object.values(trees.get(at)!).join('\n'), command.split(' ').at(-1));
    flake = undefined;
    const cases = new Map(value ? [['pay', value]] : []);
    return Promise.resolve({
      status: 'passed',
      code: 0,
      reason: '',
      output: '',
      cases,
      dropped: 0,
      notes: [],
      hints: [],
    } as any);
  };
  const probes = { flakeFile: '', flake: (value: string | undefined) => (flake = value) };
  return { trees, commit, diff, git, probes };
}

/** The record is a list of events, and the verdict is what `stateOf()` makes of it. */
export function recordDriver(script: Script): Promise<Driver> {
  const { trees, commit, git, probes } = inMemory(script);
  let events: Event[] = [];
  let pull = { base: '', head: '', description: '' };
  const headOf = () => ({ commit: pull.head, base: 'main' });

  async function review(afresh = false): Promise<void> {
    const [{ base, head, description }, read] = [pull, events];
    const settings = settingsIn(trees.get(base)!['.github/pr-debate.yml']!);
    const change = await readChange(git, { mergeBase: base, head, baseTip: base }, settings);
    const subject = { title: '', description, baseName: 'main', change, deepen: () => Promise.resolve() };
    const result = await runMode({ settings, subject, fixTarget: {}, events: read, afresh }, environment());
    const hasOverlapped = events !== read;
    events = pruned(append(events, result.events), headOf());
    if (hasOverlapped) await review();
  }
  return Promise.resolve({
    ...probes,
    push(base, head, description) {
      pull = { base: commit(base, 0), head: commit(head, trees.size), description };
    },
    async run(command = '') {
      const named = stateOf(events, headOf()).findings.find(({ id }) => command.includes(id));
      if (!named) await review(command.endsWith('full'));
      else {
        events = [
          ...events,
          ...numbered(events, [dismissalOf(named, { how: 'command', by: 'maria', reason: '' })]),
        ];
      }
      return stateOf(events, headOf()).findings;
    },
    isGreen: () => ['approve', 'skipped'].includes(stateOf(events, headOf()).verdict),
    close() {},
  });
}

/** GitHub is the usual strict server. */
export async function memoryDriver(script: Script): Promise<Driver> {
  const { trees, commit, diff, git, probes } = inMemory(script);
  const [parents, refs] = [new Map<string, string>(), new Map<string, string>()];
  const remote: any = {
    git,
    shallow: true,
    hasCheckout: true,
    tip: (name: string) => refs.get(`refs/heads/${name}`),
    fetch: () => Promise.resolve(),
  };
  Remote.open = () => Promise.resolve(remote);
  const bare: any = {
    ref: (name: string) => refs.get(name),
    raw: () => 'commit',
    git: (command: string, ...args: string[]) => {
      const head = args.at(-1)!.slice(-40);
      if (command === 'merge-base') return parents.get(head);
      const files = diff(parents.get(head)!, head);
      if (args.includes('--name-only')) return files.map(({ path }) => `${path}\0`).join('');
      const headers = (hunks: (typeof files)[0]['hunks']) =>
        hunks.map((h) => `@@ -${h.oldStart},${h.oldLines} +${h.newStart},${h.newLines} @@\n`);
      return files.map(({ hunks }) => `diff --git \n${headers(hunks).join('')}`).join('');
    },
  };
  const server = await new GitHubServer(bare).start();
  const address = { token: TOKEN, repository: 'org/repo', apiUrl: server.url, serverUrl: server.url };
  return {
    ...probes,
    ...onGitHub(server, async (event, payload = {}) => {
      const job = { ...environment(), given: flatLayer({}, ''), workspace: undefined };
      const trigger = readEvent(event, payload, '', 7);
      return (await handle({ ...job, github: new GitHub(address, job.signal) }, trigger)).findings;
    }),
    push(base, head, description) {
      const [baseId, headId] = [commit(base, 0), commit(head, trees.size)];
      parents.set(headId, baseId);
      refs.set(`refs/heads/${server.pull.base}`, baseId).set('refs/heads/feature', headId);
      server.pull.body = description;
    },
    close: () => {
      server.stop();
    },
  };
}
