// What has changed since a finding was last seen. To end a finding whose quote stands, reviewers must cite it.
import { diffArrays } from 'diff';
import { showPath } from '../agent/shared-prompt.js';
import { Change, type ChangedFile } from '../change/change.js';
import { kindOf } from '../change/kinds.js';
import type { Subject } from '../change/subject.js';
import type { Finding } from '../findings/finding.js';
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

/** Prose cannot end a finding in code. */
export function citableFiles({ files }: Change, finding: Finding): ChangedFile[] {
  return files.filter(({ path }) => path === finding.path || kindOf(path) !== 'prose');
}

/** The findings' files come first, then the rest of the pull request's, and last what a merge of the base brought. */
export function showDiff(since: Change, change: Change, findings: readonly Finding[]): string {
  const rank = ({ path }: ChangedFile): number =>
    findings.some((finding) => finding.path === path) ? 0 : change.file(path) ? 1 : 2;
  const texts = since.files
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ path, hunks }) =>
      [`--- ${showPath(path)}`, ...hunks.flatMap(({ lines }) => ['@@', ...lines])].join('\n'),
    );
  return clip(texts.map((text) => clip(text, LONGEST.file)).join('\n'), LONGEST.all);
}

/** The file, of those given, in which a quote takes in a line of code that was added, removed, moved or re-indented. */
export async function citedFile(
  since: Change,
  paths: readonly string[],
  named: string,
  quote: string,
): Promise<string | undefined> {
  for (const path of paths.toSorted((a, b) => +(b === named) - +(a === named)).slice(0, MOST_SEARCHED)) {
    const [before, now] = [await since.baseLines(path), (await since.source(path)).head];
    if (quotesChange(quote, changedLines(before, now))) return path;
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
  return [...differing(old, young), ...differing(young, old)]
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !COMMENT.test(line))
    .map(squeeze);
}

export function quotesChange(quote: string, changed: readonly string[]): boolean {
  return quote.split('\n').some((line) => {
    const text = squeeze(line.replace(/^[+-]/, ''));
    return changed.some(
      (other) => other === text || (isDistinctive(line) && (other.includes(text) || text.includes(other))),
    );
  });
}
