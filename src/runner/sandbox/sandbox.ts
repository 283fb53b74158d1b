import { join, resolve } from 'node:path';
import type { Git } from '../../change/git.js';
import { messageOf, UserError } from '../../system/errors.js';
import { unique } from '../../system/lists.js';
import { memoizeBy } from '../../system/memo.js';
import { findOnPath, sh } from '../../system/process.js';
import { firstLine } from '../../system/text.js';
import { probeLimits, type Executor, type Job } from '../job.js';
import { entryAt, follow, isWithin } from '../paths.js';
import { toolchainPaths, toolConfigs } from '../toolchains.js';
import { execute, SYSTEM_PATH, type Method } from './execute.js';
import { hostLayout, type Layout } from './layout.js';
import type { Services } from './services.js';

const OR_OFF = 'Or set `sandbox: off`, to run code without one.';

const DROP = ['setpriv', '--no-new-privs', '--inh-caps=-all', '--ambient-caps=-all', '--bounding-set=-all'];

/** We may not signal root's processes. So one of them ends the namespace when stdin closes, as it does when we die. */
const END_WITH_STDIN = `[ $$ = 1 ] || exit 1
exec 3<&0 </dev/null
{ read -r _ <&3; while :; do kill -KILL -1; done; } >/dev/null 2>&1 &
exec "$@" 3<&-`;

/** `checkout` is its real path. Throws where no sandbox can start, with the cause and the remedy. */
export async function openSandbox(
  git: Git,
  checkout: string,
  services: Services,
  signal: AbortSignal,
): Promise<Executor> {
  if (process.platform !== 'linux') {
    throw new UserError(`The sandbox needs Linux. Use a Linux machine. ${OR_OFF}`);
  }
  const repository = [checkout, resolve(git.dir, await git.text(['rev-parse', '--git-common-dir']))];
  const home = follow(process.env.HOME ?? '/tmp')?.real ?? '/tmp';
  const configs = toolConfigs(checkout);
  // resolv.conf is often a link into /run.
  const others = [...configs.flatMap(({ cache }) => cache ?? []), '/etc/resolv.conf'];
  const node = services.relay ? [process.execPath] : [];
  const machineWith = memoizeBy((dependencies: string[]): Layout => {
    const host = hostLayout([...toolchainPaths(dependencies, node), ...others], repository);
    return { ...host, emptyFolders: [home, checkout, '/tmp', '/var/tmp'], added: [] };
  }, JSON.stringify);
  const method = await workingMethod(machineWith([]), signal);

  /** The copy takes the checkout's own path, so absolute links, editable installs and shebangs lead into it. */
  function layoutFor({ tree, folders, files }: Job): Layout {
    const machine = machineWith(folders.map(({ source }) => source));
    const inner = folders.map(({ path, source }) => ({
      path: join(checkout, path),
      sources: [join(tree, path), source].filter(entryAt),
    }));
    const blanked = folders.flatMap(({ path, source, hidden }) =>
      hidden.map((file) => join(checkout, path, file.slice(source.length))),
    );
    const shownConfigs = configs.filter(
      ({ path }) => !isWithin(path, checkout) || inner.some((folder) => isWithin(path, folder.path)),
    );
    return {
      ...machine,
      files: [...machine.files, ...services.sockets],
      overlays: [...machine.overlays, { path: checkout, sources: [tree] }, ...inner],
      blanked: [...machine.blanked, ...blanked],
      added: [...shownConfigs, ...files.map((file) => ({ ...file, path: join(checkout, file.path) }))],
    };
  }

  return {
    isolation: method.name,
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
      ({ code, output }) => code !== 0 && output,
      messageOf,
    );
    if (problem === false) return method;
    reasons.push(firstLine(problem).replace(/\.$/, ''));
  }
  const causes = unique(reasons).join('; ') || 'unshare: not found';
  const missing = /(\w+): (not found|No such file)/.exec(causes)?.[1];
  const remedy = missing
    ? `Install ${missing === 'ip' ? 'iproute2' : 'util-linux'}.`
    : 'Allow user namespaces, or use a runner with passwordless sudo.';
  throw new UserError(`No sandbox can start here (${causes.slice(0, 200)}). ${remedy} ${OR_OFF}`);
}

/** The methods that are installed, least privileged first. Whether one is allowed shows only by trying. */
async function installedMethods(): Promise<Method[]> {
  const [unshare, sudo] = await Promise.all(['unshare', 'sudo'].map(findOnPath));
  const [uid, gid] = [process.getuid?.(), process.getgid?.()];
  const methods: Method[] = [];
  if (unshare) {
    const inUserNamespace = ['--user', '--map-current-user', '--keep-caps'];
    for (const flags of uid === 0 ? [[], inUserNamespace] : [inUserNamespace]) {
      const start = ['setpriv', '--pdeathsig=KILL', unshare, ...flags];
      methods.push({ name: 'unshare', enter: (namespaces) => [...start, ...namespaces], drop: DROP });
    }
  }
  // On a person's machine, trying sudo is logged, and may use a password that was typed for something else.
  if (sudo && process.env.GITHUB_ACTIONS === 'true') {
    const asRoot = [sudo, '-n', 'env', '-i', `PATH=${SYSTEM_PATH}`];
    methods.push({
      name: 'sudo',
      enter: (namespaces) => [...asRoot, 'unshare', ...namespaces, ...sh(END_WITH_STDIN)],
      drop: [...DROP, `--reuid=${String(uid)}`, `--regid=${String(gid)}`, '--clear-groups'],
    });
  }
  return methods;
}
