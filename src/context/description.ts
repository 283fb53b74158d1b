import { bounded } from './note.js';
import type { ContextSource } from './source.js';

const LONGEST_DESCRIPTION = 10_000;

export const descriptionSource: ContextSource = {
  name: 'PULL_REQUEST',
  trusted: false,
  shared: true,
  read({ subject: { title, baseName, description } }) {
    const { text, note } = bounded('title and description', description.trim(), LONGEST_DESCRIPTION);
    return { text: `Title: ${title}\nInto: ${baseName}\n\n${text || '(No description.)'}`, notes: [note] };
  },
};
