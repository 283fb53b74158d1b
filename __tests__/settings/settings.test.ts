import { expect, test } from '@jest/globals';
import { fileLayer } from '../../src/settings/file-layer.js';
import { flatLayer } from '../../src/settings/layer.js';
import { resolveSettings } from '../../src/settings/settings.js';
import { decodeText, encode } from '../../src/system/encoding.js';

const read = (file: string | Buffer, inputs = {}) =>
  resolveSettings([fileLayer('f.yml', decodeText(Buffer.from(file))), flatLayer(inputs, 'The input ')]);

const CLEAN = `mode: review
threshold: 0.7
fail-on: request_changes
review-drafts: true
fix: off
reviewers: [security, silent-failures]
path-filters: ['src/*.{js,ts}']
path-instructions:
  - path: größe/**
    test-command: make
`;

test.each([
  ['a BOM', `\ufeff${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['UTF-16 LE', encode(`\ufeff${CLEAN}`, 'utf16le')],
  ['UTF-16 BE', encode(`\ufeff${CLEAN}`, 'utf16be')],
  ['Latin-1', encode(CLEAN, 'latin1')],
  ['Windows-1252 and curly quotes', encode(CLEAN.replace('review', '\x93review\x94'), 'latin1')],
  ['capitals', CLEAN.replace(/[a-z-]+:|review$|request_changes|security/gm, (word) => word.toUpperCase())],
  ['snake_case', CLEAN.replace(/(?<=\w)-(?=\w)/g, '_')],
  ['a percentage', CLEAN.replace('0.7', '70%')],
  ['a decimal comma', CLEAN.replace('0.7', '0,7')],
  ['a quoted number', CLEAN.replace('0.7', '"0.7"')],
  ['yes', CLEAN.replace('true', 'Yes')],
  ['text for lists', CLEAN.replace(/[[\]]/g, '')],
  ['one entry for a list', CLEAN.replace('- path', '  path')],
  ['keys with no value', `${CLEAN}panel:\nsuppress: ~\nmodel: null\n`],
])('a file with %s reads like a clean one', (_, file) => {
  expect(read(file)).toEqual(read(CLEAN));
});

test('an input wins over the file, which wins over the default of the mode', () => {
  expect(read('# nothing yet\n')).toEqual(read(''));
  expect(read('')).toMatchObject({
    mode: 'debate',
    threshold: 0.7,
    maxRounds: 2,
    maxFixLines: 20,
    reviewers: ['debate'],
  });
  expect(
    read('mode: review\nthreshold: 0.5\nmax-passes: 2', { mode: 'Loop', threshold: undefined }),
  ).toMatchObject({
    mode: 'loop',
    threshold: 0.5,
    maxPasses: 2,
    maxRounds: 0,
    maxFixLines: 100,
    reviewers: ['fix-loop'],
  });
});

test("a team's own reviewer joins the default panel, unless reviewers are named", () => {
  const file = 'panel:\n  Money:\n    brief: Check the sums.\n';
  expect([read(file).reviewers, read(file, { reviewers: 'red,\nmoney' }).reviewers]).toEqual([
    ['debate', 'money'],
    ['red', 'money'],
  ]);
});

test("a price's model name and the checklist's path are read in their plain form", () => {
  const { prices, checklist } = read(
    "prices: { 'OpenAI:Big': { input: 1, output: 2 } }\nchecklist: ./a//b.md",
  );
  expect([Object.keys(prices), checklist]).toEqual([['openai:Big'], 'a/b.md']);
  expect(() => read('checklist: [a]')).toThrow('checklist must be text');
});

const bomb = [
  'a: &a [x, x, x, x, x, x, x, x, x]',
  ...'bcdefghi'
    .split('')
    .map((name, i) => `${name}: &${name} [${Array(9).fill(`*${'abcdefgh'[i]}`).join(', ')}]`),
];

test.each([
  ['mode: review\nmax_pases: 3', /line 2: max_pases is not a known key\. The nearest is max-passes/],
  [
    '\nmode: reveiw',
    /line 2: mode must be one of debate, review, converse, loop, triage, not "reveiw"\. Did you mean review/,
  ],
  ['threshold: 70', /line 1: threshold must be a number from 0 to 1, or a percentage/],
  ['max-cost-usd: 1,000', /line 1: max-cost-usd must be an amount/],
  ['max-passes: 2.5', /max-passes must be a whole number/],
  ['prove: maybe', /prove must be true or false/],
  ['model: gpt-6', /model must be a model name.*openai:MODEL/],
  ['mode: review\nfix: off\nMode: loop', /line 3: .*Mode is a duplicate key/],
  ['panel:\n\tred: {}', /line 2: Tabs.*Indent with spaces/],
  ['path-filters:\n  - !dist/**', /line 2: .*Put quotes around/],
  ['path-filters:\n  - *.js', /line 2: .*Put quotes around/],
  [bomb.join('\n'), /line 2: .*alias/],
  ['```yaml\nmode: review\n```', /line 1: .*Remove the ``` lines/],
  ['- review', /line 1: the file must be a mapping/],
  ['mode: review\n---\nmode: loop', /line 2: .*multiple documents/],
  ['path-instructions:\n  - path: a\n  - instructions: b', /line 3: path-instructions.path is missing/],
  ['suppress:\n  - reason: noisy', /line 2: suppress needs a path or a category/],
  ['panel:\n  red:\n    modle: claude', /line 3: panel.red.modle is not a known key\. The nearest is model/],
  [
    'panel:\n  gren:\n    model: claude',
    /line 2: panel.gren is a new reviewer, so it needs a brief\. Did you mean green/,
  ],
  ['reviewers:\n  - red\n  - blue', /line 3: reviewers has an unknown name, blue/],
  ['reviewers: []', /reviewers is empty/],
  ['mode: converse\nadversary: codex\nmax-rounds: 0', /line 3: max-rounds must be at least 1/],
  ['anthropic_api_key: sk-ant-secret', /line 1: anthropic_api_key (?!.*sk-ant).*only as an input/],
  [`# ${'x'.repeat(300_000)}`, /over the limit of 256 KB/],
])('refusal %#: the key, the line and the cause', (file, message) => {
  expect(() => read(file)).toThrow(message);
});
