const CHOICE_GUIDE = `- confirm: it is true, and you would ask the author to fix it in this pull request, even if it is minor.
- accept: it is true, but not worth the author's time now.
- refute: it is false, or this change did not cause it. Quote the code that shows so, with its path, or cite a run of yours that passes; otherwise the vote counts as unsure.
- unsure: you looked, and cannot tell.
If it is partly true, vote on the true part. Whatever your stance in a review, any of the four is open to you here. With every vote give your own severity, and as confidence the chance that the finding is true of this change. Only refute needs evidence. If two findings are one fault, which one edit would fix, name the other in same_as.`;

const OPENINGS = {
  first: `Reviewers raised the findings below. Check each against the code yourself: some are wrong, and agreeing is no virtue.`,
  disputes: `The findings below are disputed. Read the quotes, and check them in the code. If you have taken a side, defend it, with a new quote if you have one, or concede. If you raised the finding, you concede with refute; if you refuted it, with confirm or accept.`,
  'scripts-only': `Another reviewer has written a script for each finding below.`,
};

const SCRIPT_GUIDE = `Where a finding comes with a script, the outputs shown are real, so do not run it again; if they settle the matter, vote at once, without lookups. Set script_shows_it to true only if the script calls the project's own code, expects what its users may rightly expect, and fails at the head for the reason that the finding gives. A failure at the base too means an incomplete fix, new code, or a fault that this change did not cause: tell which from the outputs.`;

export const examineTask = (round: keyof typeof OPENINGS, hasScripts: boolean): string =>
  [OPENINGS[round], CHOICE_GUIDE, ...(hasScripts ? [SCRIPT_GUIDE] : [])].join('\n');

export const REPRODUCE_THIS =
  'It has no script yet. Try to reproduce or disprove it with run_code, and cite the run in your vote.';

export const mayRepeat = (id: string, line: number, text: string): string =>
  `An earlier review raised ${id}, on line ${line}. If this is the very same fault, and not a second one like it, set same_as to ${id}. It says: ${text}`;
