import type { Outcome } from '../outcome.js';
import { addOtherBots } from '../review/other-bots.js';
import { reviewChange } from '../review/pipeline.js';
import { ADVERSARY, SPOKESPERSON } from '../reviewers/personas.js';
import type { RunContext } from '../run-context.js';

/** A review in which the panel has one vote between its members, and another vendor's model has the other. */
export async function converse(run: RunContext): Promise<Outcome> {
  const { model, adversary: adversaryModel = model } = run.settings;
  const adversary = { ...ADVERSARY, model: adversaryModel, side: ADVERSARY.id };
  const roles = {
    reviewers: [...run.reviewers.map((reviewer) => ({ ...reviewer, side: SPOKESPERSON.id })), adversary],
    examiners: [{ ...SPOKESPERSON, model }, adversary],
  };
  return addOtherBots(run, await reviewChange(run, { roles }));
}
