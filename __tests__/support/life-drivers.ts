// Two ways to play a pull request's life: through the bundle with real git, or fifty times faster in memory.
import { structuredPatch } from 'diff';
import { Change } from '../../src/change/change.js';
import { selects } from '../../src/change/globs.js';
import { kindOf, SKIPPED_KINDS } from '../../src/change/kinds.js';
import { Remote } from '../../src/change/remote.js';
import { digest } from '../../src/findings/digest.js';
import type { Finding } from '../../src/findings/finding.js';
import { GitHub } from '../../src/github/api/client.js';
import { handle } from '../../src/github/events/handle.js';
import { readEvent } from '../../src/github/events/trigger.js';
import { Credentials } from '../../src/models/credentials.js';
import { Gateway } from '../../src/models/gateway.js';
import { flatLayer } from '../../src/settings/layer.js';
import { GitHubServer, TOKEN } from './github-server.js';
import type { Script } from './script.js';
import { scriptedReply } from './scripted-reply.js';
import { silentLogger } from './scripted-run.js';
import { World } from './world.js';

export type Tree = Record<string, string>;

export interface Driver {
  github: GitHubServer;
  /** Makes these the tips of the base branch and of the pull request. The head is always a new commit. */
  push(baseName: string, base: Tree, head: Tree): void;
  /** Runs on the newest head, or on a command, and gives the findings. */
  run(command?: string): Promise<readonly Pick<Finding, 'id' | 'title' | 'outcome'>[]>;
  close(): void;
}

export async function bundleDriver(script: Script, bundle?: string): Promise<Driver> {
  const world = await World.create();
  Object.assign(world, { fetchesOverHttp: false, reusesProcesses: true });
  world.model.script = script;
  world.checkout('none');
  let [pushes, lastBase, baseSha] = [0, '', ''];
  const commit = (tree: Tree) => {
    world.author.sh('git rm -rqf --ignore-unmatch .');
    return world.author.commit(tree, `push ${++pushes}`);
  };
  return {
    github: world.github,
    push(baseName, base, head) {
      if (baseSha) world.author.git('checkout', '--quiet', '--detach', baseSha);
      if (JSON.stringify(base) !== lastBase) [lastBase, baseSha] = [JSON.stringify(base), commit(base)];
      world.author.git(
        'push',
        '-qf',
        'origin',
        `${baseSha}:refs/heads/${baseName}`,
        `${commit(head)}:refs/heads/feature`,
      );
    },
    async run(command) {
      const options = { checkout: 'keep', bundle } as const;
      return (await (command ? world.comment(command, 'maintainer', options) : world.run(options))).report
        .findings;
    },
    close: () => {
      world.close();
    },
  };
}

/** Git and the model are replaced in this process, until the next call. GitHub is the usual strict server. */
export async function memoryDriver(script: Script): Promise<Driver> {
  const trees = new Map<string, Tree>();
  const parents = new Map<string, string>();
  const refs = new Map<string, string>();
  const commit = (tree: Tree, salt: number) => {
    const id = Buffer.from(digest(tree, salt).repeat(2)).toString('hex').slice(0, 40);
    trees.set(id, tree);
    return id;
  };
  const diff = (base: string, head: string) => {
    const [before, now] = [trees.get(base)!, trees.get(head)!];
    return Object.keys(now)
      .filter((path) => before[path] !== now[path])
      .sort()
      .map((path) => ({
        path,
        isNew: !(path in before),
        hunks: structuredPatch('', '', before[path] ?? '', now[path]!, '', '', { context: 3 }).hunks,
      }));
  };

  const git: any = {
    files: (id: string, paths: string[]) =>
      Promise.resolve(new Map(Object.entries(trees.get(id)!).filter(([path]) => paths.includes(path)))),
    blob: (name: string) => {
      const text = trees.get(name.slice(0, 40))![name.slice(41)];
      return Promise.resolve(text === undefined ? undefined : Buffer.from(text));
    },
    // No life has a guidance file.
    fields: () => Promise.resolve([]),
    headers: { lookUp: () => Promise.resolve(new Map()) },
    contents: { lookUp: () => Promise.resolve(new Map()) },
    maybe: () => Promise.resolve(undefined),
  };
  const remote: any = {
    git,
    shallow: true,
    tip: (name: string) => refs.get(`refs/heads/${name}`),
    fetch: () => Promise.resolve(),
  };
  Remote.open = () => Promise.resolve(remote);
  Change.read = (_, base, head, selection) => {
    const files = diff(base, head).map(({ path, isNew, hunks }) => {
      const reason = selects(selection.pathFilters, path) ? SKIPPED_KINDS[kindOf(path)] : 'excluded';
      const [before, after] = [base, head].map((id) => ({ mode: '100644', id: `${id}:${path}` }));
      const shown = reason ? { hunks: [], omitted: { status: 'skipped', reason } } : { hunks };
      return {
        path,
        before: isNew ? undefined : before,
        after,
        digest: digest(
          path,
          hunks.map(({ lines }) => lines),
        ),
        ...shown,
      };
    });
    return Promise.resolve(new (Change as any)(git, base, head, files, selection));
  };
  Gateway.prototype.require = () => Promise.resolve();
  Gateway.prototype.reply = scriptedReply(() => script);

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
  const github = await new GitHubServer(bare).start();
  const signal = new AbortController().signal;
  return {
    github,
    push(baseName, base, head) {
      const [baseId, headId] = [commit(base, 0), commit(head, trees.size)];
      parents.set(headId, baseId);
      refs.set(`refs/heads/${baseName}`, baseId).set('refs/heads/feature', headId);
    },
    async run(body) {
      const job = {
        github: new GitHub(
          { token: TOKEN, repository: 'org/repo', apiUrl: github.url, serverUrl: github.url },
          signal,
        ),
        credentials: new Credentials([], 'input', () => undefined),
        logger: silentLogger(),
        signal,
        given: flatLayer({}, ''),
        workspace: undefined,
      };
      const comment = body && github.addComment({ login: 'maintainer', type: 'User' }, body);
      const trigger = comment
        ? readEvent(
            'issue_comment',
            { action: 'created', issue: { number: 7, pull_request: {} }, comment },
            '',
            undefined,
          )
        : ({ kind: 'pull', number: 7 } as const);
      return (await handle(job, trigger)).findings;
    },
    close: () => {
      github.stop();
    },
  };
}
