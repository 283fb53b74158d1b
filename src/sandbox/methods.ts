import { findOnPath } from '../system/process.js';

/** Where the programs that run with privileges come from. Our own PATH may lead into the checkout. */
export const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin';

/** A way to get mount and PID namespaces. Its two lists go before a command. */
export interface Method {
  readonly name: 'bubblewrap' | 'unshare' | 'sudo';
  /** Runs the command as the namespace's first process, with the right to mount. */
  readonly enter: readonly string[];
  /** Runs the command as our own user, who cannot gain privileges again. */
  readonly drop: readonly string[];
}

/** The sandbox has no network and no capabilities. The test gate keeps what our user has of both. */
export type Purpose = 'sandbox' | 'tests';

/**
 * Runs as our user, before sudo. sudo resets the environment and logs its arguments, so the environment goes
 * through stdin. That pipe then stays open until we end this process group, or die ourselves.
 */
const BEFORE_SUDO = `"$@" < <(
  export -p | command -p base64 -w0; echo
  exec 2>/dev/null
  while kill -0 $PPID; do command -p sleep 1; done
)
exit $?`;

/** We may not signal root's processes, so one of them ends the namespace when the pipe closes. */
const AFTER_SUDO = `[ $$ = 1 ] && read -r SAVED_ENVIRONMENT || exit 1
export SAVED_ENVIRONMENT
exec 3<&0 </dev/null
{ read -r _ <&3; while :; do kill -KILL -1; done; } >/dev/null 2>&1 &
exec "$@" 3<&-`;

const RESTORE_ENVIRONMENT = `eval "$(base64 -d <<<"$SAVED_ENVIRONMENT")"
unset SAVED_ENVIRONMENT
exec "$@"`;

/** A prefix that runs the script, with the words after it as `"$@"`. */
export function sh(script: string): string[] {
  return ['/bin/sh', '-c', script, 'sh'];
}

function bash(script: string): string[] {
  return ['/bin/bash', '--norc', '-c', script, 'bash'];
}

/** The methods that are installed, least privileged first. Whether one is allowed shows only by trying. */
export async function installedMethods(purpose: Purpose): Promise<Method[]> {
  if (process.platform !== 'linux') return [];
  const [bwrap, unshare, sudo] = await Promise.all(['bwrap', 'unshare', 'sudo'].map(findOnPath));
  const isSandbox = purpose === 'sandbox';
  const [uid, gid] = [process.getuid?.(), process.getgid?.()];
  const namespaces = ['--mount', '--pid', '--fork', '--kill-child', ...(isSandbox ? ['--net', '--ipc'] : [])];
  const drop = ['setpriv', '--no-new-privs', '--inh-caps=-all', '--ambient-caps=-all'];
  if (isSandbox) drop.push('--bounding-set=-all');

  const methods: Method[] = [];
  if (bwrap) {
    const enter = [bwrap, '--dev-bind', '/', '/', '--unshare-pid', '--die-with-parent'];
    if (isSandbox) enter.push('--unshare-net', '--unshare-ipc', '--as-pid-1', '--cap-add', 'ALL');
    methods.push({ name: 'bubblewrap', enter, drop });
  }
  if (unshare) {
    const enter = ['setpriv', '--pdeathsig=KILL', unshare, ...namespaces];
    if (uid === 0) methods.push({ name: 'unshare', enter, drop });
    methods.push({ name: 'unshare', enter: [...enter, '--user', '--map-current-user', '--keep-caps'], drop });
  }
  // On a person's machine, trying sudo is logged, and may use a password that was typed for something else.
  if (sudo && process.env.GITHUB_ACTIONS === 'true') {
    const asRoot = [sudo, '-n', 'env', '-i', `PATH=${SYSTEM_PATH}`];
    const groups = isSandbox ? '--clear-groups' : `--groups=${process.getgroups?.().join(',') ?? ''}`;
    methods.push({
      name: 'sudo',
      enter: [...bash(BEFORE_SUDO), ...asRoot, 'unshare', ...namespaces, ...sh(AFTER_SUDO)],
      drop: [
        ...drop,
        `--reuid=${String(uid)}`,
        `--regid=${String(gid)}`,
        groups,
        ...bash(RESTORE_ENVIRONMENT),
      ],
    });
  }
  return methods;
}
