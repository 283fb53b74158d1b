import type { ChangedFile } from '../change/change.js';
import { MODE } from '../change/entries.js';
import { diffLines, signed, type DiffLine } from '../change/hunks.js';
import type { Part } from '../change/parts.js';
import { describeRendering } from '../prompts/context.js';
import { dayOf } from '../system/days.js';
import { count, paragraphs } from '../system/text.js';
import type { Fence } from './fence.js';

const OTHERS_LISTED = 100;
const MODE_NAMES = new Map(Object.entries(MODE).map(([name, mode]) => [mode, name]));

/** The text that opens every task on a part. `context` is the shared sources' blocks. */
export function sharedPrompt(part: Part, context: string, fence: Fence): string {
  return paragraphs(
    `Today is ${dayOf(new Date())}.`,
    context,
    fence.wrap('DIFF_STAT', stat(part)),
    fence.wrap('DIFF', part.files.map(describeFile).join('\n\n')),
  );
}

/** A path on one line, whatever is in it. */
export function showPath(path: string): string {
  return /\p{Cc}/u.test(path) ? JSON.stringify(path) : path;
}

function stat({ change, files }: Part): string {
  const shown = new Set(files.map(({ path }) => path));
  const others = change.files.filter(({ path }) => !shown.has(path));
  const row = ({ path, hunks, omitted }: ChangedFile): string =>
    `${showPath(path)} ${omitted ? `(${omitted.reason})` : `+${signed(hunks, '+').length} -${signed(hunks, '-').length}`}`;
  if (others.length === 0) return files.map(row).join('\n');
  const heading = `\nAlso in this pull request, but not yours to review here (${count(others.length, 'file')}):`;
  return [...files.map(row), heading, ...others.slice(0, OTHERS_LISTED).map(row)].join('\n');
}

function describeFile({ path, previousPath, before, after, hunks, isWhole, rendering }: ChangedFile): string {
  const [was, is] = [before, after].map((version) => MODE_NAMES.get(version?.mode ?? ''));
  const facts = [
    !before ? 'new' : !after ? 'deleted' : 'modified',
    previousPath !== undefined && `renamed from ${showPath(previousPath)}`,
    was && is && was !== is ? `mode changed from ${was} to ${is}` : (is ?? was) !== 'plain' && (is ?? was),
    isWhole && 'every line is shown as new',
    rendering && describeRendering(rendering),
  ];
  // Reviewers pass over context lines, as not the author's work.
  const shown = (line: DiffLine): DiffLine => (isWhole && line.sign === ' ' ? { ...line, sign: '+' } : line);
  const body = hunks.map((hunk) => `@@\n${diffLines(hunk).map(shown).map(describeLine).join('\n')}`);
  return [`=== ${showPath(path)} (${facts.filter(Boolean).join(', ')})`, ...body].join('\n');
}

function describeLine({ sign, text, oldNumber, newNumber }: DiffLine): string {
  if (sign === '\\') return `\\${text}`;
  return `${sign === '-' ? `(${oldNumber})` : newNumber} ${sign} ${text.replace(/\r$/, '')}`;
}
