import type { Answer } from '../agent/tool-loop.js';
import type { ChangedFile } from '../change/change.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import { groupBy, uniqueBy } from '../system/lists.js';
import { count, someOf } from '../system/text.js';

/** Work that a verdict rests on, and that was not done. A run is complete exactly when it has no gap. */
export interface Gap {
  /** The files that it leaves unread, and the reason that the report gives for them. */
  readonly paths: readonly string[];
  readonly reason: string;
  /** Present when a reviewer's task failed. */
  readonly failure?: { readonly reviewer: string; readonly detail: string };
}

export function unreadGap(files: readonly ChangedFile[], reason: string): Gap {
  return { paths: files.map(({ path }) => path), reason };
}

/** The gap that a task leaves if it has failed. */
export function taskGaps(
  { id }: Reviewer,
  answer: Answer<unknown>,
  files: readonly ChangedFile[] = [],
  reason = `${id} did not finish`,
): Gap[] {
  return answer.status === 'ok'
    ? []
    : [{ ...unreadGap(files, reason), failure: { reviewer: id, detail: answer.detail } }];
}

/** The reason why each unread file is unread, by path. */
export function unreadFiles(gaps: readonly Gap[]): Map<string, string> {
  return new Map(gaps.flatMap(({ paths, reason }) => paths.map((path) => [path, reason] as const)));
}

export function describeGaps(gaps: readonly Gap[]): string {
  const failures = gaps.flatMap(({ failure }) => failure ?? []);
  const firstFailures = uniqueBy(failures, ({ reviewer }) => reviewer);
  firstFailures.sort((a, b) => a.reviewer.localeCompare(b.reviewer));
  const reviewers = [...groupBy(firstFailures, ({ detail }) => detail)].map(([detail, group]) => {
    const ids = group.map(({ reviewer }) => reviewer).join(', ');
    return `${ids} did not finish: ${detail.replace(/\.?$/, '.')}`;
  });

  const unread = unreadFiles(gaps.filter(({ failure }) => !failure));
  const files = [...groupBy(unread.keys(), (path) => unread.get(path) ?? '')].map(
    ([reason, paths]) => `${count(paths.length, 'file')} unread (${someOf(paths, 3)}): ${reason}.`,
  );
  return [...reviewers, ...files].join(' ');
}
