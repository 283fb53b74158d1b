import { clip } from '../system/text.js';
import type { ContextSource } from './source.js';

const LONGEST_DESCRIPTION = 10_000;

export const descriptionSource: ContextSource = {
  name: 'PULL_REQUEST',
  trusted: false,
  shared: true,
  read: ({ subject: { title, baseName, description } }) =>
    `Title: ${title}\nInto: ${baseName}\n\n${clip(description.trim(), LONGEST_DESCRIPTION) || '(No description.)'}`,
};
