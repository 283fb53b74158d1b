import { describeFinding, poll } from '../agent/poll.js';
import type { Answer } from '../agent/tool-loop.js';
import type { Part } from '../change/parts.js';
import { binFor, LENSES, type Binning, type Lens, type LensChoice } from '../findings/council.js';
import type { Finding } from '../findings/finding.js';
import { COUNCIL_TASK, LENS_BRIEFS } from '../prompts/council.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run/context.js';
import { taskGaps, type Gap } from './gaps.js';

export interface CouncilVote {
  readonly reviewer: Lens;
  readonly choice: LensChoice;
  readonly reason: string;
}

export interface CouncilDecision extends Binning {
  readonly id: string;
  readonly votes: readonly CouncilVote[];
}

export interface CouncilResult {
  /** Empty unless all three lenses have answered for every finding. */
  readonly decisions: CouncilDecision[];
  readonly answers: readonly { readonly reviewer: Reviewer; readonly answer: Answer<unknown> }[];
  readonly gaps: readonly Gap[];
}

/** Three lenses vote on each finding, in parallel. */
export async function askCouncil(
  { agent, settings: { model } }: RunContext,
  grouped: ReadonlyMap<Part, readonly Finding[]>,
): Promise<CouncilResult> {
  const polls = [...grouped].flatMap(([part, findings]) =>
    (Object.keys(LENSES) as Lens[]).map(async (lens) => {
      const reviewer = { id: lens, brief: LENS_BRIEFS[lens], model };
      const choices: readonly LensChoice[] = LENSES[lens];
      const question = {
        task: 'council',
        instructions: COUNCIL_TASK,
        choices,
        describe: describeFinding,
      } as const;
      return { lens, reviewer, answer: await poll(agent, reviewer, part, findings, question) };
    }),
  );
  const answers = await Promise.all(polls);
  const gaps = answers.flatMap(({ reviewer, answer }) => taskGaps(reviewer, answer));

  const votes = new Map<string, CouncilVote[]>();
  for (const { lens, answer } of gaps.length === 0 ? answers : []) {
    for (const [{ id }, { choice, reason }] of answer.status === 'ok' ? answer.value : []) {
      votes.set(id, [...(votes.get(id) ?? []), { reviewer: lens, choice, reason }]);
    }
  }
  const decisions = [...votes].map(([id, cast]) => ({
    id,
    votes: cast,
    ...binFor(cast.map(({ choice }) => choice)),
  }));
  return { decisions, answers, gaps };
}
