import { z } from 'zod';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { Answer } from './tool-loop.js';

export const reviewerStatusSchema = z.object({
  id: z.string(),
  model: z.string(),
  status: z.enum(['ok', 'timeout', 'unparseable', 'refused', 'failed']),
  detail: z.string().describe('What went wrong, with an excerpt.'),
  summary: z.string(),
  overview: z.string().optional().describe('What it says the change does.'),
  strengths: z.array(z.string()),
});
export type ReviewerStatus = z.infer<typeof reviewerStatusSchema>;

type ReviewerView = Pick<ReviewerStatus, 'summary' | 'overview' | 'strengths'>;

/** For the report: each reviewer's first failure, and what it first said of the change. */
export class ReviewerStatuses {
  private readonly byId = new Map<string, ReviewerStatus>();

  record({ id, model }: Reviewer, answer: Answer<unknown>, view?: ReviewerView): void {
    const fresh: ReviewerStatus = { id, model, status: 'ok', detail: '', summary: '', strengths: [] };
    const entry = this.byId.get(id) ?? fresh;
    if (answer.status !== 'ok' && entry.status === 'ok') {
      entry.status = answer.status;
      entry.detail = answer.detail;
    }
    const { summary = '', overview, strengths = entry.strengths } = view ?? {};
    if (overview) entry.overview ??= overview;
    if (entry.summary === '') Object.assign(entry, { summary, strengths });
    this.byId.set(id, entry);
  }

  /** In the given order, and then by id. */
  list(order: readonly Reviewer[]): ReviewerStatus[] {
    const rank = ({ id }: ReviewerStatus): number =>
      order.findIndex((reviewer) => reviewer.id === id) + 1 || Infinity;
    return [...this.byId.values()].sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id));
  }
}
