import { unique } from '../system/lists.js';
import { count, paragraphs } from '../system/text.js';
import { noteOf } from './note.js';
import type { ContextSource } from './source.js';

/** In characters. Some repositories keep more rules than a model could read beside the diff. */
const ROOM_FOR_OPTIONAL = 100_000;
const NO_ROOM = `left out, as other rules fill the ${count(ROOM_FOR_OPTIONAL, 'character')} that there is room for`;

export const guidanceSource: ContextSource = {
  name: 'GUIDANCE',
  trusted: true,
  shared: true,
  read({ rules }, files) {
    const guides = unique(files.flatMap(({ path }) => rules.guidesFor(path)));
    let room = ROOM_FOR_OPTIONAL;
    const shown = new Set<string>();
    const notes = guides
      .toSorted((a, b) => a.priority - b.priority)
      .map(({ text, priority, note }) => {
        const size = priority === 0 || shown.has(text) ? 0 : text.length;
        if (size > room) return noteOf(note.item, 'cut', NO_ROOM);
        room -= size;
        shown.add(text);
        return note;
      });
    return { text: paragraphs(...shown), notes: [...notes, ...rules.notes] };
  },
};
