import { join, resolve } from 'node:path';
import type { Git } from '../../change/git.js';
import { messageOf, UserError } from '../../system/errors.js';
import { unique } from '../../system/lists.js';
import { memoize } from '../../system/memo.js';
import { firstLine } from '../../system/text.js';
import { probeLimits, type Executor, type Job } from '../job.js';
import { entryAt, follow, isWithin } from '../paths.js';
import { toolchainPaths, toolConfigs } from '../toolchains.js';
import { execute } from './execute.js';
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
  const node = ports.length > 0 ? [process.execPath] : [];
  const machineWith = memoize((dependencies: string): Layout => {
    const toolchains = toolchainPaths(dependencies.split('\0').filter(Boolean), node);
    // resolv.conf is often a link into /run.
    const wanted = [...toolchains, ...configs.caches, '/etc/resolv.conf'];
    const { folders, ...host } = viewOfHost(wanted, repository);
    const overlays = folders.map((path) => ({ path, sources: [path] }));
    return { ...host, overlays, emptyFolders: [home, checkout, '/tmp', '/var/tmp'], added: [] };
  });
  const method = await workingMethod(machineWith(''), signal);
  const services = await openServices(ports, scratch);

  /** The copy takes the checkout's own path, so absolute links, editable installs and shebangs lead into it. */
  function layoutFor({ tree, folders, files }: Job): Layout {
    const machine = machineWith(folders.map(({ source }) => source).join('\0'));
    const inner = folders.map(({ path, source }) => ({
      path: join(checkout, path),
      sources: [join(tree, path), source].filter(entryAt),
    }));
    const blanked = folders.flatMap(({ path, source, hidden }) =>
      hidden.map((file) => join(checkout, path, file.slice(source.length))),
    );
    const shownConfigs = configs.files.filter(
      ({ path }) => !isWithin(path, checkout) || inner.some((folder) => isWithin(path, folder.path)),
    );
    return {
      ...machine,
      files: [...machine.files, ...services.sockets],
      overlays: [...machine.overlays, { path: checkout, sources: [tree] }, ...inner],
      blanked: [...machine.blanked, ...blanked],
      added: [
        ...shownConfigs,
        ...files.map(({ path, content }) => ({ path: join(checkout, path), content })),
      ],
    };
  }

  return {
    isolation: method.name,
    close: services.close,
    execute(job, stop) {
      const PATH = [job.env.PATH, SYSTEM_PATH].filter(Boolean).join(':');
      const env = { ...job.env, HOME: home, PATH, TMPDIR: '/tmp' };
      const first = job.hasNetwork ? undefined : services.relay;
      return execute(method, { ...job, first, cwd: checkout, env, layout: layoutFor(job) }, stop);
    },
  };
}

/** Tries each method with the whole set-up, so that a sandbox that opens also works. */
async function workingMethod(layout: Layout, signal: AbortSignal): Promise<Method> {
  const empty = { command: 'true', cwd: '/', env: {}, layout, limits: probeLimits(), hasNetwork: false };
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
