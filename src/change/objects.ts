export interface GitObject {
  /** Undefined for a link that git could not follow. `type` then says why. */
  readonly id?: string;
  readonly type: string;
  readonly size: number;
  /** Empty unless contents were asked for. */
  readonly bytes: Buffer;
}

/** Reads what `cat-file --batch` or `--batch-check` answered to these names. What is missing is left out. */
export function parseObjects(
  answer: Buffer,
  names: readonly string[],
  hasContents: boolean,
): Map<string, GitObject> {
  const objects = new Map<string, GitObject>();
  let offset = 0;
  for (const name of names) {
    const end = answer.indexOf('\n', offset);
    const [, id, type, size] =
      /^(?:([\da-f]+) )?(\w+) (\d+)$/.exec(answer.toString('utf8', offset, end)) ?? [];
    offset = end + 1;
    if (type === undefined) continue;
    // A link that git could not follow always has a body: the path at which it gave up.
    const hasBody = hasContents || id === undefined;
    const bytes = answer.subarray(offset, offset + (hasBody ? Number(size) : 0));
    if (hasBody) offset += bytes.length + 1;
    objects.set(name, { id, type, size: Number(size), bytes });
  }
  return objects;
}
