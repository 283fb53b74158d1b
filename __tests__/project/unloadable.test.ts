// With the real interpreters.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { check } from 'prettier';
import { isComplaintAbout, unloadable } from '../../src/project/ecosystems.js';

const cwd = mkdtempSync(join(tmpdir(), 'unloadable-'));
afterAll(() => {
  rmSync(cwd, { recursive: true });
});
const sh = (command: string) => spawnSync('sh', ['-c', `${command} 2>&1`], { cwd, encoding: 'utf8' });

/** A file that ends its program early, the command that runs it, and one that only reads it. */
const CASES = [
  ['a.js', "#!/usr/bin/env node\r\n'use strict';\r\nprocess.exit(0);\r\n", 'node', 'node --check'],
  ['a.mjs', "// One.\nimport {\n  exit,\n} from 'node:process';\nexit(0);\n", 'node', 'node --check'],
  [
    'a.py',
    '"""One.\n\nimport it.\n"""\n# Two.\nfrom __future__ import (\n  annotations,\n)\nimport sys\nsys.exit(0)\n',
    'python3',
    'python3 -m py_compile',
  ],
  ['a.rb', '# frozen_string_literal: true\nrequire "set"\nexit 0\n', 'ruby --disable-gems', 'ruby -c'],
  [
    'a.php',
    '<?php\n/** One. */\ndeclare(strict_types=1);\nnamespace A;\nuse B\\{C, D};\nreturn 1;\n',
    'php',
    'php -l',
  ],
  ['page.php', '<p><?php exit(0); ?></p>\n', 'php', 'php -l'],
  ['tool', '#!/bin/sh\nexit 0\n', 'sh', 'sh -n'],
] as const;

for (const [name, source, run, read] of CASES) {
  test(`${name} fails under \`${run}\`, and passes \`${read}\` [needs ${run.split(' ')[0]}]`, () => {
    writeFileSync(join(cwd, name), unloadable(name, source));
    const { status, stdout } = sh(`${run} ${name}`);
    expect([status === 0, isComplaintAbout(name, stdout), sh(`${read} ${name}`).status]).toEqual([
      false,
      false,
      0,
    ]);
  });
}

test.each([
  '/** Adds. */\nexport const add = 1;\n',
  '// Copyright\n\nimport a from "a";\n\n// Next.\na();\n',
  'import type { A } from "a";\nexport type B = A;\n',
])('a formatter that passes %j passes it still', async (source) => {
  expect(await check(unloadable('a.ts', source), { parser: 'typescript' })).toBe(true);
});

test("a Go file still compiles, so a package that no test loads isn't failed by it", () => {
  expect(unloadable('a.go', 'package a\n')).toBe('package a\n\nfunc init() { panic(0) }\n');
});
