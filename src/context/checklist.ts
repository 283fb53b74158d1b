import type { ContextSource } from './source.js';

export const checklistSource: ContextSource = {
  name: 'CHECKLIST',
  trusted: true,
  shared: false,
  read: ({ rules }) => rules.checklist,
};
