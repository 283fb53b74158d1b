import { describeFinding, listFindings } from '../agent/poll.js';
import type { Part } from '../change/parts.js';
import { bySeverity, isLive, type Finding } from '../findings/finding.js';
import { squeeze } from '../findings/ground.js';
import { sharesLine } from '../findings/identity.js';
import { wordingLikeness } from '../findings/merge.js';
import { ALIKE } from '../findings/wording.js';
import { SECOND_LOOK_TASK } from '../prompts/review.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { RunContext } from '../run-context.js';
import { traitsOf } from '../settings/modes.js';
import { paragraphs } from '../system/text.js';
import { mergeReviews, reviewFiles, type BlindReviews, type Reviews } from './blind-review.js';

const NOTHING: Reviews = { findings: [], misquoted: [], gaps: [] };

/** Red, or else the first reviewer. Undefined where no second look is taken. */
export function secondLooker({ settings }: RunContext, reviewers: readonly Reviewer[]): Reviewer | undefined {
  const isWanted = traitsOf(settings).takesSecondLook && settings.secondLook && settings.maxRounds > 0;
  return isWanted ? (reviewers.find(({ id }) => id === 'red') ?? reviewers[0]) : undefined;
}

/** One reviewer is told all that has been found, and looks for the rest. What it merely repeats is dropped. */
export async function takeSecondLook(
  run: RunContext,
  part: Part,
  blind: BlindReviews,
  known: readonly Finding[],
): Promise<Reviews> {
  const reviewer = secondLooker(run, blind.assigned);
  // After a failed review, the next run reads these files again anyway.
  if (!reviewer || blind.gaps.length > 0) return NOTHING;

  const soFar = [
    ...blind.findings,
    ...known.filter((then) => isLive(then) && !blind.findings.some((now) => sharesLine(then, now))),
  ];
  const text = ({ files }: Part): string => {
    const shown = soFar.filter(
      (found) => !part.change.file(found.path) || files.some(({ path }) => path === found.path),
    );
    return paragraphs(
      SECOND_LOOK_TASK,
      listFindings(run.agent.fence, shown, (found) => describeFinding({ ...found, script: undefined })),
    );
  };
  const review = await reviewFiles(run, reviewer, part, part.files, { name: 'second-look', text });
  const added = mergeReviews(run, part, [review]);
  const isRepeat = (now: Finding): boolean =>
    blind.findings.some((then) => sharesLine(then, now) && isSameClaim(then, now));
  return { ...added, findings: added.findings.filter((found) => !isRepeat(found)) };
}

/** It knew of the other finding and still raised this one, so the two must be very much alike to count as one. */
function isSameClaim(then: Finding, now: Finding): boolean {
  const needed = squeeze(then.evidence) === squeeze(now.evidence) ? ALIKE.withinGroup : ALIKE.anywhereInFile;
  return wordingLikeness(then, now) >= needed && bySeverity(then.severity, now.severity) <= 0;
}
