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
import { ofKind, type Event, type EventOf, type Head } from '../findings/events.js';
import type { Finding } from '../findings/finding.js';
import { stateOf } from '../findings/state.js';
import { patchOf, readSnapshot } from '../record/snapshot.js';
import { LocalStore } from '../record/store.js';
import type { Layer } from '../settings/layer.js';
import type { Settings } from '../settings/schema.js';
import { readChange } from '../settings/selection.js';
import { loadSettings } from '../settings/settings.js';
import { ownFile, type Flags } from './options.js';
import { localSharedSource } from './server.js';

export interface LocalChange {
  readonly git: Git;
  readonly settings: Settings;
  readonly subject: Subject;
  readonly head: Head;
  /** The commit that is checked out. It differs from the head where there is uncommitted work. */
  readonly committed: string;
}

export interface LocalWork extends LocalChange {
  readonly store: LocalStore;
  readonly events: readonly Event[];
  readonly lastReview: EventOf<'reviewed'> | undefined;
}

interface LocalOptions {
  /** A commit and its branch, in place of what is checked out. */
  readonly pushed?: { readonly commit: string; readonly branch: string | undefined };
  /** Without --base, the base is that of the last review. */
  readonly followsReview?: boolean;
}

export async function openWork(
  git: Git,
  flags: Flags,
  given: Layer,
  signal: AbortSignal,
  { pushed, followsReview }: LocalOptions = {},
): Promise<LocalWork> {
  const committed = await headCommit(git, pushed?.commit);
  // On a detached HEAD, the record is that of a branch at the same commit, if there is one.
  const branch = (pushed ? pushed.branch : await currentBranch(git)) ?? (await branchAt(git, committed));
  const store = await LocalStore.open(git, branch);
  const own = await store.read();

  const earlier = followsReview && flags.base === undefined ? ofKind(own, 'reviewed').at(-1) : undefined;
  const followed = earlier && (await findBase(git, earlier.base).catch(() => undefined));
  // A push is judged whole, whatever part of the branch was reviewed last.
  const isFollowed = followed && !(pushed && isInsideBranch(followed, branch));
  const base = isFollowed ? followed : await findBase(git, flags.base);
  const local = await readLocalChange(git, flags, given, signal, { base, branch, committed, pushed });

  const events = own.length > 0 ? own : await store.inherit((review) => isOfWork(review, local));
  return { ...local, store, events, lastReview: ofKind(events, 'reviewed').at(-1) };
}

export async function readLocalChange(
  git: Git,
  flags: Flags,
  given: Layer,
  signal: AbortSignal,
  { base, branch, committed, pushed }: { base: LocalBase; branch?: string; committed: string } & LocalOptions,
): Promise<LocalChange> {
  const file = await ownFile(flags.configFile);
  const [settings, mergeBase, commit] = await Promise.all([
    loadSettings(git, base.commit, given, localSharedSource([git.dir], signal), file),
    localMergeBase(git, base.commit, committed),
    pushed ? committed : workingTreeCommit(git, committed, flags.staged),
  ]);
  const subject = {
    title: branch ?? 'HEAD',
    description: await git.text(['log', '--reverse', '-20', '--format=%B', `${mergeBase}..${committed}`]),
    baseName: base.name,
    isPartOfBranch: isInsideBranch(base, branch),
    change: await readChange(git, { mergeBase, head: commit, baseTip: base.commit }, settings),
    deepen: () => Promise.resolve(),
  };
  return { git, settings, subject, head: { commit, base: base.name }, committed };
}

/** Whether the base is an earlier state of the branch itself, as `HEAD~1` and the branch's upstream are. */
function isInsideBranch({ ref }: LocalBase, branch = 'HEAD'): boolean {
  return !ref.startsWith('refs/') || ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, '') === branch;
}

/** Whether a review was of this patch, or of one of its commits. */
async function isOfWork(review: EventOf<'reviewed'>, { git, subject }: LocalChange): Promise<boolean> {
  const { change } = subject;
  if (change.isEmpty) return false;
  if (review.snapshot.patch === patchOf(change)) return true;
  return (await git.text(['rev-list', `${change.base}..${change.head}`])).includes(review.commit);
}

/** The findings on the present code, under the rules of the last review, which may have had other flags. */
export async function presentFindings(work: LocalWork, events = work.events): Promise<readonly Finding[]> {
  const present = await readSnapshot(work.subject.change, events, work.settings, work.subject.isPartOfBranch);
  const reviewed = ofKind(events, 'reviewed').at(-1)?.snapshot.findings ?? [];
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
