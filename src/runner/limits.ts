import { availableParallelism, totalmem } from 'node:os';

export interface Limits {
  readonly seconds: number;
  readonly memoryMb: number;
  /** What a run writes is kept in memory, on top of `memoryMb`. */
  readonly diskMb: number;
  /** Threads count too. */
  readonly processes: number;
  /** How many characters to keep from the end of the output. */
  readonly output: number;
}

export type Limit = 'time' | 'memory' | 'disk' | 'processes';

export const PROBES_AT_ONCE = availableParallelism() < 4 ? 2 : 4;

const machineMb = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;

export function probeLimits(): Limits {
  const shareMb = Math.floor(machineMb() / (PROBES_AT_ONCE + 1));
  const diskMb = Math.min(2048, Math.floor(shareMb / 3));
  return { seconds: 120, memoryMb: Math.min(4096, shareMb), diskMb, processes: 1024, output: 8000 };
}

/** A suite's failure may stand anywhere in its output, so much more is read than is shown. */
export function testLimits(seconds: number): Limits {
  const [memoryMb, diskMb] = [Math.floor(machineMb() * 0.75), Math.floor(machineMb() / 2)];
  return { seconds, memoryMb, diskMb, processes: 8192, output: 8_000_000 };
}
