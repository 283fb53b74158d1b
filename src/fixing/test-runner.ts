import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Git } from '../change/git.js';
import { snapshot } from '../change/local.js';
import { probeIsolation, testEnvironment, type Isolation } from '../sandbox/isolation.js';
import type { Settings } from '../settings/schema.js';
import type { Logger } from '../system/logger.js';
import { launch } from '../system/process.js';
import { withDeadline } from '../system/signals.js';
import { printable, shortSha } from '../system/text.js';
import { borrowCheckout } from './checkout.js';

export interface TestRun {
  /** `unstartable` means a missing runner only at the baseline; after a fix it is a failure like any other. */
  readonly status: 'passed' | 'failed' | 'timeout' | 'unstartable';
  readonly output: string;
}

export interface TestLog {
  readonly commands: readonly string[];
  readonly runs: number;
  readonly isolation: Isolation['name'];
}

const KEPT_OUTPUT = 4000;
const MISSING_RUNNER =
  /No module named '?(pytest|unittest|tox|nose2?)\b|Cannot find module '[^']*node_modules\/|^make.*\] Error 12[67]$|Could not open input file|Could not find gem|bundler: command not found/m;
const MISSING_PACKAGE = /Cannot find (module|package) '[^./]/;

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
      const use = (): Promise<TestRun> => this.execute(command).finally(() => this.rescue(commit));
      const result = this.results.get(key) ?? (await borrowCheckout(this.git, commit, use));
      this.results.set(key, result);
      return result;
    });
  }

  /** We cannot tell a person's edits from the tests' litter, so in their checkout both are kept in a commit. */
  private async rescue(commit: string): Promise<void> {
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
    this.commands.add(command);
    logger.progress('test run', `${command}…`);

    const argv = [...this.isolation.prefix, 'sh', '-c', `exec 2>&1\n${command}`];
    const env = testEnvironment(settings.testEnv, logger.secrets);
    const { code, stdout, timedOut } = await withDeadline(
      settings.testTimeout,
      this.signal,
      async ({ signal }) => ({
        ...(await launch({ argv, cwd: git.dir, env, signal, keep: 4 * KEPT_OUTPUT })),
        timedOut: signal.aborted,
      }),
    );
    if (this.signal.aborted) throw new Error('the run was cancelled');

    const output = printable(logger.redact(stdout));
    const nothingInstalled = MISSING_PACKAGE.test(output) && !existsSync(join(git.dir, 'node_modules'));
    const unstartable = code === 126 || code === 127 || MISSING_RUNNER.test(output) || nothingInstalled;
    const status = code === 0 ? 'passed' : timedOut ? 'timeout' : unstartable ? 'unstartable' : 'failed';
    logger.progress('test run', `${command}: ${status}`, true);
    return { status, output: output.slice(-KEPT_OUTPUT).trim() };
  }
}
