import { cleanPath, submitFix } from '../agent/answer-tools.js';
import { askHalving } from '../agent/halving.js';
import { describeFinding, listFindings, poll } from '../agent/poll.js';
import type { Answer } from '../agent/tool-loop.js';
import { byPart, type Part } from '../change/parts.js';
import type { Finding } from '../findings/finding.js';
import {
  CHECK_FIX_TASK,
  CHECKER_BRIEF,
  editsDoNotApply,
  fixTask,
  PROVE_TASK,
  SECOND_ATTEMPT,
  WRITER_BRIEF,
} from '../prompts/fix.js';
import { unique } from '../system/lists.js';
import { clip, paragraphs, type Optional } from '../system/text.js';
import type { FixContext } from './context.js';
import { applyEdits, sizeOf, toPatch, type Edit } from './edits.js';
import { whyNotCreatable, whyNotEditable, type Limits } from './guard.js';

export interface FixRequest {
  readonly finding: Finding;
  readonly part: Part;
}

/** A fix that has been written and checked, but not yet tested. */
export interface Draft extends FixRequest {
  readonly message: string;
  readonly edits: readonly Edit[];
  readonly patch: string;
  /** A new test file that has failed without the edits and passed with them. */
  readonly proof?: Edit;
  readonly whyNoProof?: string;
}

/** Why a finding has no fix. `skipped` means that no edit was made. */
export interface FixFailure {
  readonly finding: Finding;
  readonly status: 'skipped' | 'withdrawn';
  readonly reason: string;
  readonly patch?: string;
  readonly output?: string;
  /** Set for the failures that earn a second attempt. */
  readonly failedCheck?: 'checker' | 'probe' | 'tests';
}

export function editsOf(drafts: readonly Draft[]): Edit[] {
  return drafts.flatMap(({ edits, proof }) => [...edits, ...(proof ? [proof] : [])]);
}

export function pathsOf({ edits }: Draft): string[] {
  return unique(edits.map(({ path }) => path));
}

/**
 * One reviewer writes a fix, code checks its limits, and another reviewer checks its sense.
 * On a second attempt, `feedback` is how the first one failed.
 */
export async function draftFix(
  context: FixContext,
  { finding, part }: FixRequest,
  feedback?: FixFailure,
): Promise<Draft | FixFailure> {
  const { maxFixLines } = context.settings;
  const skip = (reason: string): FixFailure => ({ finding, status: 'skipped', reason });
  const withdraw = (reason: string, patch?: string): FixFailure => ({
    finding,
    status: 'withdrawn',
    reason,
    patch,
  });

  const limits = limitsFor(context, { finding, part });
  const barred = await whyNotEditable(finding.path, limits);
  if (barred !== undefined && part.change.file(finding.path)?.after) return skip(barred);

  const answer = await askForEdits(context, part, finding, 'fix', writerTask(context, finding, feedback));
  if (answer.status !== 'ok') return skip(`no fix was written: ${answer.detail}`);
  const { message, edits } = answer.value;
  if (edits.length === 0) return skip(clip(message, 500) || 'the writer declined');

  const refusal = (await Promise.all(edits.map(({ path }) => whyNotEditable(path, limits)))).find(Boolean);
  const edited = refusal === undefined ? await applyEdits(part.change, edits) : { problem: refusal };
  if ('problem' in edited) return withdraw(edited.problem);
  const [patch, size] = [toPatch(edited.files), sizeOf(edited.files)];
  if (size > maxFixLines) {
    return withdraw(`it changes ${size} lines, and max-fix-lines is ${maxFixLines}`, patch);
  }

  // Asking again about a patch that the checker has refused would only give chance a second try.
  if (feedback?.failedCheck === 'checker' && feedback.patch === patch) return feedback;
  return checkDraft(context, { finding, part, message, edits, patch });
}

export function limitsFor({ commands }: FixContext, { finding, part }: FixRequest): Limits {
  return { change: part.change, findingPath: finding.path, commands };
}

function describeWithPatch(finding: Finding, patch: string): Optional[] {
  return [...describeFinding(finding), `Patch:\n${patch}`];
}

function writerTask(
  { agent: { fence }, settings, recentSubjects }: FixContext,
  finding: Finding,
  feedback: FixFailure | undefined,
): string {
  return paragraphs(
    fixTask(settings.maxFixLines),
    listFindings(fence, [finding], describeFinding),
    fence.wrap('RECENT_COMMITS', recentSubjects.slice(0, 8).join('\n')),
    feedback &&
      paragraphs(
        SECOND_ATTEMPT,
        fence.wrap('EARLIER_PATCH', feedback.patch ?? ''),
        fence.wrap('REASON', feedback.reason),
        feedback.output && fence.wrap('OUTPUT', feedback.output),
      ),
  );
}

async function checkDraft({ agent, checker }: FixContext, draft: Draft): Promise<Draft | FixFailure> {
  const { finding, part, patch } = draft;
  const check = await poll(agent, { ...checker, brief: CHECKER_BRIEF }, part, [finding], {
    task: 'check-fix',
    instructions: CHECK_FIX_TASK,
    choices: ['confirm', 'refute', 'unsure'],
    describe: () => describeWithPatch(finding, patch),
  });
  const vote = check.status === 'ok' ? check.value.get(finding) : { choice: 'unsure', reason: check.detail };
  if (vote?.choice === 'confirm') return draft;
  return {
    finding,
    status: 'withdrawn',
    reason: `${checker.id} did not confirm the patch: ${vote?.reason ?? ''}`,
    patch,
    // A checker that gave no answer has nothing to tell the writer.
    failedCheck: check.status === 'ok' ? 'checker' : undefined,
  };
}

/** A test file meant to prove the draft, or why there is none. */
export async function draftProof(
  context: FixContext,
  { finding, part, patch }: Draft,
): Promise<Edit | string> {
  const listed = listFindings(context.agent.fence, [finding], () => describeWithPatch(finding, patch));
  const answer = await askForEdits(context, part, finding, 'prove', paragraphs(PROVE_TASK, listed));
  if (answer.status !== 'ok') return answer.detail;
  const [test, ...others] = answer.value.edits;
  if (!test) return 'no test was written';
  if (others.length > 0 || test.oldText !== '') return 'a proof must be one new file';
  const limits = limitsFor(context, { finding, part });
  return (await whyNotCreatable(test.path, limits)) ?? test;
}

async function askForEdits(
  context: FixContext,
  part: Part,
  finding: Finding,
  name: 'fix' | 'prove',
  text: string,
): Promise<Answer<{ message: string; edits: Edit[] }>> {
  const toEdits = (edits: { path: string; old_text: string; new_text: string }[]): Edit[] =>
    edits.map((edit) => ({ path: cleanPath(edit.path), oldText: edit.old_text, newText: edit.new_text }));
  const { agent, writer } = context;
  const answer = await askHalving(part, [finding], {
    divide: byPart,
    ask: (shown) =>
      agent.ask({ ...writer, brief: WRITER_BRIEF }, shown, {
        name,
        text,
        tool: submitFix,
        lenient: true,
        check: async ({ edits }) => {
          const edited = edits.length > 0 ? await applyEdits(part.change, toEdits(edits)) : { files: [] };
          return 'problem' in edited
            ? editsDoNotApply(agent.fence.wrap('PROBLEM', edited.problem))
            : undefined;
        },
      }),
  });
  if (answer.status !== 'ok') return answer;
  const [{ message, edits } = { message: '', edits: [] }] = answer.value;
  return { status: 'ok', value: { message, edits: toEdits(edits) } };
}
