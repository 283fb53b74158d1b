import type { Git } from '../change/git.js';
import { slugOf } from '../change/remote.js';
import { GitHub } from '../github/api/client.js';
import { downloadSettings } from '../github/api/shared-settings.js';
import type { SharedSource } from '../settings/extends.js';
import { UserError } from '../system/errors.js';

export function githubToken(): string | undefined {
  return process.env.GITHUB_TOKEN || process.env.GH_TOKEN || undefined;
}

/** The GitHub repository that `origin` names, unless the runner's variables name another. */
export async function connectToGitHub(git: Git, signal: AbortSignal): Promise<GitHub> {
  const repository =
    process.env.GITHUB_REPOSITORY || slugOf((await git.config()).get('remote.origin.url') ?? '');
  if (!repository) throw new UserError('This repository has no origin. Set GITHUB_REPOSITORY to owner/name.');
  return connectTo(repository, signal);
}

/** GitHub is needed only if `extends` names a repository. */
export function localSharedSource(checkouts: readonly string[], signal: AbortSignal): SharedSource {
  return {
    checkouts,
    download: (file) =>
      downloadSettings(connectTo(`${file.owner}/${file.repo}`, signal), file, 'GITHUB_TOKEN'),
  };
}

function connectTo(repository: string, signal: AbortSignal): GitHub {
  const token = githubToken();
  if (token === undefined) {
    throw new UserError('This needs GitHub. Set GITHUB_TOKEN, for example to $(gh auth token).');
  }
  const { GITHUB_SERVER_URL, GITHUB_API_URL, GH_HOST } = process.env;
  // The host is never taken from origin: the token would go wherever a clone happened to come from.
  const serverUrl = GITHUB_SERVER_URL || `https://${GH_HOST || 'github.com'}`;
  const apiUrl =
    GITHUB_API_URL || (serverUrl === 'https://github.com' ? 'https://api.github.com' : `${serverUrl}/api/v3`);
  return new GitHub({ token, repository, serverUrl, apiUrl }, signal);
}
