import type { Change } from '../change/change.js';
import type { Part } from '../change/parts.js';
import { NO_FIX, worstFirst, type Finding, type Fix } from '../findings/finding.js';
import type { RunContext } from '../run/context.js';
import { fixesAllowed } from '../settings/schema.js';
import { messageOf } from '../system/errors.js';
import { lazy } from '../system/memo.js';
import { oneLine } from '../system/text.js';
import { attemptFixes } from './attempts.js';
import { BOT, commitEdited, commitMessage, isOurCommit } from './commits.js';
import { editsOf, pathsOf } from './drafting.js';
import { applyEdits, toPatch, toSuggestion } from './edits.js';
import type { TestedFix } from './gate.js';
import { Trials, type TestLog } from './trials.js';

export interface Attempt {
  readonly finding: Finding;
  readonly fix: Fix;
  /** The files that a committed fix edits. */
  readonly paths?: readonly string[];
}

/** The only part of a run that can write: it drafts, tests and commits fixes. */
export class Fixer {
  private readonly trials: Trials;
  private readonly proved: Finding[] = [];

  private readonly recentMessages = lazy(async () => {
    await this.run.subject.deepen();
    const { git, selection } = this.run.subject.change;
    return git.fields(['log', '-z', '-20', '--no-merges', '--format=%s%n%b', selection.policyCommit]);
  });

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

  get testLog(): TestLog | undefined {
    return this.trials.log;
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
    const requests = [...grouped].flatMap(([part, all]) => all.map((finding) => ({ part, finding })));
    if (requests.length === 0) return { attempts: [], head: change.head };
    requests.sort((a, b) => worstFirst(a.finding, b.finding));

    const { run, trials, proved } = this;
    const [commands, recentMessages] = await Promise.all([run.commands(), this.recentMessages()]);
    const context = { ...run, change, commands, recentMessages, trials, provedEarlier: proved };
    const { kept, failed } = await attemptFixes(context, requests);
    for (const { coverage } of kept) {
      if (coverage.remedy !== undefined) {
        run.logger.warn(`A fix is untested: ${coverage.reason}. ${coverage.remedy}`);
      }
    }

    const ready = this.canCommit ? kept.filter((fix) => fix.committable) : [];
    const commitOf = await this.commit(change, commits === 'each' ? ready.map((fix) => [fix]) : [ready]);
    proved.push(...ready.filter((fix) => fix.isProvedByProbe).map(({ finding }) => finding));

    const failures = failed.map(({ finding, status, reason, patch, output }) => ({
      finding,
      fix: { ...NO_FIX, status, reason, patch, output },
    }));
    const fixed = await Promise.all(kept.map((fix) => this.toAttempt(fix, commitOf.get(fix))));
    return { attempts: [...failures, ...fixed], head: [...commitOf.values()].at(-1) ?? change.head };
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

  /** One commit for each group, in a line on top of the head. Returns the commit of each fix. */
  private async commit(change: Change, groups: TestedFix[][]): Promise<Map<TestedFix, string>> {
    const { author = BOT } = this.run.fixTarget;
    const commitOf = new Map<TestedFix, string>();
    let head = change.head;
    for (const group of groups) {
      const { files } = await applyEdits(change, editsOf([...commitOf.keys(), ...group]));
      if (files.length === 0) continue;
      const proposed = group.map(({ message }) => message);
      const message = this.run.logger.redact(commitMessage(proposed, await this.recentMessages(), author));
      head = await commitEdited(change.git, head, files, message, author);
      for (const fix of group) commitOf.set(fix, head);
    }
    return commitOf;
  }

  /** A committed fix gets a suggestion too, in case the push is refused. It is for the head as reviewed. */
  private async toAttempt(draft: TestedFix, commit: string | undefined): Promise<Attempt> {
    const { finding, part, coverage, isProvedByProbe, proof, whyNoProof } = draft;
    const lacking = isProvedByProbe ? 'no test was added' : 'no proof';
    const fix: Fix = {
      status: commit ? 'committed' : 'offered',
      commit: commit ?? null,
      tested: coverage.kind === 'tested',
      proved: isProvedByProbe || proof !== undefined,
      reason: coverage.reason || (whyNoProof === undefined ? '' : `${lacking}: ${whyNoProof}`),
      suggestion: toSuggestion((await applyEdits(this.run.subject.change, draft.edits)).files),
      patch: toPatch((await applyEdits(part.change, editsOf([draft]))).files) || draft.patch,
    };
    return { finding, fix, paths: commit ? pathsOf(draft) : undefined };
  }
}
