import { noteOf } from './note.js';
import type { ContextSource } from './source.js';

export const checklistSource: ContextSource = {
  name: 'CHECKLIST',
  trusted: true,
  shared: false,
  read: ({ rules, settings }) => ({
    text: rules.checklist,
    notes: [noteOf(settings.checklist ?? 'the built-in list')],
  }),
};
