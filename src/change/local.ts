import { createHash } from 'node:crypto';
import { cp, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { UserError } from '../system/errors.js';
import { withScratch } from '../system/files.js';
import { oneLine } from '../system/text.js';
import { Git, type Author } from './git.js';
import { BRANCH_MOVED } from './remote.js';
import { pathsChangedBetween } from './trees.js';

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

export async function openLocal(): Promise<Git> {
  const top = await new Git(process.cwd()).maybe(['rev-parse', '--show-toplevel']);
  if (top === undefined) {
    throw new UserError('This folder is not in a git repository. Run pr-debate inside one.');
  }
  return new Git(top);
}

export interface LocalBase {
  readonly name: string;
  readonly commit: string;
  /** The branch or tag that it is. Empty for a name such as `HEAD~1`. */
  readonly ref: string;
}

/** The commit that `--base` names, or else the tip of the default branch. */
export async function findBase(git: Git, named: string | undefined): Promise<LocalBase> {
  for (const name of named === undefined ? DEFAULT_BRANCHES : [named, `origin/${named}`]) {
    const commit = await git.commit(name);
    if (commit === undefined) continue;
    const ref = await git.text(['rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', name]);
    return { name: name === 'origin/HEAD' ? ref.replace('refs/remotes/', '') : name, commit, ref };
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

export async function headCommit(git: Git, revision = 'HEAD'): Promise<string> {
  const commit = await git.commit(revision);
  if (commit === undefined) throw new UserError('This branch has no commits yet. Make one first.');
  return commit;
}

export async function userOf(git: Git): Promise<Author | undefined> {
  const config = await git.config();
  const [name, email] = [config.get('user.name'), config.get('user.email')];
  return name && email ? { name, email } : undefined;
}

export async function branchAt(git: Git, commit: string): Promise<string | undefined> {
  const options = ['--count=1', '--format=%(refname:lstrip=2)', `--points-at=${commit}`];
  return (await git.text(['for-each-ref', ...options, 'refs/heads'])) || undefined;
}

export async function currentBranch(git: Git): Promise<string | undefined> {
  // Not --short, which gives `heads/NAME` when a tag has the same name.
  return (await git.maybe(['symbolic-ref', '--quiet', 'HEAD']))?.replace('refs/heads/', '');
}

/** Commits that only we use get a fixed name and date, so that the same content gives the same commit. */
const FIXED_IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'pr-debate'],
    [`GIT_${role}_EMAIL`, 'pr-debate@localhost'],
    [`GIT_${role}_DATE`, '@0 +0000'],
  ]),
);

/** A commit of the working tree with its new files, or of the index. No branch, file or index of the user's changes. */
export async function workingTreeCommit(git: Git, head: string, isStaged = false): Promise<string> {
  const { hasChanges, unnormalised } = await readStatus(git);
  if (!hasChanges) return head;
  return withScratch(async (folder) => {
    const env = { ...FIXED_IDENTITY, GIT_INDEX_FILE: join(folder, 'index') };
    const index = resolve(git.dir, await git.text(['rev-parse', '--git-path', 'index']));
    // Git re-reads only the files that are as new as the index, so a newer copy of the index could miss an edit.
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
  identity: Readonly<Record<string, string>> = FIXED_IDENTITY,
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

/** Returns why not, when the branch did not move. */
type MoveBranch = (from: string, commit: string) => Promise<string | undefined>;

/** Fast-forwards the branch that is checked out now, if it is then still checked out and at `from`. Other edits stay. */
export async function branchMover(git: Git): Promise<MoveBranch> {
  const branch = await currentBranch(git);
  return async (from, commit) => {
    const { unnormalised } = await readStatus(git);
    const changed = await pathsChangedBetween(git, from, commit);
    if ((await git.commit('HEAD')) !== from || (await currentBranch(git)) !== branch) return BRANCH_MOVED;
    const inTheWay = unnormalised.filter((path) => changed.includes(path));
    const { code, stderr } = await git.uninterrupted(FAST_FORWARD, [commit, ...inTheWay]);
    if (code === 0) return undefined;
    return stderr.includes('would be overwritten') ? EDITED_MEANWHILE : oneLine(stderr);
  };
}

/** A row of `--porcelain=v2` for a plain file of which only the content differs, and only in the working tree. */
const MODIFIED = /^1 \.M N\.{3} (100\d+) \1 \1 \w+ (\w+) (.+)$/s;

/**
 * `unnormalised` files are those that git calls modified though nobody edited them, because they were committed in a
 * form that their attributes would change: with CRLF under `text`, for one. They do not count as changes.
 */
export async function readStatus(git: Git): Promise<{ hasChanges: boolean; unnormalised: string[] }> {
  const status = ['status', '--porcelain=v2', '-z', '--no-renames', '--untracked-files=normal'];
  // Settings such as status.showStash add header rows.
  const rows = (await git.fields(status)).filter((row) => !row.startsWith('#'));
  const unnormalised: string[] = [];
  for (const row of rows) {
    const [, , blob, path] = MODIFIED.exec(row) ?? [];
    if (blob && path && (await isUnedited(git, path, blob))) unnormalised.push(path);
  }
  return { hasChanges: rows.length > unnormalised.length, unnormalised };
}

/** Whether the file holds the blob's own bytes, or those that a checkout makes of them. */
async function isUnedited(git: Git, path: string, blob: string): Promise<boolean> {
  const bytes = await readFile(join(git.dir, path)).catch(() => undefined);
  if (!bytes) return false;
  const hash = createHash(blob.length === 40 ? 'sha1' : 'sha256');
  if (hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === blob) return true;
  // With mixed line ends in the blob, a checkout writes CRLF throughout.
  const checkOut = ['cat-file', '--filters', `--path=${path}`, blob];
  return bytes.includes('\r\n') && (await git.run(checkOut)).stdout.equals(bytes);
}
