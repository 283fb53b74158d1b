// How a copy differs from what the job's own steps would have had at that commit.
import { readFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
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

const about = (paths: readonly string[], sentence: (named: string) => string): string[] =>
  paths.length > 0 ? [sentence(someOf(paths))] : [];

export async function notesOn(git: Git, copy: Copy, { built }: Installed): Promise<Notes> {
  const head = (await git.commit('HEAD')) ?? copy.commit;
  const changed = built.length > 0 ? await pathsChangedBetween(git, head, copy.commit) : [];
  const outdated = built.filter((path) => changed.some((file) => isWithin(`/${file}`, dirname(`/${path}`))));
  const lacking = (kind: string): string[] =>
    copy.lacks.flatMap((lack) => (lack.kind === kind ? lack.path : []));
  const whose = `The installed dependencies are those of the checkout (${shortSha(head)})`;
  return {
    notes: [
      ...Object.entries(LACKS).flatMap(([kind, sentence]) => about(lacking(kind), sentence)),
      ...about(changedManifests(copy, git.dir), (paths) => `${whose}, in which these differ: ${paths}.`),
    ],
    hints: about(outdated, (paths) => `These ignored folders may have been built from other code: ${paths}.`),
    isPartial: lacking('outdated-submodule').length > 0,
  };
}

/** Only a few are named, so those that the run's output mentions come first. */
export function hintOnLeftOut({ leftOut }: Installed, output: string): string[] {
  const end = output.slice(-10_000);
  const paths = new Set([...leftOut.filter((path) => end.includes(parse(path).name)), ...leftOut]);
  return about(
    [...paths],
    (all) => `These ignored files are left out, as they may hold credentials: ${all}.`,
  );
}

/** The files on disk are what was installed, even where an install step has changed them. */
function changedManifests({ tree, paths }: Copy, checkout: string): string[] {
  const textOf = (file: string): string => (entryAt(file)?.isFile() ? readFileSync(file, 'latin1') : '');
  return paths
    .filter((path) => ecosystemsOf(path, 'manifests', 'lockFiles').some((each) => each !== make))
    .filter((path) => textOf(join(tree, path)) !== textOf(join(checkout, path)));
}
