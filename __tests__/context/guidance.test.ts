import { expect, test } from '@jest/globals';
import { rulesIn } from '../../src/context/guides/formats.js';
import { readTeamRules } from '../../src/context/rules.js';
import { ContextReader } from '../../src/context/source.js';
import { CONTEXT_SOURCES } from '../../src/context/sources.js';
import { flatLayer } from '../../src/settings/layer.js';
import { combine } from '../../src/settings/settings.js';
import type { Files } from '../support/repository.js';
import { changeBetween, silentLogger } from '../support/scripted-run.js';

const guidanceSource = CONTEXT_SOURCES.find(({ name }) => name === 'GUIDANCE')!;

async function guidanceOf(base: Files, head: Files = { 'api/pay.ts': '1' }, inputs = {}) {
  const settings = combine([flatLayer(inputs, '')]);
  const change = await changeBetween(base, head, settings);
  const rules = await readTeamRules(change, settings);
  const subject = { title: '', description: '', baseName: 'main', change, deepen: () => Promise.resolve() };
  const reader = new ContextReader({ subject, settings, rules, logger: silentLogger() });
  const text = await reader.read(guidanceSource, change.files);
  const withStatus = (wanted: string) =>
    reader.notes.flatMap(({ item, status }) => (status === wanted ? item : [])).sort();
  return { rules, text, withStatus, marks: (text.match(/\b(YES|NO)_\w+/g) ?? []).sort() };
}

const front = (header: string, body: string) => `---\n${header}\n---\n${body}`;

test("every tool's rules reach the files that they are for, and the pull request's own do not", async () => {
  const base = {
    'CLAUDE.md': '@.claude/rules/money.md',
    '.claude/CLAUDE.md': 'YES_hidden',
    '.claude/rules/money.md': 'YES_money',
    '.claude/rules/deep/api.md': front('paths:\n  - "api/**/*.{ts,js}"', 'YES_paths'),
    '.claude/rules/web.md': front('paths: web/**', 'NO_paths'),
    'api/REVIEW.md': 'YES_review',
    'web/REVIEW.md': 'NO_review',
    '.github/instructions/ts.instructions.md': front("applyTo: '**/*.py, **/*.ts'", 'YES_copilot'),
    '.github/instructions/py.instructions.md': front("applyTo: '**/*.py'", 'NO_copilot'),
    '.cursor/rules/ts.mdc': front('description:\nglobs: *.tsx,*.ts\nalwaysApply: false', 'YES_cursor'),
    '.cursor/rules/manual.mdc': front('description:\nglobs:\nalwaysApply: false', 'NO_manual'),
    'api/.cursor/rules/own.mdc': front('globs: ./pay.ts', 'YES_nested'),
    'api/.cursor/BUGBOT.md': 'YES_bugbot',
    '.cursorrules': 'YES_legacy',
    '.coderabbit.yaml':
      'reviews:\n  path_instructions:\n    - { path: "api/**", instructions: YES_rabbit }\n    - { path: "web/**", instructions: NO_rabbit }',
  };
  const head = {
    'api/pay.ts': '1',
    '.claude/rules/money.md': 'NO_edited',
    '.claude/rules/new.md': 'NO_added',
  };
  const { marks, withStatus } = await guidanceOf(base, head);
  const wanted = 'bugbot copilot cursor hidden legacy money nested paths rabbit review';
  expect([...new Set(marks)]).toEqual(wanted.split(' ').map((name) => `YES_${name}`));
  expect([withStatus('unused'), withStatus('unreadable')]).toEqual([['.cursor/rules/manual.mdc'], []]);
});

test('imports and links are followed inside the repository, once each, and what is missed is named', async () => {
  const chain = Array.from({ length: 6 }, (_, i) => [
    `d${i + 1}.md`,
    `${i < 5 ? 'YES' : 'NO'}_d${i + 1} @d${i + 2}.md`,
  ]);
  const { marks, withStatus } = await guidanceOf({
    ...Object.fromEntries(chain),
    'AGENTS.md': `See @docs/a.md. Ask @alice, or bob@docs/code.md.
      @../outside.md @/absolute.md @~/mine.md @gone.md @out.md @d1.md \`@docs/code.md\`\n~~~\n@docs/code.md\n~~~`,
    'docs/a.md': 'YES_a (@./b.md) @../AGENTS.md',
    'docs/b.md': 'YES_b @a.md',
    'docs/code.md': 'NO_code',
    'out.md': { symlink: '../outside.md' },
    '.cursorrules': { symlink: '../outside.md' },
    'api/CLAUDE.md': { symlink: '../shared/claude.md' },
    'shared/claude.md': '@beside.md',
    'shared/beside.md': 'YES_beside',
    '.claude/rules': { symlink: '../rules' },
    'rules/linked.md': 'YES_linked',
    'rules/loop': { symlink: '../rules' },
  });
  expect(marks).toEqual('a b beside d1 d2 d3 d4 d5 linked'.split(' ').map((name) => `YES_${name}`));
  expect(withStatus('cut')).toEqual(['d6.md']);
  expect(withStatus('unreadable')).toEqual([
    '../outside.md',
    '.cursorrules',
    '/absolute.md',
    'gone.md',
    'out.md',
    '~/mine.md',
  ]);
});

