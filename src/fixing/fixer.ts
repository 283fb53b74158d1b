import type { Change } from '../change/change.js';
import { hasUncommittedEdits } from '../change/local.js';
import type { Part } from '../change/parts.js';
import { NO_FIX, withOutcome, worstFirst, type Finding, type Fix } from '../findings/finding.js';
import type { RunContext } from '../run-context.js';
import { fixesAllowed } from '../settings/schema.js';
import { messageOf } from '../system/errors.js';
import { lazy } from '../system/memo.js';
import { count, paragraphs, shortSha } from '../system/text.js';
import { DIRTY } from './checkout.js';
import { commitFiles, isOurCommit } from './commits.js';
import { discoverTests } from './discovery.js';
import { draftFix, type Draft, type FixContext, type FixFailure } from './drafting.js';
import { applyEdits } from './edits.js';
import { commitSubject } from './message.js';
import { editsOf } from './proof.js';
import { toPatch, toSuggestion } from './suggestion.js';
import { TestRunner, type TestLog } from './test-runner.js';
import { commandsFor, testFixes, untested, type TestedFix } from './testing.js';

export interface FixAttempts {
  /** Every finding that was attempted, with what came of it. */
  readonly findings: Finding[];
  /** The last commit made, which is not yet delivered. */
  readonly head: string;
}

/** The only part of a run that can write: it drafts, tests and commits fixes. */
export class Fixer {
  private readonly runner: TestRunner;
  private readonly original: Change;

  private readonly obstacle = lazy(
    async () =>
      this.run.fixTarget.obstacle ?? ((await hasUncommittedEdits(this.original.git)) ? DIRTY : undefined),
  );

  private readonly plan = lazy(() =>
    discoverTests(this.original.git, this.original.selection.policyCommit, this.run.settings),
  );

  private readonly recentSubjects = lazy(async () => {
    await this.run.subject.deepen();
    const { git, selection } = this.original;
    return git.fields(['log', '-z', '-20', '--no-merges', '--format=%s', selection.policyCommit]);
  });

  private constructor(private readonly run: RunContext) {
    const { subject, settings, logger, signal, fixTarget } = run;
    this.original = subject.change;
    this.runner = new TestRunner(this.original.git, settings, logger, signal, fixTarget.personal);
  }

  /** Undefined when this run may not fix. Unless a person asks, only a new patch by somebody else is fixed. */
  static async open(run: RunContext): Promise<Fixer | undefined> {
    const { change } = run.subject;
    if (!fixesAllowed(run.settings)) return undefined;
    if (run.fixRequested) await run.gateway.require(run.reviewers.map(({ model }) => model));
    else if (run.cache.pending(change).length === 0 || (await isOurCommit(change.git, change.head)))
      return undefined;
    return new Fixer(run);
  }

  get testLog(): TestLog | undefined {
    return this.runner.log;
  }

  async canCommit(): Promise<boolean> {
    return (
      this.run.settings.fix === 'commit' &&
      this.run.fixTarget.deliver !== undefined &&
      !(await this.obstacle())
    );
  }

  async attempt(
    change: Change,
    grouped: ReadonlyMap<Part, readonly Finding[]>,
    commits: 'one' | 'each',
  ): Promise<FixAttempts> {
    const wanted = [...grouped].flatMap(([part, findings]) => findings.map((finding) => ({ part, finding })));
    if (wanted.length === 0) return { findings: [], head: change.head };
    wanted.sort((a, b) => worstFirst(a.finding, b.finding));
    const [context, plan, obstacle] = await Promise.all([this.context(), this.plan(), this.obstacle()]);

    // The baseline runs while the fixes are written. The gate asks for it again, and meets any error then.
    const commands = obstacle
      ? []
      : commandsFor(
          plan,
          wanted.map(({ finding }) => finding.path),
        );
    const baseline = Promise.allSettled(commands.map((command) => this.runner.run(command, change.head)));
    const drafting = wanted.map(
      async ({ part, finding }) => [finding, await draftFix(context, part, finding)] as const,
    );
    const written = await Promise.all(drafting).finally(() => baseline);

    const findings: Finding[] = [];
    const drafts: Draft[] = [];
    for (const [finding, attempt] of written) {
      const draft = 'edits' in attempt ? await unlessClashing(change, drafts, attempt) : attempt;
      if ('edits' in draft) drafts.push(draft);
      else findings.push({ ...finding, fix: { ...NO_FIX, ...draft } });
    }

    const testing = {
      change,
      plan,
      context,
      runner: this.runner,
      settings: this.run.settings,
      logger: this.run.logger,
    };
    const offerAll = (reason: string): TestedFix[] => drafts.map((draft) => untested(draft, reason));
    const tested = obstacle
      ? offerAll(obstacle)
      : await testFixes(drafts, testing).catch((error: unknown) =>
          offerAll(`the tests could not run: ${messageOf(error)}`),
        );

    const fit = (await this.canCommit()) ? tested.filter((entry) => entry.fit).map(({ draft }) => draft) : [];
    const commitOf = await this.commit(change, commits === 'each' ? fit.map((draft) => [draft]) : [fit]);
    for (const { draft, fix } of tested) findings.push(await this.conclude(draft, fix, commitOf.get(draft)));
    return { findings, head: [...commitOf.values()].at(-1) ?? change.head };
  }

