const CHOICE_GUIDE = `- confirm: it is true, and you would ask the author to mend it in this pull request, even if it is minor.
- accept: it is true, but not worth the author's time now.
- refute: it is false, or this change did not cause it. Quote the code that shows so, with its path; without a real quote the vote counts as unsure.
- unsure: you looked, and cannot tell.
If it is partly true, vote on the true part. Whatever your stance in a review, any of the four is open to you here. With every vote give your own severity, and as confidence the chance that the finding is true. Only refute needs evidence.`;

export const FIRST_ROUND = `Other reviewers raised the findings below. Check each against the code yourself: some are wrong, and agreeing is no virtue.
${CHOICE_GUIDE}`;

export const LATER_ROUND = `The findings below are disputed. Read the other side's quote, and check it in the code. Then defend your position, with a new quote if you have one, or concede. If you raised the finding, you concede with refute; if you refuted it, with confirm or accept.
${CHOICE_GUIDE}`;
