export const RECHECK_TASK = `The findings below were raised on an earlier version of this pull request, so their lines and quotes may be out of date. Each SINCE block is the diff from the commit on which a finding was last seen. For each finding, look at the code as it is now, and decide whether this pull request still has the problem. Whether it was worth raising is not the question.
- confirm: it is still there, even if moved or rewritten. Quote the faulty line as it now reads, with its path. If its probe no longer runs, you may cite a new one. Here, accept means the same.
- refute: it is gone. Quote the line of its SINCE block that ends it, with its path. A line that was removed, moved or re-indented counts. So does a case of your own that gives what is expected.
- unsure: you cannot tell. It stays open.`;

export const lastSeen = (commit: string, isQuoteThere: boolean): string =>
  `Last seen on ${commit}. Its quoted code is ${isQuoteThere ? 'still there, so a refutation counts only if it cites that diff' : 'gone'}.`;

export const probeNowGives = (output: string): string =>
  `Its probe no longer gives that value, nor the expected one. Now:\n${output}`;
