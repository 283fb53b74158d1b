import { expect, test } from '@jest/globals';
import { Fence } from '../../src/agent/fence.js';
import { runReadTool } from '../../src/agent/read-tools.js';
import { sharedPrompt } from '../../src/agent/shared-prompt.js';
import { placeInFile } from '../../src/change/anchors.js';
import type { Change } from '../../src/change/change.js';
import { diffLines, linesWithSign } from '../../src/change/hunks.js';
import { open } from '../support/findings.js';
import { notebookLines } from '../../src/change/notebook.js';
import { applyEdits, whyNotEditable } from '../../src/fixing/edits.js';
import { commandsAt } from '../../src/project/commands.js';
import { combine } from '../../src/settings/settings.js';
import { decodeLines } from '../../src/system/encoding.js';
import { notebook } from '../support/notebook.js';
import { changeBetween, scriptedRun } from '../support/scripted-run.js';

const prompt = (change: Change) =>
  sharedPrompt(
    { change, files: change.files.filter(({ omitted }) => !omitted) },
    '',
    new Fence((text) => text),
  );

test("a notebook is its cells' source, numbered as in the file, however large its pictures are", async () => {
  const before = notebook(['import os\nn = 1', 'gone()', 'print("n")\nshow(n)']);
  const after = notebook(['import os\nn = 0', 'print("n")\nshow(n)', 'print("a\\b" / n)'], 1_100_000);
  const change = await changeBetween({ 'a.ipynb': before }, { 'a.ipynb': after });
  const { hunks, omitted } = change.file('a.ipynb')!;
  expect([omitted, prompt(change).length < 1000, prompt(change)]).toEqual([
    undefined,
    true,
    expect.not.stringMatching(/iVBOR|decoy/),
  ]);
  expect(linesWithSign(hunks, '+')).toEqual(['n = 0', '# %% [code]', 'print("a\\b" / n)']);
  for (const { sign, text, oldNumber, newNumber } of hunks.flatMap(diffLines)) {
    const expected = text.startsWith('# %%') ? '"source"' : JSON.stringify(text).slice(0, -1);
    if (sign !== '+') expect(before.split('\n')[oldNumber - 1]).toContain(expected);
    if (sign !== '-') expect(after.split('\n')[newNumber - 1]).toContain(expected);
  }

  const { number } = (await change.source('a.ipynb')).head.at(-1)!;
  const call = { id: '', name: 'read_file', input: { path: 'a.ipynb', start_line: number } };
  expect(await runReadTool(call, { change, deepen: () => Promise.resolve() })).toContain(
    `\n${number} print("a\\b" / n)`,
  );
  const commands = await commandsAt(change.git, change.base, combine([]));
  const finding = open({ path: 'a.ipynb' });
  expect(await whyNotEditable({ change, commands }, 'a.ipynb', finding)).toMatch(/notebook/);
});

test('a notebook that was only run again is skipped, a broken one is text, and one on a single line is read', async () => {
  const change = await changeBetween(
    { 'rerun.ipynb': notebook(['a = 1']) },
    {
      'rerun.ipynb': notebook(['a = 1'], 99),
      'broken.ipynb': '<<<<<<< HEAD\n{"cells": []}\n',
      'flat.ipynb': notebook(['a = 1\nb = 2'], 10, 0),
    },
  );
  expect(change.file('rerun.ipynb')!.omitted).toEqual({
    status: 'skipped',
    reason: 'only its outputs or metadata changed',
  });
  expect(prompt(change)).toMatch(/1 \+ <<<<<<< HEAD[^]*\n3 \+ b = 2/);
  const place = { path: 'flat.ipynb', removed: false, startLine: 2, endLine: 3 };
  expect(await placeInFile(change, place)).toEqual({ ...place, startLine: 1, endLine: 1 });
});

test('text that becomes code is shown whole, and a comment cannot pose as the start of a text cell', async () => {
  const code = notebook(['a()\nb()\nc()\nd()\n# %% [markdown]\nsteal()']);
  const change = await changeBetween(
    { 'a.ipynb': code.replace('"code"', '"markdown"') },
    { 'a.ipynb': code },
  );
  expect(linesWithSign(change.files[0]!.hunks, '+').slice(-2)).toEqual(['# [markdown]', 'steal()']);
});

test('sources as one string and pictures pasted into text are read', () => {
  const texts = (json: object) => notebookLines(Buffer.from(JSON.stringify(json)))!.map(({ text }) => text);
  const source = `![](data:image/png;base64,${'A'.repeat(5000)})\r\nEnd`;
  expect(texts({ cells: [{ cell_type: 'markdown', source }] })).toEqual([
    '# %% [markdown]',
    '![](data:image/png;base64,…)',
    'End',
  ]);
});

test('a deleted file of any size is reviewed by its start', async () => {
  const line = 'exports.value = 1;';
  const files = {
    'huge.js': `${line}\n`.repeat(170_000),
    'large.js': `${line}\n`.repeat(10_000),
    'one-line.js': 'x'.repeat(3_000_000),
    'plots.ipynb': notebook(['plot(x)'], 3_000_000),
  };
  const change = await changeBetween(
    files,
    Object.fromEntries(Object.keys(files).map((name) => [name, null])),
  );
  expect(change.files.map(({ omitted, rendering }) => omitted ?? rendering)).toEqual([
    'start-only',
    'start-only',
    'start-only',
    'notebook',
  ]);
  expect(prompt(change)).toContain(
    `huge.js (deleted, a large file, so only its start is shown)\n@@\n(1) - ${line}`,
  );
  expect(prompt(change).length).toBeLessThan(50_000);
  const { agent } = await scriptedRun(change, {});
  await agent.sharedPrompt({ change, files: change.files });
  expect(agent.reader.notes[0]).toMatchObject({ source: 'FILES', item: 'huge.js', status: 'cut' });
});

test('text that is not UTF-8 is shown as Windows-1252, and a fix can add only ASCII to it', async () => {
  const bytes = Buffer.from('puts("don\x92t \xe9");\n', 'latin1');
  expect(decodeLines(bytes)).toBe('puts("don’t é");\n');
  const change = await changeBetween({}, { 'a.c': bytes });
  expect(prompt(change)).toMatch(/shown as Windows-1252.*\n@@\n1 \+ puts\("don’t é"\);/);
  expect((await change.source('a.c')).head[0]!.text).toBe('puts("don’t é");');
  const edit = (old_text: string, new_text: string) =>
    applyEdits(change, [{ path: 'a.c', old_text, new_text }]);
  expect(await edit('puts', '/* 5° */ puts')).toEqual({
    files: [],
    problem: expect.stringContaining('encoding'),
  });
  expect(await edit('é"', 'é!"')).toMatchObject({ files: [{ after: 'puts("don\x92t é!");\n' }] });
});
