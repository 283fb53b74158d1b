// What people said, and what they dismissed, in earlier pull requests. A review can do without either.
import type { Precedent } from '../findings/precedent.js';
import { DISMISSALS_OPENING, dismissedEarlier } from '../prompts/people.js';
import { messageOf } from '../system/errors.js';
import { clip, oneLine } from '../system/text.js';
import { failureNote, noteOf } from './note.js';
import type { ContextScope, Reading } from './source.js';

const MOST = { dismissals: 20, comments: 30 };
const UNREADABLE = 'Comments on earlier pull requests could not be read';

/** What people have dismissed, newest first. */
export async function readPrecedents(scope: Omit<ContextScope, 'rules'>): Promise<readonly Precedent[]> {
  if (!scope.settings.learn || !scope.subject.precedents) return [];
  return scope.subject.precedents().catch((error: unknown) => {
    scope.logger.warn(`${UNREADABLE}: ${messageOf(error)}`);
    return [];
  });
}

export function describePrecedent({ path, title, by, reason }: Precedent): string {
  return oneLine(dismissedEarlier(path, title, by, reason));
}

/** The dismissals in these files. Those in other files reach the examiners of a like finding. */
export async function readDismissals(scope: ContextScope, reading: Reading): Promise<string> {
  const relevant = inFiles(await readPrecedents(scope), reading);
  if (relevant.length === 0) return '';
  const shown = newest(relevant, MOST.dismissals, 'findings dismissed in earlier pull requests', reading);
  return [DISMISSALS_OPENING, ...shown.map((precedent) => `- ${describePrecedent(precedent)}`)].join('\n');
}

export async function readPastReviews({ subject, logger }: ContextScope, reading: Reading): Promise<string> {
  const item = 'comments on earlier pull requests';
  const all = await subject.pastRemarks?.().catch((error: unknown) => {
    logger.warn(`${UNREADABLE}: ${messageOf(error)}`);
    reading.notes.push(failureNote(item, error));
  });
  const lines = (all ? newest(inFiles(all, reading), MOST.comments, item, reading) : []).map(
    ({ author, path, body, url }) => `- ${author} on ${path} (${url}): ${clip(oneLine(body), 600)}`,
  );
  return lines.join('\n') || 'No earlier comments on these files are at hand.';
}

function inFiles<T extends { path: string }>(all: readonly T[], { files }: Reading): T[] {
  const paths = new Set(files.flatMap(({ path, previousPath }) => [path, previousPath]));
  return all.filter(({ path }) => paths.has(path));
}

function newest<T>(all: T[], most: number, item: string, { notes }: Reading): T[] {
  notes.push(all.length > most ? noteOf(item, 'cut', `only the newest ${most} are shown`) : noteOf(item));
  return all.slice(0, most);
}
