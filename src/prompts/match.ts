export const JUDGE_BRIEF = `You score a review that is over. You look for no new problems, and you gain nothing from a high score or a low one.`;

const CHOICE_GUIDE = `- confirm: it is the same bug. The finding names the same cause, or the same failure, so that an author who acted on it would have removed the bug. Other words, another line or another remedy do not matter.
- refute: it is about something else, even if it is true and on the same lines. A general call for care or for tests is not the same bug.
- unsure: you looked, and cannot tell.`;

export const MATCH_FIX_TASK = `The change above was merged. The block LATER_FIX holds a later change to the same lines. The read tools still show the repository as it was before that.
First decide, without regard to the findings, whether the later change fixes a bug of the change above: something that was wrong on the day of the merge, and that the change brought in or set out to handle. It does not if it adds a feature, changes what was intended, tidies up, follows a later change elsewhere, or fixes a fault that was there before. In those cases, give the reason in not_its_bug. A bug that was hard to see is still its bug.
Then say of each finding whether it foretold the fix.
${CHOICE_GUIDE}`;

export const MATCH_LABEL_TASK = `The block LABEL holds a known comment on the change above. Say of each finding whether it makes the same point. Do not judge whether either is right.
${CHOICE_GUIDE}`;

export const noFindings = (token: string): string =>
  `The review had no findings. End by calling submit_votes once, with fence set to ${token} and an empty list of votes.`;
