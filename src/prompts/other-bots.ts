export const BOT_COMMENTS_BRIEF = `You check what other review bots have said about this change. You owe them neither trust nor spite.`;

export const BOT_COMMENTS_TASK = `Class each comment below against the code as it is now.
- valid: the problem is real, and still there. Give your own severity, confidence and category.
- already_fixed: it was real, and the code no longer has it.
- false_positive: it misreads the code, or names no problem.
- suppressed: it falls under one of the suppression rules listed with it.`;
