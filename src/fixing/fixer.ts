import type { Change } from '../change/change.js';
import type { Part } from '../change/parts.js';
import { NO_FIX, worstFirst, type Finding, type Fix } from '../findings/finding.js';
import type { FixCheck } from '../findings/probe.js';
import type { RunContext } from '../run/context.js';
import { fixesAllowed } from '../settings/schema.js';
import { messageOf } from '../system/errors.js';
import { lazy, memoize } from '../system/memo.js';
import { firstLine, oneLine } from '../system/text.js';
import { attemptFixes } from './attempts.js';
import { isOurCommit } from './authorship.js';
import { commitDrafts, trialCommits } from './commits.js';
import type { FixContext } from './context.js';
import { editsOf, pathsOf, type FixFailure } from './drafting.js';
import { applyEdits, toPatch, toSuggestion } from './edits.js';
import { TestRuns, type TestLog } from './test-runs.js';
import type { TestedFix } from './testing.js';

export interface Attempt {
  readonly finding: Finding;
  readonly fix: Fix;
  /** The files that a committed fix edits. */
  readonly paths?: readonly string[];
}

/** The only part of a run that can write: it drafts, tests and commits fixes. */
export class Fixer {
  private readonly testRuns: TestRuns;
  private readonly original: Change;
  private readonly proved: Finding[] = [];

  private readonly recentMessages = lazy(async () => {
    await this.run.subject.deepen();
    const { git, selection } = this.original;
    return git.fields(['log', '-z', '-20', '--no-merges', '--format=%s%n%b', selection.policyCommit]);
  });

  private constructor(private readonly run: RunContext) {
    this.original = run.subject.change;
    this.testRuns = new TestRuns(run.runner, this.original.git, run.logger);
  }

  /** Undefined when this run may not fix. Unless a person asks, only a new patch by somebody else is fixed. */
  static async open(run: RunContext): Promise<Fixer | undefined> {
    const { change } = run.subject;
    if (!fixesAllowed(run.settings)) return undefined;
    if (run.fixRequested) await run.gateway.require(run.reviewers.map(({ model }) => model));
    else if (
      (await run.coverage.pending(change)).length === 0 ||
      (await isOurCommit(change.git, change.head))
    ) {
      return undefined;
    }
    return new Fixer(run);
  }

  get testLog(): TestLog | undefined {
    return this.testRuns.log;
  }

  get canCommit(): boolean {
    const { settings, fixTarget } = this.run;
    return settings.fix === 'commit' && fixTarget.deliver !== undefined && fixTarget.obstacle === undefined;
  }

  /** `head` is the last commit made, which is not yet delivered. */
  async attempt(
    change: Change,
    grouped: ReadonlyMap<Part, readonly Finding[]>,
    commits: 'one' | 'each',
  ): Promise<{ attempts: Attempt[]; head: string }> {
    const requests = [...grouped].flatMap(([part, findings]) =>
      findings.map((finding) => ({ part, finding })),
    );
    if (requests.length === 0) return { attempts: [], head: change.head };
    requests.sort((a, b) => worstFirst(a.finding, b.finding));

    const context = await this.contextFor(change);
    const { kept, failed } = await attemptFixes(context, requests);
    for (const { coverage } of kept) {
      if (coverage.kind === 'tested' || coverage.remedy === undefined) continue;
      this.run.logger.warn(`A fix is untested: ${coverage.reason}. ${coverage.remedy}`);
    }

    const ready = this.canCommit ? kept.filter((fix) => fix.committable) : [];
    const drafts = ready.map(({ draft }) => draft);
    const commitOf = await commitDrafts(
      context,
      commits === 'each' ? drafts.map((draft) => [draft]) : [drafts],
    );
    this.proved.push(...ready.filter((fix) => fix.isProvedByProbe).map(({ draft }) => draft.finding));

    const fixed = await Promise.all(kept.map((fix) => this.withFix(fix, commitOf.get(fix.draft))));
    return {
      attempts: [...failed.map(withFailure), ...fixed],
      head: [...commitOf.values()].at(-1) ?? change.head,
    };
  }

  /** Returns why not, when the commits did not reach the branch. */
  async deliver(head: string, whyNot: () => Promise<string | undefined>): Promise<string | undefined> {
    const { signal, fixTarget } = this.run;
    const attempt = async (): Promise<string | undefined> => (await whyNot()) ?? fixTarget.deliver?.(head);
    const refusal = signal.aborted
      ? 'the run was cancelled'
      : await attempt().catch((error: unknown) => oneLine(messageOf(error)));
    if (refusal !== undefined) this.run.logger.warn(`The fixes were not committed: ${refusal}`);
    return refusal;
  }

  private async contextFor(change: Change): Promise<FixContext> {
    const { agent, settings, logger, fixTarget } = this.run;
    const [first, second = first] = this.run.reviewers;
    const [white, red] = ['white', 'red'].map((id) =>
      this.run.reviewers.find((reviewer) => reviewer.id === id),
    );
    const [writer, checker] = white && red ? [white, red] : [first, second];
    const [commands, messages] = await Promise.all([this.run.commands(), this.recentMessages()]);
    const checksOf = memoize((finding: Finding) =>
      memoize((commit: string) => this.checkFix(finding, change, commit)),
    );
    return {
      agent,
      settings,
      logger,
      fixTarget,
      change,
      writer,
      checker,
      recentSubjects: messages.map(firstLine),
      signsOff: messages.filter((message) => /^Signed-off-by: /im.test(message)).length > messages.length / 2,
      commands,
      testRuns: this.testRuns,
      commitWith: trialCommits(change),
      checkFix: (finding, commit) => checksOf(finding)(commit),
      provedEarlier: [...this.proved],
    };
  }

  /** A probe that cannot run neither proves a fix nor fails it. */
  private checkFix(finding: Finding, change: Change, commit: string): Promise<FixCheck> {
    return this.run.probes.checkFix(finding, change, commit).catch((error: unknown) => {
      this.run.logger.warn(`The probe of ${finding.id} could not run: ${messageOf(error)}`);
      return { kind: 'unclear' };
    });
  }

  /** A committed fix gets a suggestion too, in case the push is refused. It is for the head as reviewed. */
  private async withFix(
    { draft, coverage, isProvedByProbe }: TestedFix,
    commit: string | undefined,
  ): Promise<Attempt> {
    const [alone, withProof] = await Promise.all([
      applyEdits(this.original, draft.edits),
      applyEdits(draft.part.change, editsOf([draft])),
    ]);
    const reason = coverage.kind === 'tested' ? '' : coverage.reason;
    const lacking = isProvedByProbe ? 'no test was added' : 'no proof';
    const fix: Fix = {
      status: 'offered',
      commit: null,
      tested: coverage.kind === 'tested',
      proved: isProvedByProbe || draft.proof !== undefined,
      reason: reason || (draft.whyNoProof === undefined ? '' : `${lacking}: ${draft.whyNoProof}`),
      suggestion: 'files' in alone ? toSuggestion(alone.files) : undefined,
      patch: 'files' in withProof ? toPatch(withProof.files) : draft.patch,
    };
    const { finding } = draft;
    return commit === undefined
      ? { finding, fix }
      : { finding, fix: { ...fix, status: 'committed', commit }, paths: pathsOf(draft) };
  }
}

function withFailure({ finding, status, reason, patch, output }: FixFailure): Attempt {
  return { finding, fix: { ...NO_FIX, status, reason, patch, output } };
}
