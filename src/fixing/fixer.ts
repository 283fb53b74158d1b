import type { Agent } from '../agent/agent.js';
import type { Change } from '../change/change.js';
import { hasUncommittedEdits } from '../change/local.js';
import type { Part } from '../change/parts.js';
import { NO_FIX, withOutcome, worstFirst, type Finding, type Fix } from '../findings/finding.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { Settings } from '../settings/schema.js';
import { messageOf } from '../system/errors.js';
import { lazy } from '../system/memo.js';
import { count, paragraphs, shortSha } from '../system/text.js';
import { DIRTY } from './checkout.js';
import { commitFiles, type Author } from './commits.js';
import { discoverTests } from './discovery.js';
import { draftFix, type Draft, type FixContext, type FixFailure } from './drafting.js';
import { applyEdits } from './edits.js';
import { commitSubject } from './message.js';
import { editsOf } from './proof.js';
import { toPatch, toSuggestion } from './suggestion.js';
import { TestRunner } from './test-runner.js';
import { commandsFor, testFixes, untested, type TestedFix } from './testing.js';

/** Where fixes can be tested, and where their commits go. */
export interface FixTarget {
  /** Why no code may run here: a fork, or no checkout. */
  readonly obstacle?: string;
  /** Makes a commit the branch's head, or says why not. Without it, fixes are only suggested. */
  readonly deliver?: (commit: string) => Promise<string | undefined>;
  readonly author?: Author;
  /** The checkout is somebody's own, who may save a file while the tests run. */
  readonly personal?: boolean;
}

export interface Work {
  /** Every finding that was attempted, with what came of it. */
  readonly findings: Finding[];
  /** The last commit made, which is not yet delivered. */
  readonly head: string;
}

/** The only part of a run that can write: it drafts, tests and commits fixes. */
export class Fixer {
  readonly runner: TestRunner;
  private readonly original: Change;

  private readonly obstacle = lazy(
    async () => this.place.obstacle ?? ((await hasUncommittedEdits(this.original.git)) ? DIRTY : undefined),
  );

  private readonly plan = lazy(() =>
    discoverTests(this.original.git, this.original.selection.policyCommit, this.settings),
  );

  private readonly recentSubjects = lazy(async () => {
    await this.agent.subject.deepen();
    const { git, selection } = this.original;
    return git.fields(['log', '-z', '-20', '--no-merges', '--format=%s', selection.policyCommit]);
  });

  constructor(
    private readonly agent: Agent,
    private readonly reviewers: readonly [Reviewer, ...Reviewer[]],
    private readonly settings: Settings,
    private readonly place: FixTarget,
    private readonly signal: AbortSignal,
  ) {
    this.original = agent.subject.change;
    this.runner = new TestRunner(this.original.git, settings, agent.logger, signal, place.personal);
  }

  async canCommit(): Promise<boolean> {
    return this.settings.fix === 'commit' && this.place.deliver !== undefined && !(await this.obstacle());
  }

  async attempt(
    change: Change,
    grouped: ReadonlyMap<Part, readonly Finding[]>,
    commits: 'one' | 'each',
  ): Promise<Work> {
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
      settings: this.settings,
      logger: this.agent.logger,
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
    const refusal = this.signal.aborted
      ? 'the run was cancelled'
      : await this.place.deliver?.(head).catch(messageOf);
    if (refusal !== undefined) this.agent.logger.warn(`The fixes were not committed: ${refusal}`);
    return refusal;
  }

  private async context(): Promise<FixContext> {
    const [first, second = first] = this.reviewers;
    const [white, red] = ['white', 'red'].map((id) => this.reviewers.find((reviewer) => reviewer.id === id));
    const [writer, checker] = white && red ? [white, red] : [first, second];
    const [{ definesTests }, recentSubjects] = await Promise.all([this.plan(), this.recentSubjects()]);
    return {
      agent: this.agent,
      writer,
      checker,
      maxLines: this.settings.maxFixLines,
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
      const message = this.agent.logger.redact(describeCommit(group, await this.recentSubjects()));
      head = await commitFiles(change.git, head, edited.files, message, this.place.author);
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
