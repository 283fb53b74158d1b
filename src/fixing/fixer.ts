import type { Change } from '../change/change.js';
import { groupByPart, type Part } from '../change/parts.js';
import type { CouncilDecision } from '../findings/council.js';
import { ofKind, skippedFix } from '../findings/events.js';
import { worstFirst, type Finding, type Fix } from '../findings/finding.js';
import { judgedCode } from '../record/snapshot.js';
import type { Assessment } from '../review/assessment.js';
import { askCouncil } from '../review/council.js';
import type { RunContext } from '../run/context.js';
import { fixesAllowed } from '../settings/schema.js';
import { attemptFixes } from './attempts.js';
import { BOT, commitEdited, commitMessage, isOurCommit } from './commits.js';
import { editsOf, pathsOf } from './drafting.js';
import { applyEdits, toPatch, toSuggestion } from './edits.js';
import type { TestedFix } from './gate.js';
import { Trials, type FixContext } from './trials.js';

const RECENT_MESSAGES = ['log', '-z', '-20', '--no-merges', '--format=%s%n%b'];

interface Attempt {
  readonly finding: Finding;
  readonly fix: Fix;
  /** The files that a committed fix edits. */
  readonly paths?: readonly string[];
}

/** Drafts, tests and commits fixes, and records each attempt. Its commits are on no branch until they are delivered. */
export class Fixer {
  /** The ids of the findings that it was given. */
  readonly attempted = new Set<string>();
  readonly decisions: CouncilDecision[] = [];
  private readonly trials: Trials;
  private readonly proved: Finding[] = [];

  private constructor(private readonly run: RunContext) {
    this.trials = new Trials(run);
  }

  /** Undefined when this run may not fix. Unless a person asks, only a new patch by somebody else is fixed. */
  static async open(run: RunContext): Promise<Fixer | undefined> {
    const { change } = run.subject;
    if (!fixesAllowed(run.settings)) return undefined;
    if (run.fixRequested) await run.gateway.require(run.reviewers.map(({ model }) => model));
    else if ((await run.coverage.pending(change)).length === 0) return undefined;
    else if (await isOurCommit(change.git, change.head)) return undefined;
    return new Fixer(run);
  }

  get canCommit(): boolean {
    const { settings, fixTarget } = this.run;
    return settings.fix === 'commit' && fixTarget.deliver !== undefined && fixTarget.obstacle === undefined;
  }

  /** Unless a person asks, only what this run has raised is fixed, and a fix that was taken out is not made again. */
  mayFix({ id, isFixTakenOut }: Finding, fresh: ReadonlySet<string>): boolean {
    return this.run.fixRequested === true || (fresh.has(id) && !isFixTakenOut);
  }

  /** Attempts the chosen findings, and gives the change with the commits that were made. */
  async fix(assessment: Assessment, chosen: readonly Finding[], commits: 'one' | 'each'): Promise<Change> {
    const { change } = assessment;
    for (const { id } of chosen) this.attempted.add(id);
    const grouped = groupByPart(change, assessment.parts, chosen);
    const approved = this.run.settings.council ? await this.approvedByCouncil(grouped) : chosen;
    if (approved.length === 0) return change;
    const parts = [...grouped.keys()];
    const { run, trials, proved } = this;
    const [commands] = await Promise.all([run.commands(), run.subject.deepen()]);
    const recentMessages = await change.git.fields([...RECENT_MESSAGES, change.selection.policyCommit]);
    const context = { ...run, change, parts, commands, recentMessages, trials, provedEarlier: proved };
    const { kept, failed } = await attemptFixes(context, approved.toSorted(worstFirst));

    const ready = this.canCommit ? kept.filter((fix) => fix.committable) : [];
    const commitOf = await this.commit(context, commits === 'each' ? ready.map((fix) => [fix]) : [ready]);
    proved.push(...ready.filter((fix) => fix.isProvedByProbe).map(({ finding }) => finding));
    const head = [...commitOf.values()].at(-1);
    const fixed = head === undefined ? change : await change.at(head);
    await this.record(fixed, [
      // The fixes of earlier passes have been tested and proved again with these, so they hold for the new code too.
      ...(fixed === change ? [] : this.earlierFixes(assessment)),
      ...failed,
      ...(await Promise.all(kept.map((fix) => this.toAttempt(change, fix, commitOf.get(fix))))),
    ]);
    return fixed;
  }

