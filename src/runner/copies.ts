import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import pLimit from 'p-limit';
import { Git } from '../change/git.js';
import { listFiles, MODE, type TreeFile } from '../change/trees.js';
import { writeFiles } from '../system/files.js';
import { memoize } from '../system/memo.js';
import { linkFiles, textOf } from '../system/paths.js';
import { addLfsFiles } from './lfs.js';

/** A commit's files in a folder of their own, with a git repository. */
export interface Copy {
  readonly tree: string;
  readonly paths: readonly string[];
  /** An `outdated-submodule` is checked out, but does not have the commit that is wanted. */
  readonly lacks: (readonly [kind: 'submodule' | 'outdated-submodule' | 'lfs', path: string])[];
}

/** `git describe` needs many commits, but few tools read their files. */
const MOST = { commits: 10_000, withFiles: 5 };
const SHA256_CONFIG = 'repositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n';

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
  private template: Promise<TreeFile[]> | undefined;
  /** Copies share their packs and their LFS files, so they take turns to write those. */
  private readonly inTurn = pLimit(1);
  private readonly packed: { commit: string; objects: string; packs: string }[] = [];
  private count = 0;

  private readonly submodule = memoize((path: string) => {
    const dir = join(this.git.dir, path);
    return new Copies(new Git(dir, [['safe.directory', dir]]), this.newPath(), this.withTags);
  });

  constructor(
    private readonly git: Git,
    private readonly scratch: string,
    /** A tag may have been put on an old commit long after. */
    private readonly withTags: boolean,
  ) {}

  async make(commit: string, tree = this.newPath()): Promise<Copy> {
    // A partial clone has a commit's objects only once its files have been written.
    const keys = [...(await this.git.config()).keys()];
    const [index, files] = [this.newPath(), await listFiles(this.git, commit)];
    const writing = this.writeTree(commit, files, tree, index);
    if (keys.some((key) => /\.(promisor|partialclone)$/.test(key))) await writing;
    await Promise.all([writing, this.inTurn(() => this.writeHistory(commit, tree))]);
    await rename(index, join(tree, '.git/index'));

    const paths = files.map(({ path }) => path);
    const hasAttributes = paths.some((path) => path.endsWith('.gitattributes'));
    const store = join(this.scratch, 'lfs');
    const pointers = hasAttributes ? await this.inTurn(addLfsFiles, this.git, tree, store) : [];
    const lacks: Copy['lacks'] = pointers.map((path) => ['lfs', path]);
    for (const file of files) {
      if (file.mode === MODE.submodule) lacks.push(...(await this.addSubmodule(file, tree)));
    }
    return { tree, paths, lacks };
  }

  private newPath(): string {
    return join(this.scratch, String(++this.count));
  }

  private async writeTree(commit: string, files: TreeFile[], tree: string, index: string): Promise<void> {
    const template = join(this.scratch, 'template');
    const plain = files.filter(({ mode }) => mode === MODE.plain || mode === MODE.executable);
    this.template ??= this.checkOut(commit, template, `${template}.index`).then(() => plain);
    const paths = (await this.template).map(({ path }) => path);
    linkFiles(paths, template, tree);
    await copyFile(`${template}.index`, index);
    await this.checkOut(commit, tree, index);
  }

  private async checkOut(commit: string, tree: string, index: string): Promise<void> {
    await mkdir(tree, { recursive: true });
    // A filter could download a file, or decrypt a secret.
    const filters = [...(await this.git.config()).keys()].filter((key) => key.startsWith('filter.'));
    const git = this.git.with([...SETTINGS, ...filters.map((key) => [key, ''] as const)]);
    const env = { GIT_INDEX_FILE: index, GIT_WORK_TREE: tree };
    // Unlike checkout-index and archive, read-tree fetches a partial clone's missing files in one request.
    await git.text(['read-tree', '-u', '--reset', commit], { env });
  }

  private async addSubmodule({ path, id }: TreeFile, tree: string): Promise<Copy['lacks']> {
    if (!existsSync(join(this.git.dir, path, '.git'))) return [['submodule', path]];
    const copies = this.submodule(path);
    if (!(await copies.git.commit(id))) return [['outdated-submodule', path]];
    const { lacks } = await copies.make(id, join(tree, path));
    return lacks.map(([kind, inner]) => [kind, `${path}/${inner}`]);
  }

  /** Writes a `.git` with the commit and earlier ones, and none of the checkout's remotes or settings. */
  private async writeHistory(commit: string, tree: string): Promise<void> {
    const rows = await this.rows('rev-list', '--parents', `--max-count=${MOST.commits}`, commit);
    const commits = new Set(rows.map(([id]) => id));
    const format = '--format=%(objectname) %(refname) %(*objectname)';
    const allTags = this.withTags ? await this.rows('for-each-ref', format, 'refs/tags') : [];
    const tags = allTags.filter(([id, , target]) => commits.has(target || id));
    await this.pack(commit, new Set([...commits, ...tags.map(([id]) => id)]), join(tree, '.git/objects'));

    const cutOff = textOf(join(await this.git.folder(), 'shallow')) ?? '';
    const shallow = rows.filter((row) => cutOff.includes(row[0]) || row.some((id) => !commits.has(id)));
    const hash = commit.length > 40 ? SHA256_CONFIG : '';
    const autocrlf = (await this.git.config()).get('core.autocrlf') ?? 'false';
    await mkdir(join(tree, '.git/refs'));
    await writeFiles(join(tree, '.git'), [
      ['HEAD', `${commit}\n`],
      ['config', `[core]\ncheckStat = minimal\ntrustctime = false\nautocrlf = ${autocrlf}\n${hash}`],
      ['packed-refs', tags.map(([id, name = '']) => `${id} ${name}\n`).join('')],
      ...(shallow.length > 0 ? [['shallow', shallow.map(([id]) => `${id}\n`).join('')] as const] : []),
    ]);
  }

  /** Packs these commits and tags, and the latest commits' files. An ancestor's copy has most of those already. */
  private async pack(commit: string, ids: ReadonlySet<string>, objects: string): Promise<void> {
    const packs = join(objects, 'pack');
    await mkdir(packs, { recursive: true });
    const ancestor = this.packed.findLast((copy) => ids.has(copy.commit));
    if (ancestor) linkFiles(await readdir(ancestor.packs), ancestor.packs, packs);
    const listing = ['rev-list', '--objects', '--no-object-names', '--missing=allow-any'];
    const range = ancestor ? `${ancestor.commit}..${commit}` : commit;
    const files = await this.rows(...listing, `--max-count=${MOST.withFiles}`, range);
    // Objects are read much more quickly from an earlier pack than from loose files.
    const sources = [this.packed[0]?.objects ?? [], join(await this.git.folder(), 'objects')].flat();
    const alternates = sources.map((path) => JSON.stringify(path)).join(delimiter);
    await this.git.text(['pack-objects', '--quiet', '--window=0', '--compression=1', join(packs, 'pack')], {
      input: [...ids, ...files.flat(), ''].join('\n'),
      // Git builds a pack in its own object folder, which must not be the checkout's.
      env: { GIT_OBJECT_DIRECTORY: objects, GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates },
    });
    this.packed.push({ commit, objects, packs });
  }

  /** The words of each line that git prints. */
  private async rows(...args: string[]): Promise<[string, ...string[]][]> {
    const lines = (await this.git.text(args)).split('\n').filter(Boolean);
    return lines.map((line) => line.split(' ') as [string, ...string[]]);
  }
}
