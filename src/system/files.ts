import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { decodeText } from './encoding.js';
import { UserError } from './errors.js';

/** A file that the user named, in whatever encoding it was saved. `what` introduces it in the refusal. */
export async function readText(path: string, what: string): Promise<string> {
  const bytes = await readFile(path).catch(() => {
    throw new UserError(`${what} ${path} cannot be read. Check the path.`);
  });
  return decodeText(bytes);
}

/** Writes each file at its path under the folder, and makes the folders on the way. */
export async function writeFiles(
  folder: string,
  files: Iterable<readonly [string, string | Buffer]>,
): Promise<void> {
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}
