import { z } from 'zod';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { Answer } from './conversation.js';

export const attendanceSchema = z.object({
  id: z.string(),
  model: z.string(),
  status: z.enum(['ok', 'timeout', 'unparseable', 'refused', 'failed']),
  detail: z.string().describe('What went wrong, with an excerpt.'),
  summary: z.string(),
  strengths: z.array(z.string()),
});
export type Attendance = z.infer<typeof attendanceSchema>;

/** How each reviewer fared in the tasks that a verdict rests on. One failure marks the run incomplete. */
export class Roll {
  private readonly byId = new Map<string, Attendance>();

  mark(
    { id, model }: Reviewer,
    answer: Answer<unknown>,
    view?: Pick<Attendance, 'summary' | 'strengths'>,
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

  /** In seating order, whoever answered first. */
  list(order: readonly Reviewer[]): Attendance[] {
    const seat = ({ id }: Attendance): number =>
      order.findIndex((reviewer) => reviewer.id === id) + 1 || Infinity;
    return [...this.byId.values()].sort((a, b) => seat(a) - seat(b) || a.id.localeCompare(b.id));
  }

  get failures(): Attendance[] {
    return this.list([]).filter(({ status }) => status !== 'ok');
  }
}
