import { join } from 'node:path';
import type { Author, Git } from '../change/git.js';
import { encode } from '../system/encoding.js';
import { withScratch } from '../system/scratch.js';
import type { EditedFile } from './edits.js';

/** The committer's name on our commits. It keeps a run from fixing its own fixes. */
const COMMITTER = 'pr-debate';
const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };

/** Builds a commit from objects alone: no hook runs, and nothing else in the checkout can slip in. */
export function commitFiles(
  git: Git,
  parent: string,
  files: readonly EditedFile[],
  message: string,
  author: Author = BOT,
): Promise<string> {
  return withScratch(async (folder) => {
    const env = {
      GIT_INDEX_FILE: join(folder, 'index'),
      GIT_AUTHOR_NAME: author.name,
      GIT_AUTHOR_EMAIL: author.email,
      GIT_COMMITTER_NAME: author === BOT ? COMMITTER : author.name,
      GIT_COMMITTER_EMAIL: author.email,
    };
    const rows = files.map(async ({ path, mode, after, encoding }) => {
      const id = await git.text(['hash-object', '-w', '--stdin'], { input: encode(after, encoding) });
      return `${mode} ${id}\t${path}\0`;
    });
    await git.text(['read-tree', parent], { env });
    await git.text(['update-index', '-z', '--index-info'], {
      env,
      input: (await Promise.all(rows)).join(''),
    });
    const tree = await git.text(['write-tree'], { env });
    return git.text(['commit-tree', tree, '-p', parent], { env, input: `${message}\n` });
  });
}

export async function isOurCommit(git: Git, commit: string): Promise<boolean> {
  return (await git.text(['log', '-1', '--format=%cn', commit])) === COMMITTER;
}
