import { exec } from '@actions/exec';
import { decodeText } from '../system/encoding.js';
import { messageOf, UserError } from '../system/errors.js';
import { lazy } from '../system/memo.js';
import { findOnPath, inherited } from '../system/process.js';
import { clip } from '../system/text.js';
import { parseObjects, type GitObject } from './objects.js';

export interface GitOptions {
  readonly input?: string | Buffer;
  readonly env?: Readonly<Record<string, string>>;
  /** Output past this many bytes is dropped. */
  readonly limit?: number;
  /** Takes each line of output as it comes, for output that may be too large to hold. */
  readonly eachLine?: (line: Buffer) => void;
}

export interface GitExit {
  readonly code: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

interface Lookup {
  readonly contents?: boolean;
  readonly followLinks?: boolean;
}

class GitError extends Error {}

/** Given a bare name, exec searches all of PATH on every call, which takes longer than most commands. */
const program = lazy(async () => `"${(await findOnPath('git')) ?? 'git'}"`);

/** Settings that would let a repository run code, change the output that we parse, or keep us waiting. */
const NEUTRAL: readonly (readonly [string, string])[] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['core.quotePath', 'false'],
  ['color.ui', 'never'],
  ['diff.suppressBlankEmpty', 'false'],
  ['log.showSignature', 'false'],
  ['submodule.recurse', 'false'],
  ['http.lowSpeedLimit', '1'],
  ['http.lowSpeedTime', '120'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
];
const WITHHELD =
  /^INPUT_|_API_KEY$|^AWS_\w*(KEY|TOKEN)|^VERTEX_ACCESS_TOKEN$|^ACTIONS_ID_TOKEN_|^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|DIFF_OPTS|EXTERNAL_DIFF|ATTR_SOURCE)$/;

/** Every git command goes through here, as an argument array. */
export class Git {
  private readonly env: Record<string, string>;

  /** `config` travels in the environment, so a token in it is in no file and no process listing. */
  constructor(
    readonly dir: string,
    config: readonly (readonly [string, string])[] = [],
  ) {
    const env = inherited((name) => !WITHHELD.test(name));
    let index = Number(env.GIT_CONFIG_COUNT ?? 0);
    for (const [key, value] of [...NEUTRAL, ...config]) {
      env[`GIT_CONFIG_KEY_${index}`] = key;
      env[`GIT_CONFIG_VALUE_${index++}`] = value;
    }
    this.env = {
      ...env,
      GIT_CONFIG_COUNT: String(index),
      GIT_LITERAL_PATHSPECS: '1',
      GIT_NO_REPLACE_OBJECTS: '1',
      GIT_OPTIONAL_LOCKS: '0',
      GIT_TERMINAL_PROMPT: '0',
      LC_ALL: 'C',
    };
  }

  /** For a caller that must tell one exit code from another. */
  async run(
    args: readonly string[],
    { input, env, limit = Infinity, eachLine }: GitOptions = {},
  ): Promise<GitExit> {
    const chunks: Buffer[] = [];
    let size = 0;
    let stderr = '';
    const keep = (chunk: Buffer): void => {
      if (size < limit) chunks.push(chunk);
      size += chunk.length;
    };
    const code = await exec(await program(), [...args], {
      cwd: this.dir,
      env: { ...this.env, ...env },
      input: input === undefined ? undefined : Buffer.from(input),
      silent: true,
      ignoreReturnCode: true,
      listeners: {
        stdout: eachLine ? lineSplitter(eachLine) : keep,
        stderr: (chunk) => (stderr += chunk.toString()),
      },
    }).catch((error: unknown) => {
      throw new UserError(`git could not be started. Install git 2.31 or later. (${messageOf(error)})`);
    });
    return { code, stdout: Buffer.concat(chunks, Math.min(size, limit)), stderr: clip(stderr.trim(), 1000) };
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const { code, stdout, stderr } = await this.run(args, options);
    if (code !== 0) throw new GitError(stderr || `git ${args[0] ?? ''} exited with ${code}`);
    return stdout;
  }

  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, '');
  }

  /** For questions to which git answers "no" by failing. */
  async maybe(args: readonly string[], options?: GitOptions): Promise<string | undefined> {
    return this.text(args, options).catch(unlessGitError);
  }

  /** The fields of `-z` output. */
  async fields(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.text(args, options)).split('\0').slice(0, -1);
  }

  async commit(revision: string): Promise<string | undefined> {
    return this.maybe(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
  }

  async blob(name: string, limit?: number): Promise<Buffer | undefined> {
    if (name.includes('\0')) return undefined;
    // Git would read `COMMIT:x-g1234` as the output of `git describe`: any object with that id, even a later one.
    const [, commit, path] = /^(\w+):(.*-g[\da-f]{4}.*)$/is.exec(name) ?? [];
    if (commit && path) {
      const id = (await this.maybe(['ls-tree', commit, '--', path]))?.split(/\s/)[2];
      return id ? this.blob(id, limit) : undefined;
    }
    return this.bytes(['cat-file', 'blob', name], { limit }).catch(unlessGitError);
  }

  /** Looks ids or `COMMIT:PATH` names up with one process. What is missing is left out. */
  async objects(
    names: readonly string[],
    { contents = false, followLinks = false }: Lookup = {},
  ): Promise<Map<string, GitObject>> {
    const wanted = names.filter((name) => !/[\r\n\0]/.test(name));
    if (wanted.length === 0) return new Map();
    const flags = [contents ? '--batch' : '--batch-check', ...(followLinks ? ['--follow-symlinks'] : [])];
    const answer = await this.bytes(['cat-file', '--buffer', ...flags], { input: `${wanted.join('\n')}\n` });
    return parseObjects(answer, wanted, contents);
  }

  /** The text of those paths that are files at the commit, or links to files. */
  async files(commit: string, paths: readonly string[]): Promise<Map<string, string>> {
    const blobs = await this.blobs(commit, paths, { followLinks: true });
    return new Map([...blobs].map(([path, bytes]) => [path, decodeText(bytes)]));
  }

  /** The same as bytes. A link that is not followed gives the path that it points to. */
  async blobs(
    commit: string,
    paths: readonly string[],
    { followLinks }: Pick<Lookup, 'followLinks'> = {},
  ): Promise<Map<string, Buffer>> {
    const names = paths.map((path) => `${commit}:${path}`);
    const objects = [...(await this.objects(names, { contents: true, followLinks }))];
    return new Map(
      objects
        .filter(([, { type }]) => type === 'blob')
        .map(([name, { bytes }]) => [name.slice(commit.length + 1), bytes]),
    );
  }
}

function lineSplitter(take: (line: Buffer) => void): (chunk: Buffer) => void {
  let pending: Buffer[] = [];
  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', start)) {
      take(Buffer.concat([...pending, chunk.subarray(start, end)]));
      [pending, start] = [[], end + 1];
    }
    pending.push(chunk.subarray(start));
  };
}

function unlessGitError(error: unknown): undefined {
  if (!(error instanceof GitError)) throw error;
}

export interface Author {
  readonly name: string;
  readonly email: string;
}
