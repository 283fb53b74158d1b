import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { chmod, constants, cp, link, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Git } from '../change/git.js';
import { entryAt, textOf } from '../system/paths.js';

/** The limit in Git LFS's specification. */
const LARGEST_POINTER = 1024;
const POINTER = /^version https:\/\/git-lfs\.[^]*?^oid sha256:([\da-f]{64})$/m;

/**
 * Puts each Git LFS file that the checkout has downloaded in place of its pointer in a copy, and returns the paths that
 * are still pointers. Copies share the files in `store`. Nothing is downloaded here, and git-lfs is not needed.
 */
export async function addLfsFiles(checkout: Git, tree: string, store: string): Promise<string[]> {
  const copy = new Git(tree);
  const env = { GIT_LITERAL_PATHSPECS: '0' };
  const gitDir = await checkout.folder();
  const [filled, lacking]: [string[], string[]] = [[], []];
  for (const path of await copy.fields(['ls-files', '-z', '--', ':(attr:filter=lfs)'], { env })) {
    const entry = entryAt(join(tree, path));
    if (!entry?.isFile() || entry.size >= LARGEST_POINTER) continue;
    const oid = POINTER.exec(textOf(join(tree, path)) ?? '')?.[1];
    if (oid === undefined) continue;
    const kept = join(store, oid);
    const stored = join(gitDir, 'lfs/objects', oid.slice(0, 2), oid.slice(2, 4), oid);
    for (const source of [stored, join(checkout.dir, path)]) {
      // The pointer is the pull request's, so a file is taken only if its content has that hash.
      if (entryAt(kept) || !entryAt(source)?.isFile() || (await hashOf(source)) !== oid) continue;
      await cp(source, kept, { mode: constants.COPYFILE_FICLONE });
      await chmod(kept, entry.mode);
    }
    (entryAt(kept) ? filled : lacking).push(path);
    if (!entryAt(kept)) continue;
    await rm(join(tree, path));
    await link(kept, join(tree, path));
  }
  // The copy has no filter, so git would call them modified.
  const input = filled.map((path) => `${path}\0`).join('');
  if (input) await copy.text(['update-index', '--assume-unchanged', '-z', '--stdin'], { input });
  return lacking;
}

async function hashOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}
