// How a copy differs from what the job's own steps would have had at that commit.
import { dirname, join, parse } from 'node:path';
import type { Git } from '../change/git.js';
import { pathsChangedBetween } from '../change/trees.js';
import { ecosystemsOf } from '../project/ecosystems.js';
import { make } from '../project/ecosystems/make.js';
import { entryAt, isWithin, textOf } from '../system/paths.js';
import { shortSha, someOf } from '../system/text.js';
import type { Copy } from './copies.js';
import type { Installed } from './installed.js';

export interface Notes {
  /** Sentences that belong with any result: what the copy lacks, and whose its dependencies are. */
  readonly notes: readonly string[];
  /** Sentences that may explain an unexpected result. */
  readonly hints: readonly string[];
  /** The copy lacks something that the job gives to its own tests, so a pass may not be the whole suite's. */
  readonly isPartial: boolean;
}

const about = (paths: readonly string[], what: string, remedy = ''): string[] =>
  paths.length > 0 ? [`${what}: ${someOf(paths)}. ${remedy}`.trim()] : [];

export async function notesOn(git: Git, commit: string, copy: Copy, { built }: Installed): Promise<Notes> {
  const head = (await git.commit('HEAD')) ?? commit;
  const changed = built.length > 0 ? await pathsChangedBetween(git, head, commit) : [];
  const outdated = built.filter((path) => changed.some((file) => isWithin(`/${file}`, dirname(`/${path}`))));
  const lacking = (kind: string): string[] => copy.lacks.flatMap((lack) => (lack[0] === kind ? lack[1] : []));
  const empty = 'These submodules are empty, because the checkout lacks the commit that is wanted';
  const whose = `The installed dependencies are those of the checkout (${shortSha(head)})`;
  const update = 'Run `git submodule update --init --recursive` first.';
  return {
    notes: [
      ...about(lacking('submodule'), 'These submodules are not checked out', update),
      ...about(lacking('outdated-submodule'), empty, 'Fetch their whole history first.'),
      ...about(lacking('lfs'), 'These Git LFS files are only pointers', 'Run `git lfs pull` first.'),
      ...about(changedManifests(copy, git.dir), `${whose}, in which these differ`),
    ],
    hints: about(outdated, 'These ignored folders may have been built from other code'),
    isPartial: lacking('outdated-submodule').length > 0,
  };
}

/** Only a few are named, so those that the run's output mentions come first. */
export function hintOnLeftOut({ leftOut }: Installed, output: string): string[] {
  const end = output.slice(-10_000);
  const paths = new Set([...leftOut.filter((path) => end.includes(parse(path).name)), ...leftOut]);
  return about([...paths], 'These ignored files are left out, as they may hold credentials');
}

/** The files on disk are what was installed, even where an install step has changed them. */
function changedManifests({ tree, paths }: Copy, checkout: string): string[] {
  const held = (file: string): unknown => entryAt(file)?.isFile() && textOf(file);
  return paths
    .filter((path) => ecosystemsOf(path, 'manifests', 'lockFiles').some((each) => each !== make))
    .filter((path) => held(join(tree, path)) !== held(join(checkout, path)));
}
