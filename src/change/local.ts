import { copyFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { UserError } from '../system/errors.js';
import { withScratch } from '../system/scratch.js';
import { oneLine } from '../system/text.js';
import { Git } from './git.js';
import { BRANCH_MOVED } from './remote.js';
import { readStatus } from './status.js';
import { pathsChangedBetween } from './trees.js';

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

export async function openLocal(folder: string): Promise<Git> {
  const top = await new Git(folder).maybe(['rev-parse', '--show-toplevel']);
  if (top === undefined) {
    throw new UserError('This folder is not in a git repository. Run pr-debate inside one.');
  }
  return new Git(top);
}

/** The commit that `--base` names, or else the tip of the default branch. */
export async function findBase(
  git: Git,
  named: string | undefined,
): Promise<{ name: string; commit: string }> {
  for (const name of named === undefined ? DEFAULT_BRANCHES : [named, `origin/${named}`]) {
    const commit = await git.commit(name);
    if (commit !== undefined) return { name, commit };
  }
  throw new UserError(
    named === undefined
      ? 'No default branch was found. Name the branch to compare with: --base BRANCH.'
      : `--base ${named} names no commit. Check the spelling, or fetch it.`,
  );
}

export async function localMergeBase(git: Git, base: string, head: string): Promise<string> {
  const commit = await git.maybe(['merge-base', base, head]);
  if (commit !== undefined) return commit;
  throw new UserError(
    'The branch shares no history with its base. In a shallow clone, run `git fetch --unshallow`.',
  );
}

export async function currentBranch(git: Git): Promise<string | undefined> {
  // Not --short, which gives `heads/NAME` when a tag has the same name.
  return (await git.maybe(['symbolic-ref', '--quiet', 'HEAD']))?.replace('refs/heads/', '');
}

/** Edits, or new files that are not ignored. */
export async function hasUncommittedWork(git: Git): Promise<boolean> {
  return (await readStatus(git)).hasChanges;
}

/** A commit of the working tree, new files included. No branch, file or index of the user's changes. */
export async function snapshot(git: Git, head: string): Promise<string> {
  const { hasChanges, unnormalised } = await readStatus(git);
  if (!hasChanges) return head;
  return withScratch(async (folder) => {
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    await copyFile(
      resolve(git.dir, await git.text(['rev-parse', '--git-path', 'index'])),
      env.GIT_INDEX_FILE,
    );
    await git.text(['add', '--all'], { env });
    if (unnormalised.length > 0) {
      const reset = ['reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul', head];
      await git.text(reset, { env, input: unnormalised.join('\0') });
    }
    const tree = await git.text(['write-tree'], { env });
    const identity = ['-c', 'user.name=pr-debate', '-c', 'user.email=pr-debate@localhost'];
    return git.text([...identity, 'commit-tree', tree, '-p', head, '-m', 'Uncommitted work']);
  });
}

/**
 * Git refuses to replace a file that looks edited but not one that is missing, so the unedited files that are in its
 * way are removed first.
 */
const FAST_FORWARD = `commit=$1; shift
rm -f -- "$@"
git merge --quiet --ff-only --no-autostash --no-overwrite-ignore "$commit" && exit
git checkout-index --quiet -- "$@"
exit 1`;

/**
 * Moves the branch that is checked out now forward, if it is then still checked out and at `from`. Whatever else
 * has changed in the checkout stays. The function that it gives returns why not, when the branch did not move.
 */
export async function branchMover(
  git: Git,
): Promise<(from: string, commit: string) => Promise<string | undefined>> {
  const branch = await currentBranch(git);
  return async (from, commit) => {
    const [{ unnormalised }, changed] = await Promise.all([
      readStatus(git),
      pathsChangedBetween(git, from, commit),
    ]);
    if ((await git.commit('HEAD')) !== from || (await currentBranch(git)) !== branch) return BRANCH_MOVED;
    const inTheWay = unnormalised.filter((path) => changed.includes(path));
    const { code, stderr } = await git.uninterrupted(FAST_FORWARD, [commit, ...inTheWay]);
    return code === 0 ? undefined : oneLine(stderr);
  };
}
