import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { MODE } from '../change/entries.js';
import { Git } from '../change/git.js';
import { listFiles, type TreeFile } from '../change/trees.js';
import { memoize } from '../system/memo.js';
import { History } from './history.js';
import { addLfsFiles } from './lfs.js';
import { linkFiles } from './paths.js';

/** A commit's files in a folder of their own, with a git repository. */
export interface Copy {
  readonly commit: string;
  readonly tree: string;
  readonly paths: readonly string[];
  readonly lacks: readonly Lack[];
}

export interface Lack {
  readonly path: string;
  /** An `outdated-submodule` is checked out, but does not have the commit that is wanted. */
  readonly kind: 'submodule' | 'outdated-submodule' | 'lfs';
}

const SETTINGS = [
  ['core.sparseCheckout', 'false'],
  ['index.sparse', 'false'],
  ['core.splitIndex', 'false'],
  // A hard link changes a file's ctime, and git would then write it again.
  ['core.checkStat', 'minimal'],
  ['core.trustctime', 'false'],
  ['checkout.workers', '0'],
] as const;

/**
 * Makes copies of one repository's commits, using neither the checkout's files nor its index. The first commit is
 * written out once. Each copy starts as hard links to that, and git then replaces the files that differ.
 */
export class Copies {
  private template: Promise<string[]> | undefined;
  private readonly history: History;
  /** One at a time, since copies share what is stored. */
  private readonly lfsTurn = pLimit(1);
  private count = 0;

  private readonly submodule = memoize((path: string) => {
    const dir = join(this.git.dir, path);
    return new Copies(new Git(dir, [['safe.directory', dir]]), this.newFolder(), this.withTags);
  });

  constructor(
    private readonly git: Git,
    private readonly scratch: string,
    private readonly withTags: boolean,
  ) {
    this.history = new History(git, withTags);
  }

  async make(commit: string, tree = this.newFolder()): Promise<Copy> {
    // A partial clone has a commit's objects only once its files have been written.
    const keys = [...(await this.git.config()).keys()];
    const isPartial = keys.some((key) => /\.(promisor|partialclone)$/.test(key));
    const index = this.newFolder();
    const writingFiles = this.writeFiles(commit, tree, index);
    if (isPartial) await writingFiles;
    const writingHistory = this.history.write(commit, tree);
    const [files] = await Promise.all([listFiles(this.git, commit), writingFiles, writingHistory]);
    await rename(index, join(tree, '.git/index'));

    const hasAttributes = files.some(({ path }) => path.endsWith('.gitattributes'));
    const store = join(this.scratch, 'lfs');
    const pointers = hasAttributes ? await this.lfsTurn(addLfsFiles, this.git, tree, store) : [];
    const lacks = pointers.map((path): Lack => ({ path, kind: 'lfs' }));
    for (const file of files.filter(({ mode }) => mode === MODE.submodule)) {
      lacks.push(...(await this.addSubmodule(file, tree)));
    }
    return { commit, tree, paths: files.map(({ path }) => path), lacks };
  }

  private async writeFiles(commit: string, tree: string, index: string): Promise<void> {
    const template = join(this.scratch, 'template');
    linkFiles(await (this.template ??= this.writeTemplate(commit, template)), template, tree);
    await copyFile(`${template}.index`, index);
    await this.checkOut(commit, tree, index);
  }

  private newFolder(): string {
    return join(this.scratch, String(++this.count));
  }

  /** Returns the paths of its plain files. */
  private async writeTemplate(commit: string, tree: string): Promise<string[]> {
    await mkdir(tree, { recursive: true });
    const writing = this.checkOut(commit, tree, `${tree}.index`);
    const [files] = await Promise.all([listFiles(this.git, commit), writing]);
    return files.flatMap(({ path, mode }) => (mode === MODE.plain || mode === MODE.executable ? path : []));
  }

  private async checkOut(commit: string, tree: string, index: string): Promise<void> {
    // A filter could download a file, or decrypt a secret.
    const filters = [...(await this.git.config()).keys()].filter((key) => key.startsWith('filter.'));
    const git = this.git.with([...SETTINGS, ...filters.map((key) => [key, ''] as const)]);
    const env = { GIT_INDEX_FILE: index, GIT_WORK_TREE: tree };
    // Unlike checkout-index and archive, read-tree fetches a partial clone's missing files in one request.
    await git.text(['read-tree', '-u', '--reset', commit], { env });
  }

  private async addSubmodule({ path, id }: TreeFile, tree: string): Promise<Lack[]> {
    if (!existsSync(join(this.git.dir, path, '.git'))) return [{ path, kind: 'submodule' }];
    const copies = this.submodule(path);
    if (!(await copies.git.commit(id))) return [{ path, kind: 'outdated-submodule' }];
    const { lacks } = await copies.make(id, join(tree, path));
    return lacks.map((lack) => ({ ...lack, path: `${path}/${lack.path}` }));
  }
}
