import type { Agent } from '../agent/agent.js';
import { describeFinding, isQuoted, poll } from '../agent/poll.js';
import type { Change } from '../change/change.js';
import type { Part } from '../change/parts.js';
import { CHOICES, isLive, withOutcome, type Finding } from '../findings/finding.js';
import { isBlocker } from '../findings/verdict.js';
import { follow, judgedAt } from '../memory/follow.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { shortSha } from '../system/text.js';

const INSTRUCTIONS = `The findings below were raised on an earlier version of this pull request, so their lines and quotes may be out of date. For each, find the code as it is now, and decide whether the problem remains. Whether it was worth raising is not the question.
- confirm: it is still there, even if moved or rewritten. Here, accept means the same.
- refute: it is gone. Quote the code that now prevents it, or that took its place, with its path.
- unsure: you cannot tell. It stays open.`;

/** The same patch is never rechecked: asking again until the answer changes would be a way past the gate. */
export function needsRecheck(change: Change, finding: Finding): boolean {
  if (!isLive(finding) || finding.seen.patches.includes(change.digest)) return false;
  return isBlocker(finding) || finding.seen.file !== change.file(finding.path)?.digest;
}

/** Returns the findings that were answered for. */
export async function recheck(
  agent: Agent,
  reviewer: Reviewer,
  part: Part,
  findings: readonly Finding[],
): Promise<Finding[]> {
  const { change } = part;
  const question = {
    task: 'recheck',
    instructions: INSTRUCTIONS,
    choices: CHOICES,
    describe: describeFinding,
  } as const;
  const answer = await poll(agent, reviewer, part, findings, question);
  agent.statuses.mark(reviewer, answer);
  if (answer.status !== 'ok') return [];

  return Promise.all(
    [...answer.value].map(async ([finding, submitted]) => {
      // While the faulty line stands, a bare word that all is well does not count.
      const isGone =
        submitted.choice === 'refute' &&
        ((await isQuoted(change, submitted, finding)) || !(await follow(change, finding)));
      // Where its quote was not found again, its lines are still those of the earlier commit.
      if (!isGone) return judgedAt(change, finding, finding.seen.commit);
      const cleared = { ...finding, seen: { ...finding.seen, cleared: change.digest } };
      return withOutcome(cleared, 'fixed', `Gone at ${shortSha(change.head)}: ${submitted.reason}`);
    }),
  );
}
