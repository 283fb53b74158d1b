import { describeFinding, listFindings } from '../agent/poll.js';
import type { Part } from '../change/parts.js';
import { isLive, type Finding } from '../findings/finding.js';
import { recognise } from '../findings/identity.js';
import { SECOND_LOOK_TASK } from '../prompts/review.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run/context.js';
import { looksTwice } from '../settings/modes.js';
import { paragraphs } from '../system/text.js';
import { reviewBlind, type Reviews } from './blind-review.js';

/** Red, or else the first reviewer. Undefined where no second look is taken. */
export function secondLooker({ settings }: RunContext, reviewers: readonly Reviewer[]): Reviewer | undefined {
  return looksTwice(settings) ? (reviewers.find(({ id }) => id === 'red') ?? reviewers[0]) : undefined;
}

/** One reviewer is told all that has been found, and looks for the rest. */
export async function takeSecondLook(
  run: RunContext,
  part: Part,
  assigned: readonly Reviewer[],
  blind: Reviews,
  known: readonly Finding[],
): Promise<Reviews> {
  const reviewer = secondLooker(run, assigned);
  // After a failed review, the next run reads these files again anyway.
  if (!reviewer || blind.gaps.length > 0) return { findings: [], misquoted: [], gaps: [] };

  const repeated = [...recognise(blind.findings, known).values()];
  const soFar = [...blind.findings, ...known.filter((then) => isLive(then) && !repeated.includes(then))];
  const text = ({ files }: Part): string => {
    const shown = soFar.filter(
      (found) => !part.change.file(found.path) || files.some(({ path }) => path === found.path),
    );
    return paragraphs(
      SECOND_LOOK_TASK,
      listFindings(run.agent.fence, shown, (found) => describeFinding({ ...found, script: undefined })),
    );
  };
  return reviewBlind(run, part, [[reviewer, part.files]], { name: 'second-look', text });
}
