// How a copy differs from what the job's own steps would have had at that commit.
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Git } from '../change/git.js';
import { pathsChangedBetween } from '../change/trees.js';
import { ecosystemsOf } from '../project/ecosystems.js';
import { make } from '../project/ecosystems/make.js';
import { shortSha, someOf } from '../system/text.js';
import type { Copy, Lack } from './copies.js';
import type { Installed } from './installed.js';
import { entryAt, isWithin } from './paths.js';

export interface Notes {
  /** Sentences that belong with any result: what the copy lacks, and whose its dependencies are. */
  readonly notes: readonly string[];
  /** Sentences that may explain an unexpected result. */
  readonly hints: readonly string[];
  /** The copy lacks something that the job gives to its own tests, so a pass may not be the whole suite's. */
  readonly isPartial: boolean;
}

const LACKS: Readonly<Record<Lack['kind'], (paths: string) => string>> = {
  submodule: (paths) =>
    `These submodules are not checked out: ${paths}. Run \`git submodule update --init --recursive\` first.`,
  'outdated-submodule': (paths) =>
    `These submodules are empty, because the checkout lacks the commit that is wanted: ${paths}. Fetch their whole history first.`,
  lfs: (paths) => `These Git LFS files are only pointers: ${paths}. Run \`git lfs pull\` first.`,
};

export async function notesOn(git: Git, copy: Copy, installed: Installed): Promise<Notes> {
  const [manifests, built] = await Promise.all([
    changedManifests(copy, installed),
    outdatedFolders(git, copy, installed),
  ]);
  const about = (paths: readonly string[], sentence: (named: string) => string): string[] =>
    paths.length > 0 ? [sentence(someOf(paths))] : [];
  const lacking = (kind: string): string[] =>
    copy.lacks.flatMap((lack) => (lack.kind === kind ? lack.path : []));
  const checkout = `the checkout (${shortSha(installed.builtAt ?? '')})`;
  return {
    notes: [
      ...Object.entries(LACKS).flatMap(([kind, sentence]) => about(lacking(kind), sentence)),
      ...about(
        manifests,
        (paths) => `The installed dependencies are those of ${checkout}, in which these differ: ${paths}.`,
      ),
    ],
    hints: [
      ...about(built, (paths) => `These ignored folders may have been built from other code: ${paths}.`),
      ...about(
        installed.leftOut,
        (paths) => `These ignored files are left out, as they may hold credentials: ${paths}.`,
      ),
    ],
    isPartial: lacking('outdated-submodule').length > 0,
  };
}

/** The files on disk are what was installed, even where an install step has changed them. */
async function changedManifests({ tree, paths }: Copy, { checkout }: Installed): Promise<string[]> {
  const textOf = async (file: string): Promise<string | undefined> =>
    entryAt(file)?.isFile() ? readFile(file, 'latin1') : undefined;
  const changed: string[] = [];
  for (const path of paths.filter((file) =>
    ecosystemsOf(file, 'manifests', 'lockFiles').some((each) => each !== make),
  )) {
    if ((await textOf(join(tree, path))) !== (await textOf(join(checkout, path)))) changed.push(path);
  }
  return changed;
}

/** The folders that may be build output, in packages whose files differ from the checkout's. */
async function outdatedFolders(
  git: Git,
  { commit }: Copy,
  { folders, builtAt }: Installed,
): Promise<string[]> {
  const built = folders.filter(({ holdsDependencies }) => !holdsDependencies).map(({ path }) => path);
  if (built.length === 0 || builtAt === undefined) return [];
  const changed = await pathsChangedBetween(git, builtAt, commit);
  return built.filter((path) => changed.some((file) => isWithin(`/${file}`, dirname(`/${path}`))));
}
