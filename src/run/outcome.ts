import type { Change } from '../change/change.js';
import type { Verdict } from '../findings/verdict.js';
import type { TestLog } from '../fixing/trials.js';
import type { Assessment } from '../review/assessment.js';
import type { CouncilDecision } from '../review/council.js';
import type { BotComment } from '../review/other-bots.js';

export const LOOP_EXITS = ['clean', 'max_passes', 'stalled', 'incomplete'] as const;

/** What a mode returns. */
export interface Outcome extends Assessment {
  /** Present when commits reached the branch. */
  readonly delivered?: { readonly change: Change; readonly verdictBefore: Verdict };
  readonly tests?: TestLog;
  readonly loop?: { readonly passes: number; readonly exit: (typeof LOOP_EXITS)[number] };
  readonly decisions?: readonly CouncilDecision[];
  readonly botComments?: readonly BotComment[];
}
