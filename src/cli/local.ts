// The work that the CLI's commands are about: a branch, with what is not committed yet, and its record.
import { relative, resolve, sep } from 'node:path';
import type { Git } from '../change/git.js';
import {
  branchAt,
  currentBranch,
  findBase,
  headCommit,
  localMergeBase,
  workingTreeCommit,
  type LocalBase,
} from '../change/local.js';
import type { Subject } from '../change/subject.js';
import { newestReview, type Event, type Head } from '../findings/events.js';
import type { Finding } from '../findings/finding.js';
import { stateOf } from '../findings/state.js';
import { readSnapshot } from '../record/snapshot.js';
import { LocalStore } from '../record/store.js';
import type { Layer } from '../settings/layer.js';
import type { Settings } from '../settings/schema.js';
import { readChange } from '../settings/selection.js';
import { loadSettings } from '../settings/settings.js';
import { ownFile, type Flags } from './options.js';
import { localSharedSource } from './server.js';

export interface LocalWork {
  readonly git: Git;
  readonly settings: Settings;
  readonly subject: Subject;
  readonly head: Head;
  /** The commit that is checked out. It differs from the head where there is uncommitted work. */
  readonly committed: string;
  readonly store: LocalStore;
  readonly events: readonly Event[];
}

interface LocalOptions {
  /** A commit and its branch, in place of what is checked out. */
  readonly pushed?: { readonly commit: string; readonly branch: string | undefined };
  /** Without --base, the base is that of the last review. */
  readonly followsReview?: boolean;
  readonly ignoresRecord?: boolean;
}

export async function openWork(
  git: Git,
  flags: Flags,
  given: Layer,
  signal: AbortSignal,
  { pushed, followsReview, ignoresRecord }: LocalOptions = {},
): Promise<LocalWork> {
  const committed = await headCommit(git, pushed?.commit);
  // On a detached HEAD, the record is that of a branch at the same commit, if there is one.
  const branch = (pushed ? pushed.branch : await currentBranch(git)) ?? (await branchAt(git, committed));
  const store = await LocalStore.open(git, branch);
  const own = ignoresRecord ? [] : await store.read();

  const earlier = followsReview && flags.base === undefined ? newestReview(own) : undefined;
  const followed = earlier && (await findBase(git, earlier.base).catch(() => undefined));
  // A push is judged whole, whatever part of the branch was reviewed last.
  const isFollowed = followed && !(pushed && isInsideBranch(followed, branch));
  const base = isFollowed ? followed : await findBase(git, flags.base);

  const file = await ownFile(flags.configFile);
  const [settings, mergeBase, commit] = await Promise.all([
    loadSettings(git, base.commit, given, localSharedSource([git.dir], signal), file),
    localMergeBase(git, base.commit, committed),
    pushed ? committed : workingTreeCommit(git, committed, flags.staged),
  ]);
  const change = await readChange(git, { mergeBase, head: commit, baseTip: base.commit }, settings);
  const subject = {
    title: branch ?? 'HEAD',
    description: await git.text(['log', '--reverse', '-20', '--format=%B', `${mergeBase}..${committed}`]),
    baseName: base.name,
    isPartOfBranch: isInsideBranch(base, branch),
    change,
    deepen: () => Promise.resolve(),
  };
  const events = ignoresRecord || own.length > 0 ? own : await store.inherit(change);
  return { git, settings, subject, head: { commit, base: base.name }, committed, store, events };
}

/** Whether the base is an earlier state of the branch itself, as `HEAD~1` and the branch's upstream are. */
function isInsideBranch({ ref }: LocalBase, branch = 'HEAD'): boolean {
  return !ref.startsWith('refs/') || ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, '') === branch;
}

/** The findings on the present code, under the rules of the last review, which may have had other flags. */
export async function presentFindings(work: LocalWork, events = work.events): Promise<readonly Finding[]> {
  const present = await readSnapshot(work.subject.change, events, work.settings, work.subject.isPartOfBranch);
  const reviewed = newestReview(events)?.snapshot.findings ?? [];
  const findings = present.findings.map((now) => ({
    ...(reviewed.find(({ fingerprint }) => fingerprint === now.fingerprint) ?? now),
    place: now.place,
  }));
  return stateOf(events, work.head, { ...present, findings }).findings;
}

/** A path as it was typed in this folder, from the top of the repository. */
export function fromTop({ dir }: Git, typed: string): string {
  return relative(dir, resolve(typed)).replaceAll(sep, '/');
}
