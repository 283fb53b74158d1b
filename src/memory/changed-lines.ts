import { diffArrays } from 'diff';
import type { Change } from '../change/change.js';
import { signed } from '../change/hunks.js';
import { isTelling, squeeze } from '../findings/ground.js';
import { groupBy, unique } from '../system/lists.js';

const COMMENT = /^\s*(\/\/|#(?![\w[!])|\/\*|\*(\s|\/|$)|--\s|<!--)/;

/**
 * The lines of code that the author has written or put back between two versions of a change, by path and
 * without white space. Lines that only moved between files, and what the base brought, are not among them.
 * `sameBase` is false when the earlier version may have been compared with the wrong merge base.
 */
export function changedLines(then: Change, now: Change, sameBase: boolean): Map<string, string[]> {
  const linesOf = (change: Change, path: string, sign: string): string[] =>
    signed(change.file(path)?.hunks ?? [], sign).map((line) => line.trimEnd());
  const paths = unique([...then.files, ...now.files].map(({ path }) => path)).filter(
    (path) => then.file(path)?.digest !== now.file(path)?.digest,
  );
  const edits = (sign: string): Edits[] =>
    paths.map((path) => editsOf(path, linesOf(then, path, sign), linesOf(now, path, sign)));
  const written = unmoved(edits('+'), 'gained');
  const putBack = sameBase ? unmoved(edits('-'), 'lost') : [];

  const changed = new Map<string, string[]>();
  for (const [path, lines] of [...written, ...putBack]) {
    const code = lines.filter((line) => /[\p{L}\p{N}]/u.test(line) && !COMMENT.test(line)).map(squeeze);
    if (code.length > 0 && !now.file(path)?.omitted) {
      changed.set(path, [...(changed.get(path) ?? []), ...code]);
    }
  }
  return changed;
}

interface Edits {
  readonly path: string;
  readonly gained: readonly string[];
  readonly lost: readonly string[];
}

function editsOf(path: string, before: string[], now: string[]): Edits {
  const runs = diffArrays(before, now, { maxEditLength: 2000 });
  if (runs) {
    const linesThat = (kind: 'added' | 'removed'): string[] =>
      runs.flatMap((run) => (run[kind] ? run.value : []));
    return { path, gained: linesThat('added'), lost: linesThat('removed') };
  }
  const [had, has] = [new Set(before), new Set(now)];
  return {
    path,
    gained: now.filter((line) => !had.has(line)),
    lost: before.filter((line) => !has.has(line)),
  };
}

/** What each file gained or lost, without the lines that another file lost or gained in turn. */
function unmoved(edits: readonly Edits[], kind: 'gained' | 'lost'): [string, string[]][] {
  const counterparts = groupBy(
    edits.flatMap((edit) =>
      edit[kind === 'gained' ? 'lost' : 'gained'].map((line) => ({ line, path: edit.path })),
    ),
    ({ line }) => squeeze(line),
  );
  return edits.map((edit) => [
    edit.path,
    edit[kind].filter((line) => !counterparts.get(squeeze(line))?.some(({ path }) => path !== edit.path)),
  ]);
}

/** Whether a quote takes in one of the changed lines, other than through the finding's own evidence. */
export function quotesChange(quote: string, changed: readonly string[], evidence: string): boolean {
  const own = squeeze(evidence);
  return quote.split('\n').some((line) => {
    const text = squeeze(line);
    const isChanged = changed.some(
      (other) => other === text || (isTelling(line) && (other.includes(text) || text.includes(other))),
    );
    return isChanged && !own.includes(text);
  });
}
