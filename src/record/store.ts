// The CLI's record: a folder of files for each branch, in git's own folder. Each run writes a file of its own, and the
// record is their union, so runs at the same time need no lock.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import type { Change } from '../change/change.js';
import type { Git } from '../change/git.js';
import { append, eventSchema, lastOrder, newestReview, union } from '../findings/events.js';
import type { Event, Head } from '../findings/events.js';
import { UserError } from '../system/errors.js';
import { parseJson } from '../system/json.js';
import { pruned } from './shorten.js';

const fileSchema = z.object({ version: z.literal(3), events: z.array(eventSchema) });

/** No part of a branch's name can start with a dot, so this is no other branch's folder. */
const RECORD = '.record';

export class LocalStore {
  private constructor(
    private readonly root: string,
    private readonly folder: string,
  ) {}

  /** All worktrees share a branch's record. Work on no branch has one for each worktree. */
  static async open(git: Git, branch: string | undefined): Promise<LocalStore> {
    const folders = (await git.text(['rev-parse', '--git-common-dir', '--git-dir'])).split('\n');
    const [root = '', own = ''] = folders.map((folder) => resolve(git.dir, folder, 'pr-debate'));
    return new LocalStore(root, join(branch === undefined ? own : join(root, 'branches', branch), RECORD));
  }

  async read(): Promise<Event[]> {
    return (await this.readFiles()).events;
  }

  /** Starts an empty record from the fullest one whose last review was of this patch or of one of its commits. */
  async inherit(change: Change): Promise<Event[]> {
    const names = (await readdir(this.root, { recursive: true }).catch(unlessMissing)) ?? [];
    let fullest: Event[] = [];
    for (const name of names.filter((one) => basename(one) === RECORD)) {
      const events = await new LocalStore(this.root, join(this.root, name)).read().catch(() => []);
      if (lastOrder(events) > lastOrder(fullest) && (await isAbout(events, change))) fullest = events;
    }
    if (fullest.length > 0) await this.write(fullest);
    return fullest;
  }

  /** Adds a run's events, and gives the whole record. The new file takes the place of those that it has taken in. */
  async add(own: readonly Event[], head: Head): Promise<Event[]> {
    const stored = await this.readFiles();
    const events = append(stored.events, own);
    await this.write(pruned(events, head));
    await Promise.all(stored.paths.map((old) => rm(old, { force: true })));
    return events;
  }

  private async write(events: readonly Event[]): Promise<void> {
    const path = join(this.folder, randomUUID());
    await mkdir(this.folder, { recursive: true });
    await writeFile(path, JSON.stringify({ version: 3, events }));
    await rename(path, `${path}.json`);
  }

  private async readFiles(): Promise<{ paths: string[]; events: Event[] }> {
    const names = (await readdir(this.folder).catch(unlessMissing)) ?? [];
    const paths = names.filter((name) => name.endsWith('.json')).map((name) => join(this.folder, name));
    const records: Event[][] = [];
    for (const path of paths) {
      const text = await readFile(path, 'utf8').catch(unlessMissing);
      // Another run has just replaced it.
      if (text === undefined && !(await readdir(this.folder)).some((name) => path.endsWith(name))) {
        return this.readFiles();
      }
      const file = fileSchema.safeParse(parseJson(text ?? '')).data;
      if (!file) {
        throw new UserError(
          `This branch's record is damaged, or from a newer version: ${path}. Delete ${this.folder}, and review again. Its findings and dismissals are then forgotten.`,
        );
      }
      records.push(file.events);
    }
    return { paths, events: union(...records) };
  }
}

/** As after a branch is renamed, or made from another. */
async function isAbout(events: readonly Event[], change: Change): Promise<boolean> {
  const review = newestReview(events);
  if (!review || change.isEmpty) return false;
  if (review.snapshot.patch === change.digest) return true;
  return (await change.git.text(['rev-list', `${change.base}..${change.head}`])).includes(review.commit);
}

function unlessMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
}
