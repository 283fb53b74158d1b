import { describeFinding, poll } from '../agent/poll.js';
import type { Part } from '../change/parts.js';
import { binFor, LENSES, type CouncilDecision, type Lens, type LensChoice } from '../findings/council.js';
import type { Finding } from '../findings/finding.js';
import { COUNCIL_TASK, LENS_BRIEFS } from '../prompts/council.js';
import type { RunContext } from '../run/context.js';
import { traitsOf } from '../settings/modes.js';
import { groupBy } from '../system/lists.js';
import { taskGaps, type Gap } from './gaps.js';

const QUESTION = { task: 'council', instructions: COUNCIL_TASK, describe: describeFinding };

interface CouncilResult {
  /** Empty unless all three lenses have answered for every finding. */
  readonly decisions: CouncilDecision[];
  readonly gaps: readonly Gap[];
}

/** Three lenses vote on each finding, in parallel. */
export async function askCouncil(
  { agent, settings, statuses }: RunContext,
  grouped: ReadonlyMap<Part, readonly Finding[]>,
): Promise<CouncilResult> {
  const polls = [...grouped].flatMap(([part, findings]) =>
    (Object.keys(LENSES) as Lens[]).map(async (lens) => {
      const reviewer = { id: lens, brief: LENS_BRIEFS[lens], model: settings.model };
      const choices: readonly LensChoice[] = LENSES[lens];
      const answer = await poll(agent, reviewer, part, findings, { ...QUESTION, choices });
      // The report lists the lenses only where they take the reviewers' place.
      if (!traitsOf(settings).reviews) statuses.record(reviewer, answer);
      return { reviewer, answer };
    }),
  );
  const answers = await Promise.all(polls);
  const gaps = answers.flatMap(({ reviewer, answer }) => taskGaps(reviewer, answer));

  const cast = gaps.length === 0 ? answers.flatMap(({ answer }) => answer.votes) : [];
  const decisions = [...groupBy(cast, ({ item }) => item.id)].map(([id, votes]) => ({
    id,
    votes: votes.map(({ reviewer, choice, reason }) => ({ reviewer, choice, reason })),
    ...binFor(votes.map(({ choice }) => choice)),
  }));
  return { decisions, gaps };
}
