import type { ChildProcessWithoutNullStreams as Child } from 'node:child_process';
import type { Socket } from 'node:net';
import pLimit from 'p-limit';
import { StreamReader } from '../system/stream-reader.js';
import { clip } from '../system/text.js';

export interface GitObject {
  /** Undefined for a link that git could not follow. `type` then says why. */
  readonly id?: string;
  readonly type: string;
  readonly size: number;
  /** Empty unless contents were asked for. */
  readonly bytes: Buffer;
}

export class GitError extends Error {}
/** In characters of git's stderr. */
export const LONGEST_ERROR = 1000;

interface Running {
  readonly child: Child;
  readonly output: StreamReader;
  /** What git said, once it has ended. */
  readonly ended: Promise<string>;
}

const IDLE_MS = 500;

/** A `git cat-file` that stays open from one lookup to the next, since starting git takes longer than most do. */
export class CatFile {
  private readonly inTurn = pLimit(1);
  private running: Running | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  /** `start` runs `cat-file` with `--batch` if it `hasContents`, else with `--batch-check`. */
  constructor(
    private readonly start: () => Promise<Child>,
    private readonly hasContents: boolean,
  ) {}

  /** Each name is an id or `COMMIT:PATH`. What is missing is left out, as is a name that is not one line. */
  async lookUp(names: readonly string[]): Promise<Map<string, GitObject>> {
    const wanted = names.filter((name) => !/[\r\n\0]/.test(name));
    return wanted.length === 0 ? new Map() : this.inTurn(() => this.ask(wanted));
  }

  private async ask(names: readonly string[]): Promise<Map<string, GitObject>> {
    clearTimeout(this.idleTimer);
    if (!this.running?.child.stdin.writable) this.running = watch(await this.start());
    const { child, output, ended } = this.running;
    keepAlive(child, 'ref');
    child.stdin.write(`${names.join('\n')}\n`);

    const objects = new Map<string, GitObject>();
    try {
      for (const name of names) {
        const object = await this.next(output);
        if (object) objects.set(name, object);
      }
    } catch {
      child.stdin.end();
      throw new GitError(await ended);
    }
    keepAlive(child, 'unref');
    this.idleTimer = setTimeout(() => child.stdin.end(), IDLE_MS).unref();
    return objects;
  }

  private async next(output: StreamReader): Promise<GitObject | undefined> {
    const [, id, type, digits] = /^(?:([\da-f]+) )?(\w+) (\d+)$/.exec(await output.line()) ?? [];
    if (type === undefined) return undefined;
    const size = Number(digits);
    // A link that git could not follow always has a body: the path at which it gave up.
    const body = this.hasContents || id === undefined ? await output.bytes(size + 1) : Buffer.alloc(0);
    return { id, type, size, bytes: body.subarray(0, size) };
  }
}

function watch(child: Child): Running {
  let stderr = '';
  child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
  child.on('error', (error) => (stderr += error.message));
  // git may end without reading all of its input. The reader then finds no answer.
  child.stdin.on('error', () => undefined);
  const ended = new Promise<string>((resolve) => {
    child.on('close', () => {
      resolve(clip(stderr.trim(), LONGEST_ERROR) || 'git cat-file ended early');
    });
  });
  return { child, output: new StreamReader(child.stdout), ended };
}

/** A process that only waits for us must not keep ours alive. It ends when its input does. */
function keepAlive(child: Child, method: 'ref' | 'unref'): void {
  child[method]();
  for (const pipe of [child.stdin, child.stdout, child.stderr]) (pipe as Socket)[method]();
}
