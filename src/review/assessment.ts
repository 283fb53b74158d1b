import type { Agent } from '../agent/agent.js';
import type { Change, ChangedFile } from '../change/change.js';
import type { Part } from '../change/parts.js';
import type { Finding } from '../findings/finding.js';
import type { LastIds } from '../findings/identity.js';
import type { Verdict } from '../findings/verdict.js';
import type { Fixer } from '../fixing/fixer.js';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { Settings } from '../settings/schema.js';
import type { CouncilDecision } from './council.js';
import type { Stop } from './examine.js';
import type { BotComment } from './other-bots.js';

/** What every mode is given. Nothing in it can write. */
export interface Session {
  readonly settings: Settings;
  readonly agent: Agent;
  readonly reviewers: readonly [Reviewer, ...Reviewer[]];
  readonly change: Change;
  /** Findings carried over from earlier runs. */
  readonly known: readonly Finding[];
  readonly lastIds?: LastIds;
  /** The files of a change that no stored review covers. */
  readonly pending: (change: Change) => ChangedFile[];
}

/** What debate and loop are given besides, when they may fix. */
export interface FixRequest {
  readonly fixer: Fixer;
  /** A person asked for fixes, so findings of earlier runs are fixed too. */
  readonly requested: boolean;
}

/** One reading of one version of the change. */
export interface Assessment {
  readonly change: Change;
  readonly parts: readonly Part[];
  readonly findings: readonly Finding[];
  /** The ids of the findings that this run raised and nobody dismissed, or that it tried to fix. */
  readonly fresh: ReadonlySet<string>;
  readonly reviewed: readonly ChangedFile[];
  /** The reason, by path. */
  readonly unread: ReadonlyMap<string, string>;
  readonly complete: boolean;
  /** Why cross-examination ended, if there was any. */
  readonly stop?: Stop;
}

export const LOOP_EXITS = ['clean', 'max_passes', 'stalled', 'incomplete'] as const;

export interface Outcome extends Assessment {
  /** Present when commits reached the branch. */
  readonly delivered?: { readonly head: string; readonly verdictBefore: Verdict };
  readonly loop?: { readonly passes: number; readonly exit: (typeof LOOP_EXITS)[number] };
  readonly decisions?: readonly CouncilDecision[];
  readonly botComments?: readonly BotComment[];
}