test('rules that do not fit are cut or left out by name, and those for reviewers go first', async () => {
  const long = Array.from({ length: 5 }, (_, i) => [`.cursor/rules/${i}.mdc`, `${i}`.repeat(29_000)]);
  const { text, marks, withStatus } = await guidanceOf({
    ...Object.fromEntries(long),
    'AGENTS.md': 'a'.repeat(2_000_000),
    'api/.cursor/BUGBOT.md': 'YES_bugbot',
  });
  expect([marks, text.length < 130_000]).toEqual([['YES_bugbot'], true]);
  expect(withStatus('cut')).toEqual(['.cursor/rules/3.mdc', '.cursor/rules/4.mdc', 'AGENTS.md']);
});

test("a file's rules say where they apply, and a link to the AGENTS.md beside it adds none", async () => {
  const base = {
    'REVIEW.md': 'R',
    '.github/copilot-instructions.md': '',
    'AGENTS.md': 'A',
    'CLAUDE.md': '@AGENTS.md',
    'api/AGENTS.md': 'A',
    'api/CLAUDE.md': { symlink: 'AGENTS.md' },
  };
  const inputs = { pathInstructions: [{ path: 'api/**', instructions: 'P' }], language: '日本語' };
  expect((await guidanceOf(base, undefined, inputs)).rules.for('api/pay.ts')).toEqual([
    '=== REVIEW.md\nR',
    '=== .github/copilot-instructions.md\n',
    '=== AGENTS.md\nA',
    '=== CLAUDE.md\n@AGENTS.md',
    '=== api/AGENTS.md, only for files under api/\nA',
    '=== Only for files matching api/**\nP',
    expect.stringContaining('in this language: 日本語'),
  ]);
});

test.each([
  ['globs: ["**/*.ts", "a/**"]', { globs: ['**/*.ts', 'a/**'] }],
  ['globs: [*.ts, *.tsx]', { globs: ['*.ts', '*.tsx'] }],
  ['globs: **/*.{js,jsx}, b/**\r\nalwaysApply: false\r', { globs: ['**/*.{js,jsx}', 'b/**'] }],
  ['globs:\n- a/**\n- **/b.ts', { globs: ['a/**', '**/b.ts'] }],
  ['globs: "a/**", "b/**"', { globs: ['a/**', 'b/**'] }],
  ['globs: a/**\nalwaysApply: true', {}],
  ['description: Use for: payments\nglobs: []', { topic: 'Use for: payments' }],
])("Cursor's front matter %j is understood", (header, reach) => {
  expect(rulesIn(front(header, 'Text'), 'cursor')).toEqual([{ body: 'Text', ...reach }]);
});

test('a file that gives no rule says why', () => {
  expect([
    rulesIn('reviews: [', 'coderabbit'),
    rulesIn('language: en', 'coderabbit'),
    rulesIn(front('applyTo: "**"\nexcludeAgent: ["code-review"]', 'Text'), 'copilot'),
    rulesIn('Text', 'copilot'),
  ]).toMatchObject([
    { status: 'unreadable' },
    { status: 'unused' },
    { status: 'unused' },
    { status: 'unused' },
  ]);
});

test('a change across hundreds of folders finds the same rules', async () => {
  const head = Object.fromEntries(Array.from({ length: 120 }, (_, i) => [`f${i}/a.ts`, '1']));
  const base = {
    'f7/.cursor': { symlink: '../shared' },
    'shared/rules/a.mdc': 'YES_linked',
    'f9/REVIEW.md': 'YES_review',
  };
  expect((await guidanceOf(base, head)).marks).toEqual(['YES_linked', 'YES_review']);
});
