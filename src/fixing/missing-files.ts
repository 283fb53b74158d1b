import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MODE } from '../change/entries.js';
import type { Git } from '../change/git.js';

/** Why a test run was not a run of the whole suite. */
export interface Shortfall {
  readonly reason: string;
  readonly remedy: string;
}

/** The limit in Git LFS's specification. */
const LARGEST_POINTER = 1024;

/** What the checkout lacks of its commit. A suite can pass merely because its tests or their data are absent. */
export async function missingFiles(git: Git): Promise<Shortfall | undefined> {
  const entries = (await git.fields(['ls-files', '-z', '-t', '--stage'])).map((row) => {
    const [, tag, mode, path = ''] = /^(\S) (\d+) [^\t]+\t(.+)$/s.exec(row) ?? [];
    return { isSkipped: tag === 'S', mode, path };
  });
  const lacks = (...names: string[]): boolean => !existsSync(join(git.dir, ...names));

  const skipped = entries.find(({ isSkipped, path }) => isSkipped && lacks(path));
  if (skipped) {
    return {
      reason: `the checkout is sparse, and lacks ${skipped.path}`,
      remedy: 'Check out the whole repository',
    };
  }
  const submodule = entries.find(({ mode, path }) => mode === MODE.submodule && lacks(path, '.git'));
  if (submodule) {
    return {
      reason: `the submodule ${submodule.path} is not checked out`,
      remedy: 'Give actions/checkout `submodules: recursive`, or run `git submodule update --init`',
    };
  }
  const pointer = await findLfsPointer(git);
  if (pointer === undefined) return undefined;
  return {
    reason: `the Git LFS file ${pointer} is not downloaded`,
    remedy: 'Give actions/checkout `lfs: true`, or run `git lfs pull`',
  };
}

async function findLfsPointer(git: Git): Promise<string | undefined> {
  const env = { GIT_LITERAL_PATHSPECS: '0' };
  const listing = await git.text(['ls-files', '-z', '--', ':(attr:filter=lfs)'], { env });
  for (const path of listing.split('\0').slice(0, -1)) {
    const file = join(git.dir, path);
    const found = await stat(file).catch(() => undefined);
    if (!found?.isFile() || found.size >= LARGEST_POINTER) continue;
    if ((await readFile(file, 'latin1')).startsWith('version https://git-lfs.')) return path;
  }
  return undefined;
}
