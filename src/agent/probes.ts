import { z } from 'zod';
import type { Change } from '../change/change.js';
import type { ContextScope } from '../context/source.js';
import { behaviourOf, type Behaviour } from '../findings/behaviour.js';
import type { Candidate } from '../findings/finding.js';
import {
  caseOf,
  checkFix,
  citeCase,
  discriminates,
  EXIT_CASE,
  EXITS_WELL,
  probeRunSchema,
  wasRightAtBase,
  type FixCheck,
  type ProbeRun,
} from '../findings/probe.js';
import { noScripts, RUN_CODE_TOOL } from '../prompts/run-code.js';
import { asValue, splitCase } from '../runner/cases.js';
import type { ProbeLog } from '../runner/executor.js';
import type { Availability, Run, Runner } from '../runner/runner.js';
import { runsCode } from '../settings/modes.js';
import { messageOf } from '../system/errors.js';
import { failingPart } from '../system/failing-part.js';
import { memoizeBy } from '../system/memo.js';
import { paragraphs } from '../system/text.js';
import { repositoryPath, type Citation } from './answer-tools.js';
import { compareProbe, describeComparison, valuesOf, type Comparison, type Probe } from './comparer.js';
import { defineTool } from './tool.js';

/** Of each side, for a finding that is stored and posted. */
const KEPT_OUTPUT = 2500;
const LARGEST_PROBE = 20_000;

const file = z.object({
  path: repositoryPath.describe('A new path, from the root of the repository.'),
  content: z.string(),
});
const probeSchema = z.object({ command: z.string().min(1), files: z.array(file).default([]) });
export const runCodeTool = defineTool('run_code', RUN_CODE_TOOL, probeSchema);

interface NumberedRun extends Probe, Comparison {
  readonly author: string;
  readonly commit: string;
}

/** `other` is a value that is neither the wrong one nor the expected one, or one that does not repeat, or none. */
type CaseCheck =
  { readonly answer: 'gone' | 'there' } | { readonly answer: 'other'; readonly output: string };

/** Runs reviewers' probes, and keeps each run so that a finding or a vote can cite it. */
export class Probes {
  private availability: Availability | undefined;
  private readonly runs = new Map<number, NumberedRun>();
  private lastNumber = 0;
  /** Findings that share a probe share its runs. The keys are from `keyOf`. */
  private readonly comparisons = new Map<string, Promise<Comparison>>();
  private readonly rerun = memoizeBy<[probe: Probe, commit: string, time: number], Promise<Run>>(
    (probe, commit) => this.runner.run({ ...probe, purpose: 'probe' }, commit),
    keyOf,
  );

  constructor(
    private readonly scope: Pick<ContextScope, 'subject' | 'settings'>,
    private readonly runner: Runner,
  ) {}

  /** Undefined until a run has been wanted. */
  get log(): ProbeLog | undefined {
    const { runs = 0, notes } = this.runner.logOf('probe') ?? {};
    return this.availability && { runs, isolation: 'none', ...this.availability, notes };
  }

  /** Why no probe has run, if none has. */
  get whyNotRun(): string | undefined {
    if (!this.log) return 'Set run-code to true to run it.';
    return this.log.unavailable ?? (this.runs.size === 0 ? 'No reviewer wrote a probe.' : undefined);
  }

  async isAvailable(): Promise<boolean> {
    if (!runsCode(this.scope.settings)) return false;
    this.availability = await this.runner.availability();
    return 'isolation' in this.availability;
  }

  /** What the probes show of the author's own commit. Undefined if none ran, or there is no base. */
  get behaviour(): Behaviour | undefined {
    const { subject, settings } = this.scope;
    const results = [...this.runs.values()].filter(({ commit }) => commit === subject.change.head);
    return results.length > 0 && settings.scope !== 'all'
      ? behaviourOf(results, { baseName: subject.baseName, commit: subject.change.head })
      : undefined;
  }

  /** Carries out a call of run_code. */
  async run(
    input: unknown,
    author: string,
    change: Change,
    signal: AbortSignal,
  ): Promise<{ number: number; text: string }> {
    if (!(await this.isAvailable())) throw new Error(noScripts(this.log?.unavailable ?? 'run-code is off.'));
    const probe = runCodeTool.input.parse(input);
    if (JSON.stringify(probe).length > LARGEST_PROBE) {
      throw new Error(`A probe may have ${LARGEST_PROBE} characters.`);
    }
    // Numbered in the order of the calls, whichever ends first.
    const number = ++this.lastNumber;
    const comparison = await compareProbe(this.runner, probe, change, this.scope.settings, signal);
    this.runs.set(number, { ...probe, ...comparison, author, commit: change.head });
    this.comparisons.set(keyOf(probe, change.head), Promise.resolve(comparison));
    return { number, text: describeComparison(comparison) };
  }

