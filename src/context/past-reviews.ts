import { messageOf } from '../system/errors.js';
import { clip, oneLine } from '../system/text.js';
import { failureNote, noteOf } from './note.js';
import type { ContextSource } from './source.js';

const MOST_REMARKS = 30;

/** What people said of these files in earlier pull requests. */
export const pastReviewsSource: ContextSource = {
  name: 'PAST_REVIEWS',
  trusted: false,
  shared: false,
  async read({ subject, logger }, files) {
    const paths = new Set(files.flatMap(({ path, previousPath }) => [path, previousPath]));
    let note = noteOf('comments on earlier pull requests');
    const remarks = await subject.pastRemarks?.().catch((error: unknown) => {
      logger.warn(`Comments on earlier pull requests could not be read: ${messageOf(error)}`);
      note = failureNote(note.item, error);
    });
    const relevant = (remarks ?? []).filter(({ path }) => paths.has(path));
    if (relevant.length > MOST_REMARKS) {
      note = noteOf(note.item, 'cut', `only the newest ${MOST_REMARKS} are shown`);
    }
    const lines = relevant
      .slice(0, MOST_REMARKS)
      .map(({ author, path, body, url }) => `- ${author} on ${path} (${url}): ${clip(oneLine(body), 600)}`);
    return {
      text: lines.join('\n') || 'No earlier comments on these files are at hand.',
      notes: subject.pastRemarks ? [note] : [],
    };
  },
};
