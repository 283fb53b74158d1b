import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git } from './git.js';

/** A row of `--porcelain=v2` for a plain file of which only the content differs, and only in the working tree. */
const MODIFIED = /^1 \.M N\.{3} (100\d+) \1 \1 \w+ (\w+) (.+)$/s;

/**
 * `unnormalised` files are those that git calls modified though nobody edited them, because they were committed in a
 * form that their attributes would change: with CRLF under `text`, for one. They do not count as changes.
 */
export async function readStatus(git: Git): Promise<{ hasChanges: boolean; unnormalised: string[] }> {
  const status = ['status', '--porcelain=v2', '-z', '--no-renames', '--untracked-files=normal'];
  // Settings such as status.showStash add header rows.
  const rows = (await git.fields(status)).filter((row) => !row.startsWith('#'));
  const unnormalised: string[] = [];
  for (const row of rows) {
    const [, , blob, path] = MODIFIED.exec(row) ?? [];
    if (blob && path && (await isUnedited(git, path, blob))) unnormalised.push(path);
  }
  return { hasChanges: rows.length > unnormalised.length, unnormalised };
}

/** Whether the file holds the blob's own bytes, or those that a checkout makes of them. */
async function isUnedited(git: Git, path: string, blob: string): Promise<boolean> {
  const bytes = await readFile(join(git.dir, path)).catch(() => undefined);
  if (!bytes) return false;
  const hash = createHash(blob.length === 40 ? 'sha1' : 'sha256');
  if (hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === blob) return true;
  // With mixed line ends in the blob, a checkout writes CRLF throughout.
  const checkOut = ['cat-file', '--filters', `--path=${path}`, blob];
  return bytes.includes('\r\n') && (await git.run(checkOut)).stdout.equals(bytes);
}
