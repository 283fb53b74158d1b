import { groupByPart } from '../change/parts.js';
import { askCouncil } from '../review/council.js';
import { addOtherBots } from '../review/other-bots.js';
import { reviewChange } from '../review/pipeline.js';
import { ADVERSARY, SPOKESPERSON } from '../reviewers/personas.js';
import type { Mode } from '../settings/modes.js';
import { fixesAllowed } from '../settings/schema.js';
import type { RunContext } from './context.js';
import type { Outcome } from './result.js';

/** Only a run that may fix loads the code for it. Without fixes, a debate is a review. */
export const MODE_FUNCTIONS: Readonly<Record<Mode, (run: RunContext) => Promise<Outcome>>> = {
  debate: async (run) =>
    fixesAllowed(run.settings) ? (await import('./debate.js')).debate(run) : review(run),
  loop: async (run) => (await import('./loop.js')).loop(run),
  review,
  converse,
  triage,
};

/** A review in which the panel has one vote between its members, and another vendor's model has the other. */
async function converse(run: RunContext): Promise<Outcome> {
  const { model, adversary: adversaryModel = model } = run.settings;
  const adversary = { ...ADVERSARY, model: adversaryModel, side: ADVERSARY.id };
  const roles = {
    reviewers: [...run.reviewers.map((reviewer) => ({ ...reviewer, side: SPOKESPERSON.id })), adversary],
    examiners: [{ ...SPOKESPERSON, model }, adversary],
  };
  return addOtherBots(run, await reviewChange(run, roles));
}

/** The pipeline once, with no fixes. */
async function review(run: RunContext): Promise<Outcome> {
  return addOtherBots(run, await reviewChange(run));
}

/** Sorts the findings of an earlier review, and reviews nothing. */
async function triage(run: RunContext): Promise<Outcome> {
  const { subject, toSort = [] } = run;
  const { change } = subject;
  await run.gateway.require([run.settings.model]);
  const { decisions, gaps } = await askCouncil(run, groupByPart(change, [], toSort));
  return { change, parts: [], findings: toSort, fresh: new Set(), reviewed: [], gaps, decisions };
}
