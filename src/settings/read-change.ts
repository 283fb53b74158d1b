import { Change } from '../change/change.js';
import type { Git } from '../change/git.js';
import { refuseIfAllSkipped } from './reach.js';
import type { Settings } from './schema.js';

export interface Commits {
  readonly mergeBase: string;
  readonly head: string;
  /** The tip of the base branch, where policy comes from. */
  readonly baseTip: string;
}

/** The change between two commits, with the files that the settings select. */
export async function readChange(
  git: Git,
  { mergeBase, head, baseTip }: Commits,
  settings: Settings,
): Promise<Change> {
  const base = settings.scope === 'all' ? await git.text(['mktree'], { input: '' }) : mergeBase;
  const policyPaths = [
    ...settings.configPaths,
    ...(settings.checklist === undefined ? [] : [settings.checklist]),
  ];
  const change = await Change.read(git, base, head, {
    policyCommit: baseTip,
    pathFilters: settings.pathFilters,
    policyPaths,
  });
  await refuseIfAllSkipped(change, settings);
  return change;
}
