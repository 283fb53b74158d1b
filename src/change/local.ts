import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { UserError } from '../system/errors.js';
import { withScratch } from '../system/files.js';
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

/** Commits that only we use get no name and no date, so that the same content gives the same commit. */
const NOBODY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'pr-debate'],
    [`GIT_${role}_EMAIL`, 'pr-debate@localhost'],
    [`GIT_${role}_DATE`, '@0 +0000'],
  ]),
);

/** A commit of the working tree with its new files, or of the index. No branch, file or index of the user's changes. */
export async function snapshot(git: Git, head: string, isStaged = false): Promise<string> {
  const { hasChanges, unnormalised } = await readStatus(git);
  if (!hasChanges) return head;
  return withScratch(async (folder) => {
    const env = { ...NOBODY, GIT_INDEX_FILE: join(folder, 'index') };
    const index = resolve(git.dir, await git.text(['rev-parse', '--git-path', 'index']));
    // Git trusts the time of a file unless the index is no newer, so the copy must keep the index's own.
    await cp(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    if (!isStaged) await git.text(['add', '--all'], { env });
    if (!isStaged && unnormalised.length > 0) {
      const reset = ['reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul', head];
      await git.text(reset, { env, input: unnormalised.join('\0') });
    }
    const tree = await git.text(['write-tree'], { env });
    if (tree === (await git.text(['rev-parse', `${head}^{tree}`]))) return head;
    return git.text(['commit-tree', tree, '-p', head, '-m', 'Uncommitted work'], { env });
  });
}

export interface NewFile {
  readonly path: string;
  readonly mode: string;
  readonly content: Buffer;
}

/** Builds a commit from objects alone: no hook runs, and nothing else in the checkout can slip in. */
export function commitFiles(
  git: Git,
  parent: string,
  files: readonly NewFile[],
  message: string,
  identity: Readonly<Record<string, string>> = NOBODY,
): Promise<string> {
  return withScratch(async (folder) => {
    const env = { ...identity, GIT_INDEX_FILE: join(folder, 'index') };
    await git.text(['read-tree', parent], { env });
    for (const { path, mode, content } of files) {
      const id = await git.text(['hash-object', '-w', '--stdin'], { input: content });
      await git.text(['update-index', '--add', '--cacheinfo', mode, id, path], { env });
    }
    const tree = await git.text(['write-tree'], { env });
    return git.text(['commit-tree', tree, '-p', parent], { env, input: `${message}\n` });
  });
}

const EDITED_MEANWHILE = 'a file that it edits has been changed meanwhile';

/** Makes a commit's edits in the working tree, all of them or none, and commits nothing. Returns why not. */
export async function editWorkingTree(git: Git, from: string, commit: string): Promise<string | undefined> {
  const script = 'git diff-tree -p --binary "$1" "$2" | git apply --whitespace=nowarn';
  return (await git.uninterrupted(script, [from, commit])).code === 0 ? undefined : EDITED_MEANWHILE;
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
    return code === 0
      ? undefined
      : stderr.includes('would be overwritten')
        ? EDITED_MEANWHILE
        : oneLine(stderr);
  };
}