  /** The others are recorded as skipped. The bins never change a verdict. */
  private async approvedByCouncil(grouped: Map<Part, Finding[]>): Promise<Finding[]> {
    const { run } = this;
    const chosen = [...grouped.values()].flat();
    const { decisions, gaps } = await askCouncil(run, grouped);
    this.decisions.push(...decisions);
    const { reviewer, detail = '' } = gaps[0]?.failure ?? {};
    if (reviewer) {
      run.logger.warn(`Nothing was fixed, because the ${reviewer} lens gave no valid votes: ${detail}`);
    }
    const binOf = ({ id }: Finding): string => decisions.find((one) => one.id === id)?.bin ?? 'missing';
    const others = chosen.filter((finding) => binOf(finding) !== 'to_fix');
    run.log.add(others.map((finding) => skippedFix(finding, `the council's ruling is ${binOf(finding)}`)));
    return chosen.filter((finding) => !others.includes(finding));
  }

  private earlierFixes({ findings }: Assessment): Attempt[] {
    return ofKind(this.run.log.added, 'fix').flatMap(({ fingerprint, fix, on }) => {
      const finding = findings.find((one) => one.fingerprint === fingerprint && one.endedBy === 'fix');
      return finding && on ? { finding, fix, paths: on.files?.map(([path]) => path) } : [];
    });
  }

  private async record(fixed: Change, attempts: readonly Attempt[]): Promise<void> {
    const { findings } = await this.run.log.snapshotOf(fixed);
    const events = attempts.map(async ({ finding: { fingerprint, path }, fix, paths }) => {
      const place = findings.find((one) => one.fingerprint === fingerprint)?.place;
      const on = paths && (await judgedCode(fixed, [path, ...paths], place?.quoteAt));
      return { kind: 'fix', fingerprint, fix, on } as const;
    });
    this.run.log.add(await Promise.all(events));
  }

  /** One commit for each group, in a line on top of the head. Returns the commit of each fix. */
  private async commit(context: FixContext, groups: TestedFix[][]): Promise<Map<TestedFix, string>> {
    const { change, recentMessages } = context;
    const { author = BOT } = this.run.fixTarget;
    const commitOf = new Map<TestedFix, string>();
    let head = change.head;
    for (const group of groups) {
      const { files } = await applyEdits(change, editsOf([...commitOf.keys(), ...group]));
      if (files.length === 0) continue;
      const proposed = group.map(({ message }) => message);
      const message = this.run.logger.redact(commitMessage(proposed, recentMessages, author));
      head = await commitEdited(change.git, head, files, message, author);
      for (const fix of group) commitOf.set(fix, head);
    }
    return commitOf;
  }

  /** A committed fix gets a suggestion too, in case the push is refused. It is for the head as reviewed. */
  private async toAttempt(change: Change, draft: TestedFix, commit: string | undefined): Promise<Attempt> {
    const { finding, coverage, isProvedByProbe, proof, whyNoProof } = draft;
    const { reason, remedy } = coverage;
    if (remedy !== undefined) this.run.logger.warn(`A fix is untested: ${reason}. ${remedy}`);
    const lacking = isProvedByProbe ? 'no test was added' : 'no proof';
    const fix: Fix = {
      status: commit ? 'committed' : 'offered',
      commit: commit ?? null,
      tested: coverage.kind === 'tested',
      proved: isProvedByProbe || proof !== undefined,
      reason: reason || (whyNoProof === undefined ? '' : `${lacking}: ${whyNoProof}`),
      suggestion: toSuggestion((await applyEdits(this.run.subject.change, draft.edits)).files),
      patch: toPatch((await applyEdits(change, editsOf([draft]))).files) || draft.patch,
    };
    return { finding, fix, paths: commit ? pathsOf(draft) : undefined };
  }
}
