import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { decodeText } from './encoding.js';
import { UserError } from './errors.js';
import { runProgram, sh } from './process.js';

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

/** `a/b/c` gives `a`, `a/b` and `a/b/c`. */
export function stepsTo(path: string): string[] {
  return path.split('/').map((_, i, names) => names.slice(0, i + 1).join('/'));
}

/** Calls `use` with an empty private folder, and removes the folder afterwards. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await makeScratch();
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** An empty private folder, which the caller must remove. */
export function makeScratch(): Promise<string> {
  return mkdtemp(join(tmpdir(), 'pr-debate-'));
}

/** For a large folder: it is several times as quick as Node's own way, and copes with read-only folders. */
export async function removeTree(folder: string): Promise<void> {
  const script = 'rm -rf "$1" || { chmod -R u+rwx "$1"; rm -rf "$1"; }';
  // What is left in the temporary folder is no reason to fail a review.
  await runProgram([...sh(script), folder]).catch(() => undefined);
}
