import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Git } from '../change/git.js';
import { snapshot } from '../change/local.js';
import { probeIsolation, testEnvironment, type Isolation } from '../sandbox/isolation.js';
import type { Settings } from '../settings/schema.js';
import { failingPart } from '../system/failing-part.js';
import type { Logger } from '../system/logger.js';
import { launch } from '../system/process.js';
import { withDeadline } from '../system/signals.js';
import { printable, shortSha } from '../system/text.js';
import { withCheckoutAt } from './checkout.js';
import { missingFiles, type Shortfall } from './missing-files.js';
import { lacksDependency, ranNoTest } from './test-output.js';

export interface TestRun {
  /** `unstartable` means a missing runner only at the baseline; after a fix it is a failure like any other. */
  readonly status: 'passed' | 'failed' | 'timeout' | 'unstartable';
  /** The failing part of the output. */
  readonly output: string;
  /** Set when only part of the suite ran, or none of it. */
  readonly shortfall?: Shortfall;
}

export interface TestLog {
  readonly commands: readonly string[];
  readonly runs: number;
  readonly isolation: Isolation['name'];
}

/** In characters. The failure may stand anywhere, so much more is read than is shown. */
const READ_OUTPUT = 8_000_000;
export const SHOWN_OUTPUT = 3000;

const NO_ISOLATION =
  "The tests ran without isolation, so they could read this run's keys. Install bubblewrap and allow user namespaces, or set `fix: off`.";

/** Runs test commands in the checkout, one at a time, and never twice on the same tree. */
export class TestRunner {
  private readonly turn = pLimit(1);
  private readonly results = new Map<string, TestRun>();
  private readonly commands = new Set<string>();
  private isolation: Isolation | undefined;

  constructor(
    private readonly git: Git,
    private readonly settings: Settings,
    private readonly logger: Logger,
    private readonly signal: AbortSignal,
    private readonly isPersonal = false,
  ) {}

  get log(): TestLog | undefined {
    return (
      this.isolation && {
        commands: [...this.commands],
        runs: this.results.size,
        isolation: this.isolation.name,
      }
    );
  }

  /** Throws when the checkout cannot be used, or the run is cancelled. */
  run(command: string, commit: string): Promise<TestRun> {
    return this.turn(async () => {
      const key = `${await this.git.text(['rev-parse', `${commit}^{tree}`])} ${command}`;
      const use = (): Promise<TestRun> => this.execute(command).finally(() => this.saveEdits(commit));
      const result = this.results.get(key) ?? (await withCheckoutAt(this.git, commit, use));
      this.results.set(key, result);
      return result;
    });
  }

  /** A person's edits look like files that the tests wrote, so in their checkout both are kept in a commit. */
  private async saveEdits(commit: string): Promise<void> {
    const saved = this.isPersonal ? await snapshot(this.git, commit) : commit;
    if (saved !== commit) {
      this.logger.info(
        `Files changed while the tests ran, and were put back. To see them: git show ${shortSha(saved)}`,
      );
    }
  }

  private async execute(command: string): Promise<TestRun> {
    const { git, settings, logger } = this;
    this.isolation ??= await probeIsolation(this.signal);
    if (this.isolation.name === 'none') logger.warn(NO_ISOLATION);
    const missing = await missingFiles(git);
    this.commands.add(command);
    logger.progress('test run', `${command}…`);

    const argv = [...this.isolation.prefix, 'sh', '-c', `exec 2>&1\n${command}`];
    const env = testEnvironment(settings.testEnv, logger.secrets);
    const { code, stdout, timedOut } = await withDeadline(
      settings.testTimeout,
      this.signal,
      async ({ signal }) => ({
        ...(await launch({ argv, cwd: git.dir, env, signal, keep: READ_OUTPUT })),
        timedOut: signal.aborted,
      }),
    );
    if (this.signal.aborted) throw new Error('the run was cancelled');

    const output = printable(logger.redact(stdout));
    const unstartable =
      code !== 0 && lacksDependency(code, output, existsSync(join(git.dir, 'node_modules')));
    const status = code === 0 ? 'passed' : timedOut ? 'timeout' : unstartable ? 'unstartable' : 'failed';
    logger.progress('test run', `${command}: ${status}`, true);
    return {
      status,
      output: code === 0 ? '' : failingPart(output, SHOWN_OUTPUT),
      shortfall: missing ?? shortfallOf(command, status, output),
    };
  }
}

function shortfallOf(command: string, status: TestRun['status'], output: string): Shortfall | undefined {
  if (status === 'unstartable') {
    return {
      reason: `the test command \`${command}\` could not start`,
      remedy: 'Install its dependencies in an earlier step',
    };
  }
  if (status === 'timeout' || !ranNoTest(output)) return undefined;
  return {
    reason: `the test command \`${command}\` ran no test`,
    remedy: 'Set test-command to one that does, or to none',
  };
}
