// What has changed since a finding was last seen. To end a finding whose quote stands, reviewers must cite it.
import { basename } from 'node:path';
import { diffArrays } from 'diff';
import { showPath } from '../agent/shared-prompt.js';
import { Change, type ChangedFile } from '../change/change.js';
import { kindOf } from '../change/kinds.js';
import type { Subject } from '../change/subject.js';
import type { Finding, Quote } from '../findings/finding.js';
import { isDistinctive, squeeze, type SourceLine } from '../findings/ground.js';
import { clip } from '../system/text.js';

const COMMENT = /^\s*(\/\/|#(?![\w[!])|\/\*|\*(\s|\/|$)|--\s|<!--)/;
/** A line that has left its file is cited with either path, so other files are searched too. */
const MOST_SEARCHED = 30;
const LONGEST = { file: 8000, all: 30_000 };

/** Where the server no longer has that commit, the whole change stands in. */
export async function diffSince(commit: string, change: Change, { fetch }: Subject): Promise<Change> {
  try {
    if (commit !== change.head) await fetch?.([commit]);
    return await Change.read(change.git, commit, change.head, change.selection);
  } catch {
    return change;
  }
}

/** Prose cannot end a finding in code, unless the finding is about that file. */
export function citableFiles({ files }: Change, finding: Finding): ChangedFile[] {
  const said = [finding.path, finding.evidence, finding.title, finding.description].join(' ');
  return files.filter(({ path }) => kindOf(path) !== 'prose' || said.includes(basename(path)));
}

/** What has happened to a file that its lines do not show. These lines are part of the diff, and can be cited. */
function headerLines({ path, previousPath, before, after, hunks }: ChangedFile): string[] {
  const isUnshown = hunks.length === 0 && before?.id !== after?.id;
  const lines = [
    previousPath !== undefined && `rename from ${showPath(previousPath)}`,
    before && after && before.mode !== after.mode && `new mode ${after.mode}`,
    isUnshown && `${before ? (after ? 'changed' : 'deleted') : 'new'} file ${showPath(path)}`,
  ];
  return lines.filter((line) => typeof line === 'string');
}

/** The findings' files come first, then the rest of the pull request's, and last what a merge of the base brought. */
export function showDiff(since: Change, change: Change, findings: readonly Finding[]): string {
  const rank = ({ path }: ChangedFile): number =>
    findings.some((finding) => finding.path === path) ? 0 : change.file(path) ? 1 : 2;
  const texts = since.files
    .toSorted((a, b) => rank(a) - rank(b))
    .map((file) => {
      const hunks = file.hunks.flatMap(({ lines }) => ['@@', ...lines]);
      return [`--- ${showPath(file.path)}`, ...headerLines(file), ...hunks].join('\n');
    });
  return clip(texts.map((text) => clip(text, LONGEST.file)).join('\n'), LONGEST.all);
}

/** The file in which a quote takes in a header line, or a line of code that was added, removed, moved or re-indented. */
export async function citedFile(since: Change, finding: Finding, quote: Quote): Promise<string | undefined> {
  const isNamed = ({ path }: ChangedFile): number => Number(path === quote.path);
  const files = citableFiles(since, finding).sort((a, b) => isNamed(b) - isNamed(a));
  for (const file of files.slice(0, MOST_SEARCHED)) {
    const [before, now] = [await since.baseLines(file.path), (await since.source(file.path)).head];
    const hasHeader = headerLines(file).some((line) => quote.evidence.includes(line));
    if (hasHeader || quotesChange(quote.evidence, changedLines(before, now))) return file.path;
  }
  return undefined;
}

export function changedLines(before: readonly SourceLine[], now: readonly SourceLine[]): string[] {
  const [old = [], young = []] = [before, now].map((lines) => lines.map(({ text }) => text.trimEnd()));
  const differing = (from: string[], to: string[]): string[] => {
    const runs = diffArrays(from, to, { maxEditLength: 2000 });
    const kept = new Set(to);
    return (
      runs?.flatMap((run) => (run.added || run.removed ? run.value : [])) ??
      from.filter((line) => !kept.has(line))
    );
  };
  // Of two lines that were swapped, a diff shows only one as moved: which one depends on its direction.
  const changed = [...differing(old, young), ...differing(young, old)].filter((line) => line !== '');
  const hasWords = (line: string): boolean => /[\p{L}\p{N}]/u.test(line);
  // Nearly every edit moves a brace, so one shows something only where nothing else has changed.
  const telling = changed.some(hasWords) ? changed.filter(hasWords) : changed;
  return telling.filter((line) => !COMMENT.test(line)).map(squeeze);
}

export function quotesChange(quote: string, changed: readonly string[]): boolean {
  return quote.split('\n').some((line) => {
    const text = squeeze(line.replace(/^[+-]/, ''));
    return changed.some(
      (other) => other === text || (isDistinctive(line) && (other.includes(text) || text.includes(other))),
    );
  });
}
