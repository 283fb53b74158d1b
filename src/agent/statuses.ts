import { z } from 'zod';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { Answer } from './tool-loop.js';

export const reviewerStatusSchema = z.object({
  id: z.string(),
  model: z.string(),
  status: z.enum(['ok', 'timeout', 'unparseable', 'refused', 'failed']),
  detail: z.string().describe('What went wrong, with an excerpt.'),
  summary: z.string(),
  strengths: z.array(z.string()),
});
export type ReviewerStatus = z.infer<typeof reviewerStatusSchema>;

/** How each reviewer fared in the tasks that a verdict rests on. One failure marks the run incomplete. */
export class ReviewerStatuses {
  private readonly byId = new Map<string, ReviewerStatus>();

  mark(
    { id, model }: Reviewer,
    answer: Answer<unknown>,
    view?: Pick<ReviewerStatus, 'summary' | 'strengths'>,
  ): void {
    const entry = this.byId.get(id) ?? { id, model, status: 'ok', detail: '', summary: '', strengths: [] };
    if (answer.status !== 'ok' && entry.status === 'ok') {
      entry.status = answer.status;
      entry.detail = answer.detail;
    }
    if (view && entry.summary === '') {
      Object.assign(entry, { summary: view.summary, strengths: view.strengths });
    }
    this.byId.set(id, entry);
  }

  /** In roles order, whoever answered first. */
  list(order: readonly Reviewer[]): ReviewerStatus[] {
    const seat = ({ id }: ReviewerStatus): number =>
      order.findIndex((reviewer) => reviewer.id === id) + 1 || Infinity;
    return [...this.byId.values()].sort((a, b) => seat(a) - seat(b) || a.id.localeCompare(b.id));
  }

  get failures(): ReviewerStatus[] {
    return this.list([]).filter(({ status }) => status !== 'ok');
  }
}
