import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Git } from '../change/git.js';
import { lacksDependency } from '../project/ecosystems.js';
import type { Settings } from '../settings/schema.js';
import { messageOf } from '../system/errors.js';
import { unique } from '../system/lists.js';
import type { Logger } from '../system/logger.js';
import { lazy, memoize } from '../system/memo.js';
import { makeScratch, removeTree } from '../system/files.js';
import { RUN_CANCELLED } from '../system/signals.js';
import { capitalised, printable } from '../system/text.js';
import { CaseReader } from './cases.js';
import { Copies } from './copies.js';
import { checkAdded, probeLimits, PROBES_AT_ONCE, testLimits } from './executor.js';
import type { AddedFile, Exit, Isolation, Limits, RunSpec, TestLog } from './executor.js';
import { addInstalled, storeInstalled } from './installed.js';
import { hintOnLeftOut, notesOn, type Notes } from './notes.js';
import { plainExecutor } from './plain.js';
import { openSandbox } from './sandbox/sandbox.js';
import { environmentFor } from './toolchains.js';

export interface Script {
  /** A `probe` is a reviewer's own. `tests` are the project's commands. */
  readonly purpose: 'probe' | 'tests';
  readonly command: string;
  readonly files?: readonly AddedFile[];
  /** Other text for plain files that the commit has. */
  readonly replaced?: readonly AddedFile[];
}

export interface Run extends Exit, Notes {
  readonly status: 'passed' | 'failed' | 'could-not-run' | 'stopped';
  /** Completes "it …". Empty for a run that passed. */
  readonly reason: string;
  /** The cases that a probe printed, and how many more there were than are kept. */
  readonly cases: ReadonlyMap<string, string>;
  readonly dropped: number;
}

export interface RunnerOptions {
  /** The checkout, which is only read. */
  readonly git: Git;
  readonly settings: Pick<Settings, 'sandbox' | 'services' | 'testEnv' | 'testTimeout'>;
  readonly logger: Pick<Logger, 'secrets' | 'redact'>;
  readonly signal: AbortSignal;
  /** Why no code may run at all: a fork, or no checkout. */
  readonly obstacle?: string;
  /** Nothing is shown that was built from the checkout's own code. */
  readonly hidesFuture?: boolean;
  readonly limits?: Partial<Limits>;
}

export type Availability = { readonly isolation: Isolation } | { readonly unavailable: string };

/** Runs the project's code, always on a throwaway copy of a commit. Nothing else does. */
export class Runner {
  /** For the report. A caller may add its own. */
  readonly notes = { probe: new Set<string>(), tests: new Set<string>() };
  private readonly made: (Script & { isolation: Isolation })[] = [];
  private readonly closing = new AbortController();
  private readonly running = new Set<Promise<unknown>>();
  private readonly turns: Record<Script['purpose'], ReturnType<typeof pLimit>>;
  private scratch = '';

  /** Rejects with the reason why no code can run. */
  private readonly open = lazy(async () => {
    const { git, settings, logger, obstacle, hidesFuture, signal } = this.options;
    if (obstacle !== undefined) throw new Error(`${capitalised(obstacle)}.`);
    this.closing.signal.throwIfAborted();
    const scratch = (this.scratch = await makeScratch());
    const store = join(scratch, 'installed');
    const ended = AbortSignal.any([signal, this.closing.signal]);
    const executor =
      settings.sandbox === 'off'
        ? plainExecutor(git.dir, scratch)
        : await openSandbox(git, scratch, settings.services, ended);

    const copies = new Copies(git, scratch, !hidesFuture);
    const stored = lazy(() => storeInstalled(git, store, logger.secrets, hidesFuture));
    const prepare = memoize(async (commit: string) => {
      const [copy, installed] = await Promise.all([copies.make(commit), stored()]);
      const folders = addInstalled(installed, store, copy.tree);
      return { tree: copy.tree, folders, installed, notes: await notesOn(git, commit, copy, installed) };
    });
    return { ...executor, prepare };
  });

