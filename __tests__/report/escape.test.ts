import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { marked } from 'marked';
import { forLog, inline, prose } from '../../src/report/escape.js';
import { toJson } from '../../src/report/json.js';
import { markdown, terminal } from '../../src/report/style.js';
import { summarise } from '../../src/report/summary.js';
import { failedResult } from '../../src/run/result.js';
import { claim, tallied, vote } from '../support/findings.js';

const PIECES = [
  '`',
  '``',
  '```',
  '\n```\n',
  '\n```suggestion\n',
  '\n',
  '\n\n',
  '\r',
  ' ',
  '    ',
  '\\',
  '@evil',
  '#12',
  'GH-12',
  '<evil>',
  '</details>',
  '<!--',
  '-->',
  '![evil](x)',
  '[evil]: x',
  'http://evil.example/',
  'www.evil.example',
  '&#64;evil',
  '<!-- pr-debate:x:record v1 -->',
  '##[',
  '#',
  '::',
  ':',
  '\x1b[2J',
  '\x9b',
  '\u202e',
  '~~~',
  '|',
  '*',
  '_',
  '1.',
  'a',
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));

function resultSaying(text: string) {
  const said = claim('red', { path: text, title: text, description: text, suggestion: text });
  const found = tallied([said], [vote('white', 'confirm', { reason: text })]);
  const fix = { ...found.fix, status: 'withdrawn' as const, reason: text, patch: text, output: text };
  return {
    ...failedResult({ mode: 'debate', failOn: 'comment' }, text),
    findings: [{ ...found, id: 'BUG-001', fix }],
    reviewers: [
      { id: 'red', model: 'm', status: 'ok' as const, detail: '', summary: text, strengths: [text] },
    ],
    files: [{ path: text, status: 'unread' as const, reason: text }],
    override: { by: 'maintainer', reason: text },
    warnings: [text],
  };
}

test('in a comment, no text becomes a mention, link, image, tag, suggestion or marker', () => {
  const property = fc.property(hostile, (text) => {
    const comment = summarise(resultSaying(text), markdown());
    const html = marked.parse(comment, { async: false });
    const outsideCode = html.replace(/<code>[^]*?<\/code>|<code class="language-diff">[^]*?<\/code>/g, '');
    expect(outsideCode).not.toMatch(/@evil|&#64;|#12|GH-12|<evil|<img|<a |<!--|<code|<h[13]/);
    expect(outsideCode.split('<details>').length).toBe(outsideCode.split('</details>').length);
    expect(html.trim()).toMatch(/<\/sub>(<\/p>)?$/);
    expect(comment).not.toContain('<!-- pr-debate');
  });
  fc.assert(property, { seed: 5, numRuns: 600 });
});

test('in a log or a terminal, no text becomes a workflow command or a control code', () => {
  const property = fc.property(hostile, (text) => {
    for (const printed of [forLog(text), summarise(resultSaying(text), terminal(false)), toJson({ text })]) {
      expect(printed).not.toMatch(/##\[|^\s*::|[^\P{Cc}\n\t]|\u202e/mu);
    }
    expect(JSON.parse(toJson({ text }))).toEqual({ text });
  });
  fc.assert(property, { seed: 5, numRuns: 600 });
});

test.each([
  'GH-13',
  'gh-13',
  'org/repo#13',
  'org/repo@a5c3785',
  'CVE-2021-44228',
  'GHSA-jfh8-c2jp-5v3q',
  ':x:',
])('%s stays text, and in code stays as it is', (reference) => {
  const shown = prose(`See ${reference}.`);
  expect([shown.includes(reference), shown.replaceAll('\u200b', '')]).toEqual([false, `See ${reference}.`]);
  expect(inline(`\`${reference}\``)).toBe(`\`${reference}\``);
});

test('a long number or a hash can be copied as it is', () => {
  expect(inline('10000000 rows since 3f50243')).toBe('10000000 rows since 3f50243');
});

test('ordinary text stays readable', () => {
  expect(inline('`Map<K, V>` drops user_id (see a.js:3).')).toBe('`Map<K, V>` drops user_id (see a.js:3).');
  expect(inline('BUG-001: std::map::at in a.cc:3:5')).toBe('BUG-001: std::map::at in a.cc:3:5');
  expect(prose('~~~\n```\n~~~')).toBe('````\n```\n````');
  expect(prose('Use this:\n```js\nif (a < b) {}\n```')).toBe('Use this:\n\n```\nif (a < b) {}\n```');
});
