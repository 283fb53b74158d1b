const CHOICE_GUIDE = `- confirm: it is true, and you would ask the author to fix it in this pull request, even if it is minor.
- accept: it is true, but not worth the author's time now.
- refute: it is false, or this change did not cause it. Quote the code that shows so, with its path, or cite a case of your own that gives what is expected; otherwise the vote counts as unsure.
- unsure: you looked, and cannot tell.
If it is partly true, vote on the true part. Whatever your stance in a review, any of the four is open to you here. With every vote give your own severity, and as confidence the chance that the finding is true of this change. Only refute needs evidence. If two findings are one fault, which one edit would fix, name the other in same_as.`;

const OPENINGS = {
  first: `Reviewers raised the findings below. Check each against the code yourself: some are wrong, and agreeing is no virtue.`,
  disputes: `The findings below are disputed. Read the quotes, and check them in the code. If you have taken a side, defend it, with a new quote if you have one, or concede. If you raised the finding, you concede with refute; if you refuted it, with confirm or accept.`,
  'cases-only': `Each finding below needs a second opinion. Check it yourself: agreeing is no virtue.`,
};

const CASE_GUIDE = `Where a finding comes with a case, its values are real, so do not run it again; if they settle the matter, vote at once, without lookups. For each such finding, answer script_shows_it. It is true only if the probe calls the project's own code, the value at the head is this very fault and not a failure of the probe or the machine, and the expected value is fair: users may rightly count on it, and the author does not ask for the new one. A case that is wrong at the base too means an incomplete fix, new code, or a fault that this change did not cause: tell which. Your severity may decide whether the merge is blocked, so take it from the rules, and not from the claim's tone: before you say major, name in your reason who meets it.`;

export const examineTask = (round: keyof typeof OPENINGS, hasCases: boolean): string =>
  [OPENINGS[round], CHOICE_GUIDE, ...(hasCases ? [CASE_GUIDE] : [])].join('\n');

export const REPRODUCE_THIS =
  'It has no case yet. If a run could show it, try to reproduce or disprove it with run_code, and cite the case in your vote.';

export const SAID_TO_BE_OLD =
  'Its raiser says that it was there before this change. Vote accept if that is so, and confirm if this change causes it or makes it worse.';

export const mayRepeat = (id: string, line: number, text: string): string =>
  `An earlier review raised ${id}, on line ${line}. If this is the very same fault, and not a second one like it, set same_as to ${id}. It says: ${text}`;

export const BOT_COMMENTS_BRIEF = `You check what other review bots have said about this change. You owe them neither trust nor spite.`;

export const BOT_COMMENTS_TASK = `Class each comment below against the code as it is now.
- valid: the problem is real, and still there. Give your own severity, confidence and category.
- already_fixed: it was real, and the code no longer has it.
- false_positive: it misreads the code, or names no problem.
- suppressed: it falls under one of the suppression rules listed with it.`;

export const RECHECK_TASK = `The findings below were raised on an earlier version of this pull request, so their lines and quotes may be out of date. Each SINCE block is the diff from the commit on which a finding was last seen. For each finding, look at the code as it is now, and decide whether this pull request still has the problem. Whether it was worth raising is not the question.
- confirm: it is still there, even if moved or rewritten. Quote the faulty line as it now reads, with its path. If its probe no longer runs, you may cite a new one. Here, accept means the same.
- refute: it is gone. Quote the line of its SINCE block that ends it, with its path. A line that was removed, moved or re-indented counts, as does one that tells of a rename, a mode or a file that is not shown. So does a case of your own that gives what is expected.
- unsure: you cannot tell. It stays open.`;

export const lastSeen = (commit: string, isQuoteThere: boolean): string =>
  `Last seen on ${commit}. Its quoted code is ${isQuoteThere ? 'still there, so a refutation counts only if it cites that diff' : 'gone'}.`;

export const probeNowGives = (output: string): string =>
  `Its probe no longer gives that value, nor the expected one. Now:\n${output}`;
