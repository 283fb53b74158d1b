import type { Agent } from '../agent/agent.js';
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
  WRITER_BRIEF,
} from '../prompts/fix.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { clip, paragraphs } from '../system/text.js';
import { applyEdits, sizeOf, type Edit } from './edits.js';
import { whyNotCreatable, whyNotEditable, type Limits } from './guard.js';
import { toPatch } from './suggestion.js';

/** A fix that has been written and checked, but not yet tested. */
export interface Draft {
  readonly finding: Finding;
  readonly part: Part;
  readonly message: string;
  readonly edits: readonly Edit[];
  readonly patch: string;
  /** A new test file that has failed without the edits and passed with them. */
  readonly proof?: Edit;
}

/** Why a finding has no draft. `skipped` means that no edit was made. */
export interface FixFailure {
  readonly status: 'skipped' | 'withdrawn';
  readonly reason: string;
  readonly patch?: string;
}

export interface FixContext {
  readonly agent: Agent;
  readonly writer: Reviewer;
  readonly checker: Reviewer;
  readonly maxLines: number;
  readonly definesTests: Limits['definesTests'];
  readonly recentSubjects: readonly string[];
}

/** One reviewer writes a fix, code checks its limits, and another reviewer checks its sense. */
export async function draftFix(
  context: FixContext,
  part: Part,
  finding: Finding,
): Promise<Draft | FixFailure> {
  const { agent, checker, maxLines, definesTests, recentSubjects } = context;
  const limits = { change: part.change, findingPath: finding.path, definesTests };
  const barred = whyNotEditable(finding.path, limits);
  if (barred !== undefined && part.change.file(finding.path)?.after) {
    return { status: 'skipped', reason: barred };
  }

  const text = paragraphs(
    fixTask(maxLines),
    listFindings(agent.fence, [finding], describeFinding),
    agent.fence.wrap('RECENT_COMMITS', recentSubjects.slice(0, 8).join('\n')),
  );
  const answer = await askForEdits(context, part, finding, 'fix', text);
  if (answer.status !== 'ok') return { status: 'skipped', reason: `no fix was written: ${answer.detail}` };
  const { message, edits } = answer.value;
  if (edits.length === 0) return { status: 'skipped', reason: clip(message, 500) || 'the writer declined' };

  const refusal = edits.map(({ path }) => whyNotEditable(path, limits)).find(Boolean);
  const edited = refusal === undefined ? await applyEdits(part.change, edits) : { problem: refusal };
  if ('problem' in edited) return { status: 'withdrawn', reason: edited.problem };
  const [patch, size] = [toPatch(edited.files), sizeOf(edited.files)];
  if (size > maxLines) {
    return {
      status: 'withdrawn',
      reason: `it changes ${size} lines, and max-fix-lines is ${maxLines}`,
      patch,
    };
  }

  const check = await poll(agent, { ...checker, brief: CHECKER_BRIEF }, part, [finding], {
    task: 'check-fix',
    instructions: CHECK_FIX_TASK,
    choices: ['confirm', 'refute', 'unsure'],
    describe: () => [...describeFinding(finding), `Patch:\n${patch}`],
  });
  const submitted =
    check.status === 'ok' ? check.value.get(finding) : { choice: 'unsure', reason: check.detail };
  if (submitted?.choice === 'confirm') return { finding, part, message, edits, patch };
  return {
    status: 'withdrawn',
    reason: `${checker.id} did not confirm the patch: ${submitted?.reason ?? ''}`,
    patch,
  };
}

/** A test file meant to prove the draft, or why there is none. */
export async function draftProof(
  context: FixContext,
  { finding, part, patch }: Draft,
): Promise<Edit | string> {
  const listed = listFindings(context.agent.fence, [finding], () => [
    ...describeFinding(finding),
    `Patch:\n${patch}`,
  ]);
  const answer = await askForEdits(context, part, finding, 'prove', paragraphs(PROVE_TASK, listed));
  if (answer.status !== 'ok') return answer.detail;
  const [test, ...others] = answer.value.edits;
  if (!test) return 'no test was written';
  if (others.length > 0 || test.oldText !== '') return 'a proof must be one new file';
  const limits = { change: part.change, findingPath: finding.path, definesTests: context.definesTests };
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
