import { expect, test } from '@jest/globals';
import { fileLayer } from '../../src/settings/file-layer.js';
import { flatLayer } from '../../src/settings/layer.js';
import { unmatchedGlobs } from '../../src/settings/selection.js';
import { resolveSettings } from '../../src/settings/settings.js';
import { whyNeverFixes } from '../../src/settings/warnings.js';
import { changeBetween } from '../support/scripted-run.js';
import { CALCULATOR, setup } from '../support/setup.js';

const read = (file: string, flags = {}) =>
  resolveSettings([fileLayer('f.yml', file), flatLayer(flags, '--')]);

test.each([
  '[“!vendor/**”, ‘!dist/**’]',
  '[„!vendor/**“, !!str «!dist/**»]',
  '“!vendor/**, !dist/**”',
  "['!“vendor/**”', '`!dist/**`']",
  "['! vendor/**', '!dist/**']",
  "['\u200b!vendor/**', '!dist/**\u200e']",
  "['!vendor\\**', '!dist\\**']",
  "['!vendor/**, !dist/**']",
  "'!vendor/** !dist/**'",
  "'!vendor/**;!dist/**'",
  "|\n  # ours, not theirs\n  - '!vendor/**'\n  - '!dist/**'",
])('path-filters: %s is read as meant', (typed) => {
  expect(read(`path-filters: ${typed}`).pathFilters).toEqual(['!vendor/**', '!dist/**']);
});

test('a glob that was right stays as it is', () => {
  const globs = [
    'app/[id]',
    'app/\\[id\\]/**',
    '*.{js,ts}',
    'my docs/* copy.js',
    'a,b.js',
    "it's/**",
    '!#*#',
  ];
  expect(read(`path-filters: ${JSON.stringify(globs)}`).pathFilters).toEqual(globs);
});

test('curly quotes come off every value but prose', () => {
  const file = `mode: “loop”
fix: ‘suggest’
threshold: “0.8”
prove: “yes”
model: “claude-opus-5-6”
reviewers: [“bugs”]
test-command: “npm test”
checklist: “list.md”
other-bots: [“coderabbit”]
panel: { bugs: { paths: [“src/**”] } }
suppress: [{ path: “old/**”, category: “performance” }]
path-instructions: [{ path: “api/**”, test-command: “make” }]`;
  expect(read(file)).toEqual(read(file.replace(/[“”‘’]/g, '"')));
  expect(read('suppress: [{ path: a, reason: “Fine” }]').suppress[0]!.reason).toBe('“Fine”');
});

test.each([
  ["path-filters:\n  - src/**\n  - '!**'", /line 3: path-filters has !\*\*, which would skip every file/],
  ["path-filters: ['!*']", /would skip every file/],
  ["path-filters: ['!/']", /would skip every file/],
  ["suppress: [{ path: '**/*' }]", /line 1: suppress would hide every finding/],
  ['path-filters:\n  - ! vendor/**', /line 2: ! is read as a tag\. Put quotes/],
  ['path-filters: [“*.{js,ts}”]', /line 1: .*Replace the curly quotes/],
  ["path-filters: ['!^vendor/.*']", /must be a plain glob/],
  ["path-filters: ['！dist/＊＊']", /line 1: path-filters must be a plain glob.*！dist/],
  [`path-filters: "['!vendor/**', '!dist/**']"`, /must be a plain glob/],
  ['path-filters: |\n  src/*.js # ours', /must be a plain glob/],
  ['suppress:\n  - path: a/**, b/**', /line 2: suppress.path takes one glob/],
])('%j is refused', (file, message) => {
  expect(() => read(file)).toThrow(message);
});

test.each([
  ['path-filters: scr/**', /path-filters \(scr\/\*\*\) would skip every file of the repository/],
  ["path-filters: '*.md'", /would skip every file/],
  ['suppress: [{ path: src }, { path: lib }]', /suppress would hide every finding in every file/],
])('%j is refused for what the repository holds', async (file, message) => {
  const change = changeBetween({ 'README.md': 'a', 'lib/a.js': 'b' }, { 'src/a.js': 'c' }, read(file));
  await expect(change).rejects.toThrow(message);
});

test.each(['lib/**', 'src/**'])(
  'the filter %s stands, since the base or the change has such a file',
  async (glob) => {
    const change = await changeBetween(
      { 'lib/a.js': 'b' },
      { 'src/a.js': 'c' },
      read(`path-filters: ${glob}`),
    );
    expect(change.isEmpty).toBe(glob === 'lib/**');
  },
);

