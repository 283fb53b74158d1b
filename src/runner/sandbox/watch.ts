import { readdirSync, statfsSync } from 'node:fs';
import type { Limit, Limits } from '../job.js';
import { textOf, unlessThrown } from '../paths.js';

const CHECK_EVERY_MS = 50;

/** Ends the watch, and gives the limit at which the command was stopped, if any. */
export type EndWatch = () => Limit | undefined;

/** Ends a sandbox at a limit, or when the signal fires, by killing its first process. That takes all others with it. */
export function watchLimits(pid: number, limits: Limits, signal: AbortSignal): EndWatch {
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
