import pLimit from 'p-limit';
import { FETCH, type Git } from './git.js';

export interface Version {
  readonly mode: string;
  readonly id: string;
}

/** One changed path. `before` is missing for a new file, and `after` for a deleted one. */
export interface Entry {
  readonly path: string;
  readonly previousPath?: string;
  readonly before?: Version;
  readonly after?: Version;
}

export const MODE = { plain: '100644', executable: '100755', symlink: '120000', submodule: '160000' };

export async function listEntries(git: Git, base: string, head: string): Promise<Entry[]> {
  const fields = await git.fields(['diff-tree', '-r', '-z', '-M', '--ignore-submodules=none', base, head]);
  const version = (mode = '', id = ''): Version | undefined => (/^0+$/.test(mode) ? undefined : { mode, id });
  const entries: Entry[] = [];
  for (let i = 0; i < fields.length;) {
    const [oldMode, newMode, oldId, newId, status] = (fields[i++] ?? '').slice(1).split(' ');
    const previousPath = status?.startsWith('R') ? fields[i++] : undefined;
    const path = fields[i++] ?? '';
    entries.push({ path, previousPath, before: version(oldMode, oldId), after: version(newMode, newId) });
  }
  return entries;
}

/** A submodule's id names a commit of another repository, not a blob of ours. */
export function blobOf(version: Version | undefined): string | undefined {
  return version?.mode === MODE.submodule ? undefined : version?.id;
}

export function blobsOf(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ before, after }) => [before, after].flatMap((version) => blobOf(version) ?? []));
}

/** What git shows as a submodule's content. */
export function submoduleLine(version: Version | undefined): string | undefined {
  return version?.mode === MODE.submodule ? `Subproject commit ${version.id}` : undefined;
}

export interface TreeFile extends Version {
  readonly path: string;
}

export async function listFiles(git: Git, commit: string): Promise<TreeFile[]> {
  return (await git.fields(['ls-tree', '-r', '-z', commit])).map((row) => {
    const tab = row.indexOf('\t');
    const [mode = '', , id = ''] = row.slice(0, tab).split(' ');
    return { path: row.slice(tab + 1), mode, id };
  });
}

export function listPaths(git: Git, commit: string): Promise<string[]> {
  return git.fields(['ls-tree', '-r', '-z', '--name-only', commit]);
}

export function pathsChangedBetween(git: Git, from: string, to: string): Promise<string[]> {
  return git.fields(['diff-tree', '-r', '-z', '--name-only', from, to]);
}

/**
 * For each list, a made-up tree in which each blob is named by its index. No real path reaches git, so there is
 * nothing to quote, and no attribute (the pull request's own included) can single a file out.
 */
export async function numberedTrees(git: Git, lists: (string | undefined)[][]): Promise<string[]> {
  // With leading zeros, git's order is ours.
  const row = (id: string | undefined, index: number): string =>
    id === undefined ? '' : `${MODE.plain} blob ${id}\t${String(index).padStart(8, '0')}\n`;
  const input = lists.map((ids) => `${ids.map(row).join('')}\n`).join('');
  return (await git.text(['mktree', '--missing', '--batch'], { input })).split('\n');
}

const oneAtATime = pLimit(1);

/**
 * In a partial clone, fetches the missing ones of these blobs in one request, where git would make one for
 * each. `commits` hold the blobs. Calls take turns, so that reviewers who search at once share a fetch.
 */
export async function prefetch(git: Git, commits: readonly string[], ids: readonly string[]): Promise<void> {
  const config = await git.config();
  const [key] = [...config].find(([key, value]) => key.endsWith('.promisor') && value === 'true') ?? [];
  const remote = key?.slice('remote.'.length, -'.promisor'.length) ?? config.get('extensions.partialclone');
  if (remote === undefined) return;
  await oneAtATime(async () => {
    const trees = commits.map((commit) => `${commit}^{tree}`);
    const listing = await git.text(['rev-list', '--objects', '--quiet', '--missing=print', ...trees]);
    const missing = new Set(listing.split('\n'));
    const input = ids.flatMap((id) => (missing.has(`?${id}`) ? `${id}\n` : [])).join('');
    const fetch = ['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH, '--filter=blob:none', '--stdin'];
    if (input !== '') await git.text([...fetch, '--', remote], { input });
  });
}
