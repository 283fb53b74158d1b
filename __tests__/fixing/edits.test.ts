import { describe, expect, test } from '@jest/globals';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import { marked } from 'marked';
import { applyEdits, toPatch, toSuggestion } from '../../src/fixing/edits.js';
import { inlineComments } from '../../src/github/publish/inline.js';
import { Markers } from '../../src/github/publish/markers.js';
import { skippedResult } from '../../src/run/result.js';
import { combine } from '../../src/settings/settings.js';
import { HEAD, open } from '../support/findings.js';

describe('edits', () => {
  const apply = (content: string | Buffer, ...pairs: [string, string][]) => {
    const change: any = { bytes: () => Buffer.from(content), file: () => undefined };
    return applyEdits(
      change,
      pairs.map(([old_text, new_text]) => ({ path: 'a', old_text, new_text })),
    );
  };

  test.each([
    ['a\r\nb\r\n', 'a\nb', 'x\ny', 'x\r\ny\r\n'],
    ['a\r\nb\r\n', '\nb', '\nc', 'a\r\nc\r\n'],
    ['a\r\nb\n', 'b', 'c\nd', 'a\r\nc\nd\n'],
    ['\ufeffa(.*)', '(.*)', "$& $'", "\ufeffa$& $'"],
  ])('in %j, %j becomes %j', async (content, from, to, after) => {
    expect(await apply(content, [from, to])).toMatchObject({ files: [{ after }] });
  });

  test('all apply, or none', async () => {
    expect(await apply('a b', ['a', 'x'], ['c', 'y'])).toEqual({
      files: [],
      problem: expect.stringContaining('0 times'),
    });
    expect(await apply('aaa', ['aa', 'x'])).toEqual({
      files: [],
      problem: expect.stringContaining('2 times'),
    });
    expect(await apply(Buffer.from('größe', 'latin1'), ['ö', '€'])).toEqual({
      files: [],
      problem: expect.stringContaining('encoding'),
    });
  });
});

test('accepting a posted suggestion, or applying the patch, gives exactly the tested file', async () => {
  const lines = fc.array(
    fc.constantFrom('', 'a', 'b', '  c', '```', '````js', '@x <b>', '$&', 'd\r', '<!-- pr-debate:x -->'),
    { maxLength: 4 },
  );
  const scope = { result: skippedResult(combine([]), ''), events: [], markers: new Markers('pr-debate') };
  let suggested = 0;
  const property = fc.asyncProperty(
    lines,
    lines,
    lines,
    lines,
    fc.constantFrom('\n', ''),
    async (top, old, now, bottom, end) => {
      const [before, after] = [old, now].map((middle) => [...top, ...middle, ...bottom].join('\n') + end) as [
        string,
        string,
      ];
      fc.pre(before !== after);
      const files = [{ path: 'a.js', mode: '100644', encoding: 'utf8' as const, before, after }];
      expect(applyPatch(before, toPatch(files), { autoConvertLineEndings: false })).toBe(after);

      const fix = { ...open().fix, status: 'offered' as const, suggestion: toSuggestion(files) };
      const [comment] = await inlineComments([open({ fix })], scope, { head: HEAD.commit } as any, () => [
        [1, 99],
      ]);
      const block: any = marked.lexer(comment!.body).find((token: any) => token.lang === 'suggestion');
      if (!block) return;
      suggested++;
      const accepted = before.replace(/\n$/, '').split('\n');
      const first = comment!.start_line ?? comment!.line;
      accepted.splice(
        first - 1,
        comment!.line - first + 1,
        ...(block.text === '' ? [] : block.text.split('\n')),
      );
      expect(accepted.join('\n') + (before.endsWith('\n') ? '\n' : '')).toBe(after);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 800 });
  expect(suggested).toBeGreaterThan(150);
});