  constructor(private readonly options: RunnerOptions) {
    const { sandbox, services } = options.settings;
    // A suite may use the whole machine. Runs that share a database or the machine's ports would disturb each other.
    const tests = pLimit(1);
    this.turns = { tests, probe: sandbox === 'off' || services.length > 0 ? tests : pLimit(PROBES_AT_ONCE) };
  }

  availability(): Promise<Availability> {
    return this.track(this.open()).then(
      ({ isolation }) => ({ isolation }),
      (error: unknown) => ({ unavailable: messageOf(error) }),
    );
  }

  /** Throws on cancellation, and where nothing was started, as when there is no sandbox or a file cannot be added. */
  run(script: Script, revision: string, signal?: AbortSignal): Promise<Run> {
    const stop = AbortSignal.any([this.options.signal, this.closing.signal, ...(signal ? [signal] : [])]);
    return this.track(this.attempt(script, revision, stop)).finally(() => {
      if (stop.aborted) throw new Error(RUN_CANCELLED);
    });
  }

  /** Undefined until a command has run for that purpose. */
  logOf(purpose: Script['purpose']): TestLog | undefined {
    const made = this.made.filter((run) => run.purpose === purpose);
    const notes = this.notes[purpose].size > 0 ? [...this.notes[purpose]] : undefined;
    const commands = unique(made.map(({ command }) => command));
    return made[0] && { commands, runs: made.length, isolation: made[0].isolation, notes };
  }

  /** Ends the runs that are left, and removes the copies. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled(this.running);
    if (this.scratch) await removeTree(this.scratch);
  }

  private track<T>(work: Promise<T>): Promise<T> {
    this.running.add(work);
    return work.finally(() => this.running.delete(work));
  }

  private async attempt(script: Script, revision: string, stop: AbortSignal): Promise<Run> {
    const { purpose, command, files = [], replaced = [] } = script;
    const { git, settings, logger } = this.options;
    stop.throwIfAborted();
    const executor = await this.open();
    const commit = await git.commit(revision);
    if (!commit) throw new Error(`The commit ${revision} is not in the checkout. Fetch it first.`);
    const { tree, folders, installed, notes } = await executor.prepare(commit);

    const isTests = purpose === 'tests';
    const hasNetwork = settings.sandbox === 'off' || (settings.sandbox === 'network' && isTests);
    const extra = isTests || settings.services.length > 0 ? settings.testEnv : [];
    const clean = (text: string): string => logger.redact(printable(logger.redact(text)));
    const reader = new CaseReader([command, ...files.map(({ content }) => content)], clean);
    const spec: RunSpec = {
      command,
      tree,
      folders,
      files: [...checkAdded(files, tree, folders), ...replaced],
      env: environmentFor(extra, logger.secrets, hasNetwork),
      limits: { ...(isTests ? testLimits(settings.testTimeout) : probeLimits()), ...this.options.limits },
      hasNetwork,
      onOutput: isTests ? undefined : reader.add.bind(reader),
    };
    const exit = await this.turns[purpose](() => {
      stop.throwIfAborted();
      return executor.execute(spec, stop);
    });
    if (!exit.stopped) reader.endLine();
    const output = clean(exit.output);
    for (const note of notes.notes) this.notes[purpose].add(note);
    this.made.push({ purpose, command, isolation: executor.isolation });
    return {
      ...exit,
      ...notes,
      hints: [...notes.hints, ...hintOnLeftOut(installed, output)],
      cases: reader.cases,
      dropped: reader.dropped,
      ...statusOf({ ...exit, output }, spec.limits),
      output: output.slice(-spec.limits.output).replace(/^[\udc00-\udfff]/, ''),
    };
  }
}

function statusOf({ code, output, stopped }: Exit, { seconds }: Limits): Pick<Run, 'status' | 'reason'> {
  if (stopped === 'time') return { status: 'stopped', reason: `timed out after ${seconds} s` };
  if (stopped) return { status: 'stopped', reason: `was stopped at the limit on ${stopped}` };
  if (code === 0) return { status: 'passed', reason: '' };
  // 126 and 127 are the shell's codes for a program that it cannot start, or cannot find.
  const isMissing = code === 126 || code === 127 || lacksDependency(output);
  if (isMissing) return { status: 'could-not-run', reason: 'could not start' };
  return { status: 'failed', reason: 'failed' };
}
