import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { inherited, launch } from '../system/process.js';
import { withDeadline } from '../system/signals.js';
import { installedMethods, sh, type Method } from './methods.js';

export const ISOLATIONS = ['bubblewrap', 'unshare', 'sudo', 'none'] as const;

export interface Isolation {
  readonly name: (typeof ISOLATIONS)[number];
  /** Goes before the command. */
  readonly prefix: readonly string[];
}

/** What toolchains need to find themselves. Names only: a pattern could let a token through. */
const ALLOWED =
  `PATH HOME USER LOGNAME SHELL LANG LANGUAGE LC_ALL LC_CTYPE TZ TMPDIR XDG_CACHE_HOME LD_LIBRARY_PATH
  PKG_CONFIG_PATH CC CXX NODE_PATH NODE_EXTRA_CA_CERTS NVM_DIR PNPM_HOME COREPACK_HOME VIRTUAL_ENV CONDA_PREFIX
  PYTHONPATH PYENV_ROOT GOPATH GOROOT GOCACHE GOMODCACHE GOFLAGS GOTOOLCHAIN CARGO_HOME CARGO_TARGET_DIR RUSTUP_HOME
  RUSTUP_TOOLCHAIN JAVA_HOME GRADLE_USER_HOME DOTNET_ROOT GEM_HOME GEM_PATH BUNDLE_PATH COMPOSER_HOME
  SSL_CERT_FILE SSL_CERT_DIR`.split(/\s+/);

/** A variable that holds one of our secrets is withheld even if it is asked for. */
export function testEnvironment(
  extra: readonly string[],
  secrets: readonly string[],
): Record<string, string> {
  const isSafe = (name: string): boolean => !secrets.some((secret) => process.env[name]?.includes(secret));
  return {
    ...inherited((name) => (ALLOWED.includes(name) || extra.includes(name)) && isSafe(name)),
    CI: 'true',
    // Python trusts its cache by size and second, so it can miss a one-character fix.
    PYTHONDONTWRITEBYTECODE: '1',
  };
}

/** The shell stays as the first process: a test runner in that place would ignore signals. */
const SET_UP = `mount -n -t proc -o nosuid,nodev,noexec proc /proc || exit
[ -z "$1" ] || mount -n -t tmpfs tmpfs "$1" || exit
shift
"$@"
exit $?`;

/**
 * Isolates the test gate. A process can read its parent's environment in /proc, however clean its own is. A PID
 * namespace hides the parent, and takes every descendant with it when it ends.
 */
export async function probeIsolation(signal: AbortSignal): Promise<Isolation> {
  for (const method of await installedMethods('tests')) {
    const prefix = prefixOf(method);
    const argv = [...prefix, 'sh', '-c', 'true'];
    const env = inherited((name) => name === 'PATH');
    const { code } = await withDeadline(5, signal, (deadline) =>
      launch({ argv, cwd: '/', env, signal: deadline.signal, keep: 1 }),
    );
    if (code === 0) return { name: method.name, prefix };
  }
  return { name: 'none', prefix: [] };
}

function prefixOf({ name, enter, drop }: Method): string[] {
  // Writing to these files would set the environment and PATH of the job's later steps.
  const runnerFiles = join(process.env.RUNNER_TEMP ?? '/nonexistent', '_runner_file_commands');
  const hidden = existsSync(runnerFiles) ? runnerFiles : '';
  // Ubuntu lets bubblewrap mount, but not the command that it starts.
  return name === 'bubblewrap'
    ? [...enter, '--proc', '/proc', ...(hidden ? ['--tmpfs', hidden] : [])]
    : [...enter, ...sh(SET_UP), hidden, ...drop];
}