test('a filter that matches nothing is an error status, which an override lifts', async () => {
  const world = await setup({ '.github/pr-debate.yml': 'path-filters: [scr/**]\n' }, CALCULATOR);
  expect((await world.run()).log).toContain('would skip every file of the repository');
  expect([world.github.status().state, world.model.calls]).toEqual(['error', []]);
  await world.comment('/pr-debate override the filter is being mended');
  expect(world.github.status().state).toBe('success');
});

test.each([
  [
    'mode: review\nfix: suggest',
    /^fix has no effect\. It works only in debate and loop, and mode is review\.$/,
  ],
  ['reviewers: red, red\nfix: commit\nrun-code: false', /^fix .*one reviewer and no probes never fixes/],
  ['mode: loop\nother-bots: [a]', /^other-bots .*only in debate, review and converse/],
  ['mode: triage\nother-bots: [a]', /^other-bots /],
  ['mode: triage\nrun-code: true', /^run-code /],
  ['mode: loop\nsecond-look: true', /^second-look .*only in debate and converse/],
  ['max-rounds: 0\nsecond-look: true', /^second-look .*max-rounds above 0/],
  ['mode: review\nreviewers: red\nmax-rounds: 2', /^max-rounds .*nobody to cross-examine/],
  ['fix: off\nprove: true', /^prove .*fix is off/],
  ['test-command: none\nprove: true', /^prove .*test-command is none/],
  ['mode: review\ncouncil: true', /^council /],
  ['mode: review\ntest-command: make', /^test-command /],
  ['threshold: 100%', /^threshold is 1, which hides/],
  ['max-passes: 3', /^max-passes .*only in loop/],
  ['stop-when-stalled: true', /^stop-when-stalled /],
  ['adversary: codex', /^adversary .*only in converse/],
  ['checklist: list.md', /^checklist .*Add checklist to reviewers/],
  ['panel: { security: { model: codex } }', /^panel.security .*Add security to reviewers/],
  ['path-instructions: [{ path: a }]', /entry for a has no effect/],
  ["skip-authors: ['*[bot]']", /^\*\[bot\] in skip-authors /],
])('%j is warned of', (file, warning) => {
  expect(read(file).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  '',
  'mode: review',
  'reviewers: red',
  'other-bots: [a]',
  'mode: review\nrun-code: true\nfix: off\nprove: false\nsecond-look: false\nmax-passes: 5',
  'mode: loop\nreviewers: bugs\nfix: commit\nmax-passes: 3\nprove: true',
])('%j is not warned of', (file) => {
  expect(read(file).warnings).toEqual([]);
});

test("a local run without --fix warns of its own flags, and not of the team's file", () => {
  expect(read('fix: commit\ntest-command: make', { fix: 'off', prove: true }).warnings).toEqual([
    'prove has no effect. It is for fixes, and fix is off.',
  ]);
});

test('only a debate with one reviewer and no probes never fixes', () => {
  const files = [
    'reviewers: red\nrun-code: false',
    'reviewers: red',
    'reviewers: red, white\nrun-code: false',
    'reviewers: red\nmode: loop',
    'reviewers: red\nfix: off',
  ];
  expect(files.map((file) => whyNeverFixes(read(file)) !== undefined)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('globs that match no file are named', () => {
  const settings = read(
    "path-filters: [src, '!vendr']\nsuppress: [{ path: vendor }]\npanel: { red: { paths: lbi } }",
  );
  expect(unmatchedGlobs(settings, ['src/a.js', 'vendor/b.js'])).toEqual([
    'path-filters has !vendr, which matches no file. Check its spelling.',
    'panel has lbi, which matches no file. Check its spelling.',
  ]);
});

test('doctor shows the warnings, and fails a filter that skips everything', async () => {
  const world = await setup({ 'a.js': '1\n' }, {});
  world.author.write({ '.github/pr-debate.yml': 'path-filters: [scr]\nmax-passes: 3\n' });
  const { code, stdout } = await world.cli(['doctor']);
  expect([code, stdout]).toEqual([
    2,
    expect.stringMatching(
      /^fail +settings: .*skip every file.*\nnote +settings: max-passes has no effect.*\nnote +settings: .*scr, which matches no file/,
    ),
  ]);
});
