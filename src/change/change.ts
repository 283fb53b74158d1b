import { digest } from '../findings/digest.js';
import type { Source, SourceLine } from '../findings/ground.js';
import { decodeText } from '../system/encoding.js';
import { UserError } from '../system/errors.js';
import { memoize } from '../system/memo.js';
import { count } from '../system/text.js';
import type { Git } from './git.js';
import { diffLines } from './hunks.js';
import { isNotebook, notebookLines } from './notebook.js';
import { readPatches, skipped, type Patch } from './patches.js';
import { viewsOf, type Selection, type View } from './selection.js';
import { blobsOf, listEntries, prefetch, submoduleLine, type Entry, type Version } from './trees.js';

const MOST_FILES = 20_000;

export interface ChangedFile extends Entry, Patch {
  /** Of the patch's content without its line numbers, so that a rebase keeps it. */
  readonly digest: string;
  /** A rename or a new mode has changed the file's role, so its one hunk holds the unedited lines too. */
  readonly isWhole?: boolean;
}

/** A pull request as data: the difference between two commits, read from git's objects alone. */
export class Change {
  /** Identifies the patch, without its skipped files. */
  readonly digest: string;
  private readonly byPath: ReadonlyMap<string, ChangedFile>;

  private constructor(
    readonly git: Git,
    readonly base: string,
    readonly head: string,
    readonly files: readonly ChangedFile[],
    readonly selection: Selection,
  ) {
    this.byPath = new Map(files.map((file) => [file.path, file]));
    this.digest = digest(files.flatMap((file) => (file.omitted?.status === 'skipped' ? [] : file.digest)));
  }

  static async read(git: Git, base: string, head: string, selection: Selection): Promise<Change> {
    const entries = await listEntries(git, base, head);
    if (entries.length > MOST_FILES) {
      const [size, limit] = [count(entries.length, 'file'), count(MOST_FILES, 'file')];
      throw new UserError(`The change has ${size}, over the limit of ${limit}. Split it.`);
    }
    const views = await viewsOf(git, entries, selection);
    const shown = entries.filter((entry) => typeof views.get(entry) === 'string');
    await prefetch(git, [base, head], blobsOf(shown));
    const patches = await readPatches(git, shown, (entry) => views.get(entry) === 'whole');
    const files = [...views].map(([entry, view]) => toFile(entry, view, patches.get(entry)));
    return new Change(git, base, head, files, selection);
  }

  /** The same pull request, with further commits on it. */
  at(head: string): Promise<Change> {
    return Change.read(this.git, this.base, head, this.selection);
  }

  /** Every file is skipped, so there is nothing to review. */
  get isEmpty(): boolean {
    return this.files.every(({ omitted }) => omitted?.status === 'skipped');
  }

  file(path: string): ChangedFile | undefined {
    return this.byPath.get(path);
  }

  /** Any file's bytes at the head. */
  readonly bytes = memoize((path: string): Promise<Buffer | undefined> =>
    this.git.blob(this.file(path)?.after?.id ?? `${this.head}:${path}`),
  );

  readonly source = memoize(async (path: string): Promise<Source> => {
    const file = this.file(path);
    const removed = (file?.hunks ?? []).flatMap(diffLines).filter(({ sign }) => sign === '-');
    return {
      head: linesOf(path, await this.bytes(path), file?.after),
      removed: removed.map((line): SourceLine => ({ number: line.oldNumber, text: line.text })),
    };
  });

  /** Any file's lines before the change. A renamed file can be asked for by either name. */
  readonly baseLines = memoize(async (path: string): Promise<SourceLine[]> => {
    const before = this.file(path)?.before;
    return linesOf(path, await this.git.blob(before?.id ?? `${this.base}:${path}`), before);
  });
}

/** The files that reviewers are shown. */
export function reviewableFiles({ files }: Change): ChangedFile[] {
  return files.filter(({ omitted }) => !omitted);
}

function linesOf(path: string, bytes: Buffer | undefined, version: Version | undefined): SourceLine[] {
  const cells = bytes && isNotebook(path) && notebookLines(bytes);
  if (cells) return cells;
  const text = bytes ? decodeText(bytes) : submoduleLine(version);
  const texts = text === undefined ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
  return texts.map((line, i) => ({ number: i + 1, text: line }));
}

function toFile(entry: Entry, view: View, read: Patch = { hunks: [] }): ChangedFile {
  const { path, previousPath, before, after } = entry;
  const patch = typeof view === 'object' ? skipped(view.skipped) : read;
  const content = patch.omitted ? [before?.id, after?.id] : patch.hunks.map(({ lines }) => lines);
  return {
    ...entry,
    ...patch,
    digest: digest([path, previousPath, before?.mode, after?.mode], ...content),
    ...(view === 'whole' && !patch.omitted && { isWhole: true }),
  };
}
