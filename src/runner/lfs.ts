import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { chmod, constants, copyFile, link, mkdir, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Git } from '../change/git.js';
import type { TreeFile } from '../change/trees.js';
import { lazy } from '../system/memo.js';
import { entryAt } from './paths.js';

/** The limit in Git LFS's specification. */
const LARGEST_POINTER = 1024;
const POINTER = /^version https:\/\/git-lfs\.[^]*?^oid sha256:([\da-f]{64})$/m;

/** The Git LFS files that the checkout has downloaded. Nothing is downloaded here, and git-lfs is not needed. */
export class LfsFiles {
  private readonly kept = new Map<string, Promise<string | undefined>>();
  private readonly store = lazy(async () =>
    resolve(this.git.dir, await this.git.text(['rev-parse', '--git-common-dir']), 'lfs/objects'),
  );

  constructor(
    private readonly git: Git,
    private readonly scratch: string,
  ) {}

  /** Puts each file in place of its pointer in a copy, and returns the paths that are still pointers. */
  async fillIn(tree: string, files: readonly TreeFile[]): Promise<string[]> {
    if (!files.some(({ path }) => path.endsWith('.gitattributes'))) return [];
    const copy = new Git(tree);
    const env = { GIT_LITERAL_PATHSPECS: '0' };
    const [filled, lacking]: [string[], string[]] = [[], []];
    for (const path of await copy.fields(['ls-files', '-z', '--', ':(attr:filter=lfs)'], { env })) {
      const entry = entryAt(join(tree, path));
      if (!entry?.isFile() || entry.size >= LARGEST_POINTER) continue;
      const oid = POINTER.exec(await readFile(join(tree, path), 'latin1'))?.[1];
      if (oid === undefined) continue;
      if (!this.kept.has(oid)) this.kept.set(oid, this.keep(oid, path, entry.mode));
      const content = await this.kept.get(oid);
      (content === undefined ? lacking : filled).push(path);
      if (content === undefined) continue;
      await rm(join(tree, path));
      await link(content, join(tree, path));
    }
    // The copy has no filter, so git would call them modified.
    const input = filled.map((path) => `${path}\0`).join('');
    if (input) await copy.text(['update-index', '--assume-unchanged', '-z', '--stdin'], { input });
    return lacking;
  }

  /** The pointer is the pull request's, so a file is taken only if its content has that hash. */
  private async keep(oid: string, path: string, mode: number): Promise<string | undefined> {
    const stored = join(await this.store(), oid.slice(0, 2), oid.slice(2, 4), oid);
    for (const source of [stored, join(this.git.dir, path)].filter((file) => entryAt(file)?.isFile())) {
      const hash = createHash('sha256');
      await pipeline(createReadStream(source), hash);
      if (hash.digest('hex') !== oid) continue;
      const file = join(this.scratch, oid);
      await mkdir(this.scratch, { recursive: true });
      await copyFile(source, file, constants.COPYFILE_FICLONE);
      await chmod(file, mode);
      return file;
    }
    return undefined;
  }
}
