import type { ReviewerStatus } from '../agent/statuses.js';
import { groupBy } from '../system/lists.js';
import { count, someOf } from '../system/text.js';
import type { Assessment } from './assessment.js';

export const FILE_STATUSES = ['reviewed', 'reused', 'skipped', 'unread'] as const;

export interface FileReport {
  readonly path: string;
  readonly status: (typeof FILE_STATUSES)[number];
  readonly reason: string;
}

/** What became of every changed file. */
export function accountFor({ change, reviewed, unread }: Assessment): FileReport[] {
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

export function whyIncomplete({ unread }: Assessment, failures: readonly ReviewerStatus[]): string {
  const reviewers = [...groupBy(failures, ({ detail }) => detail)].map(([detail, group]) => {
    const ids = group.map(({ id }) => id).join(', ');
    return `${ids} did not finish: ${detail.replace(/\.?$/, '.')}`;
  });
  const files = [...groupBy(unread.keys(), (path) => unread.get(path) ?? '')]
    // Those are explained by their reviewer's failure.
    .filter(([reason]) => !reason.endsWith('did not finish'))
    .map(([reason, paths]) => `${count(paths.length, 'file')} unread (${someOf(paths, 3)}): ${reason}.`);
  return [...reviewers, ...files].join(' ');
}
