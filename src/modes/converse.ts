import type { Outcome, Session } from '../review/assessment.js';
import { adversary, spokesperson } from '../reviewers/debaters.js';
import { review } from './review.js';

/** A review in which the panel has one vote between its members, and another vendor's model has the other. */
export function converse(session: Session): Promise<Outcome> {
  const { model, adversary: rivalModel = model } = session.settings;
  const rival = { ...adversary, model: rivalModel, side: adversary.id };
  return review(session, {
    reviewers: [...session.reviewers.map((reviewer) => ({ ...reviewer, side: spokesperson.id })), rival],
    examiners: [{ ...spokesperson, model }, rival],
  });
}
