import { z } from 'zod';
import { BOT_CHOICES } from '../agent/answer-tools.js';
import type { Change, ChangedFile } from '../change/change.js';
import type { Part } from '../change/parts.js';
import type { Finding } from '../findings/finding.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { Stop } from './examine.js';
import { unreadFiles, type Gap } from './gaps.js';

/** Who reviews, and who then votes. Without `examiners`, the reviewers vote themselves. */
export interface Roles {
  readonly reviewers: readonly Reviewer[];
  readonly examiners?: readonly Reviewer[];
}

export const botCommentSchema = z.object({
  author: z.string(),
  path: z.string(),
  startLine: z.number(),
  url: z.string(),
  class: z.enum(BOT_CHOICES),
  reason: z.string(),
});
export type BotComment = z.infer<typeof botCommentSchema>;

/** What the pipeline makes of one version of the change. */
export interface Assessment {
  readonly change: Change;
  readonly parts: readonly Part[];
  readonly findings: readonly Finding[];
  /** The ids of the findings that this run raised and nobody dismissed, or that it tried to fix. */
  readonly fresh: ReadonlySet<string>;
  /** The files that no stored review covered. */
  readonly reviewed: readonly ChangedFile[];
  readonly gaps: readonly Gap[];
  /** Why cross-examination ended, if there was any. */
  readonly stop?: Stop;
  readonly botComments?: readonly BotComment[];
}

export function isComplete({ gaps }: Assessment): boolean {
  return gaps.length === 0;
}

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