  /** The run and the case that a reviewer cites, if they can be evidence. It can cite only a run of its own, on this code. */
  cited(citation: Citation, author: string, change: Change): ProbeRun | undefined {
    const { run: number = 0, case: named, expected } = citation;
    const run = this.runs.get(number);
    if (run?.author !== author || run.commit !== change.head || run.isUnreached) return undefined;
    // Reviewers often copy more of the line than the name.
    const copied = (named ?? EXIT_CASE).replace(/^\s*CASE /, '').trim();
    const name = splitCase(copied)?.[0] ?? copied;
    const wanted = expected ?? run.base.cases.get(name) ?? (name === EXIT_CASE ? EXITS_WELL : undefined);
    const cited = wanted === undefined ? undefined : citeCase(run.cases, name, asValue(wanted));
    // A probe that prints cases exits with 0 whatever they are.
    const saysNothing = name === EXIT_CASE && cited?.head === EXITS_WELL && run.head.cases.size > 0;
    if (!cited || saysNothing) return undefined;
    const kept = ({ notes, output, ...side }: Run): object => ({
      ...side,
      output: failingPart(output, KEPT_OUTPUT),
      notes: notes.length > 0 ? notes : undefined,
    });
    const sides = { head: kept(run.head), base: kept(run.base), baseName: this.scope.subject.baseName };
    return probeRunSchema.parse({ ...run, ...sides, number, checkedBy: [], case: cited });
  }

  /** Whether probes could have shown a finding. They could not if those who raised and examined it got none to work. */
  async couldShow({ claims, votes, script, reproduced }: Candidate): Promise<boolean> {
    if (!(await this.isAvailable())) return false;
    // A case that is wrong on both sides, and that no examiner vouches for, may only be failing to connect.
    if (script) return reproduced === true || caseOf(script).base === caseOf(script).expected;
    const authors = [...claims.map(({ voice }) => voice), ...votes.map(({ reviewer }) => reviewer)];
    const cited = [...claims, ...votes].flatMap(({ run = 0 }) => this.runs.get(run) ?? []);
    const tried =
      cited.length > 0 ? cited : [...this.runs.values()].filter(({ author }) => authors.includes(author));
    const worked = ({ head, isUnreached, cases }: Comparison): boolean =>
      head.status === 'passed' && !isUnreached && discriminates(cases);
    return tried.length === 0 || tried.some(worked);
  }

  /**
   * What a reproduced finding's case says of a version of the change. It must give the same twice. Undefined if the
   * finding has no probe, or none can run.
   */
  async recheck({ script, reproduced }: Candidate, change: Change): Promise<CaseCheck | undefined> {
    if (!script || !reproduced || !(await this.isAvailable())) return undefined;
    const { name, expected, head: wrong } = caseOf(script);
    const gives = async (commit: string, time: number, value: string): Promise<boolean> =>
      valuesOf(await this.rerun(script, commit, time)).get(name) === value;
    try {
      const run = await this.rerun(script, change.head, 1);
      const value = valuesOf(run).get(name);
      if (value === expected && (await gives(change.head, 2, value))) return { answer: 'gone' };
      // A regression that the base shows too comes from the machine, or is no longer this change's.
      const isThere =
        value === wrong &&
        (await gives(change.head, 2, value)) &&
        (!wasRightAtBase(script) || (await gives(change.base, 1, expected)));
      if (isThere) return { answer: 'there' };
      const output = value === undefined || name === EXIT_CASE ? failingPart(run.output, KEPT_OUTPUT) : '';
      const gave = `${name || 'The probe'} gives ${value ?? 'nothing'}.`;
      return { answer: 'other', output: paragraphs(gave, output) };
    } catch (error) {
      // The author may have added a file of the same name as the probe's.
      return { answer: 'other', output: messageOf(error) };
    }
  }

  /** What a reproduced finding's probe says of a commit that is meant to fix it. */
  async checkFix({ script, reproduced }: Candidate, change: Change, commit: string): Promise<FixCheck> {
    if (!script || !reproduced || !(await this.isAvailable())) return { kind: 'unclear' };
    const key = keyOf(script, change.head);
    // A probe that an earlier run stored has not been compared on this code yet.
    const comparison =
      this.comparisons.get(key) ?? compareProbe(this.runner, script, change, this.scope.settings);
    this.comparisons.set(key, comparison);
    const { cases } = await comparison;
    const fixed = await this.rerun(script, commit, 1);
    const check = checkFix(caseOf(script), cases, valuesOf(fixed));
    if (check.kind !== 'failed' || fixed.status === 'passed') return check;
    return { kind: 'failed', why: paragraphs(check.why, failingPart(fixed.output, KEPT_OUTPUT)) };
  }
}

function keyOf({ command, files }: Probe, commit: string, time = 1): string {
  return JSON.stringify([command, files, commit, time]);
}
