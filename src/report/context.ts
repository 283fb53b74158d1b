import { NOTE_STATUSES, type ContextNote } from '../context/note.js';
import { groupBy, unique } from '../system/lists.js';
import { allOf, clip, someOf } from '../system/text.js';
import type { Style } from './style.js';

const MOST_NAMED = 30;

const WOULD_SHOW: Readonly<Record<string, string>> = {
  'issues: read': 'linked issues',
  'checks: read': 'failed checks',
  'actions: read': 'the logs of failed jobs',
};

/** What reviewers were told besides the diff, and what they were not. */
export function contextList(style: Style, all: readonly ContextNote[]): Record<string, string[]> {
  const notes = all.filter(({ permissions }) => !permissions);
  const counts = NOTE_STATUSES.flatMap((status) => {
    const { length } = notes.filter((note) => note.status === status);
    return length > 0 ? `${length} ${status}` : [];
  });
  const permissions = unique(all.flatMap((note) => note.permissions ?? []));
  const hint = `- With ${allOf(permissions.map((name) => style.code(name)))} in the workflow's permissions, reviewers would also see ${allOf(permissions.map((name) => WOULD_SHOW[name] ?? ''))}.`;
  const lines = contextLines(style, notes).map((line) => `- ${line}`);
  return { [`Context (${counts.join(', ')})`]: [...(permissions.length > 0 ? [hint] : []), ...lines] };
}

/** One line for the items that share a source and a fate. */
export function contextLines(style: Style, notes: readonly ContextNote[]): string[] {
  const groups = groupBy(notes, ({ source, status, reason }) => {
    const name =
      source.length > 2 ? source.charAt(0) + source.slice(1).toLowerCase().replaceAll('_', ' ') : source;
    return `${name}, ${status}${reason && ` (${style.text(clip(reason, 300))})`}`;
  });
  return [...groups].map(
    ([fate, group]) =>
      `${fate}: ${someOf(
        group.map(({ item }) => style.code(clip(item, 150))),
        MOST_NAMED,
      )}`,
  );
}
