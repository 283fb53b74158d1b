import { clip, oneLine, printable } from '../../system/text.js';
import { throwExplained, type GitHub } from './client.js';

export interface Status {
  readonly state: 'pending' | 'success' | 'failure' | 'error';
  readonly description: string;
  readonly url?: string;
}

export async function setStatus(github: GitHub, context: string, sha: string, status: Status): Promise<void> {
  // GitHub refuses more than 140 characters, and any of four bytes.
  const text = oneLine(printable(status.description).replace(/[\u{10000}-\u{10ffff}]/gu, ''));
  const fields = { sha, context, state: status.state, description: clip(text, 140), target_url: status.url };
  await github.octokit.rest.repos.createCommitStatus({ ...github.repo, ...fields });
}

export async function readStatus(github: GitHub, context: string, sha: string): Promise<Status | undefined> {
  for (let page = 1; ; page++) {
    const { data } = await github.octokit.rest.repos
      .getCombinedStatusForRef({ ...github.repo, ref: sha, per_page: 100, page })
      .catch(throwExplained("read the pull request's status", 'statuses: write'));
    const found = data.statuses.find((status) => status.context === context);
    if (found) {
      const { state, description, target_url: url } = found;
      return { state: state as Status['state'], description: description ?? '', url: url ?? undefined };
    }
    if (data.statuses.length < 100) return undefined;
  }
}
