import { readdirSync, statfsSync } from 'node:fs';
import { withScratch } from '../../system/files.js';
import { textOf, unlessThrown } from '../../system/paths.js';
import { launch, sh } from '../../system/process.js';
import { withDeadline } from '../../system/signals.js';
import { clip, oneLine, shellWord } from '../../system/text.js';
import type { RunSpec, Limit, Limits, Exit } from '../executor.js';
import { writeLayout, type Layout } from './layout.js';

/** Where the programs that run with privileges come from. Our own PATH may lead into the checkout. */
export const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin';

/** A way to get namespaces. Its lists go before a command. */
export interface Method {
  readonly name: 'unshare' | 'sudo';
  /** `unshare` with the right to mount, up to the flags that name the namespaces. */
  readonly enter: readonly string[];
  /** Runs first in the namespaces. */
  readonly inside: readonly string[];
  /** Runs the command as our own user, who cannot gain privileges again. */
  readonly drop: readonly string[];
}

interface Start extends Pick<RunSpec, 'command' | 'env' | 'limits' | 'hasNetwork' | 'onOutput'> {
  /** A command that runs before it. */
  readonly first?: string;
  readonly cwd: string;
  readonly layout: Layout;
}

const COMMAND_FILE = '/run/pr-debate/command';
const START_FILE = '/run/pr-debate/start';
const SET_UP_SECONDS = 20;
const CHECK_EVERY_MS = 50;
const FILES_PER_MB = 256;
/** RLIMIT_NPROC is a second line of defence, and may count all of our user's processes. */
const OTHER_PROCESSES = 4096;
const NAMESPACES = ['--mount', '--pid', '--ipc', '--fork', '--kill-child'];

export const ENDS_WITH_US = ['setpriv', '--pdeathsig=KILL'];
/** Node gives a child sockets for its output, on which `> /dev/stderr` fails. */
const THROUGH_PIPE = [...ENDS_WITH_US, ...sh('"$@" | cat')];

const OWN_LOOPBACK = `ip link set lo up
{ echo 0 >/proc/sys/net/ipv4/ip_unprivileged_port_start; } 2>/dev/null || true`;

/**
 * The same for every method, and runs with privileges. It ends with a chroot, since Ubuntu 26.04 has no pivot_root
 * program. Leaving a chroot takes a capability, and the kernel refuses a process in one the user namespace that
 * would give it any.
 */
function setUp({ limits: { diskMb, processes }, hasNetwork }: Start): string {
  return `set -e
[ $$ = 1 ]
read -r outer_pid _ </proc/self/stat
${hasNetwork ? '' : OWN_LOOPBACK}
echo 1000 >/proc/self/oom_score_adj || true
prlimit --pid $$ --core=0 --nproc=${processes + OTHER_PROCESSES} 2>/dev/null || true
mount -n -t tmpfs -o nosuid,nodev,size=${diskMb}m,nr_inodes=${diskMb * FILES_PER_MB + 4096} tmpfs live
cp -a plan/. live
cd live
mount -n --bind root root
mount -n --all --no-canonicalize --fstab ../fstab
exec unshare --root=root --wd=/ "$@" "$outer_pid"`;
}

/** The sandbox's first process, without privileges. It reports to us on stderr, which the command does not get. */
const SUPERVISE = `echo "started $1" >&2
exec 3>&2 2>/dev/null </dev/null
setsid nice sh ${START_FILE} 2>&1 3>&-
echo "exited $? with $(stat -f -c '%a blocks and %d files' /) free" >&3`;

