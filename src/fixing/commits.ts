import type { Change } from '../change/change.js';
import type { Author, Git } from '../change/git.js';
import { commitFiles } from '../change/local.js';
import { encode } from '../system/encoding.js';
import { paragraphs } from '../system/text.js';
import { COMMITTER } from './authorship.js';
import type { FixContext } from './context.js';
import { editsOf, type Draft } from './drafting.js';
import { applyEdits, openFile, type EditedFile } from './edits.js';
import { commitMessage } from './message.js';

const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };

function commitEdits(git: Git, parent: string, edited: readonly EditedFile[], message: string, author: Author = BOT): Promise<string> {
  const files = edited.map(({ path, mode, after, encoding }) => ({ path, mode, content: encode(after, encoding) }));
  return commitFiles(git, parent, files, message, {
    GIT_AUTHOR_NAME: author.name,
    GIT_AUTHOR_EMAIL: author.email,
    GIT_COMMITTER_NAME: author === BOT ? COMMITTER : author.name,
    GIT_COMMITTER_EMAIL: author.email,
  });
}

/** Makes the commits that tests and scripts run on. The same edits give the same commit, so runs can be cached. */
export function trialCommits(change: Change): FixContext['commitWith'] {
  const commits = new Map<string, Promise<string>>();
  return async (edits, broken) => {
    const edited = edits.length > 0 ? await applyEdits(change, edits) : { files: [] };
    if ('problem' in edited) throw new Error(edited.problem);
    const files = new Map(edited.files.map((file) => [file.path, file]));
    if (broken !== undefined) {
      const { path, rewrite } = broken;
      const file = files.get(path) ?? (await openFile(change, path));
      files.set(path, { ...file, after: rewrite(file.after) });
    }
    if (files.size === 0) return change.head;
    const key = JSON.stringify([...files].map(([path, { after }]) => `${path}\0${after}`).sort());
    const commit =
      commits.get(key) ?? commitEdits(change.git, change.head, [...files.values()], 'Under test');
    commits.set(key, commit);
    return commit;
  };
}

/** One commit for each group, in a line on top of the head. Returns the commit of each draft. */
export async function commitDrafts(
  { change, logger, recentSubjects, signsOff, fixTarget }: FixContext,
  groups: readonly (readonly Draft[])[],
): Promise<Map<Draft, string>> {
  const commitOf = new Map<Draft, string>();
  const { name, email } = fixTarget.author ?? BOT;
  const signOff = signsOff && `Signed-off-by: ${name} <${email}>`;
  let head = change.head;
  for (const group of groups.filter(({ length }) => length > 0)) {
    const edited = await applyEdits(change, editsOf([...commitOf.keys(), ...group]));
    if ('problem' in edited) continue;
    const proposed = group.map(({ message }) => message);
    const message = logger.redact(paragraphs(commitMessage(proposed, recentSubjects), signOff));
    head = await commitEdits(change.git, head, edited.files, message, fixTarget.author);
    for (const draft of group) commitOf.set(draft, head);
  }
  return commitOf;
}
