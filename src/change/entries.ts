import type { Git } from './git.js';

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
