import { once, setMaxListeners } from 'node:events';
import { closeSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Git } from '../../change/git.js';
import { messageOf } from '../../system/errors.js';
import { unique } from '../../system/lists.js';
import { memoizeBy } from '../../system/memo.js';
import { entryAt, follow, isWithin } from '../../system/paths.js';
import { findOnPath, sh } from '../../system/process.js';
import { firstLine, shellWord } from '../../system/text.js';
import { probeLimits, type Executor, type RunSpec } from '../executor.js';
import { toolchainPaths, toolConfigs } from '../toolchains.js';
import { ENDS_WITH_US, execute, SYSTEM_PATH, type Method } from './execute.js';
import { hostLayout, type Layout } from './layout.js';

const OR_OFF = 'Or set `sandbox: off`, to run code without one.';

const DROP = ['setpriv', '--no-new-privs', '--inh-caps=-all', '--ambient-caps=-all', '--bounding-set=-all'];

/** We may not signal root's processes. So one of them ends the namespace when stdin closes, as it does when we die. */
const END_WITH_STDIN = `[ $$ = 1 ] || exit 1
exec 3<&0 </dev/null
{ read -r _ <&3; while :; do kill -KILL -1; done; } >/dev/null 2>&1 &
exec "$@" 3<&-`;

/** Throws where no sandbox can start, with the cause and the remedy. The ports stay open until `end` fires. */
export async function openSandbox(
  git: Git,
  scratch: string,
  ports: number[],
  end: AbortSignal,
): Promise<Executor> {
  if (process.platform !== 'linux') {
    throw new Error(`The sandbox needs Linux. Use a Linux machine. ${OR_OFF}`);
  }
  const checkout = realpathSync(git.dir);
  const repository = [checkout, await git.folder()];
  const home = follow(process.env.HOME ?? '/tmp')?.real ?? '/tmp';
  const configs = toolConfigs(checkout);
  // resolv.conf is often a link into /run.
  const others = [...configs.flatMap(({ cache }) => cache ?? []), '/etc/resolv.conf'];
  const node = ports.length > 0 ? [process.execPath] : [];
  const machineWith = memoizeBy(
    (folders: string[]) => hostLayout([...toolchainPaths(folders, node), ...others], repository),
    JSON.stringify,
  );
  const method = await workingMethod(machineWith([]), end);
  const { sockets = [], relay } = ports.length > 0 ? await openServices(unique(ports), scratch, end) : {};

  /** The copy takes the checkout's own path, so absolute links, editable installs and shebangs lead into it. */
  function layoutFor({ tree, folders, files }: RunSpec): Layout {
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
      emptyFolders: [home, ...machine.emptyFolders],
      files: [...machine.files, ...sockets],
      overlays: [...machine.overlays, { path: checkout, sources: [tree] }, ...inner],
      blanked: [...machine.blanked, ...blanked],
      added: [...shownConfigs, ...files.map((file) => ({ ...file, path: join(checkout, file.path) }))],
    };
  }

  return {
    isolation: method.name,
    execute(spec, stop) {
      const PATH = [spec.env.PATH, SYSTEM_PATH].filter(Boolean).join(':');
      const env = { ...spec.env, HOME: home, PATH, TMPDIR: '/tmp' };
      const first = spec.hasNetwork ? undefined : relay;
      return execute(method, { ...spec, first, cwd: checkout, env, layout: layoutFor(spec) }, stop);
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
  throw new Error(`No sandbox can start here (${causes.slice(0, 200)}). ${remedy} ${OR_OFF}`);
}

/** The methods that are installed, least privileged first. Whether one is allowed shows only by trying. */
async function installedMethods(): Promise<Method[]> {
  const [unshare, sudo] = await Promise.all(['unshare', 'sudo'].map(findOnPath));
  const [uid, gid] = [process.getuid?.(), process.getgid?.()];
  const inUserNamespace = ['--user', '--map-current-user', '--keep-caps'];
  const methods = (uid === 0 ? [[], inUserNamespace] : [inUserNamespace]).flatMap((flags): Method | [] =>
    unshare ? { name: 'unshare', enter: [...ENDS_WITH_US, unshare, ...flags], inside: [], drop: DROP } : [],
  );
  // On a person's machine, trying sudo is logged, and may use a password that was typed for something else.
  if (!sudo || process.env.GITHUB_ACTIONS !== 'true') return methods;
  const enter = [sudo, '-n', 'env', '-i', `PATH=${SYSTEM_PATH}`, 'unshare'];
  const drop = [...DROP, `--reuid=${String(uid)}`, `--regid=${String(gid)}`, '--clear-groups'];
  return [...methods, { name: 'sudo', enter, inside: sh(END_WITH_STDIN), drop }];
}

/** The sockets that the sandbox must be shown, and a command for it that returns once the ports are open there. */
type Services = Readonly<{ sockets: string[]; relay: string }>;

/** Runs in the sandbox, without privileges. A machine may have no IPv6, so a failure to listen is not fatal. */
const RELAY = `const net = require('net');
const listen = (port, host) => new Promise((done) => {
  net.createServer({ allowHalfOpen: true, noDelay: true }, (inner) => {
    const outer = net.connect({ path: './' + port, allowHalfOpen: true });
    inner.on('error', () => outer.destroy()).pipe(outer).on('error', () => inner.destroy()).pipe(inner);
  }).on('error', done).listen(port, host, done);
});
Promise.all(process.argv.slice(1).flatMap((port) => [listen(port, '127.0.0.1'), listen(port, '::1')]))
  .then(() => console.log('ready'));`;

/** A sandbox has a loopback of its own, so each port is carried to the machine's over a Unix socket. */
async function openServices(ports: number[], scratch: string, signal: AbortSignal): Promise<Services> {
  const folder = join(scratch, 'services');
  mkdirSync(folder);
  signal.throwIfAborted();
  setMaxListeners(0, signal);
  // A socket's path may have only 107 bytes, which the folder's own could pass.
  const descriptor = openSync(folder, 'r');
  const servers = ports.map((port) =>
    createServer({ allowHalfOpen: true }, (inner) => {
      const outer = connect({ port, allowHalfOpen: true, noDelay: true, autoSelectFamily: true });
      pipeline(inner, outer, inner, { signal }).catch(() => undefined);
    }).listen({ path: `/proc/self/fd/${descriptor}/${port}`, signal }),
  );
  // After the servers, which use it to remove their sockets.
  signal.addEventListener('abort', closeSync.bind(null, descriptor));
  await Promise.all(servers.map((server) => once(server, 'listening', { signal })));

  const node = [process.execPath, '-e', RELAY, ...ports.map(String)].map(shellWord).join(' ');
  const relay = `(cd ${shellWord(folder)} && { ${node} & }) | read -r _`;
  return { sockets: ports.map((port) => join(folder, String(port))), relay };
}
