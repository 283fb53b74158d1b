import { isUtf8 } from 'node:buffer';
import type { SourceLine } from '../findings/ground.js';
import { decodeLines } from '../system/encoding.js';
import type { Change } from './change.js';
import type { Git } from './git.js';
import { selects } from './globs.js';
import { kindOf } from './kinds.js';
import { markedGenerated } from './selection.js';
import { listFiles, MODE, numberedTrees, prefetch, type TreeFile } from './trees.js';

export const MOST_MATCHES = 60;
/** In bytes. Nobody writes a longer line by hand. */
const MINIFIED_LINE = 2000;
const SHOWN = { bytes: 500, beforeMatch: 200 };

interface Query {
  readonly pattern: string;
  /** A file, a folder or a glob. */
  readonly path?: string;
  /** How many lines to add on each side of a match. */
  readonly context: number;
  readonly includeGenerated: boolean;
}

type FoundLine = SourceLine & { readonly path: string; readonly isMatch: boolean };

export interface Found {
  readonly lines: readonly FoundLine[];
  /** All the matches, of which `lines` has the first. */
  readonly total: number;
  /** The generated and minified files with a match that `total` does not count. */
  readonly leftOut: ReadonlySet<string>;
  /** Why some of the search was not done, so that there may be other matches. */
  readonly failure?: string;
}

type Searchable = TreeFile & { readonly isGenerated: boolean };
const searchables = new WeakMap<Change, Searchable[]>();

async function searchableFiles({ git, head, selection }: Change): Promise<Searchable[]> {
  const isFile = ({ mode }: TreeFile): boolean => mode === MODE.plain || mode === MODE.executable;
  const texts = (await listFiles(git, head)).filter((file) => isFile(file) && kindOf(file.path) !== 'binary');
  const paths = texts.map(({ path }) => path);
  const marked = await markedGenerated(git, selection.policyCommit, paths);
  const isGenerated = (path: string): boolean => marked.has(path) || /generated|lock/.test(kindOf(path));
  return texts.map((file) => ({ ...file, isGenerated: isGenerated(file.path) }));
}

/** Searches the head for a regular expression, and failing that for the same characters as plain text. */
export async function search(change: Change, query: Query): Promise<Found> {
  const { git, head } = change;
  const all = searchables.get(change) ?? (await searchableFiles(change));
  searchables.set(change, all);
  const files = within(all, query.path);
  if (files.length === 0) throw new Error('Nothing was searched: there is no text file at that path.');
  const ids = files.map(({ id }) => id);
  await prefetch(git, [head], ids);
  const [tree = ''] = await numberedTrees(git, [ids]);

  // A generated file is searched if the query names that very file.
  const asked = { ...query, includeGenerated: query.includeGenerated || files[0]?.path === query.path };
  const found = await grep(git, tree, files, asked, '-P');
  if (found.total > 0 || !/[\\^$.*+?()[\]{}|]/.test(query.pattern)) return found;
  const plain = await grep(git, tree, files, asked, '-F');
  const leftOut = new Set([...found.leftOut, ...plain.leftOut]);
  return { ...plain, leftOut, failure: plain.failure ?? found.failure };
}

/** The scope is tried as a path before it is tried as a glob, since a folder such as `app/[id]` could be either. */
function within(files: Searchable[], scope: string | undefined): Searchable[] {
  if (scope === undefined || /^\.?\/?$/.test(scope)) return files;
  const named = files.filter(({ path }) => `${path}/`.startsWith(scope.replace(/\/?$/, '/')));
  return named.length > 0 ? named : files.filter(({ path }) => selects([scope], path));
}

async function grep(
  git: Git,
  tree: string,
  files: readonly Searchable[],
  { pattern, context, includeGenerated }: Query,
  syntax: '-P' | '-F',
): Promise<Found> {
  const lines: FoundLine[] = [];
  const leftOut = new Set<string>();
  let total = 0;

  const eachLine = (row: Buffer): void => {
    // `TREE:INDEX:LINE:COLUMN:` starts a match, and `TREE:INDEX-LINE-` a line beside one.
    const header = /^\w+:(\d+)(?::(\d+):(\d+):|-(\d+)-)/.exec(row.toString('latin1', 0, 120));
    const file = header && files[Number(header[1])];
    if (!file) return;
    const [{ path }, bytes, isMatch] = [file, row.subarray(header[0].length), header[2] !== undefined];
    const isMinifiedOrBinary = bytes.length > MINIFIED_LINE || (bytes.includes(0) && !isUtf8(bytes));
    if (!includeGenerated && (file.isGenerated || (isMatch && isMinifiedOrBinary))) {
      if (isMatch) leftOut.add(path);
      return;
    }
    if (isMatch) total++;
    if (total > MOST_MATCHES) return;
    const text = excerpt(bytes, Number(header[3] ?? 1));
    lines.push({ path, number: Number(header[2] ?? header[4]), text, isMatch });
  };

  let pending: Buffer[] = [];
  const onOutput = (chunk: Buffer): void => {
    for (let end; (end = chunk.indexOf('\n')) >= 0; chunk = chunk.subarray(end + 1)) {
      eachLine(Buffer.concat([...pending, chunk.subarray(0, end)]));
      pending = [];
    }
    pending.push(chunk);
  };

  // --text, because the pull request's own .gitattributes could call every file binary.
  const options = ['-n', '--column', '--text', '--no-color', `-C${context}`, syntax];
  const { code, stderr } = await git.run(['grep', ...options, '-e', pattern, tree], { onOutput });
  // git exits with 1 for no match, and does so too after a file that it could not read.
  const hasFailed = (code !== 0 && code !== 1) || /^(error|fatal):/m.test(stderr);
  const matches = lines.filter(({ isMatch }) => isMatch);
  const isBesideMatch = ({ path, number }: FoundLine): boolean =>
    matches.some((match) => match.path === path && Math.abs(match.number - number) <= context);
  const failure = hasFailed ? stderr || 'git was stopped' : undefined;
  return { lines: lines.filter(isBesideMatch), total, leftOut, failure };
}

/** Of a long line, the stretch around the match. */
function excerpt(line: Buffer, column: number): string {
  if (line.length <= SHOWN.bytes) return decodeLines(line).replace(/\r$/, '');
  const start = Math.max(0, column - SHOWN.beforeMatch);
  const end = start + SHOWN.bytes;
  return `${start > 0 ? '…' : ''}${line.toString('utf8', start, end)}${end < line.length ? '…' : ''}`;
}
