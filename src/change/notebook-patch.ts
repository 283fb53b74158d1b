import { structuredPatch } from 'diff';
import type { Entry, Version } from './entries.js';
import type { Git } from './git.js';
import { diffLines, withAllLines, type Hunk } from './hunks.js';
import { isNotebook, notebookLines, type NotebookLine } from './notebook.js';

/** GitHub takes no larger file. */
const LARGEST_NOTEBOOK = 100 * 1024 * 1024;

type Lines = readonly NotebookLine[];

/** The difference between the cells of two versions. Undefined for any other file, and for a broken notebook. */
export async function notebookHunks(git: Git, entry: Entry, isWhole: boolean): Promise<Hunk[] | undefined> {
  if (!isNotebook(entry.path)) return undefined;
  const read = async (version?: Version): Promise<Lines | undefined> => {
    const bytes = version && (await git.blob(version.id, LARGEST_NOTEBOOK));
    return bytes && notebookLines(bytes);
  };
  const [before, after] = await Promise.all([read(entry.before), read(entry.after)]);
  if (!(entry.after ? after : before)) return undefined;

  const [old, now] = [before ?? [], after ?? []];
  const edits = difference(old, now);
  const hunks = isWhole ? withAllLines(edits, difference([], now)) : edits;
  return hunks.flatMap((hunk) => renumbered(hunk, old, now));
}

function difference(old: Lines, now: Lines): Hunk[] {
  // Text that becomes code has changed, so each line is compared with a mark of its kind.
  const join = (lines: Lines): string => lines.map(({ text, isCode }) => `${+isCode}${text}\n`).join('');
  const unmarked = (line: string): string => line.charAt(0) + line.slice(2);
  const patch = structuredPatch('', '', join(old), join(now), '', '', { context: 3, maxEditLength: 2000 });
  const replaced = [...old.map(({ text }) => `-${text}`), ...now.map(({ text }) => `+${text}`)];
  const hunks = patch?.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(unmarked) }));
  return hunks ?? [{ oldStart: 1, newStart: 1, lines: replaced }];
}

/** Gives the lines their numbers in the file. Those jump between cells, so each cell starts a new hunk. */
function renumbered(hunk: Hunk, old: Lines, now: Lines): Hunk[] {
  const numberAt = (lines: Lines, nth: number): number =>
    lines[nth - 1]?.number ?? (lines.at(-1)?.number ?? 0) + 1;
  const hunks: { oldStart: number; newStart: number; lines: string[] }[] = [];
  let next = { oldStart: 0, newStart: 0 };
  for (const { sign, text, oldNumber, newNumber } of diffLines(hunk)) {
    const at = { oldStart: numberAt(old, oldNumber), newStart: numberAt(now, newNumber) };
    const jumps =
      (sign !== '+' && at.oldStart !== next.oldStart) || (sign !== '-' && at.newStart !== next.newStart);
    if (jumps) {
      hunks.push({ ...at, lines: [] });
      next = at;
    }
    hunks.at(-1)?.lines.push(sign + text);
    next = { oldStart: next.oldStart + Number(sign !== '+'), newStart: next.newStart + Number(sign !== '-') };
  }
  return hunks;
}
