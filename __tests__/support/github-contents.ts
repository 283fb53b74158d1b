// GitHub's Git data API, which builds real objects in the bare repository, and the files of other repositories.
import { Refused } from './github-rules.js';
import type { Repository } from './repository.js';

export const APP_TOKEN = 'ghs_dummyAppToken000000003';
export const CONFIG_TOKEN = 'ghp_dummyConfigToken000004';

export interface ContentsRequest {
  readonly token: string;
  readonly mayWrite: boolean;
  readonly params: Record<string, string>;
  readonly url: URL;
  readonly body: any;
}

export class Contents {
  /** By `owner/repo/path@ref`. A repository with `private` in its name takes CONFIG_TOKEN alone. */
  readonly files: Record<string, string | Buffer> = {};
  /** The token of each update of a branch. */
  readonly updates: string[] = [];

  constructor(private readonly bare: Repository) {}

  static serves(id: string) {
    return id.startsWith('git/') || id === 'repos/get-content';
  }

  answer(id: string, request: ContentsRequest) {
    if (id === 'repos/get-content') return this.file(request);
    if (!request.mayWrite) throw new Refused(403, 'Resource not accessible by integration');
    if (id === 'git/create-blob') return this.blob(request.body);
    if (id === 'git/create-tree') return this.tree(request.body);
    return id === 'git/create-commit' ? this.commit(request) : this.update(request);
  }

  private file({ token, params: { owner, repo, path }, url }: ContentsRequest) {
    const text = this.files[`${owner}/${repo}/${decodeURIComponent(path!)}@${url.searchParams.get('ref')}`];
    if (text === undefined || (repo!.includes('private') && token !== CONFIG_TOKEN)) {
      throw new Refused(404, 'Not Found');
    }
    const bytes = Buffer.from(text);
    if (bytes.length > 2 ** 20) return { type: 'file', encoding: 'none', content: '' };
    return { type: 'file', encoding: 'base64', content: bytes.toString('base64').replace(/.{60}/g, '$&\n') };
  }

  private blob({ content, encoding }: any) {
    const base64 = encoding === 'base64' ? content : Buffer.from(content).toString('base64');
    return { sha: this.sh('printf %s "$1" | base64 -d | git hash-object -w --stdin', base64) };
  }

  private tree({ base_tree: base = '--empty', tree }: any) {
    const rows = tree.map(({ mode, sha, path }: any) => `${mode},${sha},${path}`);
    const script = `export GIT_INDEX_FILE=api-index; git read-tree "$1"; shift
      for row; do git update-index --add --cacheinfo "$row"; done; git write-tree`;
    return { sha: this.sh(script, base, ...rows) };
  }

  /** Signed only for an App, and only if the request names nobody. GitHub is then the committer. */
  private commit({ token, body: { message, tree, parents = [], ...identity } }: ContentsRequest) {
    const verified = token.startsWith('ghs_') && Object.keys(identity).length === 0;
    const author = 'github-actions[bot] <bot@example.com> 1796126400 +0000';
    const lines = [
      `tree ${tree}`,
      ...parents.map((parent: string) => `parent ${parent}`),
      `author ${author}`,
      `committer ${verified ? 'GitHub <noreply@github.com> 1796126400 +0000' : author}`,
      ...(verified ? ['gpgsig -----BEGIN PGP SIGNATURE-----\n \n dummy\n -----END PGP SIGNATURE-----'] : []),
    ];
    const script = `text=$1; shift; for id; do git cat-file -e "$id"; done
      printf %s "$text" | git hash-object -w -t commit --stdin`;
    const sha = this.sh(script, `${lines.join('\n')}\n\n${message}`, tree, ...parents);
    return { sha, tree: { sha: tree }, verification: { verified, reason: verified ? 'valid' : 'unsigned' } };
  }

  private update({ token, params, body: { sha, force } }: ContentsRequest) {
    const ref = `refs/${decodeURIComponent(params.ref!)}`;
    this.sh(`${force ? '' : 'git merge-base --is-ancestor "$1" "$2"; '}git update-ref "$1" "$2"`, ref, sha);
    this.updates.push(token);
    return { ref, object: { sha } };
  }

  /** What git refuses, such as an object that was never uploaded, GitHub refuses too. */
  private sh(script: string, ...args: string[]) {
    try {
      return this.bare.sh(script, ...args);
    } catch (error) {
      throw new Refused(422, String(error));
    }
  }
}
