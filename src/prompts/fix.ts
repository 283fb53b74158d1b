// These stand in for the two reviewers' own briefs, which are all about reviewing.
export const WRITER_BRIEF = `The review is over. You now write code, as a careful maintainer of this project would.`;

export const CHECKER_BRIEF = `The review is over. You now check a patch, as a sceptical maintainer of this project would.`;

export const fixTask = (maxLines: number): string =>
  `Write the smallest fix for the finding below, and nothing else. Its proposed remedy is only a hint: take from it what fixes the defect, and add no tests. Other findings are fixed separately, so keep old_text short, and leave other faults alone. Read the file first if the diff does not show enough.
Each edit replaces old_text, which must occur exactly once in the file at the head: copy it with its indentation, without line numbers or diff signs. The fix may remove at most ${maxLines} lines and add at most ${maxLines}. Edit only files that this pull request changes, and a test only if the finding is in that test.
Decline, with no edits and the reason as message, if the finding is wrong, if it needs a design decision, if more than one behaviour could be meant, or if the fix would change a public API.
Otherwise message is a one-line commit subject in the style that most of the RECENT_COMMITS share, or else "fix: …". End by calling submit_fix.`;

export const SECOND_ATTEMPT = `This is your second and last attempt. Your EARLIER_PATCH was withdrawn for the REASON below; where something was run, OUTPUT is the part that failed. That patch is not applied, so write the whole fix again, against the head. Correct the cause of the failure: never weaken a test, or special-case its input. Decline if the failure shows that the finding is wrong, or that the present behaviour is intended.`;

export const CHECK_FIX_TASK = `Another reviewer wrote the patch below, for the finding above it. It is not applied to the files that you can read. If you approve, it is committed with no person looking.
- confirm: it fixes the finding, breaks no caller, and does nothing else.
- refute: it falls short of that. Say how.
- unsure: you cannot tell. It is not committed.
Judge the patch against the defect, not against the proposed remedy; it is not meant to add tests. Give only a choice and a reason.`;

export const PROVE_TASK = `The patch below fixes the finding above it. It is not applied to the files that you can read. Write one new test file that fails on the code as it is, because of this defect, and passes with the patch.
Look at an existing test first, and follow its framework, folder and naming, so that the usual test command picks yours up. Test behaviour, not the text of the source.
End by calling submit_fix with one edit: the new path, an empty old_text, and the whole file as new_text. Submit no edits if a test cannot show the defect.`;

export const editsDoNotApply = (problem: string): string => `The edits do not apply:\n${problem}\n`;
