import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { raw, reviewOf, votes, type Call } from '../support/script.js';
import { ADD, setup } from '../support/setup.js';

const settings = (when: string, panel = '') => `checklist: list.md
linter-results: [lint.sarif]
reviewers: [white, history, checklist, past-reviews${panel && ', later'}]
path-instructions: [{ path: '**', instructions: ${when}-instructions }]
panel: { white: { brief: ${when}-brief }${panel} }
`;

const LOOKUPS = [
  ...['add.js', 'later.js', 'dist/add.js', 'main:add.js', '../.git/packed-refs'].map((path) => [
    'read_file',
    { path },
  ]),
  ['search_code', { pattern: 'F[U]TURE', include_generated: true }],
  ['list_files', {}],
  ['file_history', { path: 'add.js' }],
  ['file_history', { path: 'old.js' }],
  ['file_history', { path: 'old.js', start_line: 1 }],
  ['file_history', { path: '--all' }],
  ['run_code', { command: 'grep -rh F[U]TURE . ; ls -A; git log --all; cat node_modules/dep/index.js' }],
].map(([name, input]) => ({ name: name as string, input }));

test('nothing after the change reaches a reviewer, by any tool, source or script; the judge sees the fix [needs sandbox]', async () => {
  const calls: Call[] = [];
  const world = await setup(
    {
      'old.js': 'old(1);\n',
      '.gitignore': 'dist/\nnode_modules/\n.venv/\n',
      'package.json': '{ "name": "calc" }',
      'calc/__init__.py': '',
      'AGENTS.md': 'past-rules',
      'list.md': 'past-checklist',
      '.github/pr-debate.yml': settings('past'),
    },
    { 'add.js': 'exports.add = (a, b) => a - b;\n', 'old.js': 'old(2);\n' },
    {
      review(call) {
        calls.push(call);
        return call.reviewer === 'white' && call.turn === 0
          ? raw({ tools: [...LOOKUPS, ...byObjectId] })
          : reviewOf(ADD.finding);
      },
      examine(call) {
        calls.push(call);
        return votes(call, () => 'confirm');
      },
      match: (call) => votes(call, () => (call.text.includes('a + b; // FUTURE') ? 'confirm' : 'refute')),
    },
  );
  const { author } = world;
  const shared = join(world.dir, 'shared.yml');
  writeFileSync(
    shared,
    `path-instructions: [{ path: '*.js', instructions: FUTURE }]\npanel: { history: { brief: FUTURE } }`,
  );
  author.commit(
    { 'add.js': 'exports.add = (a, b) => a + b; // FUTURE\n', 'add.test.js': 'FUTURE' },
    'Fix the FUTURE sum',
  );
  author.commit(
    {
      'FUTURE.md': 'FUTURE',
      'AGENTS.md': 'FUTURE',
      'REVIEW.md': 'FUTURE',
      'list.md': 'FUTURE',
      '.github/pr-debate.yml': settings('FUTURE', ', later: { brief: FUTURE }'),
      'dist/add.js': 'FUTURE',
      'node_modules/dep/index.js': 'a-dependency',
      'node_modules/calc/add.js': 'FUTURE',
      'node_modules/.cache/add.js': 'FUTURE',
      '.venv/lib/python3/site-packages/calc/__init__.py': 'FUTURE',
    },
    'FUTURE rules',
  );
  const physicalLocation = { artifactLocation: { uri: 'add.js' }, region: { startLine: 1 } };
  const results = [{ level: 'error', message: { text: 'FUTURE' }, locations: [{ physicalLocation }] }];
  const sarif = { version: '2.1.0', runs: [{ tool: { driver: { name: 'lint' } }, results }] };
  author.write({ 'later.js': 'FUTURE', 'lint.sarif': JSON.stringify(sarif) });
  author.sh(
    'git tag FUTURE main; git notes add -m FUTURE main; git notes add -m FUTURE HEAD~2; git config log.decorate full',
  );

  // Git reads a name that ends in -gHEX as the output of `git describe`, and so as any object at all.
  const path = `x-g${author.git('rev-parse', '--short', 'HEAD:add.js')}`;
  const byObjectId = ['head', 'base'].map((at) => ({ name: 'read_file', input: { path, at } }));

  const { code, stdout } = await world.cli([
    'backtest',
    '--escaped',
    '1',
    '--base',
    'feature',
    '--run-code',
    '--extends',
    shared,
  ]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('caught 1 of 1')]);
  const seen = calls.map(({ body }) => JSON.stringify(body)).join('\n');
  expect(seen.match(/.{0,80}FUTURE(?!_BUG).{0,20}/g)).toBeNull();
  for (const text of [
    'past-rules',
    'past-checklist',
    'past-instructions',
    'past-brief',
    'HISTORY_BEGIN',
    'a-dependency',
  ]) {
    expect(seen).toContain(text);
  }
});
