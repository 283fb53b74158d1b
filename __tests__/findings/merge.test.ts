import { describe, expect, test } from '@jest/globals';
import { merge } from '../../src/findings/merge.js';
import { claim } from '../support/findings.js';

describe('merge', () => {
  const reworded = {
    title: 'Counter of retries is not reset',
    description: 'Requests keep failing after a timeout.',
  };

  test.each([
    ['other wording five lines away', claim('white', { ...reworded, startLine: 15, endLine: 15 }), 1],
    ['the same wording in another category', claim('white', { category: 'security' }), 1],
    ['six lines away', claim('white', { startLine: 16, endLine: 16 }), 2],
    ['another file', claim('white', { path: 'b.js' }), 2],
    [
      'another issue on the same line',
      claim('white', { title: 'Token is logged', description: 'Secrets leak.' }),
      2,
    ],
    ['the same reviewer again', claim('red'), 2],
  ])('%s', (_, other, findings) => {
    expect(merge([claim('red'), other])).toHaveLength(findings);
  });

  test("keeps every original, the highest confidence and distinct suggestions, under White's text", () => {
    const claims = [
      claim('red', { confidence: 0.95 }),
      claim('white', { ...reworded, suggestion: 'Use a library.' }),
      claim('green'),
    ];
    expect(merge(claims)).toMatchObject([
      { claims, title: reworded.title, confidence: 0.95, suggestions: ['Use a library.', 'Reset it.'] },
    ]);
  });
});
