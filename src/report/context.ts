import type { ContextNote } from '../context/note.js';
import { groupBy, unique } from '../system/lists.js';
import { allOf, capitalised, clip, someOf } from '../system/text.js';
import type { Style } from './style.js';

const MOST_NAMED = 30;

const WOULD_SHOW: Readonly<Record<string, string>> = {
  'issues: read': 'linked issues',
  'checks: read': 'failed checks',
  'actions: read': 'the logs of failed jobs',
};

/** What reviewers were told besides the diff, and what they were not. The notes come worst first. */
export function contextList(style: Style, all: readonly ContextNote[]): Record<string, string[]> {
  const notes = all.filter(({ permissions }) => !permissions);
  const byStatus = groupBy(notes, ({ status }) => status);
  const counts = [...byStatus].map(([status, { length }]) => `${length} ${status}`);
  const permissions = unique(all.flatMap((note) => note.permissions ?? []));
  const hint = `- With ${allOf(permissions.map((name) => style.code(name)))} in the workflow's permissions, reviewers would also see ${allOf(permissions.map((name) => WOULD_SHOW[name] ?? ''))}.`;
  const lines = contextLines(style, notes).map((line) => `- ${line}`);
  return { [`Context (${counts.join(', ')})`]: [...(permissions.length > 0 ? [hint] : []), ...lines] };
}

/** One line for the items that share a source, a status and a reason. */
export function contextLines(style: Style, notes: readonly ContextNote[]): string[] {
  const nameOf = (source: string): string =>
    source === 'CI' ? source : capitalised(source.toLowerCase().replaceAll('_', ' '));
  const headingOf = ({ source, status, reason }: ContextNote): string =>
    `${nameOf(source)}, ${status}${reason && ` (${style.text(clip(reason, 300))})`}`;
  return [...groupBy(notes, headingOf)].map(([heading, group]) => {
    const items = group.map(({ item }) => style.code(clip(item, 150)));
    return `${heading}: ${someOf(items, MOST_NAMED)}`;
  });
}
