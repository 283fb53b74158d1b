import { describeFinding, isQuoted, poll } from '../agent/poll.js';
import type { Change } from '../change/change.js';
import type { Part } from '../change/parts.js';
import { CHOICES, isLive, withOutcome, type Finding } from '../findings/finding.js';
import { isBlocker } from '../findings/verdict.js';
import { follow, judgedAt } from '../memory/follow.js';
import { RECHECK_TASK } from '../prompts/recheck.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run-context.js';
import { groupBy } from '../system/lists.js';
import { shortSha } from '../system/text.js';
import { taskGaps, type Gap } from './gaps.js';

/** The same patch is never rechecked: asking again until the answer changes would be a way past the gate. */
export function needsRecheck(change: Change, finding: Finding): boolean {
  if (!isLive(finding) || finding.seen.patches.includes(change.digest)) return false;
  return isBlocker(finding) || finding.seen.file !== change.file(finding.path)?.digest;
}

interface Rechecked {
  /** Those that were answered for. */
  readonly findings: readonly Finding[];
  readonly gaps: readonly Gap[];
}

/** Asks each finding's first raiser whether it is still there. */
export async function recheck(
  run: RunContext,
  reviewers: readonly Reviewer[],
  due: ReadonlyMap<Part, readonly Finding[]>,
): Promise<Rechecked> {
  const firstRaiser = ({ raisedBy }: Finding): Reviewer =>
    reviewers.find(({ id }) => id === raisedBy[0]) ?? run.reviewers[0];
  const rechecks = await Promise.all(
    [...due].flatMap(([part, findings]) =>
      [...groupBy(findings, firstRaiser)].map(([reviewer, own]) => recheckBy(run, reviewer, part, own)),
    ),
  );
  return {
    findings: rechecks.flatMap(({ findings }) => findings),
    gaps: rechecks.flatMap(({ gaps }) => gaps),
  };
}

async function recheckBy(
  { agent, statuses }: RunContext,
  reviewer: Reviewer,
  part: Part,
  findings: readonly Finding[],
): Promise<Rechecked> {
  const { change } = part;
  const question = {
    task: 'recheck',
    instructions: RECHECK_TASK,
    choices: CHOICES,
    describe: describeFinding,
  } as const;
  const answer = await poll(agent, reviewer, part, findings, question);
  statuses.record(reviewer, answer);
  if (answer.status !== 'ok') return { findings: [], gaps: taskGaps(reviewer, answer) };

  const answered = await Promise.all(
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
  return { findings: answered, gaps: [] };
}
