import { join } from 'node:path';
import type { Change } from '../change/change.js';
import type { Author, Git } from '../change/git.js';
import { encode } from '../system/encoding.js';
import { withScratch } from '../system/scratch.js';
import { COMMITTER } from './authorship.js';
import type { FixContext } from './context.js';
import { editsOf, type Draft } from './drafting.js';
import { applyEdits, type Edit, type EditedFile } from './edits.js';
import { commitMessage } from './message.js';

const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };

/** Builds a commit from objects alone: no hook runs, and nothing else in the checkout can slip in. */
function commitFiles(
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

/** Makes the commits that tests and scripts run on. The same edits give the same commit, so runs can be cached. */
export function trialCommits(change: Change): (edits: readonly Edit[]) => Promise<string> {
  const commits = new Map<string, string>();
  return async (edits) => {
    if (edits.length === 0) return change.head;
    const edited = await applyEdits(change, edits);
    if ('problem' in edited) throw new Error(edited.problem);
    const key = JSON.stringify(edited.files.map(({ path, after }) => `${path}\0${after}`).sort());
    const commit =
      commits.get(key) ?? (await commitFiles(change.git, change.head, edited.files, 'Under test'));
    commits.set(key, commit);
    return commit;
  };
}

/** One commit for each group, in a line on top of the head. Returns the commit of each draft. */
export async function commitDrafts(
  { change, logger, recentSubjects, fixTarget }: FixContext,
  groups: readonly (readonly Draft[])[],
): Promise<Map<Draft, string>> {
  const commitOf = new Map<Draft, string>();
  let head = change.head;
  for (const group of groups.filter(({ length }) => length > 0)) {
    const edited = await applyEdits(change, editsOf([...commitOf.keys(), ...group]));
    if ('problem' in edited) continue;
    const proposed = group.map(({ message }) => message);
    const message = logger.redact(commitMessage(proposed, recentSubjects));
    head = await commitFiles(change.git, head, edited.files, message, fixTarget.author);
    for (const draft of group) commitOf.set(draft, head);
  }
  return commitOf;
}
