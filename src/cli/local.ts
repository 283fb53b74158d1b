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
} from '../change/local.js';
import type { Subject } from '../change/subject.js';
import { ofKind, type Event, type EventOf, type Head } from '../findings/events.js';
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
  const branch = pushed?.branch ?? (await currentBranch(git)) ?? (await branchAt(git, committed));
  const store = await LocalStore.open(git, branch);
  const events = await store.read();
  const lastReview = ofKind(events, 'reviewed').at(-1);

  const base = await findBase(git, flags.base ?? (followsReview ? lastReview?.base : undefined));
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
    change: await readChange(git, { mergeBase, head: commit, baseTip: base.commit }, settings),
    deepen: () => Promise.resolve(),
  };
  return { git, settings, subject, head: { commit, base: base.name }, committed, store, events, lastReview };
}

/** The findings on the present code, under the rules of the last review, which may have had other flags. */
export async function presentFindings(work: LocalWork, events = work.events): Promise<readonly Finding[]> {
  const present = await readSnapshot(work.subject.change, events, work.settings);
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
