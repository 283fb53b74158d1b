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
import { BROKEN_SCRIPT, noScripts, RUN_CODE_TOOL, staleFolders } from '../prompts/run-code.js';
import type { Isolation } from '../sandbox/isolation.js';
import { openSandbox, type Sandbox, type SandboxOptions, type Script } from '../sandbox/sandbox.js';
import { runsCode } from '../settings/modes.js';
import { messageOf } from '../system/errors.js';
import { failingPart } from '../system/failing-part.js';
import { unique } from '../system/lists.js';
import { lazy } from '../system/memo.js';
import { capitalised, paragraphs, printable, someOf } from '../system/text.js';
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
  readonly isolation: Isolation['name'];
  /** Why no script could run. */
  readonly unavailable?: string;
}

/** Runs reviewers' scripts in the sandbox, and keeps each run so that a finding or a vote can cite it. */
export class CodeRunner {
  /** Undefined until a sandbox has been wanted. */
  log: ScriptLog | undefined;
  private readonly runs = new Map<number, ScriptRun & { commit: string }>();
  private lastNumber = 0;

  /** The sandbox, or why there is none. */
  private readonly sandbox = lazy(async (): Promise<Sandbox | string> => {
    if (!runsCode(this.scope.settings)) return 'run-code is off.';
    const { subject, logger, hidesFuture } = this.scope;
    const opened =
      this.obstacle === undefined
        ? await openSandbox({
            git: subject.change.git,
            secrets: logger.secrets,
            signal: this.signal,
            hidesFuture,
          }).catch((error: unknown) => ({ unavailable: `The sandbox could not start: ${messageOf(error)}` }))
        : { unavailable: `${capitalised(this.obstacle)}.` };
    this.log =
      'unavailable' in opened
        ? { runs: 0, isolation: 'none', ...opened }
        : { runs: 0, isolation: opened.isolation };
    return 'unavailable' in opened ? opened.unavailable : opened;
  });

  /** `obstacle` says why no code may run at all: a fork, or no checkout. */
  constructor(
    private readonly scope: Pick<ContextScope, 'subject' | 'settings' | 'logger'> &
      Pick<SandboxOptions, 'hidesFuture'>,
    private readonly obstacle: string | undefined,
    private readonly signal: AbortSignal,
  ) {}

  async isAvailable(): Promise<boolean> {
    return typeof (await this.sandbox()) !== 'string';
  }

  /** Carries out a call of run_code, at the head and at the merge base. */
  async run(
    input: unknown,
    author: string,
    change: Change,
    signal: AbortSignal,
  ): Promise<{ number: number; text: string }> {
    const sandbox = await this.sandbox();
    if (typeof sandbox === 'string') throw new Error(noScripts(sandbox));
    const { command, files: given } = runCodeTool.input.parse(input);
    const script = { command, files: given.map(({ path, content }) => ({ path: cleanPath(path), content })) };
    if (JSON.stringify(script).length > LARGEST_SCRIPT) {
      throw new Error(`A script may have ${LARGEST_SCRIPT} characters.`);
    }

    // With `scope: all` the change starts from nothing, and there is no base to run in.
    const baseCommit = this.scope.settings.scope === 'all' ? change.head : change.base;
    const [head, base] = await Promise.all([
      this.observe(sandbox, script, change.head, signal),
      this.observe(sandbox, script, baseCommit, signal),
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
    const stale = unique([...head.stale, ...base.stale]);
    const text = paragraphs(
      describeOutputs(run),
      !hasPassedRun(run.head) && !failsAtHead(run) && BROKEN_SCRIPT,
      stale.length > 0 && staleFolders(someOf(stale)),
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
    const sandbox = await this.sandbox();
    return typeof sandbox === 'string'
      ? undefined
      : (await this.observe(sandbox, script, commit, this.signal)).seen;
  }

  async close(): Promise<void> {
    const sandbox = this.log && (await this.sandbox());
    if (typeof sandbox === 'object') await sandbox.close();
  }

  private async observe(
    sandbox: Sandbox,
    script: Script,
    commit: string,
    signal: AbortSignal,
  ): Promise<{ seen: Observation; stale: readonly string[] }> {
    const { code, output, stopped, outdated = [] } = await sandbox.run(script, commit, signal);
    this.log = { isolation: sandbox.isolation, runs: (this.log?.runs ?? 0) + 1 };
    return {
      seen: {
        code,
        stopped,
        output: failingPart(
          printable(this.scope.logger.redact(output)),
          code === 0 ? KEPT_OUTPUT.passing : KEPT_OUTPUT.failing,
        ),
      },
      stale: outdated,
    };
  }
}

export function describeOutputs({ head, base }: ScriptRun): string {
  const side = (name: string, seen: Observation): string =>
    `At the ${name}: ${describeExit(seen)}\n${seen.output}`.trim();
  return paragraphs(
    side('head', head),
    side(
      'base',
      base.output === head.output && base.output !== '' ? { ...base, output: '(The same output.)' } : base,
    ),
  );
}
