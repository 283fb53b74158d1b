import { realpath, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import pLimit from 'p-limit';
import type { Git } from '../change/git.js';
import { messageOf } from '../system/errors.js';
import { memoize } from '../system/memo.js';
import { stepsTo } from '../system/paths.js';
import { makeScratch } from '../system/scratch.js';
import { RUN_CANCELLED } from '../system/signals.js';
import { firstLine } from '../system/text.js';
import { checkAddedFiles, type AddedFile } from './added-files.js';
import { exportCommit, ignoredFolders, outdatedFolders, type IgnoredFolder } from './checkout.js';
import { execute, type Job, type Outcome } from './execute.js';
import { loginsIn, viewOfHost } from './host.js';
import { testEnvironment } from './isolation.js';
import { withoutLaterWork } from './later-work.js';
import type { Layout } from './layout.js';
import { defaultLimits, RUNS_AT_ONCE, type Limits } from './limits.js';
import { installedMethods, SYSTEM_PATH, type Method } from './methods.js';
import { entryAt, follow } from './paths.js';
import { toolchainPaths } from './toolchains.js';

export interface Script {
  readonly command: string;
  readonly files: readonly AddedFile[];
}

export interface Observation extends Outcome {
  /** Ignored folders that may hold what was built from other code than this commit's. */
  readonly outdated?: readonly string[];
}

export interface Sandbox {
  readonly isolation: Method['name'];
  /** Throws for a file that cannot be added, when the sandbox does not come up, and on cancellation. */
  run(script: Script, commit: string, signal?: AbortSignal): Promise<Observation>;
  /** Ends the runs that are left, and removes the copies. */
  close(): Promise<void>;
}

export interface SandboxOptions {
  /** The checkout. */
  readonly git: Git;
  readonly secrets: readonly string[];
  readonly signal: AbortSignal;
  readonly limits?: Partial<Limits>;
  /** Scripts see nothing that was built from the checkout's own code. */
  readonly hidesFuture?: boolean;
}

/** Without a network, package managers would retry for a minute before they fail. */
const OFFLINE = { npm_config_offline: 'true', GOPROXY: 'off', CARGO_NET_OFFLINE: 'true', UV_OFFLINE: '1' };

/** Tries each method with the whole set-up, so that a sandbox that opens also works. */
export async function openSandbox(options: SandboxOptions): Promise<Sandbox | { unavailable: string }> {
  const { git, secrets, signal } = options;
  if (process.platform !== 'linux') {
    return { unavailable: 'The sandbox needs Linux, so use a Linux machine or runner.' };
  }
  const [methods, ignored, builtAt, gitFolder, cwd] = await Promise.all([
    installedMethods('sandbox'),
    ignoredFolders(git).then((all) => (options.hidesFuture ? withoutLaterWork(git, all, signal) : all)),
    git.commit('HEAD'),
    git.text(['rev-parse', '--git-common-dir']),
    realpath(git.dir),
  ]);
  const { PATH = '', ...variables } = testEnvironment([], secrets);
  const HOME = follow(variables.HOME ?? '/tmp')?.real ?? '/tmp';
  const env = {
    ...variables,
    ...OFFLINE,
    HOME,
    PATH: `${PATH}:${SYSTEM_PATH}`.replace(/^:/, ''),
    TMPDIR: '/tmp',
  };
  const toolchains = toolchainPaths(
    env,
    ignored.map(({ source }) => source),
  );
  const { folders, ...host } = viewOfHost(toolchains, [cwd, resolve(git.dir, gitFolder)]);
  const overlays = folders.map((path) => ({ path, sources: [path] }));
  const layout = { ...host, overlays, emptyFolders: [HOME, cwd, '/tmp', '/var/tmp'], added: [] };
  const empty: Job = { command: 'true', cwd, env, layout, limits: { ...defaultLimits(), ...options.limits } };

  let reason = 'neither bwrap nor unshare is installed';
  for (const method of methods) {
    try {
      const { code, output } = await execute(method, { ...empty, limits: defaultLimits() }, signal);
      if (code === 0) return sandboxWith(method, empty, { git, ignored, builtAt }, signal);
      reason = output;
    } catch (error) {
      reason = messageOf(error);
    }
  }
  return {
    unavailable: `No sandbox can start here (${firstLine(reason).replace(/\.$/, '')}), so install bubblewrap and allow user namespaces, or use a runner with passwordless sudo.`,
  };
}

interface Checkout {
  readonly git: Git;
  readonly ignored: readonly IgnoredFolder[];
  /** The commit at which the checkout stood, and so the one that its build output is from. */
  readonly builtAt: string | undefined;
}

function sandboxWith(
  method: Method,
  empty: Job,
  { git, ignored, builtAt }: Checkout,
  signal: AbortSignal,
): Sandbox {
  const turn = pLimit(RUNS_AT_ONCE);
  const running = new Map<AbortController, Promise<unknown>>();
  let scratch: Promise<string> | undefined;
  let isClosed = false;
  const treeOf = memoize(async (commit: string) => {
    const tree = join(await (scratch ??= makeScratch()), commit);
    await exportCommit(git, commit, tree);
    return tree;
  });

  const run = async (
    { command, files }: Script,
    revision: string,
    stop: AbortSignal,
  ): Promise<Observation> => {
    if (isClosed || stop.aborted) throw new Error(RUN_CANCELLED);
    const commit = await git.commit(revision);
    if (commit === undefined) {
      throw new Error(`The commit ${revision} is not in the checkout. Fetch it first.`);
    }
    const tree = await treeOf(commit);
    const folders = ignored.filter((folder) => fitsInto(tree, folder));
    const layout = withTree(empty, tree, folders, checkAddedFiles(files, tree, folders));
    const outdated = await outdatedFolders(git, folders, builtAt, commit);
    const outcome = await execute(method, { ...empty, command, layout }, stop);
    return outdated.length > 0 ? { ...outcome, outdated } : outcome;
  };

  return {
    isolation: method.name,
    run(script, commit, ownSignal) {
      const controller = new AbortController();
      const stop = AbortSignal.any([signal, controller.signal, ...(ownSignal ? [ownSignal] : [])]);
      const result = turn(run, script, commit, stop).finally(() => running.delete(controller));
      running.set(controller, result);
      return result;
    },
    async close() {
      isClosed = true;
      for (const controller of running.keys()) controller.abort();
      await Promise.allSettled(running.values());
      if (scratch) await rm(await scratch, { recursive: true, force: true });
    },
  };
}

/** False where the folder is gone, its package is not in the commit, or the commit has a file or link in its place. */
function fitsInto(tree: string, { path, source }: IgnoredFolder): boolean {
  const isFolder = (step: string): boolean => entryAt(join(tree, step))?.isDirectory() ?? step === path;
  return entryAt(source) !== undefined && stepsTo(path).every(isFolder);
}

/** The copy takes the checkout's own path, so absolute links, editable installs and shebangs lead into it. */
function withTree(
  { cwd, layout }: Job,
  tree: string,
  folders: readonly IgnoredFolder[],
  files: readonly AddedFile[],
): Layout {
  const inner = folders.map(({ path, source }) => ({
    path: join(cwd, path),
    sources: [join(tree, path), source].filter(entryAt),
  }));
  const blanked = folders.flatMap(({ path, source, hidden = [] }) =>
    [...loginsIn(source), ...hidden].map((file) => join(cwd, path, file.slice(source.length))),
  );
  return {
    ...layout,
    overlays: [...layout.overlays, { path: cwd, sources: [tree] }, ...inner],
    blanked: [...layout.blanked, ...blanked],
    added: files.map(({ path, content }) => ({ path: join(cwd, path), content })),
  };
}
