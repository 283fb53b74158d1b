import { blame, fileHistory } from '../change/history.js';
import { spanOf } from '../change/hunks.js';
import { clip, paragraphs } from '../system/text.js';
import { bounded, noteOf } from './note.js';
import type { ContextSource } from './source.js';

const MOST = { files: 12, hunks: 5, characters: 40_000 };

/** The log of each file, and the blame of the lines that the change removes. */
export const historySource: ContextSource = {
  name: 'HISTORY',
  trusted: false,
  shared: false,
  async read({ subject }, files) {
    const older = files.filter(({ before }) => before).slice(0, MOST.files);
    const entries = older.map(async ({ path, hunks }) => {
      const log = await fileHistory(subject, path).catch(() => 'Its history could not be read.');
      const spans = hunks.map((hunk) => spanOf(hunk, true)).filter(([first, last]) => first <= last);
      const lines =
        spans.length > 0 && (await blame(subject.change, path, spans.slice(0, MOST.hunks)).catch(() => ''));
      return paragraphs(`=== ${path}\n${log}`, lines && `Blame, before the change:\n${clip(lines, 3000)}`);
    });
    const { text, note } = bounded(
      'log and blame',
      paragraphs(...(await Promise.all(entries))),
      MOST.characters,
    );
    const isAll = older.length === files.filter(({ before }) => before).length;
    return {
      text: text || 'Every file is new.',
      notes: [isAll ? note : noteOf(note.item, 'cut', `only ${MOST.files} files' history is shown`)],
    };
  },
};
