import type { Agent } from '../agent/agent.js';
import { cleanPath, submitFix } from '../agent/answer-tools.js';
import { describeFinding, listFindings, poll } from '../agent/poll.js';
import type { Answer } from '../agent/tool-loop.js';
import { byPart, halve, type Part } from '../change/parts.js';
import type { Finding } from '../findings/finding.js';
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

// These stand in for the two reviewers' own briefs, which are all about reviewing.
const CHECKER = `The review is over. You now check a patch, as a sceptical maintainer of this project would.`;
const WRITER = `The review is over. You now write code, as a careful maintainer of this project would.`;

const fixInstructions = (maxLines: number): string =>
  `Write the smallest fix for the finding below, and nothing else. Its proposed remedy is only a hint: take from it what mends the defect, and add no tests. Other findings are fixed separately, so keep old_text short, and leave other faults alone. Read the file first if the diff does not show enough.
Each edit replaces old_text, which must occur exactly once in the file at the head: copy it with its indentation, without line numbers or diff signs. The fix may remove at most ${maxLines} lines and add at most ${maxLines}. Edit only files that this pull request changes, and a test only if the finding is in that test.
Decline, with no edits and the reason as message, if the finding is wrong, if it needs a design decision, if more than one behaviour could be meant, or if the fix would change a public API.
Otherwise message is a one-line commit subject in the style that most of the RECENT_COMMITS share, or else "fix: …". End by calling submit_fix.`;

const CHECK = `Another reviewer wrote the patch below, for the finding above it. It is not applied to the files that you can read. If you approve, it is committed with no person looking.
- confirm: it mends the finding, breaks no caller, and does nothing else.
- refute: it falls short of that. Say how.
- unsure: you cannot tell. It is not committed.
Judge the patch against the defect, not against the proposed remedy; it is not meant to add tests. Give only a choice and a reason.`;

const PROVE = `The patch below fixes the finding above it. It is not applied to the files that you can read. Write one new test file that fails on the code as it is, because of this defect, and passes with the patch.
Look at an existing test first, and follow its framework, folder and naming, so that the usual test command picks yours up. Test behaviour, not the text of the source.
End by calling submit_fix with one edit: the new path, an empty old_text, and the whole file as new_text. Submit no edits if a test cannot show the defect.`;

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
    fixInstructions(maxLines),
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

  const check = await poll(agent, { ...checker, brief: CHECKER }, part, [finding], {
    task: 'check-fix',
    instructions: CHECK,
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
  const answer = await askForEdits(context, part, finding, 'prove', paragraphs(PROVE, listed));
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
  const answer = await context.agent.ask({ ...context.writer, brief: WRITER }, part, {
    name,
    text,
    tool: submitFix,
    lenient: true,
    check: async ({ edits }) => {
      const edited = edits.length > 0 ? await applyEdits(part.change, toEdits(edits)) : { files: [] };
      return 'problem' in edited
        ? `The edits do not apply:\n${context.agent.fence.wrap('PROBLEM', edited.problem)}\n`
        : undefined;
    },
  });
  if (answer.status === 'ok') {
    return { status: 'ok', value: { ...answer.value, edits: toEdits(answer.value.edits) } };
  }
  const smaller = answer.tooLong ? halve(part) : undefined;
  const [half] = smaller ? byPart(smaller, [finding]).keys() : [];
  return half ? askForEdits(context, half, finding, name, text) : answer;
}
