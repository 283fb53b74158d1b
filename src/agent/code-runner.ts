import { z } from 'zod';
import type { Change } from '../change/change.js';
import type { ContextScope } from '../context/source.js';
import type { Finding } from '../findings/finding.js';
import {
  describeExit,
  failsAtHead,
  hasPassedRun,
  scriptRunSchema,
  type Observation,
  type ScriptRun,
} from '../findings/script.js';
import { BROKEN_SCRIPT, noScripts, RUN_CODE_TOOL } from '../prompts/run-code.js';
import type { Isolation } from '../runner/job.js';
import type { Runner } from '../runner/runner.js';
import { runsCode } from '../settings/modes.js';
import { failingPart } from '../system/failing-part.js';
import { unique } from '../system/lists.js';
import { lazy } from '../system/memo.js';
import { paragraphs } from '../system/text.js';
import { cleanPath } from './answer-tools.js';
import { defineTool } from './tool.js';

/** A failure is stored and posted. Output that passes is mostly a dependency being read. */
const KEPT_OUTPUT = { failing: 2500, passing: 8000 };
const LARGEST_SCRIPT = 20_000;

export const runCodeTool = defineTool(
  'run_code',
  RUN_CODE_TOOL,
  z.object({
    command: z.string().min(1),
    files: z
      .array(
        z.object({
          path: z.string().describe('A new path, from the root of the repository.'),
          content: z.string(),
        }),
      )
      .default([]),
  }),
);

export interface ScriptLog {
  readonly runs: number;
  readonly isolation: Isolation;
  /** Why no script could run. */
  readonly unavailable?: string;
  /** What the copies lacked, and whose their dependencies were. */
  readonly notes?: readonly string[];
}

/** Runs reviewers' scripts, and keeps each run so that a finding or a vote can cite it. */
export class CodeRunner {
  /** Undefined until a run has been wanted. */
  log: ScriptLog | undefined;
  private readonly runs = new Map<number, ScriptRun & { commit: string }>();
  private lastNumber = 0;

  private readonly whyNot = lazy(async (): Promise<string | undefined> => {
    if (!runsCode(this.scope.settings)) return 'run-code is off.';
    this.log = { runs: 0, isolation: 'none', ...(await this.runner.availability()) };
    return this.log.unavailable;
  });

  constructor(
    private readonly scope: Pick<ContextScope, 'subject' | 'settings'>,
    private readonly runner: Runner,
  ) {}

  async isAvailable(): Promise<boolean> {
    return (await this.whyNot()) === undefined;
  }

  /** Carries out a call of run_code, at the head and at the merge base. */
  async run(
    input: unknown,
    author: string,
    change: Change,
    signal: AbortSignal,
  ): Promise<{ number: number; text: string }> {
    const whyNot = await this.whyNot();
    if (whyNot !== undefined) throw new Error(noScripts(whyNot));
    const { command, files: given } = runCodeTool.input.parse(input);
    const script = { command, files: given.map(({ path, content }) => ({ path: cleanPath(path), content })) };
    if (JSON.stringify(script).length > LARGEST_SCRIPT) {
      throw new Error(`A script may have ${LARGEST_SCRIPT} characters.`);
    }

    // With `scope: all` the change starts from nothing, and there is no base to run in.
    const baseCommit = this.scope.settings.scope === 'all' ? change.head : change.base;
    const [head, base] = await Promise.all([
      this.observe(script, change.head, signal),
      this.observe(script, baseCommit, signal),
    ]);
    const run = {
      ...script,
      number: ++this.lastNumber,
      author,
      head: head.seen,
      base: base.seen,
      baseName: this.scope.subject.baseName,
      checkedBy: [],
    };
    this.runs.set(run.number, { ...run, commit: change.head });
    const text = paragraphs(
      describeOutputs(run),
      !hasPassedRun(run.head) && !failsAtHead(run) && BROKEN_SCRIPT,
      unique([...head.hints, ...base.hints]).join('\n'),
    );
    return { number: run.number, text };
  }

  /** A reviewer can cite only a run of its own, on the code under review. */
  cited(number: number | undefined, author: string, change: Change): ScriptRun | undefined {
    const run = this.runs.get(number ?? 0);
    return run?.author === author && run.commit === change.head
      ? scriptRunSchema.parse({
          ...run,
          base: { ...run.base, output: run.base.output.slice(-KEPT_OUTPUT.failing) },
        })
      : undefined;
  }

  /** Runs a reproduced finding's script on another commit. Undefined when it has none, or none can run. */
  async rerun({ script, reproduced }: Finding, commit: string): Promise<Observation | undefined> {
    if (!script || !reproduced) return undefined;
    return (await this.isAvailable()) ? (await this.observe(script, commit)).seen : undefined;
  }

  private async observe(
    { command, files }: Pick<ScriptRun, 'command' | 'files'>,
    commit: string,
    signal?: AbortSignal,
  ): Promise<{ seen: Observation; hints: readonly string[] }> {
    const run = await this.runner.run({ purpose: 'probe', command, files }, commit, signal);
    const { code, stopped, error, hints } = run;
    if (error !== undefined) throw new Error(error);
    const log = this.log ?? { runs: 0, isolation: 'none' };
    const all = unique([...(log.notes ?? []), ...run.notes]);
    this.log = { ...log, runs: log.runs + 1, ...(all.length > 0 && { notes: all }) };
    const output = failingPart(run.output, code === 0 ? KEPT_OUTPUT.passing : KEPT_OUTPUT.failing);
    return { seen: { code, stopped, output, ...(run.notes.length > 0 && { notes: [...run.notes] }) }, hints };
  }
}

export function describeOutputs({ head, base }: ScriptRun): string {
  const side = (name: string, seen: Observation): string =>
    [`At the ${name}: ${describeExit(seen)}`, ...(seen.notes ?? []), seen.output].join('\n').trim();
  return paragraphs(
    side('head', head),
    side(
      'base',
      base.output === head.output && base.output !== '' ? { ...base, output: '(The same output.)' } : base,
    ),
  );
}
