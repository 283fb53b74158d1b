import { z } from 'zod';
import type { Assessment } from './assessment.js';
import { unreadFiles } from './gaps.js';

export const fileReportSchema = z.object({
  path: z.string(),
  status: z.enum(['reviewed', 'reused', 'skipped', 'unread']),
  reason: z.string(),
});
export type FileReport = z.infer<typeof fileReportSchema>;

/** What became of every changed file. */
export function fileReports({ change, reviewed, gaps }: Assessment): FileReport[] {
  const unread = unreadFiles(gaps);
  const now = new Set(reviewed);
  return change.files.map((file): FileReport => {
    const { path, omitted } = file;
    const whyUnread = unread.get(path);
    if (whyUnread !== undefined) return { path, status: 'unread', reason: whyUnread };
    if (omitted) return { path, ...omitted };
    if (now.has(file)) return { path, status: 'reviewed', reason: '' };
    return { path, status: 'reused', reason: 'unchanged since its review' };
  });
}
