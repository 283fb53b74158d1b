// A fix's edits: applied to the files, and shown as a suggestion or a patch.
import { createTwoFilesPatch, diffLines, FILE_HEADERS_ONLY } from 'diff';
import type { Edit } from '../agent/answer-tools.js';
import type { Change } from '../change/change.js';
import { selects } from '../change/globs.js';
import { isTestPath, saysGenerated } from '../change/kinds.js';
import { isNotebook } from '../change/notebook.js';
import { MODE } from '../change/trees.js';
import type { Finding, Suggestion } from '../findings/finding.js';
import type { Commands } from '../project/commands.js';
import { decode, decodeText, encode, encodingOf, type Encoding } from '../system/encoding.js';
import { stepsTo } from '../system/files.js';
import { sum } from '../system/lists.js';

export interface EditedFile {
  readonly path: string;
  readonly mode: string;
  readonly encoding: Encoding;
  /** Undefined for a new file. */
  readonly before: string | undefined;
  readonly after: string;
}

/** With a problem, there are no files. */
type Edited = Readonly<{ files: readonly EditedFile[]; problem?: string }>;

/** Applies edits to the head, in memory: all of them, or none. */
export async function applyEdits(change: Change, edits: readonly Edit[]): Promise<Edited> {
  const refuse = (problem: string): Edited => ({ files: [], problem });
  const files = new Map<string, EditedFile>();
  for (const { path, old_text: oldText, new_text: newText } of edits) {
    const file = files.get(path) ?? (await openFile(change, path));
    const exists = file.before !== undefined || files.has(path);
    if (oldText === '' && exists) return refuse(`old_text is empty, but ${path} exists`);

    const after = oldText === '' ? newText : replaceOnce(file.after, oldText, newText);
    if (typeof after === 'number') return refuse(`old_text occurs ${after} times in ${path}, not once`);
    if (!canHold(file, oldText, newText) || decode(encode(after, file.encoding), file.encoding) !== after) {
      return refuse(`the new text cannot be written in the encoding of ${path}`);
    }
    files.set(path, { ...file, after });
  }
  const changed = [...files.values()].filter(({ before, after }) => before !== after);
  return changed.length > 0 || edits.length === 0 ? { files: changed } : refuse('the edits change nothing');
}

/** A file of unknown encoding is edited byte by byte, so only ASCII can be added to it. */
function canHold({ encoding }: EditedFile, oldText: string, newText: string): boolean {
  return encoding !== 'latin1' || (newText.match(/\P{ASCII}+/gu) ?? []).every((run) => oldText.includes(run));
}

export async function openFile(change: Change, path: string): Promise<EditedFile> {
  const bytes = await change.bytes(path);
  const before = bytes && decode(bytes);
  const mode = change.file(path)?.after?.mode ?? MODE.plain;
  return { path, mode, encoding: bytes ? encodingOf(bytes) : 'utf8', before, after: before ?? '' };
}

/** The new text, or else how often the old one occurs. Models see no carriage returns, so the file's own line end is used. */
function replaceOnce(text: string, oldText: string, newText: string): string | number {
  const literal = oldText.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\r?\n/g, '(?<!\\r)\\r?\\n');
  // A lookahead, so that overlapping occurrences count too.
  const found = [...text.matchAll(new RegExp(`(?=(${literal}))`, 'g'))];
  const [match] = found;
  if (!match || found.length > 1) return found.length;

  const [head, rest] = [text.slice(0, match.index), text.slice(match.index)];
  const lineEnd = (/\r?\n/.exec(rest) ?? /\r?\n/.exec(text))?.[0] ?? '\n';
  return head + newText.replace(/\r?\n/g, lineEnd) + rest.slice(match[1]?.length);
}

/** The larger of the lines removed and the lines added. */
export function sizeOf(files: readonly EditedFile[]): number {
  const changes = files.flatMap(({ before = '', after }) => diffLines(before, after));
  const total = (kind: 'added' | 'removed'): number =>
    sum(changes.map((change) => (change[kind] ? change.count : 0)));
  return Math.max(total('added'), total('removed'));
}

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
  const patches = files.map(({ path, before, after }) => {
    const source = before === undefined ? '/dev/null' : `a/${path}`;
    return createTwoFilesPatch(source, `b/${path}`, before ?? '', after, undefined, undefined, options);
  });
  return patches.join('');
}

// Where a fix or a proof may write.

type Scope = Readonly<{ change: Change; commands: Commands }>;
type Refusal = string | undefined;

/** Why no fix and no proof may write to a path. */
function offLimits({ change, commands }: Scope, path: string, finding: Finding): Refusal {
  if (/^\.github\//i.test(path)) return `${path} is under .github/, which fixes never touch`;
  if (change.selection.policyPaths.includes(path)) return `${path} holds the review's own settings`;
  // Reviewers see its cells as code, and an edit to that text would break the JSON around it.
  if (isNotebook(path)) return `${path} is a notebook, which fixes never touch`;
  return commands.areDefinedBy(path, finding.path) ? `${path} defines the test command` : undefined;
}

export async function whyNotEditable(scope: Scope, path: string, finding: Finding): Promise<Refusal> {
  const { change } = scope;
  const mode = change.file(path)?.after?.mode;
  if (mode === undefined || !selects(change.selection.pathFilters, path)) {
    return `${path} is outside the files that this change touches`;
  }
  if (mode === MODE.symlink || mode === MODE.submodule) return `${path} is a symlink or a submodule`;
  if (saysGenerated(decodeText((await change.bytes(path)) ?? Buffer.alloc(0)))) {
    return `${path} says that it is generated, so change what it is generated from`;
  }
  if (isTestPath(path) && path !== finding.path) {
    return `${path} is a test file, and the finding is elsewhere`;
  }
  return offLimits(scope, path, finding);
}

export async function whyNotCreatable(scope: Scope, path: string, finding: Finding): Promise<Refusal> {
  const names = path.split('/');
  if (names.some((name) => /^(\.{0,2}|\.git)$|[\p{Cc}\\]/iu.test(name))) {
    return `${path} is not a plain relative path`;
  }
  if (!isTestPath(path)) return `${path} is not named like a test`;

  const { git, head } = scope.change;
  for (const step of stepsTo(path)) {
    const type = await git.maybe(['cat-file', '-t', `${head}:${step}`]);
    if (type !== undefined && (type !== 'tree' || step === path)) return `${step} exists already`;
  }
  return offLimits(scope, path, finding);
}
