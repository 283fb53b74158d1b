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
  /** What the copies lacked, and whose their dependencies were. */
  readonly notes?: readonly string[];
}

/** In characters. */
const SHOWN_OUTPUT = 3000;

/** The runs of the project's own commands. None is made twice on the same files. */
export class TestRuns {
  /** Undefined until a command has run. */
  log: TestLog | undefined;
  private readonly results = new Map<string, Promise<Run>>();

  constructor(
    private readonly runner: Runner,
    private readonly git: Git,
    private readonly logger: Logger,
  ) {}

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

    const notes = unique([...(this.log?.notes ?? []), ...run.notes]);
    this.log = {
      commands: unique([...(this.log?.commands ?? []), command]),
      runs: (this.log?.runs ?? 0) + 1,
      isolation: available.isolation,
      ...(notes.length > 0 && { notes }),
    };
    return { ...run, output: run.status === 'passed' ? '' : failingPart(run.output, SHOWN_OUTPUT) };
  }
}
