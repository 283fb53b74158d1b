export const RECHECK_TASK = `The findings below were raised on an earlier version of this pull request, so their lines and quotes may be out of date. For each, find the code as it is now, and decide whether the problem remains. Whether it was worth raising is not the question.
- confirm: it is still there, even if moved or rewritten. Quote the faulty line as it now reads. Here, accept means the same.
- refute: it is gone. Quote the code that now prevents it, or that took its place, with its path.
- unsure: you cannot tell. It stays open.`;

export const CODE_IS_THERE = `Its quoted code is still there. A refutation counts only if it quotes code at the head that the author has written or put back since. Such lines are in:`;
