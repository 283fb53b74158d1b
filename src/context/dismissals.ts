import type { Precedent } from '../findings/precedent.js';
import { DISMISSALS_OPENING, dismissedEarlier } from '../prompts/people.js';
import { messageOf } from '../system/errors.js';
import { oneLine } from '../system/text.js';
import { noteOf } from './note.js';
import { NOTHING, type ContextScope, type ContextSource } from './source.js';

const MOST_SHOWN = 20;

/** What people have dismissed in earlier pull requests, newest first. A review can do without it. */
export async function readPrecedents({
  subject,
  settings,
  logger,
}: Omit<ContextScope, 'rules'>): Promise<readonly Precedent[]> {
  if (!settings.learn || !subject.precedents) return [];
  return subject.precedents().catch((error: unknown) => {
    logger.warn(`Comments on earlier pull requests could not be read: ${messageOf(error)}`);
    return [];
  });
}

export function describePrecedent({ path, title, by, reason }: Precedent): string {
  return oneLine(dismissedEarlier(path, title, by, reason));
}

/** The earlier dismissals in these files. Those in other files reach the examiners of a like finding. */
export const dismissalsSource: ContextSource = {
  name: 'DISMISSALS',
  trusted: false,
  shared: true,
  async read(scope, files) {
    const paths = new Set(files.flatMap(({ path, previousPath }) => [path, previousPath]));
    const relevant = (await readPrecedents(scope)).filter(({ path }) => paths.has(path));
    const lines = relevant.slice(0, MOST_SHOWN).map((precedent) => `- ${describePrecedent(precedent)}`);
    if (lines.length === 0) return NOTHING;
    const item = 'findings dismissed in earlier pull requests';
    const isCut = relevant.length > MOST_SHOWN;
    return {
      text: [DISMISSALS_OPENING, ...lines].join('\n'),
      notes: [isCut ? noteOf(item, 'cut', `only the newest ${MOST_SHOWN} are shown`) : noteOf(item)],
    };
  },
};
