import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runProgram, sh } from './process.js';

/** Lends an empty private folder, and removes it afterwards. */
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
