import type { Agent } from '../agent/agent.js';
import { describeFinding, poll } from '../agent/poll.js';
import type { Answer } from '../agent/tool-loop.js';
import type { Part } from '../change/parts.js';
import { binFor, LENSES, type Binning, type Lens, type LensChoice } from '../findings/council.js';
import type { Finding } from '../findings/finding.js';
import { LENS_BRIEFS } from '../prompts/council.js';

export interface CouncilVote {
  readonly reviewer: Lens;
  readonly choice: LensChoice;
  readonly reason: string;
}

export interface CouncilDecision extends Binning {
  readonly id: string;
  readonly votes: readonly CouncilVote[];
}

const INSTRUCTIONS = `A review raised the findings below, and the team must decide what to do about each. Two other lenses vote separately, so keep to your own question. Give a one-line reason with each vote.`;

/** Three lenses vote in parallel. Unless all three answer for every finding, there is no decision. */
export async function askCouncil(
  agent: Agent,
  model: string,
  grouped: ReadonlyMap<Part, readonly Finding[]>,
  onAnswer: Agent['statuses']['mark'] = () => undefined,
): Promise<Answer<CouncilDecision[]>> {
  const polls = [...grouped].flatMap(([part, findings]) =>
    (Object.keys(LENSES) as Lens[]).map(async (lens) => {
      const reviewer = { id: lens, brief: LENS_BRIEFS[lens], model };
      const choices: readonly LensChoice[] = LENSES[lens];
      const question = {
        task: 'council',
        instructions: INSTRUCTIONS,
        choices,
        describe: describeFinding,
      } as const;
      const answer = await poll(agent, reviewer, part, findings, question);
      onAnswer(reviewer, answer);
      return { lens, answer };
    }),
  );

  const votes = new Map<string, CouncilVote[]>();
  for (const { lens, answer } of await Promise.all(polls)) {
    if (answer.status !== 'ok') {
      return { ...answer, detail: `the ${lens} lens gave no valid votes: ${answer.detail}` };
    }
    for (const [{ id }, { choice, reason }] of answer.value) {
      votes.set(id, [...(votes.get(id) ?? []), { reviewer: lens, choice, reason }]);
    }
  }
  const value = [...votes].map(([id, cast]) => ({
    id,
    votes: cast,
    ...binFor(cast.map(({ choice }) => choice)),
  }));
  return { status: 'ok', value };
}
