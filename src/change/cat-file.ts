/** `id` is missing for a link that git could not follow. `bytes` is empty unless contents were asked for. */
type GitObject = Readonly<{ id?: string; type: string; size: number; bytes: Buffer }>;

const HEADER = /^(?:([\da-f]+) )?(\w+) (\d+)\n$/;

/** Looks many objects up with one `git cat-file`. */
export class CatFile {
  constructor(
    private readonly run: (input: string) => Promise<Buffer>,
    private readonly hasContents: boolean,
  ) {}

  /** By name, or by path in a commit. It leaves out what is missing, is not one line, or leads out of the repository. */
  async lookUp(names: readonly string[], commit?: string): Promise<Map<string, GitObject>> {
    const asked = names.filter((name) => !/[\r\n\0]|^\.\.?\/?$|^\.\.\//.test(name));
    const objects = new Map<string, GitObject>();
    if (asked.length === 0) return objects;
    let rest = await this.run(asked.map((name) => `${commit ? `${commit}:` : ''}${name}\n`).join(''));
    for (const name of asked) {
      const start = rest.indexOf('\n') + 1;
      const [, id, type, size] = HEADER.exec(rest.toString('utf8', 0, start)) ?? [];
      // A link that git could not follow always has a body: the path at which it gave up.
      const end = type && (this.hasContents || !id) ? start + Number(size) + 1 : start;
      if (type) objects.set(name, { id, type, size: Number(size), bytes: rest.subarray(start, end - 1) });
      rest = rest.subarray(end);
    }
    return objects;
  }
}
