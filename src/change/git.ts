import { exec } from '@actions/exec';
import pLimit from 'p-limit';
import { decodeText } from '../system/encoding.js';
import { messageOf, UserError } from '../system/errors.js';
import { lazy } from '../system/memo.js';
import { findOnPath, inherited, launch, type Exit } from '../system/process.js';
import { clip } from '../system/text.js';

interface GitOptions {
  readonly input?: string | Buffer;
  readonly env?: Readonly<Record<string, string>>;
  /** Output past this many bytes is dropped. */
  readonly limit?: number;
  /** Takes the output as it comes, where it may be too large to hold. */
  readonly onOutput?: (chunk: Buffer) => void;
}

/** `id` is missing for a link that git could not follow. `bytes` is empty unless contents were asked for. */
type GitObject = Readonly<{ id?: string; type: string; size: number; bytes: Buffer }>;
type Overrides = readonly (readonly [key: string, value: string])[];

/** Fetches objects, and writes no ref. */
export const FETCH = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules'];

/** In characters of git's stderr. */
const LONGEST_ERROR = 1000;
const fewAtOnce = pLimit(8);

/** Given a bare name, exec searches all of PATH on every call, which takes longer than most commands. */
const program = lazy(async () => (await findOnPath('git')) ?? 'git');

/** Settings that would let a repository run code, change the output that we parse, or keep us waiting. */
const SAFE_CONFIG: Overrides = [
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
const WITHHELD_VARIABLES =
  /^INPUT_|_API_KEY$|^AWS_\w*(KEY|TOKEN)|^VERTEX_ACCESS_TOKEN$|^ACTIONS_ID_TOKEN_|^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|DIFF_OPTS|EXTERNAL_DIFF|ATTR_SOURCE)$/;

/** Every git command goes through here, as an argument array. */
export class Git {
  private readonly env: Record<string, string>;

  /** Where the repository keeps its objects. Its linked worktrees share it. */
  readonly folder = lazy(() => this.text(['rev-parse', '--path-format=absolute', '--git-common-dir']));

  /** `overrides` travel in the environment, so a token among them is in no file and no process listing. */
  constructor(
    readonly dir: string,
    private readonly overrides: Overrides = [],
    /** What `git config` lists, read once. Of a key that is given twice, the last value. */
    readonly config: () => Promise<ReadonlyMap<string, string>> = lazy(() => this.readConfig()),
  ) {
    const env = inherited((name) => !WITHHELD_VARIABLES.test(name));
    let index = Number(env.GIT_CONFIG_COUNT ?? 0);
    for (const [key, value] of [...SAFE_CONFIG, ...overrides]) {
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

  /** The same repository, with further overrides. */
  with(overrides: Overrides): Git {
    return new Git(this.dir, [...this.overrides, ...overrides], this.config);
  }

  /** For a caller that must tell one exit code from another. */
  async run(
    args: readonly string[],
    { input, env, limit = Infinity, onOutput }: GitOptions = {},
  ): Promise<{ code: number; stdout: Buffer; stderr: string }> {
    const chunks: Buffer[] = [];
    let size = 0;
    let stderr = '';
    const keep = (chunk: Buffer): void => {
      if (size < limit) chunks.push(chunk);
      size += chunk.length;
    };
    const code = await exec(`"${await program()}"`, [...args], {
      cwd: this.dir,
      env: { ...this.env, ...env },
      input: input === undefined ? undefined : Buffer.from(input),
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: onOutput ?? keep, stderr: (chunk) => (stderr += chunk.toString()) },
    }).catch((error: unknown) => {
      throw new UserError(`git could not be started. Install git 2.31 or later. (${messageOf(error)})`);
    });
    const stdout = Buffer.concat(chunks, Math.min(size, limit));
    return { code, stdout, stderr: clip(stderr.trim(), LONGEST_ERROR) };
  }

  /** Runs a shell script of git commands in a session of its own, so that it finishes even if we are killed. */
  uninterrupted(script: string, args: readonly string[]): Promise<Exit> {
    // Its output is held until the end: writing to our pipe after we have died would kill it.
    const quiet = `said=$({ ${script}\n} 2>&1); code=$?; echo "$said" >&2; exit $code`;
    const argv = ['sh', '-c', quiet, 'sh', ...args];
    return launch({ argv, cwd: this.dir, env: this.env, keep: LONGEST_ERROR });
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const { code, stdout, stderr } = await this.run(args, options);
    if (code !== 0) throw new Error(stderr || `git ${args[0] ?? ''} exited with ${code}`);
    return stdout;
  }

  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, '');
  }

  /** For questions to which git answers "no" by failing. */
  async maybe(args: readonly string[], options?: GitOptions): Promise<string | undefined> {
    const { code, stdout } = await this.run(args, options);
    return code === 0 ? stdout.toString().replace(/\n$/, '') : undefined;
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
    const id = commit && path ? (await this.maybe(['ls-tree', commit, '--', path]))?.split(/\s/)[2] : name;
    if (!id) return undefined;
    const { code, stdout } = await fewAtOnce(() => this.run(['cat-file', 'blob', id], { limit }));
    return code === 0 ? stdout : undefined;
  }

  /** The text of those paths that are files at the commit, or links to files in it. */
  async files(commit: string, paths: readonly string[]): Promise<Map<string, string>> {
    const objects = await this.lookUp(paths, commit, true);
    const blobs = [...objects].filter(([, { type }]) => type === 'blob');
    return new Map(blobs.map(([path, { bytes }]) => [path, decodeText(bytes)]));
  }

  /**
   * Looks many objects up at once, by name or by path in a commit, and follows links. It leaves out what is
   * missing, is not one line, or leads out of the repository.
   */
  async lookUp(names: readonly string[], at?: string, withContents = false): Promise<Map<string, GitObject>> {
    const asked = names.filter((name) => !/[\r\n\0]|^\.\.?\/?$|^\.\.\//.test(name));
    const objects = new Map<string, GitObject>();
    if (asked.length === 0) return objects;
    const input = asked.map((name) => `${at ? `${at}:` : ''}${name}\n`).join('');
    const mode = withContents ? '--batch' : '--batch-check';
    let rest = await this.bytes(['cat-file', mode, '--buffer', '--follow-symlinks'], { input });
    for (const name of asked) {
      const start = rest.indexOf('\n') + 1;
      const [, id, type, size] =
        /^(?:([\da-f]+) )?(\w+) (\d+)\n$/.exec(rest.toString('utf8', 0, start)) ?? [];
      // A link that git could not follow always has a body: the path at which it gave up.
      const end = type && (withContents || !id) ? start + Number(size) + 1 : start;
      if (type) objects.set(name, { id, type, size: Number(size), bytes: rest.subarray(start, end - 1) });
      rest = rest.subarray(end);
    }
    return objects;
  }

  private async readConfig(): Promise<Map<string, string>> {
    const listing = (await this.maybe(['config', '--list', '-z'])) ?? '';
    const rows = [...listing.matchAll(/([^\n\0]+)\n?([^\0]*)\0/g)];
    return new Map(rows.map(([, key = '', value = '']) => [key, value]));
  }
}

export interface Author {
  readonly name: string;
  readonly email: string;
}
