import { realpath } from 'node:fs/promises';
import { messageOf, UserError } from '../system/errors.js';
import { unique } from '../system/lists.js';
import { backoffMs, retry } from '../system/retry.js';
import { clip, oneLine, printable } from '../system/text.js';
import { FETCH, Git } from './git.js';

interface Origin {
  /** `owner/name` */
  readonly slug: string;
  readonly url: string;
  readonly token: string | undefined;
}

export const BRANCH_MOVED = 'the branch moved during the review';
export const GRANT_WRITE = '; grant `contents: write`, or set `push-token`';

const ATTEMPTS = 3;
const DEPTH = 50;

/** A repository on a server, and the local place for its objects. No ref is ever written locally. */
export class Remote {
  private constructor(
    readonly git: Git,
    private readonly url: string,
    readonly hasCheckout: boolean,
    readonly shallow: boolean,
  ) {}

  /** Uses the checkout in `workspace` if it is of this repository, else a bare one made in `scratch`. */
  static async open(origin: Origin, workspace: string | undefined, scratch: string): Promise<Remote> {
    const top = workspace === undefined ? undefined : await realpath(workspace).catch(() => undefined);
    if (top !== undefined) {
      // In a container, the checkout may belong to another user.
      const git = new Git(top, [['safe.directory', top]]);
      const asked = git.maybe(['rev-parse', '--is-shallow-repository', '--show-toplevel']);
      const [state, config] = await Promise.all([asked, git.config()]);
      const url = config.get('remote.origin.url') ?? origin.url;
      const isHosted = /^(https?|ssh|git):\/\/|^[^/]+:[^/]/.test(url);
      const isOurs =
        url === origin.url || !isHosted || slugOf(url)?.toLowerCase() === origin.slug.toLowerCase();
      if (state?.endsWith(`\n${top}`) && isOurs) {
        return new Remote(authorised(git, url, origin.token), url, true, state.startsWith('true'));
      }
    }
    const git = authorised(new Git(scratch, [['safe.directory', scratch]]), origin.url, origin.token);
    await git.text(['init', '--quiet', '--bare', '--template=']);
    return new Remote(git, origin.url, false, true);
  }

  /** Undefined when the branch does not exist. */
  async tip(branch: string): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`;
    const rows = (await this.ask(['ls-remote', '--', this.url, ref])).split('\n');
    return rows.find((row) => row.endsWith(`\t${ref}`))?.split('\t')[0];
  }

  /** Fetches the commits that are missing. A full clone stays full. */
  async fetch(commits: readonly string[]): Promise<void> {
    const present = await this.git.lookUp(commits);
    const missing = commits.filter((commit) => !present.has(commit));
    if (missing.length === 0) return;
    await this.ask([...FETCH, ...(this.shallow ? ['--depth=1'] : []), '--', this.url, ...missing]);
  }

  /** Gives a shallow clone some history. Where that fails, there is only less of it to read. */
  async deepen(commits: readonly string[]): Promise<void> {
    if (this.shallow) await this.git.maybe([...FETCH, `--deepen=${DEPTH}`, '--', this.url, ...commits]);
  }

  /** Pushes without force. Returns why not, when the commit did not land. */
  push(branch: string, from: string, commit: string, token?: string): Promise<string | undefined> {
    const git = token === undefined ? this.git : authorised(this.git, this.url, token);
    const options = ['--quiet', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
    const args = ['push', ...options, '--', this.url, `${commit}:refs/heads/${branch}`];
    return this.advance(branch, from, commit, async () => {
      const { code, stderr } = await git.run(args);
      return code === 0 ? undefined : describeRefusal(stderr);
    });
  }

  /** Calls `update` to move the branch, if that is still at `from`. Both return why the branch did not move. */
  async advance(
    branch: string,
    from: string,
    commit: string,
    update: () => Promise<string | undefined>,
  ): Promise<string | undefined> {
    // Even without force, an update would bring back a deleted branch, or a commit that the author has just dropped.
    if ((await this.tip(branch)) !== from) return BRANCH_MOVED;
    const refusal = await update();
    if (refusal === undefined) return undefined;
    // If the server cannot be asked, the update's own error is still the best reason.
    const now = await this.tip(branch).catch(() => from);
    if (now === commit) return undefined;
    return now === from ? refusal : BRANCH_MOVED;
  }

  private ask(args: readonly string[]): Promise<string> {
    return retry(() => this.git.text(args), {
      waitMs: (_, attempt) => (attempt < ATTEMPTS ? backoffMs(attempt) : undefined),
    }).catch((error: unknown) => {
      const remedy = 'Check that the token has `contents: read`, and run again.';
      throw new UserError(`git could not read the repository: ${messageOf(error)}\n${remedy}`);
    });
  }
}

/** One sentence in place of git's stderr, with the most exact reason that the server gave. */
export function describeRefusal(stderr: string): string {
  const captured = (pattern: RegExp): string[] =>
    [...printable(stderr).matchAll(pattern)].map(([, text = '']) => oneLine(text).replace(/[.:!]+$/, ''));
  const candidates = [
    // GitHub lists each broken rule, or else names it under a GH006 heading.
    captured(/^remote: - (.+)/gm),
    captured(/^remote: +(?:error: |fatal: )?(?!.*(?:GH006|hook declined))(?:GH\d+: )?([\p{L}\d].*)/gmu),
    captured(/\[(?:remote )?rejected\] .*? \((.+)\)/g),
    captured(/returned error: (\d+)/g).map((status) => `the server answered ${status}`),
    captured(/^(?:fatal|error): (?:unable to access '[^']*': )?(.+)/gim).slice(0, 1),
  ];
  const reasons = candidates.find(({ length }) => length > 0) ?? ['the server gave no reason'];
  const reason = clip(unique(reasons).slice(0, 3).join('; ').replace(/\. /g, '; '), 200);

  const isDenied = /returned error: 40[13]|permission.* denied|Authentication failed/i.test(stderr);
  return `the push was refused (${reason})${isDenied ? GRANT_WRITE : ''}`;
}

export function slugOf(url: string): string | undefined {
  return /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(url)?.[1];
}

function authorised(git: Git, url: string, token: string | undefined): Git {
  if (token === undefined || !/^https?:/.test(url)) return git;
  const key = `http.${new URL(url).origin}/.extraheader`;
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  // The empty value clears any header so far, such as the one that actions/checkout left: GitHub refuses two.
  return git.with([
    [key, ''],
    [key, `Authorization: Basic ${credentials}`],
  ]);
}
