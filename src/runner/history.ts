import { mkdir, readdir } from 'node:fs/promises';
import { delimiter, join, resolve } from 'node:path';
import pLimit from 'p-limit';
import type { Git } from '../change/git.js';
import { writeFiles } from '../system/files.js';
import { linkFiles, textOf } from './paths.js';

/** `git describe` needs many commits, but few tools read their files. */
const MOST = { commits: 10_000, withFiles: 5 };

/** Gives each copy a repository with its commit and earlier ones, and none of the checkout's remotes or settings. */
export class History {
  /** One at a time, since each can use the packs of those before. */
  private readonly turn = pLimit(1);
  private readonly written: { commit: string; objects: string; packs: string }[] = [];

  constructor(
    private readonly git: Git,
    /** A tag may have been put on an old commit long after. */
    private readonly withTags: boolean,
  ) {}

  /** Writes `.git` into the folder. */
  write(commit: string, tree: string): Promise<void> {
    return this.turn(async () => {
      const rows = await this.lines('rev-list', '--parents', `--max-count=${MOST.commits}`, commit);
      const parents = new Map(rows.map((row) => row.split(' ')).map(([id = '', ...others]) => [id, others]));
      const tags = (await this.tags()).filter(({ target }) => parents.has(target));
      const ids = new Set([...parents.keys(), ...tags.map(({ id }) => id)]);
      await this.pack(commit, ids, join(tree, '.git/objects'));

      const cutOff = textOf(await this.pathOf('shallow')) ?? '';
      const shallow = [...parents].filter(
        ([id, ids]) => cutOff.includes(id) || ids.some((each) => !parents.has(each)),
      );
      const format =
        commit.length === 40 ? '' : 'repositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n';
      const autocrlf = (await this.git.config()).get('core.autocrlf') ?? 'false';
      await mkdir(join(tree, '.git/refs'));
      await writeFiles(join(tree, '.git'), [
        ['HEAD', `${commit}\n`],
        ['config', `[core]\ncheckStat = minimal\ntrustctime = false\nautocrlf = ${autocrlf}\n${format}`],
        ['packed-refs', tags.map(({ id, name }) => `${id} ${name}\n`).join('')],
        ...(shallow.length > 0 ? [['shallow', shallow.map(([id]) => `${id}\n`).join('')] as const] : []),
      ]);
    });
  }

  /** Packs these commits and tags, and the latest commits' files. An ancestor's copy has most of those already. */
  private async pack(commit: string, ids: ReadonlySet<string>, objects: string): Promise<void> {
    const packs = join(objects, 'pack');
    await mkdir(packs, { recursive: true });
    const ancestor = this.written.findLast((copy) => ids.has(copy.commit));
    if (ancestor) linkFiles(await readdir(ancestor.packs), ancestor.packs, packs);
    const listing = ['rev-list', '--objects', '--no-object-names', '--missing=allow-any'];
    const range = ancestor ? `${ancestor.commit}..${commit}` : commit;
    const files = await this.lines(...listing, `--max-count=${MOST.withFiles}`, range);
    // Objects are read much more quickly from an earlier pack than from loose files.
    const sources = [...this.written.slice(0, 1).map((copy) => copy.objects), await this.pathOf('objects')];
    await this.git.text(['pack-objects', '--quiet', '--window=0', '--compression=1', join(packs, 'pack')], {
      input: [...ids, ...files, ''].join('\n'),
      // Git builds a pack in its own object folder, which must not be the checkout's.
      env: {
        GIT_OBJECT_DIRECTORY: objects,
        GIT_ALTERNATE_OBJECT_DIRECTORIES: sources.map((path) => JSON.stringify(path)).join(delimiter),
      },
    });
    this.written.push({ commit, objects, packs });
  }

  private async tags(): Promise<{ id: string; name: string; target: string }[]> {
    const format = '--format=%(objectname) %(refname) %(*objectname)';
    const rows = this.withTags ? await this.lines('for-each-ref', format, 'refs/tags') : [];
    const fields = rows.map((row) => row.split(' '));
    return fields.map(([id = '', name = '', target]) => ({ id, name, target: target || id }));
  }

  private async pathOf(name: string): Promise<string> {
    return resolve(this.git.dir, await this.git.text(['rev-parse', '--git-path', name]));
  }

  private async lines(...args: string[]): Promise<string[]> {
    return (await this.git.text(args)).split('\n').filter(Boolean);
  }
}
