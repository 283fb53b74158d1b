// GitHub signs a commit that an App makes through the Git data API, if it names no author and no committer.
import type { Git } from '../../change/git.js';
import { GRANT_WRITE, type Remote } from '../../change/remote.js';
import { listEntries } from '../../change/trees.js';
import { trailerFor } from '../../fixing/commits.js';
import type { FixTarget } from '../../run/context.js';
import { messageOf, UserError } from '../../system/errors.js';
import { clip, oneLine } from '../../system/text.js';
import { apiMessageOf, isForbidden, statusOf, type GitHub } from './client.js';

type FileMode = '100644' | '100755';

/** Has GitHub make a signed copy of each commit after `from`, and then moves the branch once. */
export function signedDelivery(
  github: GitHub,
  remote: Remote,
  branch: string,
  from: string,
): Pick<FixTarget, 'deliver' | 'serverIds'> {
  const serverIds = new Map<string, string>();

  async function deliver(head: string): Promise<string | undefined> {
    let copy = from;
    for (const commit of (await remote.git.text(['rev-list', '--reverse', `${from}..${head}`])).split('\n')) {
      copy = await copyCommit(github, remote.git, commit, copy);
      serverIds.set(commit, copy);
    }
    const update = { ...github.repo, ref: `heads/${branch}`, sha: copy, force: false };
    return remote.advance(branch, from, copy, () =>
      github.octokit.rest.git.updateRef(update).then(() => undefined, describeFailure),
    );
  }

  return { serverIds, deliver: (head) => deliver(head).catch(describeFailure) };
}

/** Each request may be repeated after a failure: an object that no branch reaches does no harm. */
async function copyCommit(github: GitHub, git: Git, commit: string, parent: string): Promise<string> {
  const tree = await copyTree(github, git, commit);
  const subjectAndBody = (await git.text(['log', '-1', '--format=%B', commit])).trim();
  await github.pace();
  const { data } = await github.octokit.rest.git.createCommit({
    ...github.repo,
    // Git reads trailers only in the last paragraph, so ours joins a sign-off.
    message: `${subjectAndBody}\n${/\nSigned-off-by: .*$/.test(subjectAndBody) ? '' : '\n'}${trailerFor(tree, parent)}`,
    tree,
    parents: [parent],
  });
  if (data.verification.verified) return data.sha;
  throw new UserError(
    `GitHub did not sign the commit (${data.verification.reason}); it signs for the workflow's token or an App's, so change \`push-token\`, or unset \`sign-commits\``,
  );
}

async function copyTree(github: GitHub, git: Git, commit: string): Promise<string> {
  const { octokit, repo } = github;
  const trees = await git.text(['rev-parse', `${commit}^^{tree}`, `${commit}^{tree}`]);
  const [before, tested] = trees.split('\n');
  const files: { path: string; mode: FileMode; type: 'blob'; sha: string }[] = [];
  // A fix edits and adds ordinary files. It never deletes one.
  for (const { path, after } of await listEntries(git, `${commit}^`, commit)) {
    if (!after) continue;
    const content = (await git.bytes(['cat-file', 'blob', after.id])).toString('base64');
    await github.pace();
    const { data } = await octokit.rest.git.createBlob({ ...repo, content, encoding: 'base64' });
    files.push({ path, mode: after.mode as FileMode, type: 'blob', sha: data.sha });
  }
  await github.pace();
  const { data } = await octokit.rest.git.createTree({ ...repo, base_tree: before, tree: files });
  if (data.sha === tested) return data.sha;
  throw new UserError(
    'the tree that GitHub built is not the one that was tested; apply the fix by hand, or unset `sign-commits`',
  );
}

function describeFailure(error: unknown): string {
  const status = statusOf(error);
  if (status === undefined) return oneLine(messageOf(error));
  const reason = clip(oneLine(apiMessageOf(error)), 200);
  const isDenied = status === 401 || status === 404 || isForbidden(error);
  return `GitHub refused the signed commit (${reason})${isDenied ? GRANT_WRITE : ''}`;
}
