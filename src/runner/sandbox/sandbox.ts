import { join, resolve } from 'node:path';
import type { Git } from '../../change/git.js';
import { messageOf, UserError } from '../../system/errors.js';
import { unique } from '../../system/lists.js';
import { memoize } from '../../system/memo.js';
import { firstLine } from '../../system/text.js';
import type { Executor, Job } from '../job.js';
import { probeLimits } from '../limits.js';
import { entryAt, follow, isWithin } from '../paths.js';
import { toolchainPaths, toolConfigs } from '../toolchains.js';
import { execute, type Start } from './execute.js';
import { viewOfHost } from './host.js';
import type { Layout } from './layout.js';
import { installedMethods, SYSTEM_PATH, type Method } from './methods.js';
import { openServices } from './services.js';

interface Options {
  readonly git: Git;
  /** The checkout's real path. */
  readonly checkout: string;
  readonly scratch: string;
  readonly ports: readonly number[];
  readonly signal: AbortSignal;
}

const OR_OFF = 'Or set `sandbox: off`, to run code without one.';

/** Throws where no sandbox can start, with the cause and the remedy. */
export async function openSandbox({ git, checkout, scratch, ports, signal }: Options): Promise<Executor> {
  if (process.platform !== 'linux') {
    throw new UserError(`The sandbox needs Linux. Use a Linux machine. ${OR_OFF}`);
  }
  const repository = [checkout, resolve(git.dir, await git.text(['rev-parse', '--git-common-dir']))];
  const home = follow(process.env.HOME ?? '/tmp')?.real ?? '/tmp';
  const configs = toolConfigs(checkout);
  const machineWith = memoize((dependencies: string): Layout => {
    const toolchains = toolchainPaths(
      dependencies.split('\0').filter(Boolean),
      ports.length > 0 ? [process.execPath] : [],
    );
    // resolv.conf is often a link into /run.
    const { folders, ...host } = viewOfHost(
      [...toolchains, ...configs.caches, '/etc/resolv.conf'],
      repository,
    );
    const overlays = folders.map((path) => ({ path, sources: [path] }));
    return { ...host, overlays, emptyFolders: [home, checkout, '/tmp', '/var/tmp'], added: [] };
  });
  const empty = {
    command: 'true',
    cwd: checkout,
    env: {},
    layout: machineWith(''),
    limits: probeLimits(),
    hasNetwork: false,
  };
  const method = await workingMethod(empty, signal);
  const services = await openServices(ports, scratch);

  return {
    isolation: method.name,
    close: services.close,
    execute(job, stop) {
      const machine = machineWith(job.folders.map(({ source }) => source).join('\0'));
      const isShown = (path: string): boolean =>
        !isWithin(path, checkout) ||
        job.folders.some((folder) => isWithin(path, join(checkout, folder.path)));
      const added = configs.files.filter(({ path }) => isShown(path));
      const layout = withCopy(
        { ...machine, added, files: [...machine.files, ...services.sockets] },
        checkout,
        job,
      );
      const PATH = [job.env.PATH, SYSTEM_PATH].filter(Boolean).join(':');
      const env = { ...job.env, HOME: home, PATH, TMPDIR: '/tmp' };
      const first = job.hasNetwork ? undefined : services.relay;
      return execute(method, { ...job, first, cwd: checkout, env, layout }, stop);
    },
  };
}

/** Tries each method with the whole set-up, so that a sandbox that opens also works. */
async function workingMethod(empty: Start, signal: AbortSignal): Promise<Method> {
  const reasons: string[] = [];
  for (const method of await installedMethods()) {
    const problem = await execute(method, empty, signal).then(
      ({ code, output }) => (code === 0 ? undefined : output),
      messageOf,
    );
    if (problem === undefined) return method;
    reasons.push(firstLine(problem).replace(/\.$/, ''));
  }
  const causes = unique(reasons).join('; ') || 'unshare: not found';
  const missing = /(\w+): (not found|No such file)/.exec(causes)?.[1];
  const remedy = missing
    ? `Install ${missing === 'ip' ? 'iproute2' : 'util-linux'}.`
    : 'Allow user namespaces, or use a runner with passwordless sudo.';
  throw new UserError(`No sandbox can start here (${causes.slice(0, 200)}). ${remedy} ${OR_OFF}`);
}

/** The copy takes the checkout's own path, so absolute links, editable installs and shebangs lead into it. */
function withCopy(layout: Layout, checkout: string, { tree, folders, files }: Job): Layout {
  const inner = folders.map(({ path, source }) => ({
    path: join(checkout, path),
    sources: [join(tree, path), source].filter(entryAt),
  }));
  const blanked = folders.flatMap(({ path, source, hidden }) =>
    hidden.map((file) => join(checkout, path, file.slice(source.length))),
  );
  return {
    ...layout,
    overlays: [...layout.overlays, { path: checkout, sources: [tree] }, ...inner],
    blanked: [...layout.blanked, ...blanked],
    added: [...layout.added, ...files.map(({ path, content }) => ({ path: join(checkout, path), content }))],
  };
}
