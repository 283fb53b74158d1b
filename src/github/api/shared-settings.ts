import type { HostedFile } from '../../settings/extends.js';
import { decodeText } from '../../system/encoding.js';
import { UserError } from '../../system/errors.js';
import { apiMessageOf, isForbidden, statusOf, type GitHub } from './client.js';

/** The text of a settings file in any repository. `tokenName` is where the user would put another token. */
export async function downloadSettings(github: GitHub, file: HostedFile, tokenName: string): Promise<string> {
  const { name, ...place } = file;
  const bad = (why: string): UserError => new UserError(`The shared settings ${name} ${why}`);
  const { data } = await github.octokit.rest.repos.getContent(place).catch((error: unknown) => {
    throw bad(`cannot be read. ${explain(error, file, tokenName)}`);
  });
  if (Array.isArray(data) || data.type !== 'file') throw bad('are not a file. Give the path of a YAML file.');
  // GitHub leaves out the content of a file over 1 MB, which must not pass for an empty one.
  if (data.encoding !== 'base64') throw bad('are over the limit of 256 KB. Shorten them.');
  return decodeText(Buffer.from(data.content, 'base64'));
}

function explain(error: unknown, { owner, repo }: HostedFile, tokenName: string): string {
  const [status, message] = [statusOf(error), apiMessageOf(error)];
  const remedy = `${tokenName} to a token with \`contents: read\` on ${owner}/${repo}.`;
  // GitHub gives the same answer for a missing file and for a repository that the token may not see.
  if (status === 404) return `Check the path and the ref. If the repository is private, set ${remedy}`;
  const isDenied = status === 401 || isForbidden(error);
  return isDenied ? `GitHub refused the token (${message}). Set ${remedy}` : `${message}. Run again.`;
}
