// How a later run knows our commits.
import type { Git } from '../change/git.js';
import { digest } from '../findings/digest.js';

/** The committer's name on our commits. It keeps a run from fixing its own fixes. */
export const COMMITTER = 'pr-debate';

/**
 * Marks a commit as ours where GitHub puts its own name as the committer. It holds for one tree on one parent, so
 * it means nothing in a commit that was amended, squashed or cherry-picked.
 */
export function trailerFor(tree: string, parent: string): string {
  return `Pr-Debate-Fix: ${digest(tree, parent)}`;
}

export async function isOurCommit(git: Git, commit: string): Promise<boolean> {
  // Not `git log`, which hides the parent in a shallow clone.
  const raw = await git.text(['cat-file', 'commit', commit]);
  const header = (name: string): string => new RegExp(`^${name} (.*)`, 'm').exec(raw)?.[1] ?? '';
  return (
    header('committer').startsWith(`${COMMITTER} <`) ||
    raw.split('\n').includes(trailerFor(header('tree'), header('parent')))
  );
}
