import type { Change } from '../change/change.js';
import { MODE } from '../change/entries.js';
import { kindOf } from '../change/kinds.js';
import {
  compareCases,
  describeExit,
  differs,
  EXIT_CASE,
  type ComparedCase,
  type ProbeRun,
  type Values,
} from '../findings/probe.js';
import { unloadable } from '../project/ecosystems.js';
import type { AddedFile } from '../runner/added-files.js';
import type { Run, Runner } from '../runner/runner.js';
import { decodeText } from '../system/encoding.js';
import { memoize } from '../system/memo.js';

const MOST_MADE_UNLOADABLE = 200;

export type Probe = Pick<ProbeRun, 'command' | 'files'>;

export interface Comparison {
  readonly head: Run;
  readonly base: Run;
  readonly cases: readonly ComparedCase[];
  /** No stable case differs, and none does when the changed files cannot be loaded. */
  readonly isUnreached: boolean;
}

export const valuesOf = (run: Run): Values => new Map([...run.cases, [EXIT_CASE, describeExit(run)]]);

/** Runs a probe at the base and at the head, and once more to learn whether the result means anything. */
export class Comparer {
  runs = 0;
  readonly notes = new Set<string>();

  constructor(
    private readonly runner: Runner,
    /** With `scope: all` the change starts from nothing, and there is no base to run in. */
    private readonly hasBase: boolean,
  ) {}

  async compare(probe: Probe, change: Change, signal?: AbortSignal): Promise<Comparison> {
    const { hasBase } = this;
    const [head, base] = await Promise.all([
      this.observe(probe, change.head, signal),
      this.observe(probe, hasBase ? change.base : change.head, signal),
    ]);
    const isSame = !compareCases(valuesOf(base), valuesOf(head)).some(differs);
    const again = isSame ? head : hasBase ? await this.observe(probe, change.head, signal) : base;
    const cases = compareCases(valuesOf(base), valuesOf(head), valuesOf(again));
    const stable = cases.filter(({ isUnstable }) => !isUnstable);

    const showsNoChange = hasBase && stable.length > 1 && !stable.some(differs);
    const replaced = showsNoChange ? await this.unloadableFiles(change) : [];
    const broken = replaced.length > 0 && valuesOf(await this.observe(probe, change.head, signal, replaced));
    const isUnreached = broken && stable.every((one) => broken.get(one.name) === one.head);
    return { head, base, cases, isUnreached };
  }

  /** The changed source files, made to fail when they are loaded. */
  private readonly unloadableFiles = memoize(async (change: Change): Promise<AddedFile[]> => {
    const files = change.files.filter(
      ({ path, after }) => after && kindOf(path) === 'code' && after.mode !== MODE.symlink,
    );
    const made = (files.length > MOST_MADE_UNLOADABLE ? [] : files).map(async ({ path }) => {
      const source = decodeText((await change.bytes(path)) ?? Buffer.alloc(0));
      return { path, content: unloadable(path, source) };
    });
    return Promise.all(made);
  });

  async observe(probe: Probe, commit: string, signal?: AbortSignal, replaced?: AddedFile[]): Promise<Run> {
    const { command, files } = probe;
    const run = await this.runner.run({ purpose: 'probe', command, files, replaced }, commit, signal);
    if (run.error !== undefined) throw new Error(run.error);
    this.runs++;
    for (const note of run.notes) this.notes.add(note);
    return run;
  }
}
