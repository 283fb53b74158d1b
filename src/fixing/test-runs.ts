import type { Git } from '../change/git.js';
import type { Isolation } from '../runner/job.js';
import type { Run, Runner } from '../runner/runner.js';
import { failingPart } from '../system/failing-part.js';
import type { Logger } from '../system/logger.js';
import { unique } from '../system/lists.js';

export interface TestLog {
  readonly commands: readonly string[];
  readonly runs: number;
  readonly isolation: Isolation;
  /** What the copies lacked, whose their dependencies were, and which commands did not count. */
  readonly notes?: readonly string[];
}

/** In characters. */
const SHOWN_OUTPUT = 3000;

/** The runs of the project's own commands. None is made twice on the same files. */
export class TestRuns {
  readonly notes = new Set<string>();
  private made: Omit<TestLog, 'notes'> | undefined;
  private readonly results = new Map<string, Promise<Run>>();

  constructor(
    private readonly runner: Runner,
    private readonly git: Git,
    private readonly logger: Logger,
  ) {}

  /** Undefined until a command has run. */
  get log(): TestLog | undefined {
    return this.made && { ...this.made, ...(this.notes.size > 0 && { notes: [...this.notes] }) };
  }

  /** The output is only its failing part. Throws if the fault is ours or the machine's, and not the command's. */
  async run(command: string, commit: string): Promise<Run> {
    const key = `${await this.git.text(['rev-parse', `${commit}^{tree}`])} ${command}`;
    const result = this.results.get(key) ?? this.execute(command, commit);
    this.results.set(key, result);
    return result;
  }

  private async execute(command: string, commit: string): Promise<Run> {
    const available = await this.runner.availability();
    if ('unavailable' in available) throw new Error(available.unavailable);
    this.logger.progress('test run', `${command}…`);
    const run = await this.runner.run({ purpose: 'tests', command }, commit);
    this.logger.progress('test run', `${command}: ${run.status}`);
    if (run.error !== undefined) throw new Error(run.error);

    for (const note of run.notes) this.notes.add(note);
    const { commands = [], runs = 0 } = this.made ?? {};
    this.made = { commands: unique([...commands, command]), runs: runs + 1, isolation: available.isolation };
    return { ...run, output: run.status === 'passed' ? '' : failingPart(run.output, SHOWN_OUTPUT) };
  }
}