  /** Returns why not, when the commits did not reach the branch. */
  async deliver(head: string): Promise<string | undefined> {
    const refusal = this.run.signal.aborted
      ? 'the run was cancelled'
      : await this.run.fixTarget.deliver?.(head).catch(messageOf);
    if (refusal !== undefined) this.run.logger.warn(`The fixes were not committed: ${refusal}`);
    return refusal;
  }

  private async context(): Promise<FixContext> {
    const [first, second = first] = this.run.reviewers;
    const [white, red] = ['white', 'red'].map((id) =>
      this.run.reviewers.find((reviewer) => reviewer.id === id),
    );
    const [writer, checker] = white && red ? [white, red] : [first, second];
    const [{ definesTests }, recentSubjects] = await Promise.all([this.plan(), this.recentSubjects()]);
    return {
      agent: this.run.agent,
      writer,
      checker,
      maxLines: this.run.settings.maxFixLines,
      definesTests,
      recentSubjects,
    };
  }

  private async commit(change: Change, groups: readonly (readonly Draft[])[]): Promise<Map<Draft, string>> {
    const commitOf = new Map<Draft, string>();
    let head = change.head;
    for (const group of groups.filter(({ length }) => length > 0)) {
      const edited = await applyEdits(change, editsOf([...commitOf.keys(), ...group]));
      if ('problem' in edited) continue;
      const message = this.run.logger.redact(describeCommit(group, await this.recentSubjects()));
      head = await commitFiles(change.git, head, edited.files, message, this.run.fixTarget.author);
      for (const draft of group) commitOf.set(draft, head);
    }
    return commitOf;
  }

  /** A committed fix gets a suggestion too, in case the push is refused. It is for the head as reviewed. */
  private async conclude(draft: Draft, tested: Fix, commit: string | undefined): Promise<Finding> {
    const [alone, withProof] = await Promise.all([
      applyEdits(this.original, draft.edits),
      applyEdits(draft.part.change, editsOf([draft])),
    ]);
    const fix = {
      ...tested,
      suggestion: 'files' in alone && tested.status === 'offered' ? toSuggestion(alone.files) : undefined,
      patch: 'files' in withProof ? toPatch(withProof.files) : draft.patch,
    };
    if (commit === undefined) return { ...draft.finding, fix };
    return {
      ...withOutcome(draft.finding, 'fixed', `Fixed in ${shortSha(commit)}.`),
      fix: { ...fix, status: 'committed', commit },
    };
  }
}

async function unlessClashing(
  change: Change,
  earlier: readonly Draft[],
  draft: Draft,
): Promise<Draft | FixFailure> {
  const together = await applyEdits(change, editsOf([...earlier, draft]));
  return 'files' in together
    ? draft
    : { status: 'withdrawn', reason: 'it overlaps another fix', patch: draft.patch };
}

function describeCommit(drafts: readonly Draft[], recent: readonly string[]): string {
  const [first = '', ...others] = drafts.map(({ message }) => message);
  if (others.length === 0) return commitSubject(first, recent);
  const body = drafts.map(({ message }) => `- ${commitSubject(message, recent)}`).join('\n');
  return paragraphs(commitSubject(first, recent, `address ${count(drafts.length, 'review finding')}`), body);
}

/** What a fixed finding becomes when its commit never reaches the branch. */
export function undelivered(finding: Finding, why: string): Finding {
  if (finding.fix.status !== 'committed') return finding;
  const fix: Fix = {
    ...finding.fix,
    status: 'offered',
    commit: null,
    reason: `not committed, because ${why}`,
  };
  return { ...withOutcome(finding, 'open', 'Its fix did not reach the branch.'), fix };
}
