import { z } from 'zod';
import { Denied } from '../change/subject.js';
import { messageOf } from '../system/errors.js';
import { clip, count } from '../system/text.js';

/** Worst first. */
export const NOTE_STATUSES = ['unreadable', 'cut', 'read', 'unused'] as const;

export const contextNoteSchema = z.object({
  source: z.string().describe('Such as GUIDANCE, ISSUES, CI or LINTERS.'),
  item: z.string().describe('A file, an issue or a check.'),
  status: z.enum(NOTE_STATUSES),
  reason: z.string(),
  permissions: z.array(z.string()).optional().describe('What the token would need to read it.'),
});
/** What became of one thing that reviewers were to be told. */
export type ContextNote = z.infer<typeof contextNoteSchema>;
export type Note = Omit<ContextNote, 'source'>;

export function noteOf(item: string, status: Note['status'] = 'read', reason = ''): Note {
  return { item, status, reason };
}

export function failureNote(item: string, error: unknown): Note {
  const note = noteOf(item, 'unreadable', clip(messageOf(error), 300));
  return error instanceof Denied ? { ...note, permissions: [...error.permissions] } : note;
}

/** Says whether a text fits its limit. */
export function lengthNote(item: string, text: string, limit: number): Note {
  const reason = `only its first ${count(limit, 'character')} are shown`;
  return text.length > limit ? noteOf(item, 'cut', reason) : noteOf(item);
}

/** The first items of a list. If it has more, that is added to `notes`. */
export function firstOf<T>(list: readonly T[], most: number, item: string, notes: Note[]): T[] {
  const reason = `only the first ${most} of ${list.length} are read`;
  if (list.length > most) notes.push(noteOf(item, 'cut', reason));
  return list.slice(0, most);
}
