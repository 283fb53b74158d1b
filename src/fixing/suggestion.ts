import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Suggestion } from '../findings/finding.js';
import type { EditedFile } from './edits.js';

/**
 * The lines to replace so that accepting the suggestion gives exactly the edited file. Undefined where a
 * suggestion cannot promise that: several files, other encodings or line ends, or a changed final newline.
 */
export function toSuggestion([file, ...others]: readonly EditedFile[]): Suggestion | undefined {
  if (!file?.before || others.length > 0 || file.encoding !== 'utf8') return undefined;
  const { path, before, after } = file;
  if (before.endsWith('\n') !== after.endsWith('\n') || (before + after).includes('\r')) return undefined;

  const [old = [], now = []] = [before, after].map((text) => text.replace(/\n$/, '').split('\n'));
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;

  const replacement = (): string[] => now.slice(head, now.length - tail);
  // A suggestion needs a line to stand on, and blank lines at its edges are easily lost: take in a neighbour.
  const isUnclear = (): boolean =>
    head + tail === old.length || (replacement().length > 0 && replacement().join('').trim() === '');
  while (isUnclear()) {
    if (head > 0) head--;
    else if (tail > 0) tail--;
    else return undefined;
  }
  return { path, startLine: head + 1, endLine: old.length - tail, text: replacement().join('\n') };
}

/** A patch that `git apply` takes. */
export function toPatch(files: readonly EditedFile[]): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return files
    .map(({ path, before, after }) => {
      const source = before === undefined ? '/dev/null' : `a/${path}`;
      return createTwoFilesPatch(source, `b/${path}`, before ?? '', after, undefined, undefined, options);
    })
    .join('');
}
