import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { Fence } from '../../src/agent/fence.js';
import { sharedPrompt } from '../../src/agent/shared-prompt.js';
import { markedGenerated } from '../../src/change/selection.js';
import type { Change } from '../../src/change/change.js';
import { Git } from '../../src/change/git.js';
import { diffLines } from '../../src/change/hunks.js';
import { changeBetween } from '../support/scripted-run.js';

const skipped = ({ files }: Change) => files.flatMap(({ path, omitted }) => (omitted ? path : []));
const written = (paths: string[]) => Object.fromEntries(paths.map((path) => [path, `// ${path}\n`]));

test("the base's attributes are read as git reads them, and nobody else's count", async () => {
  const generated = ['a b.js', 'api/out/x.js', 'macro.js', 'top/x.js'];
  const others = [
    '#c.js',
    'a.js',
    'api/macro.js',
    'braces.js',
    'dist/keep.js',
    'folder/x.js',
    'last.js',
    'top/deep/x.js',
  ];
  const change = await changeBetween(
    {
      '.gitattributes': [
        '[attr]built linguist-generated -diff',
        '!dist/keep.js linguist-generated',
        '"a b.js" linguist-generated=true',
        'macro.js built',
        'top/*.js linguist-generated',
        'folder/ linguist-generated',
        '{braces,b}.js linguist-generated',
        'last.js linguist-generated linguist-generated=false',
        '#c.js linguist-generated',
      ].join('\r\n'),
      'api/.gitattributes': 'out/** built\nmacro.js !linguist-generated\n',
    },
    { ...written([...generated, ...others]), '.gitattributes': '* linguist-generated\n' },
  );
  expect(skipped(change)).toEqual(generated);

  const info = join(change.git.dir, '.git/info');
  mkdirSync(info);
  writeFileSync(join(info, 'attributes'), '* linguist-generated\n');
  const user = { GIT_CONFIG_PARAMETERS: `'core.attributesFile=${info}/attributes'` };
  const replaced = jest.replaceProperty(process, 'env', { ...process.env, ...user });
  expect(
    skipped(
      await change.at(change.head).finally(() => {
        replaced.restore();
      }),
    ),
  ).toEqual(generated);
});

test('attributes that do not mention generated files need no repository of their own', async () => {
  const { git, base } = await changeBetween({ '.gitattributes': '* text=auto\n' }, {});
  const run = jest.spyOn(Git.prototype, 'run');
  expect(await markedGenerated(git, base, ['a/b.js'])).toEqual(new Set());
  expect(run.mock.calls.map(([[command]]) => command)).toEqual(['cat-file']);
  run.mockRestore();
});

test('what Yarn commits of itself is skipped by name, though it is large and executable; its settings are not', async () => {
  const bundle = (version: number) => ({
    executable: `#!/usr/bin/env node\n${`v${version}();`.repeat(600_000)}`,
  });
  const generated = {
    '.pnp.cjs': { executable: 'a' },
    '.pnp.loader.mjs': 'b',
    '.yarn/plugins/@yarnpkg/plugin-version.cjs': 'c',
    '.yarn/releases/yarn-4.9.0.cjs': bundle(2),
    '.yarn/sdks/eslint/bin/eslint.js': { executable: 'd' },
    'web/.yarn/releases/yarn-1.22.22.js': { executable: 'e' },
  };
  const change = await changeBetween(
    { '.yarn/releases/yarn-4.8.0.cjs': bundle(1) },
    { ...generated, '.yarn/releases/yarn-4.8.0.cjs': null, '.yarn/patches/a.patch': 'f', '.yarnrc.yml': 'g' },
  );
  const withReason = (reason?: string) =>
    change.files.flatMap(({ path, omitted }) => (omitted?.reason === reason ? path : []));
  expect(withReason('generated')).toEqual(
    [...Object.keys(generated), '.yarn/releases/yarn-4.8.0.cjs'].sort(),
  );
  expect(withReason(undefined)).toEqual(['.yarn/patches/a.patch', '.yarnrc.yml']);
});

test('no bytes in a comment make a text file binary', async () => {
  const junk = (times: number, ...bytes: number[]) => Buffer.alloc(times * bytes.length, Buffer.from(bytes));
  const around = (before: string, bytes: Buffer, after: string) =>
    Buffer.concat([Buffer.from(before), bytes, Buffer.from(after)]);
  const change = await changeBetween(
    { 'was-text.x': 'a\n' },
    {
      Rakefile: around('# ', junk(8, 0, 1), '\nsh "x"\n'),
      'controls.x': around('', junk(9000, 0, 1), '\nrun()\n'),
      'not-utf8.x': around('/* ', junk(9000, 0, 0xff), ' */\nsystem("make deploy");\n'),
      'was-text.x': junk(50, 0, 0xff),
      'program.x': around('\x7fELF', junk(500, 0, 0xff), '\nUsage: program [options] file\n'),
      'shop.db': around('SQLite format 3\0', junk(500, 0, 0xff), '\n  name TEXT NOT NULL,\n'),
      'zeros.x': junk(3_000_000, 0),
    },
  );
  expect(skipped(change)).toEqual(['program.x', 'shop.db', 'zeros.x']);
  expect(change.files.filter(({ omitted }) => omitted?.status === 'unread')).toEqual([]);
});

test('a file whose name or mode gives it a new role is shown whole', async () => {
  const body = (name: string) => Array.from({ length: 20 }, (_, i) => `${name}(${i + 1});\n`).join('');
  const change = await changeBetween(
    {
      ...Object.fromEntries(
        ['cart.txt', 'edited.md', 'run.txt', 'deploy.sh', 'hidden.js', 'moved.js'].map((path) => [
          path,
          body(path),
        ]),
      ),
      'tool.txt': { executable: body('tool') },
    },
    {
      ...Object.fromEntries(
        ['cart.txt', 'edited.md', 'hidden.js', 'moved.js', 'tool.txt'].map((path) => [path, null]),
      ),
      'cart.js': body('cart.txt'),
      'edited.js': body('edited.md').replace('(10)', '(ten)'),
      'run.txt': { executable: body('run.txt') },
      'deploy.sh': { executable: `${body('deploy.sh')}more` },
      'hidden.min.js': body('hidden.js'),
      'src/moved.js': body('moved.js').replace('(10)', '(ten)'),
      tool: { executable: body('tool') },
    },
  );
  const linesShown = change.files.map(({ path, hunks }) => [
    path,
    hunks.flatMap(diffLines).filter(({ sign }) => ' +'.includes(sign)).length,
  ]);
  expect(Object.fromEntries(linesShown)).toEqual({
    'cart.js': 20,
    'edited.js': 20,
    'run.txt': 20,
    'deploy.sh': 21,
    'hidden.min.js': 20,
    tool: 20,
    'src/moved.js': 7,
  });
  const prompt = sharedPrompt({ change, files: change.files }, '', new Fence((text) => text));
  expect(prompt).toContain(
    '(modified, renamed from cart.txt, every line is shown as new)\n@@\n1 + cart.txt(1);',
  );
  expect(prompt).toContain(
    '9 + edited.md(9);\n(10) - edited.md(10);\n10 + edited.md(ten);\n11 + edited.md(11);',
  );
});
