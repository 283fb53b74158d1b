// Running the project's commands, and the findings' probes, on the head with some edits.
import type { Edit } from '../agent/answer-tools.js';
import type { Change } from '../change/change.js';
import type { Part } from '../change/parts.js';
import type { Finding } from '../findings/finding.js';
import type { FixCheck } from '../findings/probe.js';
import type { Commands } from '../project/commands.js';
import type { RunContext } from '../run/context.js';
import type { Run } from '../runner/runner.js';
import { messageOf } from '../system/errors.js';
import { failingPart } from '../system/failing-part.js';
import { memoizeBy } from '../system/memo.js';
import { commitEdited } from './commits.js';
import { applyEdits, openFile, type EditedFile } from './edits.js';

/** What drafting, testing and committing share, for the fixes to one head. */
export interface FixContext extends Omit<RunContext, 'commands'> {
  readonly change: Change;
  /** Those that are shown with the findings. */
  readonly parts: readonly Part[];
  readonly commands: Commands;
  readonly recentMessages: readonly string[];
  readonly trials: Trials;
  /** Findings whose fixes an earlier pass of the loop proved and committed. Their probes must go on passing. */
  readonly provedEarlier: readonly Finding[];
}

/** A file to rewrite, after the edits, so that it fails. */
type Breakage = readonly [path: string, rewrite: (source: string) => string];

/** In characters. */
const SHOWN_OUTPUT = 3000;

/** No run is made twice on the same files. */
export class Trials {
  constructor(private readonly run: RunContext) {}

  /** The output is only its failing part. Throws if the fault is ours or the machine's, and not the command's. */
  async test(change: Change, command: string, edits: readonly Edit[], breakage?: Breakage): Promise<Run> {
    const commit = await this.commitWith(change, edits, breakage);
    return this.testOnce(command, commit, await change.git.text(['rev-parse', `${commit}^{tree}`]));
  }

  /** A probe that cannot run neither proves a fix nor fails it. */
  async probe(change: Change, finding: Finding, edits: readonly Edit[]): Promise<FixCheck> {
    const commit = await this.commitWith(change, edits);
    return this.run.probes.checkFix(finding, change, commit).catch((error: unknown): FixCheck => {
      this.run.logger.warn(`The probe of ${finding.id} could not run: ${messageOf(error)}`);
      return { kind: 'unclear' };
    });
  }

  private readonly testOnce = memoizeBy<[command: string, commit: string, tree: string], Promise<Run>>(
    async (command, commit) => {
      const { runner, logger } = this.run;
      logger.progress('test run', `${command}…`);
      const run = await runner.run({ purpose: 'tests', command }, commit);
      logger.progress('test run', `${command}: ${run.status}`);
      return { ...run, output: run.status === 'passed' ? '' : failingPart(run.output, SHOWN_OUTPUT) };
    },
    (command, _, tree) => `${tree} ${command}`,
  );

  private readonly commitOnce = memoizeBy(
    ({ git, head }: Change, files: readonly EditedFile[]) => commitEdited(git, head, files, 'Under test'),
    ({ head }, files) => JSON.stringify([head, files.map(({ path, after }) => [path, after]).sort()]),
  );

  /** The commit is on no branch. */
  private async commitWith(change: Change, edits: readonly Edit[], breakage?: Breakage): Promise<string> {
    const { files, problem } = await applyEdits(change, edits);
    if (problem) throw new Error(problem);
    if (!breakage) return files.length > 0 ? this.commitOnce(change, files) : change.head;
    const [path, rewrite] = breakage;
    const file = files.find((edited) => edited.path === path) ?? (await openFile(change, path));
    const others = files.filter((other) => other !== file);
    return this.commitOnce(change, [...others, { ...file, after: rewrite(file.after) }]);
  }
}
