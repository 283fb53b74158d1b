import type { Outcome } from '../outcome.js';
import { addOtherBots } from '../review/other-bots.js';
import { reviewChange } from '../review/pipeline.js';
import type { RunContext } from '../run-context.js';

/** The pipeline once, with no fixes. */
export async function review(run: RunContext): Promise<Outcome> {
  return addOtherBots(run, await reviewChange(run));
}
