import { posix } from 'node:path';
import { MODE } from '../../change/entries.js';
import type { Git } from '../../change/git.js';
import { listFiles } from '../../change/trees.js';
import { decodeLines, withoutBom } from '../../system/encoding.js';
import { unique } from '../../system/lists.js';
import { memoize } from '../../system/memo.js';

const LARGEST_FILE = 1024 * 1024;
const MOST_LINKS_IN_A_ROW = 3;

export interface RuleFile {
  readonly name: string;
  /** The same for every name of one text. */
  readonly id: string;
  readonly text: string;
}

interface Found {
  readonly id: string;
  readonly type: string;
  readonly size: number;
}

/** Reads one commit from git's objects. Links are followed inside it, and nothing outside it can be reached. */
export class RuleTree {
  /** The names that are links which lead nowhere, or out of the repository. */
  readonly brokenLinks = new Set<string>();
  private readonly known = new Map<string, Found | undefined>();
  private readonly texts = new Map<string, string>();

  constructor(
    private readonly git: Git,
    private readonly commit: string,
  ) {}

  /** Those of the names that are files. */
  async files(names: readonly string[]): Promise<Map<string, RuleFile>> {
    const blobs = [...(await this.find(names))].filter(([, { type }]) => type === 'blob');
    const unread = blobs.map(([, found]) => found).filter(({ id }) => !this.texts.has(id));
    const read = await this.git.contents.lookUp(
      unread.flatMap(({ id, size }) => (size > LARGEST_FILE ? [] : id)),
    );
    for (const { id } of unread) {
      const bytes = read.get(id)?.bytes ?? (await this.git.blob(id, LARGEST_FILE));
      this.texts.set(id, bytes ? withoutBom(decodeLines(bytes)) : '');
    }
    return new Map(blobs.map(([name, { id }]) => [name, { name, id, text: this.texts.get(id) ?? '' }]));
  }

  /** The names of all that is under a folder, also through links to other folders. */
  async list(folder: string, above: readonly string[] = []): Promise<string[]> {
    const tree = (await this.find([folder])).get(folder);
    if (tree?.type !== 'tree' || above.includes(tree.id) || above.length > MOST_LINKS_IN_A_ROW) return [];
    const entries = await listFiles(this.git, tree.id);
    const names = entries.map(({ path }) => `${folder}/${path}`);
    const links = names.filter((_, i) => entries[i]?.mode === MODE.symlink);
    await this.find(links);
    for (const link of links) names.push(...(await this.list(link, [...above, tree.id])));
    return names;
  }

  /** Every file and folder. */
  async allNames(): Promise<Set<string>> {
    return new Set(await this.git.fields(['ls-tree', '-r', '-t', '-z', '--name-only', this.commit]));
  }

  /** Where a link leads. Of any other file, its own name. */
  readonly target = memoize(async (name: string): Promise<string> => {
    const [row = ''] = await this.git.fields(['ls-tree', '-z', this.commit, '--', name]);
    const link = row.startsWith(MODE.symlink) && (await this.git.blob(`${this.commit}:${name}`));
    return link ? posix.join(posix.dirname(name), link.toString()) : name;
  });

  /** Looks many names up at once. */
  async find(names: readonly string[]): Promise<Map<string, Found>> {
    const wanted = unique(names).filter((name) => !this.known.has(name) && !/^\.\.?(\/|$)/.test(name));
    const atCommit = (name: string): string => `${this.commit}:${name}`;
    const objects = await this.git.headers.lookUp(wanted.map(atCommit));
    for (const name of wanted) {
      const { id, type = '', size = 0 } = objects.get(atCommit(name)) ?? {};
      if (['symlink', 'dangling', 'loop'].includes(type)) this.brokenLinks.add(name);
      this.known.set(name, id === undefined ? undefined : { id, type, size });
    }
    return new Map(
      names.flatMap((name) => {
        const found = this.known.get(name);
        return found ? [[name, found] as const] : [];
      }),
    );
  }
}
