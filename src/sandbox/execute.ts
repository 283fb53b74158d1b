import { launch } from '../system/process.js';
import { withScratch } from '../system/scratch.js';
import { RUN_CANCELLED, withDeadline } from '../system/signals.js';
import { clip, oneLine, printable } from '../system/text.js';
import type { AddedFile } from './added-files.js';
import { writeLayout, type Layout } from './layout.js';
import { watchLimits, type Limit, type Limits, type Watch } from './limits.js';
import { sh, SYSTEM_PATH, type Method } from './methods.js';

export interface Job {
  readonly command: string;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly layout: Layout;
  readonly limits: Limits;
}

export interface Outcome {
  /** Null when the script was stopped. */
  readonly code: number | null;
  /** The end of stdout and stderr together. */
  readonly output: string;
  readonly stopped?: Limit;
}

/** The sandbox did not come up, so the script did not run. */
class SetUpError extends Error {}

const COMMAND_FILE = '/run/pr-debate/command';
const START_FILE = '/run/pr-debate/start';
const SET_UP_SECONDS = 20;
const FILES_PER_MB = 256;
/** RLIMIT_NPROC is a second line of defence, and may count all of our user's processes. */
const OTHER_PROCESSES = 4096;

/** Node gives a child sockets for its output, on which `> /dev/stderr` fails. */
const THROUGH_PIPE = ['setpriv', '--pdeathsig=KILL', ...sh('"$@" | cat')];

/** The same for every method. It runs with privileges, and leaves the machine's own files behind for good. */
function setUp({ name }: Method, { diskMb, processes }: Limits): string {
  return `set -e
[ $$ = 1 ]
read -r outer_pid _ </proc/self/stat
${name === 'bubblewrap' ? '' : 'ip link set lo up'}
echo 1000 >/proc/self/oom_score_adj || true
prlimit --pid $$ --core=0 --nproc=${processes + OTHER_PROCESSES} 2>/dev/null || true
mount -n -t tmpfs -o nosuid,nodev,size=${diskMb}m,nr_inodes=${diskMb * FILES_PER_MB + 4096} tmpfs live
cp -a plan/. live
cd live
mount -n --bind root root
mount -n --all --no-canonicalize --fstab ../fstab
cd root
pivot_root . .
umount -n --lazy --no-canonicalize .
cd /
exec "$@" "$outer_pid"`;
}

/** The sandbox's first process, without privileges. It reports to us on stderr, which the script does not get. */
const SUPERVISE = `echo "started $1" >&2
exec 3>&2 2>/dev/null
setsid nice sh ${START_FILE} </dev/null 2>&1 3>&-
echo "exited $? with $(stat -f -c '%a blocks and %d files' /) free" >&3`;

export function execute(method: Method, job: Job, signal: AbortSignal): Promise<Outcome> {
  return withScratch(async (folder) => {
    const { layout, limits } = job;
    writeLayout(folder, { ...layout, added: [...layout.added, ...commandFiles(job)] });

    let watch: Watch | undefined;
    const { stdout, stderr } = await withDeadline(SET_UP_SECONDS + limits.seconds, signal, (deadline) =>
      launch({
        argv: [
          ...THROUGH_PIPE,
          ...method.enter,
          ...sh(setUp(method, limits)),
          ...method.drop,
          ...sh(SUPERVISE),
        ],
        cwd: folder,
        env: { PATH: SYSTEM_PATH },
        signal: deadline.signal,
        // Colours are taken out afterwards.
        keep: 4 * limits.output + 1000,
        onStderr(text) {
          const pid = /^started (\d+)\n/m.exec(text)?.[1];
          if (pid) watch ??= watchLimits(Number(pid), limits, deadline.signal);
        },
      }),
    );
    const passed = watch?.end();
    if (signal.aborted) throw new Error(RUN_CANCELLED);
    if (!watch) throw new SetUpError(clip(oneLine(stderr), 300) || 'the set-up did not finish');

    const code = /^exited (\d+)/m.exec(stderr)?.[1];
    const stopped = passed ?? (/ 0 (blocks|files)/.test(stderr) ? 'disk' : undefined);
    const output = printable(stdout)
      .slice(-limits.output)
      .replace(/^[\udc00-\udfff]/, '');
    return stopped
      ? { code: null, output, stopped }
      : { code: code === undefined ? null : Number(code), output };
  });
}

/** In files, because sudo logs its arguments, and because the variables must not reach a privileged program. */
function commandFiles({ command, cwd, env }: Job): AddedFile[] {
  const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
  const variables = Object.entries(env).map(([name, value]) => quoted(`${name}=${value}`));
  const start = `cd ${quoted(cwd)} && exec env -i ${variables.join(' ')} /bin/sh -c "$(cat ${COMMAND_FILE})" sh\n`;
  return [
    { path: START_FILE, content: start },
    { path: COMMAND_FILE, content: command },
  ];
}
