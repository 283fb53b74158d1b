import { expect, test } from '@jest/globals';
import { withoutCode } from '../../src/system/markdown.js';

test.each([
  '`#1` #2 <!-- #3 -->',
  '````\n```\n#1\n```\n````\n#2',
  '- a\n    - b\n      ~~~\r\n\r\n      #1\r\n      ~~~\r\n#2',
  '#2\n```\n#1',
  `${'>'.repeat(50_000)} #2`,
])('case %#: only the prose is left', (markdown) => {
  expect(withoutCode(markdown).match(/#\d/g)).toEqual(['#2']);
});