/** Throws if the sandbox does not come up. */
export function execute(method: Method, start: Start, signal: AbortSignal): Promise<Exit> {
  const { command, first = '', cwd, env, layout, limits, hasNetwork } = start;
  const variables = Object.entries(env).map(([name, value]) => shellWord(`${name}=${value}`));
  const run = `exec env -i ${variables.join(' ')} /bin/sh -c "$(cat ${COMMAND_FILE})" sh`;
  // In files, because sudo logs its arguments, and because the variables must not reach a privileged program.
  const commandFiles = [
    { path: START_FILE, content: `${first}\ncd ${shellWord(cwd)} && ${run}\n` },
    { path: COMMAND_FILE, content: command },
  ];
  const enter = [...method.enter, ...NAMESPACES, ...(hasNetwork ? [] : ['--net']), ...method.inside];

  return withScratch(async (folder) => {
    writeLayout(folder, { ...layout, added: [...layout.added, ...commandFiles] });
    let endWatch: (() => Limit | undefined) | undefined;
    const { stdout: output, stderr } = await withDeadline(SET_UP_SECONDS + limits.seconds, signal, (due) =>
      launch({
        argv: [...THROUGH_PIPE, ...enter, ...sh(setUp(start)), ...method.drop, ...sh(SUPERVISE)],
        cwd: folder,
        env: { PATH: SYSTEM_PATH },
        signal: due.signal,
        // Colours are taken out afterwards.
        keep: 2 * limits.output + 1000,
        keepsInputOpen: true,
        onStdout: start.onOutput,
        onStderr(text) {
          const pid = /^started (\d+)\n/m.exec(text)?.[1];
          if (pid) endWatch ??= watchLimits(Number(pid), limits, due.signal);
        },
      }),
    );
    if (!endWatch) throw new Error(clip(oneLine(stderr), 300) || 'the set-up did not finish');

    const code = /^exited (\d+)/m.exec(stderr)?.[1];
    const stopped = endWatch() ?? (/ 0 (blocks|files)/.test(stderr) ? 'disk' : undefined);
    return { code: stopped || code === undefined ? null : Number(code), output, stopped };
  });
}

/**
 * Ends a sandbox at a limit, or when the signal fires, by killing its first process. That takes all others with it.
 * The function that it returns ends the watch, and gives the limit at which the command was stopped, if any.
 */
function watchLimits(pid: number, limits: Limits, signal: AbortSignal): () => Limit | undefined {
  const due = performance.now() + limits.seconds * 1000;
  let passed: Limit | undefined;
  const end = (): Limit | undefined => {
    clearInterval(timer);
    signal.removeEventListener('abort', kill);
    return passed;
  };
  const kill = (): void => {
    end();
    // It may have ended by itself.
    unlessThrown(() => process.kill(pid, 'SIGKILL'));
  };
  const timer = setInterval(() => {
    try {
      passed = limitPassed(pid, limits) ?? (performance.now() > due ? 'time' : undefined);
      if (passed) kill();
    } catch {
      // What cannot be measured may not go on.
      kill();
    }
  }, CHECK_EVERY_MS);
  signal.addEventListener('abort', kill);
  return end;
}

/**
 * Measures a sandbox from outside, through its first process, and throws once that has ended. The kernel's own
 * limits do not serve: cgroups need privileges, root is exempt from RLIMIT_NPROC, and RLIMIT_AS counts the address
 * space that Node and Go only reserve.
 */
function limitPassed(pid: number, limits: Limits): Limit | undefined {
  const root = `/proc/${pid}/root`;
  const { bavail, ffree } = statfsSync(root);
  if (bavail === 0 || ffree === 0) return 'disk';

  let [threads, kilobytes] = [0, 0];
  for (const id of readdirSync(`${root}/proc`).filter((name) => /^\d+$/.test(name))) {
    const status = textOf(`${root}/proc/${id}/status`) ?? '';
    const field = (name: string): number =>
      Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0);
    // A process that has just ended counts too, or a chain of short-lived ones would never add up.
    threads += field('Threads') || 1;
    kilobytes += field('RssAnon') + field('RssShmem') + field('VmSwap');
    if (threads > limits.processes) return 'processes';
  }
  return kilobytes > limits.memoryMb * 1024 ? 'memory' : undefined;
}
