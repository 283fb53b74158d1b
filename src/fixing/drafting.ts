import { submitFix, type Edit } from '../agent/answer-tools.js';
import { askHalving, describeFinding, listFindings, poll } from '../agent/poll.js';
import type { Answer } from '../agent/tool-loop.js';
import { byPart, partWith } from '../change/parts.js';
import { NO_FIX, type Finding, type Fix } from '../findings/finding.js';
import * as prompts from '../prompts/fix.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { unique } from '../system/lists.js';
import { clip, firstLine, paragraphs, type Optional } from '../system/text.js';
import { applyEdits, sizeOf, toPatch, whyNotEditable } from './edits.js';
import type { FixContext } from './trials.js';

/** A fix that has been written and checked, but not yet tested. */
export interface Draft {
  readonly finding: Finding;
  readonly message: string;
  readonly edits: readonly Edit[];
  readonly patch: string;
  /** A new test file that has failed without the edits and passed with them. */
  readonly proof?: Edit;
  readonly whyNoProof?: string;
}

/** Why a finding has no fix. Its status is `skipped` if no edit was made, and else `withdrawn`. */
export interface FixFailure {
  readonly finding: Finding;
  readonly fix: Fix;
  /** Set for the failures that earn a second attempt. */
  readonly failedCheck?: 'checker' | 'probe' | 'tests';
}

export function editsOf(drafts: readonly Draft[]): Edit[] {
  return drafts.flatMap(({ edits, proof }) => [...edits, ...(proof ? [proof] : [])]);
}

export function pathsOf({ edits }: Draft): string[] {
  return unique(edits.map(({ path }) => path));
}

export function withdraw(
  { finding, patch }: { finding: Finding; patch?: string },
  reason: string,
  failedCheck?: FixFailure['failedCheck'],
  output?: string,
): FixFailure {
  return { finding, failedCheck, fix: { ...NO_FIX, status: 'withdrawn', reason, patch, output } };
}

/**
 * One reviewer writes a fix, code checks its limits, and another reviewer checks its sense.
 * On a second attempt, `feedback` is how the first one failed.
 */
export async function draftFix(
  context: FixContext,
  finding: Finding,
  feedback?: FixFailure,
): Promise<Draft | FixFailure> {
  const { agent, change, parts, settings } = context;
  const skip = (reason: string): FixFailure => ({ finding, fix: { ...NO_FIX, status: 'skipped', reason } });
  const barred = await whyNotEditable(context, finding.path, finding);
  if (barred !== undefined && change.file(finding.path)?.after) return skip(barred);

  const answer = await askForEdits(context, finding, 'fix', writerTask(context, finding, feedback?.fix));
  if (answer.status !== 'ok') return skip(`no fix was written: ${answer.detail}`);
  const { message, edits } = answer.value;
  if (edits.length === 0) return skip(clip(message, 500) || 'the writer declined');

  const refusals = await Promise.all(edits.map(({ path }) => whyNotEditable(context, path, finding)));
  const { files, problem } = await applyEdits(change, edits);
  const refusal = refusals.find(Boolean) ?? problem;
  if (refusal) return withdraw({ finding }, refusal);
  const draft = { finding, message, edits, patch: toPatch(files) };
  const [size, most] = [sizeOf(files), settings.maxFixLines];
  if (size > most) return withdraw(draft, `it changes ${size} lines, and max-fix-lines is ${most}`);

  // Asking again about a patch that the checker has refused would only give chance a second try.
  if (feedback?.failedCheck === 'checker' && feedback.fix.patch === draft.patch) return feedback;
  const { checker } = rolesOf(context);
  const part = partWith(change, finding, parts);
  const check = await poll(agent, { ...checker, brief: prompts.CHECKER_BRIEF }, part, [finding], {
    task: 'check-fix',
    instructions: prompts.CHECK_FIX_TASK,
    choices: ['confirm', 'refute', 'unsure'],
    describe: () => describeWithPatch(draft),
  });
  const unconfirmed = `${checker.id} did not confirm the patch`;
  // A checker that gave no answer has nothing to tell the writer.
  if (check.status !== 'ok') return withdraw(draft, `${unconfirmed}: ${check.detail}`);
  const { choice, reason = '' } = check.votes[0] ?? {};
  return choice === 'confirm' ? draft : withdraw(draft, `${unconfirmed}: ${reason}`, 'checker');
}

function rolesOf({ reviewers }: FixContext): Record<'writer' | 'checker', Reviewer> {
  const [first, second = first] = reviewers;
  const [white, red] = ['white', 'red'].map((id) => reviewers.find((reviewer) => reviewer.id === id));
  return white && red ? { writer: white, checker: red } : { writer: first, checker: second };
}

export function describeWithPatch({ finding, patch }: Draft): Optional[] {
  return [...describeFinding(finding), `Patch:\n${patch}`];
}

function writerTask(context: FixContext, finding: Finding, feedback?: Fix): string {
  const { fence } = context.agent;
  return paragraphs(
    prompts.fixTask(context.settings.maxFixLines),
    listFindings(fence, [finding], describeFinding),
    fence.wrap('RECENT_COMMITS', context.recentMessages.slice(0, 8).map(firstLine).join('\n')),
    feedback && prompts.SECOND_ATTEMPT,
    feedback && fence.wrap('EARLIER_PATCH', feedback.patch ?? ''),
    feedback && fence.wrap('REASON', feedback.reason),
    feedback?.output && fence.wrap('OUTPUT', feedback.output),
  );
}

export function askForEdits(
  context: FixContext,
  finding: Finding,
  name: 'fix' | 'prove',
  text: string,
): Promise<Answer<{ message: string; edits: Edit[] }>> {
  return askHalving(partWith(context.change, finding, context.parts), [finding], byPart, (shown) =>
    context.agent.ask({ ...rolesOf(context).writer, brief: prompts.WRITER_BRIEF }, shown, {
      name,
      text,
      tool: submitFix,
      lenient: true,
      check: async ({ edits }) => {
        const { problem } = await applyEdits(context.change, edits);
        return problem && prompts.editsDoNotApply(context.agent.fence.wrap('PROBLEM', problem));
      },
    }),
  );
}
