import { unique } from '../system/lists.js';
import { paragraphs } from '../system/text.js';
import type { ContextSource } from './source.js';

export const guidanceSource: ContextSource = {
  name: 'GUIDANCE',
  trusted: true,
  shared: true,
  read: ({ rules }, files) => paragraphs(...unique(files.flatMap(({ path }) => rules.for(path)))),
};
