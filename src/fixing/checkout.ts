import { readFile, rm, rmdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Git } from '../change/git.js';
import { foldersAbove } from '../change/kinds.js';
import { currentBranch, hasUncommittedEdits, moveCheckout } from '../change/local.js';
import { unique } from '../system/lists.js';

export const DIRTY = 'the checkout has changes to tracked files';

/** Moves the checkout to a commit while `use` runs, with its ignored files, and then puts it back as it was found. */
export async function withCheckoutAt<T>(git: Git, commit: string, use: () => Promise<T>): Promise<T> {
  if (await hasUncommittedEdits(git)) throw new Error(DIRTY);
  const branch = await currentBranch(git);
  const home = branch === undefined ? ['--detach', await git.text(['rev-parse', 'HEAD'])] : [branch];

  // Without force: git refuses sooner than overwrite a file that it does not track.
  await moveCheckout(git, ['checkout', '--quiet', '--no-overwrite-ignore', '--detach'], commit);
  let untracked: ReadonlySet<string> | undefined;
  try {
    untracked = new Set([...(await untrackedPaths(git)), ...(await untrackedPaths(git, '--directory'))]);
    return await withoutCredentials(git, use);
  } finally {
    await git.text(['checkout', '--quiet', '--force', '--detach', commit]);
    if (untracked) await removeNewFiles(git, untracked);
    await git.text(['checkout', '--quiet', '--force', ...home, '--']);
  }
}

function untrackedPaths(git: Git, ...options: string[]): Promise<string[]> {
  return git.fields(['ls-files', '-z', '--others', '--exclude-standard', ...options]);
}

async function removeNewFiles(git: Git, before: ReadonlySet<string>): Promise<void> {
  for (const path of (await untrackedPaths(git)).filter((found) => !before.has(found))) {
    await rm(join(git.dir, path), { force: true, recursive: true });
    const folders = foldersAbove(path).slice(1);
    if (folders.some((folder) => before.has(folder))) continue;
    // rmdir fails on a folder that still holds something.
    for (const folder of folders.reverse()) await rmdir(join(git.dir, folder)).catch(() => undefined);
  }
}

/**
 * actions/checkout leaves a token in .git/config, in a file included from it, or in a submodule's. Writing
 * the files back afterwards also undoes whatever the tests did to git's settings.
 */
async function withoutCredentials<T>(git: Git, use: () => Promise<T>): Promise<T> {
  const list = 'git config --local --includes --show-origin --name-only --list';
  const [own, nested = ''] = await Promise.all([
    git.text(list.split(' ').slice(1)),
    git.maybe(['submodule', '--quiet', 'foreach', '--recursive', list]),
  ]);
  const files = unique(
    [...`${own}\n${nested}`.matchAll(/^file:(.+)\t/gm)].map(([, file = '']) => resolve(git.dir, file)),
  );
  const saved = await Promise.all(
    files.map(async (file) => ({ file, text: await readFile(file, 'latin1') })),
  );
  try {
    for (const { file, text } of saved) {
      const scrubbed = text.replace(/^\s*extraheader\s*=.*$|(?<=https?:\/\/)[^/@\s]+@/gim, '');
      if (scrubbed !== text) await writeFile(file, scrubbed, 'latin1');
    }
    return await use();
  } finally {
    for (const { file, text } of saved) {
      if ((await readFile(file, 'latin1').catch(() => '')) !== text) await writeFile(file, text, 'latin1');
    }
  }
}
