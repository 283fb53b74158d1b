import type { Assessment } from './assessment.js';
import { unreadFiles } from './gaps.js';

export const FILE_STATUSES = ['reviewed', 'reused', 'skipped', 'unread'] as const;

export interface FileReport {
  readonly path: string;
  readonly status: (typeof FILE_STATUSES)[number];
  readonly reason: string;
}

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
