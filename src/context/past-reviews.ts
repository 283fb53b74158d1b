import { messageOf } from '../system/errors.js';
import { clip, oneLine } from '../system/text.js';
import type { ContextSource } from './source.js';

const MOST_REMARKS = 30;

/** What people said of these files in earlier pull requests. */
export const pastReviewsSource: ContextSource = {
  name: 'PAST_REVIEWS',
  trusted: false,
  shared: false,
  async read({ subject, logger }, files) {
    const paths = new Set(files.flatMap(({ path, previousPath }) => [path, previousPath]));
    const remarks = await subject.pastRemarks?.().catch((error: unknown) => {
      logger.warn(`Comments on earlier pull requests could not be read: ${messageOf(error)}`);
    });
    const relevant = (remarks ?? []).filter(({ path }) => paths.has(path)).slice(0, MOST_REMARKS);
    const lines = relevant.map(
      ({ author, path, body, url }) => `- ${author} on ${path} (${url}): ${clip(oneLine(body), 600)}`,
    );
    return lines.join('\n') || 'No earlier comments on these files are at hand.';
  },
};
