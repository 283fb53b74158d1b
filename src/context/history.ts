import { fileHistory } from '../change/history.js';
import { spanOf } from '../change/hunks.js';
import { clip, paragraphs } from '../system/text.js';
import type { ContextSource } from './source.js';

const MOST = { files: 12, hunks: 5, characters: 40_000 };

/** The log of each file, and the blame of the lines that the change removes. */
export const historySource: ContextSource = {
  name: 'HISTORY',
  trusted: false,
  shared: false,
  async read({ subject }, files) {
    const { git, base } = subject.change;
    const older = files.filter(({ before }) => before).slice(0, MOST.files);
    const entries = older.map(async ({ path, previousPath = path, hunks }) => {
      const log = await fileHistory(subject, path);
      const spans = hunks.map((hunk) => spanOf(hunk, true)).filter(([first, last]) => first <= last);
      const ranges = spans.slice(0, MOST.hunks).map(([first, last]) => `-L${first},${last}`);
      const blame =
        ranges.length > 0 &&
        (await git.maybe(['blame', '-s', '--no-textconv', ...ranges, base, '--', previousPath]));
      return paragraphs(`=== ${path}\n${log}`, blame && `Blame, before the change:\n${clip(blame, 3000)}`);
    });
    return clip(paragraphs(...(await Promise.all(entries))), MOST.characters) || 'Every file is new.';
  },
};
