import { findOnPath, sh } from '../../system/process.js';

/** Where the programs that run with privileges come from. Our own PATH may lead into the checkout. */
export const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin';

/** A way to get namespaces. Its lists go before a command. */
export interface Method {
  readonly name: 'unshare' | 'sudo';
  /** Runs the command as the first process of the namespaces that the flags name, with the right to mount. */
  readonly enter: (namespaces: readonly string[]) => string[];
  /** Runs the command as our own user, who cannot gain privileges again. */
  readonly drop: readonly string[];
}

const DROP = ['setpriv', '--no-new-privs', '--inh-caps=-all', '--ambient-caps=-all', '--bounding-set=-all'];

/** We may not signal root's processes. So one of them ends the namespace when stdin closes, as it does when we die. */
const END_WITH_STDIN = `[ $$ = 1 ] || exit 1
exec 3<&0 </dev/null
{ read -r _ <&3; while :; do kill -KILL -1; done; } >/dev/null 2>&1 &
exec "$@" 3<&-`;

/** The methods that are installed, least privileged first. Whether one is allowed shows only by trying. */
export async function installedMethods(): Promise<Method[]> {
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
