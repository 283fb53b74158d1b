// The repository in a copy. It holds its commit and earlier ones, and none of the checkout's remotes or settings.
import { link, mkdir, readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Git } from '../change/git.js';
import { writeFiles } from '../system/files.js';

/** `git describe` needs many commits, but few tools read their files. */
const MOST = { commits: 10_000, withFiles: 5 };

interface Written {
  readonly commit: string;
  readonly tree: string;
}

/** Writes `.git` into the folder. It shares the objects of an earlier copy, if that is of an ancestor. */
export async function writeRepository(
  git: Git,
  { commit, tree }: Written,
  earlier: readonly Written[],
  withTags: boolean,
): Promise<void> {
  const [rows, tags, folders, config] = await Promise.all([
    lines(git, ['rev-list', '--parents', `--max-count=${MOST.commits}`, commit]),
    withTags
      ? lines(git, ['for-each-ref', '--format=%(objectname) %(refname) %(*objectname)', 'refs/tags'])
      : [],
    lines(git, ['rev-parse', '--git-path', 'objects', '--git-path', 'shallow']),
    git.config(),
  ]);
  const [objects = '', shallowFile = ''] = folders.map((path) => resolve(git.dir, path));
  const parents = new Map(rows.map((row) => row.split(' ')).map(([id = '', ...others]) => [id, others]));
  const cutOff = await readFile(shallowFile, 'utf8').catch(() => '');
  const shallow = [...parents].filter(
    ([id, ids]) => cutOff.includes(id) || ids.some((each) => !parents.has(each)),
  );
  const refs = tags
    .map((row) => row.split(' '))
    .filter(([id = '', , target]) => parents.has(target || id))
    .map(([id = '', name = '']) => ({ id, name }));

  const own = join(tree, '.git');
  await Promise.all(['objects/pack', 'refs'].map((name) => mkdir(join(own, name), { recursive: true })));
  const ancestor = earlier.findLast((copy) => parents.has(copy.commit));
  if (ancestor) await linkPacks(join(ancestor.tree, '.git/objects/pack'), join(own, 'objects/pack'));
  const withFiles = await lines(git, [
    ...['rev-list', '--objects', '--no-object-names', '--missing=allow-any', `--max-count=${MOST.withFiles}`],
    ...[commit, ...(ancestor ? [`^${ancestor.commit}`] : [])],
  ]);
  await git.text(
    ['pack-objects', '--quiet', '--window=0', '--compression=0', join(own, 'objects/pack/pack')],
    {
      input: [...parents.keys(), ...refs.map(({ id }) => id), ...withFiles, ''].join('\n'),
      // Git builds a pack in its own object folder, which must not be the checkout's.
      env: {
        GIT_OBJECT_DIRECTORY: join(own, 'objects'),
        GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
      },
    },
  );

  const format =
    commit.length === 40 ? '' : 'repositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n';
  const lineEnds = `autocrlf = ${config.get('core.autocrlf') ?? 'false'}`;
  await writeFiles(own, [
    ['HEAD', `${commit}\n`],
    ['config', `[core]\ncheckStat = minimal\ntrustctime = false\n${lineEnds}\n${format}`],
    ['packed-refs', refs.map(({ id, name }) => `${id} ${name}\n`).join('')],
    ...(shallow.length > 0 ? [['shallow', shallow.map(([id]) => `${id}\n`).join('')] as const] : []),
  ]);
}

async function lines(git: Git, args: readonly string[]): Promise<string[]> {
  return (await git.text(args)).split('\n').filter(Boolean);
}

async function linkPacks(from: string, to: string): Promise<void> {
  for (const name of await readdir(from)) await link(join(from, name), join(to, name));
}
